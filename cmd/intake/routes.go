package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/text"
	"intake/internal/text/spelling"
	"intake/internal/wire"
	"intake/router"
)

func newRoutesCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "routes", Short: "Check the configuration's routes offline"}
	cmd.AddCommand(newRoutesTestCommand())
	return cmd
}

type routesCall struct {
	engineFlags
	given         wire.Event
	chosen, state choice
	format        choice
	unsure        bool
}

func newRoutesTestCommand() *cobra.Command {
	c := &routesCall{
		chosen: choice{choices: names(wire.Types)}, state: choice{choices: names(wire.States)},
		format: oneOf("text", "json"),
	}
	cmd := &cobra.Command{
		Use:   "test [FILE|-]",
		Short: "Show where a text, an Event or an Intake would go, and what would be written",
		Long: "Show where an input would go, and what would be written. The input is plain text, an Event's JSON,\n" +
			"or an Intake's; flags fill in the rest. With --type and no FILE, nothing is read.",
		Example: "  intake routes test --type bug --project acme/shop\n" +
			"  echo 'Refunds fail with a 500' | intake routes test --source slack --channel C012AB3CD",
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	c.engineFlags.add(cmd)
	flags := cmd.Flags()
	flags.Var(&c.chosen, "type", "take this type, in place of the model's")
	flags.Var(&c.state, "state", "the item's state")
	flags.Var(&c.format, "format", "how to print the result")
	flags.StringVar(&c.given.Source, "source", "", "the item's source (default github)")
	flags.StringVar(&c.given.Project, "project", "", "the item's project")
	flags.StringVar(&c.given.Channel, "channel", "", "the item's Slack channel")
	flags.StringVar(&c.given.Severity, "severity", "", "the item's severity")
	flags.StringSliceVar(&c.given.Labels, "label", nil, "a label that the item has")
	flags.BoolVar(&c.unsure, "unsure", false, "treat the type as not sure")
	return cmd
}

func (c *routesCall) run(cmd *cobra.Command, args []string) error {
	cfg, tree, err := c.engineFlags.load(cmd)
	if err != nil {
		return err
	}
	event, in, err := c.read(cmd, args)
	if err != nil {
		return err
	}
	event.Source = cmp.Or(c.given.Source, event.Source, cfg.Sources.Tracker().Name)
	event.Channel, event.Severity = cmp.Or(c.given.Channel, event.Channel), cmp.Or(c.given.Severity, event.Severity)
	event.Project = cmp.Or(c.given.Project, event.Project, channelProject(cfg, event.Channel))
	event.Labels, event.State = slices.Concat(event.Labels, c.given.Labels), cmp.Or(wire.State(c.state.value), event.State)
	if router.Ignores(cfg, &event) {
		return printLine(cmd.OutOrStdout(), []byte(`The configuration's "ignore" leaves this item alone.`))
	}
	bus.Tidy(&event)
	if in.Type == "" || c.chosen.value != "" {
		eng, err := openEngine(cmd, cfg, false)
		if err != nil {
			return err
		}
		defer eng.Close()
		in = eng.Run(engine.Request{Event: &event, Triage: wire.Triage{Type: wire.Type(c.chosen.value)}, Repo: tree})
	}
	in.Describe(&event)
	if c.unsure {
		in.Sure, in.Ready = false, false
		if in.Report != nil {
			in.Report.Missing, in.Report.Ask = nil, nil
		}
	}
	plan := router.Route(cfg, router.Item{Intake: &in, Place: cmp.Or(event.Origin.Place, likelyPlace(cfg, &event))})
	if len(plan.IncidentRoutes) > 0 && in.State == wire.Open {
		incident := in
		incident.Incident = &wire.Incident{Source: in.Source, Total: 1, Firing: 1, Firings: 1}
		first := router.Route(cfg, router.Item{Intake: &incident, Incident: router.Incident{Routes: plan.IncidentRoutes}})
		plan.Actions = append(plan.Actions, first.Actions...)
	}
	return c.report(cmd.OutOrStdout(), cfg, &in, plan)
}

// read returns the input as an Event, and also as an Intake if it has a type.
func (c *routesCall) read(cmd *cobra.Command, args []string) (event wire.Event, in wire.Intake, err error) {
	if len(args) == 0 && c.chosen.value != "" {
		return event, in, nil
	}
	name, input, err := openInput(cmd, args)
	if err != nil {
		return event, in, err
	}
	defer input.Close()
	body, err := readText(name, input)
	if err != nil || !strings.HasPrefix(strings.TrimSpace(body), "{") {
		return wire.Event{Body: body}, in, err
	}
	if err := cmp.Or(json.Unmarshal([]byte(body), &event), json.Unmarshal([]byte(body), &in)); err != nil {
		return event, in, fmt.Errorf("%s is neither an Event nor an Intake: %w", name, err)
	}
	if known, ok := wire.ParseType(string(in.Type)); ok {
		in.Type = known
	} else if in.Type != "" {
		err = fmt.Errorf("%s: unknown type %q; %s", name, in.Type, spelling.Advice(string(in.Type), names(wire.Types)))
	}
	return event, in, err
}

// channelProject is the project that a chat's settings give a channel.
func channelProject(cfg *config.Config, channel string) (project string) {
	for _, source := range cfg.Sources {
		project = cmp.Or(project, cfg.Policy(wire.Place{Connector: source.Name, Channel: channel}).Project)
	}
	return project
}

// likelyPlace stands in for the issue or thread that a connector would name.
func likelyPlace(cfg *config.Config, event *wire.Event) wire.Place {
	switch traits := cfg.Traits(event.Source); {
	case traits.Tracker && event.Project != "":
		return wire.Place{Connector: event.Source, Repo: event.Project, Number: 1}
	case traits.Chat && event.Channel != "":
		return wire.Place{Connector: event.Source, Channel: event.Channel, Thread: "1"}
	}
	return wire.Place{}
}

func (c *routesCall) report(out io.Writer, cfg *config.Config, in *wire.Intake, plan router.Plan) error {
	lines := []string{verdictLine(in), readinessLine(in)}
	if in.Skipped != "" {
		lines = append(lines, "not routed: "+in.Skipped)
	}
	for _, subject := range plan.Subjects {
		lines = append(lines, "» goes to "+subject)
	}
	writes := []map[string]any{}
	for _, action := range plan.Actions {
		lines = append(lines, describeAction(&action))
		writes = append(writes, map[string]any{"kind": action.Kind, "summary": action.String(), "held": action.Held})
	}
	if plan.Split {
		lines = append(lines, "» would propose sub-issues, for a triager to confirm")
	}
	unmatched := map[string]string{}
	for _, route := range cfg.Routes {
		if key := router.Mismatch(&route.Match, in); key != "" {
			unmatched[route.Name] = key
			lines = append(lines, fmt.Sprintf("route %s does not match on %s", route.Name, key))
		}
	}
	if c.format.value == "json" {
		return printJSON(out, map[string]any{
			"type": in.Type, "sure": in.Sure, "subjects": append([]string{}, plan.Subjects...), "writes": writes, "unmatched": unmatched,
			"ready": in.Ready, "missing": append([]string{}, in.Missing()...),
		})
	}
	return printLine(out, []byte(strings.Join(lines, "\n")))
}

func readinessLine(in *wire.Intake) string {
	switch {
	case in.Ready:
		return "ready"
	case len(in.Missing()) > 0:
		return "not ready; missing: " + text.Printable(strings.Join(in.Missing(), ", "))
	}
	return "not ready"
}
