package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"intake/internal/app"
	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/ops/demo"
	"intake/internal/ops/rollout"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

// runDemo sends the samples through a real service, and then serves until it is stopped.
func runDemo(cmd *cobra.Command) error {
	cfg, err := demo.Config(connectors.Sources())
	if err != nil {
		return err
	}
	s, err := newApp(cmd, cfg, nil)
	if err != nil {
		return err
	}
	if s.Repos, err = demo.Repos(); err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(cmd.Context())
	group.Go(func() error { return s.Run(ctx) })
	group.Go(func() error {
		if err := narrateDemo(ctx, cmd, s); ctx.Err() == nil {
			return err
		}
		return nil
	})
	return group.Wait()
}

func narrateDemo(ctx context.Context, cmd *cobra.Command, s *app.App) error {
	// An item's state is stored after its Intake and Actions, so it marks their end.
	messages, err := s.Bus.Subscribe(append([]string{bus.ItemPrefix + ">"}, pipelineSubjects...)...)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	story := &narrator{out: out}
	// answered has the skipped items that have been introduced with their reply.
	answered := map[string]bool{}
	show := func(m *bus.RawMessage) (finished bool, err error) {
		var item store.Item
		var action wire.Action
		switch {
		case strings.HasPrefix(m.Subject, bus.ItemPrefix):
			if json.Unmarshal(m.Data, &item) == nil && item.Intake.Skipped != "" && !answered[item.Intake.ID] {
				err = showSkipped(out, &item.Intake, "no reply")
			}
			delete(answered, item.Intake.ID)
			// An alert's post follows with its incident.
			awaitsIncident := item.Incident != "" || item.Life != nil && item.Intake.Incident == nil
			return !awaitsIncident, err
		case !strings.HasPrefix(m.Subject, bus.ActionPrefix) || json.Unmarshal(m.Data, &action) != nil:
			return false, story.show(m)
		case action.Intake.Skipped != "":
			answered[action.Intake.ID] = true
			err = showSkipped(out, &action.Intake, "but answered")
		}
		return false, errors.Join(err, story.show(m), showComment(out, s, &action))
	}
	for _, sample := range demo.Samples() {
		if err := sample.Send(ctx, s); err != nil {
			return err
		}
		for finished := false; !finished; {
			limited, cancel := context.WithTimeout(ctx, 30*time.Second)
			m := messages.Next(limited)
			cancel()
			if ctx.Err() != nil {
				return nil //nolint:nilerr // Ctrl-C is how the demo ends
			} else if m == nil {
				return fmt.Errorf("the sample %s did not come out of the worker", sample.Name)
			}
			if finished, err = show(m); err != nil {
				return err
			}
		}
	}
	fmt.Fprintf(out, `
Nothing was written anywhere. Send your own:

  curl -H 'Authorization: Bearer %s' %s/v1/events \
    -d '{"id": "1", "title": "Search takes 9 seconds for large accounts"}'

or publish that JSON on %s at %s.
The console is at %s. Ctrl-C stops the demo.
`, s.Config.HTTP.Token, s.Hooks.URL(), wire.InSubject("api"), s.Bus.URL(), s.Admin.URL())
	return messages.Each(ctx, func(m *bus.RawMessage) error {
		_, err := show(m)
		return err
	})
}

func showSkipped(out io.Writer, in *wire.Intake, outcome string) error {
	told := headline(in)
	if answer := in.DocsAnswer(); answer != nil {
		told += "\n" + text.Printable(answer.Title+", in "+answer.Path+": "+answer.Excerpt)
	}
	_, err := fmt.Fprintf(out, "\n── not routed, %s: %s\n%s\n", outcome, in.Skipped, told)
	return err
}

// showComment prints the comment that an Action would make, up to its block, which has been shown already.
func showComment(out io.Writer, s *app.App, action *wire.Action) error {
	tracker, comments := s.Connectors[action.Place.Connector].(connector.Commenter)
	if !comments || !action.Create {
		return nil
	}
	_, err := fmt.Fprint(out, rollout.Quote(tracker.Comment(action)))
	return err
}
