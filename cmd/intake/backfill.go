package main

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"intake/connectors/github"
	"intake/connectors/github/settings"
	"intake/internal/app/retrain"
	"intake/internal/connector"
	"intake/internal/ops/rollout"
)

type backfillCall struct {
	engine engineFlags
	github githubFlags
	rollout.Backfill
	section *settings.Config
	write   bool
	state   choice
	limit   int
}

func newBackfillCommand() *cobra.Command {
	c := &backfillCall{state: oneOf("open", "closed", "all")}
	cmd := &cobra.Command{
		Use:   "backfill [OWNER/REPO...]",
		Short: "Label old issues that have no type yet",
		Long: "Label old issues that have no type yet, in the given repositories or else those of github.repos.\n" +
			"Any issue also gets what github.families, github.assign and github.issue_types let Intake write, if it lacks that.\n" +
			"It is a dry run without --write. Run it again after an interruption, and it goes on; intake undo takes it back.",
		Example: "  intake backfill acme/shop\n  intake backfill acme/shop --state all --write",
		RunE:    c.run,
	}
	c.engine.add(cmd)
	c.github.add(cmd)
	flags := cmd.Flags()
	flags.BoolVar(&c.write, "write", false, "make the writes for real")
	flags.BoolVar(&c.Comment, "comment", false, "also comment, where github.comment would")
	flags.BoolVar(&c.SureOnly, "sure-only", false, "pass over issues that would get needs-triage")
	flags.Var(&c.state, "state", "which issues to label")
	flags.IntVar(&c.limit, "limit", 0, "look only at this many of each repository's newest issues")
	_ = flags.MarkHidden("repo") // scope hints come from GitHub
	return cmd
}

func (c *backfillCall) run(cmd *cobra.Command, args []string) error {
	ctx := cmd.Context()
	repos, err := c.configure(cmd, args)
	if err != nil {
		return err
	}
	actions, err := openActionLog(cmd, c.Config, c.write)
	if err != nil && !errors.Is(err, errNoActionLog) {
		return err
	}
	defer actions.close()
	t, err := openTriager(cmd, c.Config, actions.deps)
	if err != nil {
		return err
	}
	defer t.close()
	tracker, eng := t.tracker, t.engine
	c.Engine, c.Store, c.Deps, c.Tracker, c.Files = eng.Engine, actions.store, t.deps, tracker, t.files
	if c.Store != nil && c.Config.Classify.Learn {
		(&retrain.Follower{Store: c.Store, Base: eng.Model, Engine: eng.Engine, Log: c.Deps.Log}).CatchUp(ctx)
	}
	if c.Store != nil {
		c.Learned = (&retrain.LabelModels{Store: c.Store, Configured: eng.Labels, OnlyConfigured: !c.Config.Classify.Learn, Log: c.Deps.Log}).For
	}

	for _, repo := range repos {
		// Labels that cannot be read give no warning; reading the issues will tell why.
		existing, _ := tracker.Labels(ctx, repo)
		if setting := tracker.OwnNames(repo, existing); setting != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "intake: warning: %s has its own label names; to use them, set github.%s\n", repo, setting)
		}
	}
	plan, err := c.Plan(ctx, repos, github.Query{State: c.state.value, Limit: c.limit})
	if err != nil {
		return err
	}
	if c.write {
		return c.apply(cmd, repos, plan)
	}
	for i := range plan.Actions {
		printResult(cmd, rollout.Describe(&plan.Actions[i]))
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Dry run: %d of %d issues would be labelled, in %v or more. Add --write to do it.\n",
		len(plan.Actions), plan.Read, (time.Duration(len(plan.Actions)) * c.section.WriteInterval).Round(time.Second))
	return nil
}

// configure loads the configuration, and lets Intake write to the repositories that are meant.
func (c *backfillCall) configure(cmd *cobra.Command, args []string) (repos []string, err error) {
	if repos, err = repoArgs(args); err != nil {
		return nil, err
	}
	if c.limit < 0 {
		return nil, usagef("--limit cannot be negative")
	}
	if c.Config, _, err = c.engine.load(cmd); err != nil {
		return nil, err
	}
	c.section = c.github.apply(cmd, c.Config)
	if c.write && !c.section.HasCredentials() {
		return nil, errors.New("--write needs a token in GITHUB_TOKEN or GH_TOKEN, or credentials in the configuration")
	}
	if len(repos) == 0 {
		if repos, err = configuredRepos(cmd, c.section); err != nil {
			return nil, err
		}
	}
	for _, repo := range repos {
		if err := c.section.Allow(repo); err != nil {
			return nil, err
		}
	}
	return repos, nil
}

// configuredRepos leaves out a repository whose own entry turns writing off.
func configuredRepos(cmd *cobra.Command, section *settings.Config) ([]string, error) {
	tracker, err := github.New(*section, connector.Offline(slog.New(slog.DiscardHandler)))
	if err != nil {
		return nil, err
	}
	defer tracker.Close()
	repos, err := tracker.Repos(cmd.Context())
	section.Write = true
	repos = slices.DeleteFunc(repos, func(repo string) bool { return !section.For(repo).Write })
	if err == nil && len(repos) == 0 {
		err = usagef("give a repository as OWNER/REPO, or list some in github.repos")
	}
	return repos, err
}

func (c *backfillCall) apply(cmd *cobra.Command, repos []string, plan *rollout.Plan) error {
	ctx, stderr := cmd.Context(), cmd.ErrOrStderr()
	if len(plan.Actions) == 0 {
		fmt.Fprintf(stderr, "None of %d issues needs a label.\n", plan.Read)
		return c.Finish(ctx, repos)
	}
	run, resumed, err := c.Start(ctx, repos)
	if err != nil {
		return err
	}
	verb := "Starting"
	if resumed {
		verb = "Resuming"
	}
	fmt.Fprintf(stderr, "%s backfill %s: %d of %d issues to label.\n", verb, run, len(plan.Actions), plan.Read)
	tally, err := c.Apply(ctx, run, plan, withProgress(cmd, len(plan.Actions)))
	fmt.Fprintf(stderr, "\nLabelled %d and left %d alone. To take it back: intake undo --run %s --write\n", tally.Done, tally.Left, run)
	if err := unfinished(tally, err); err != nil {
		return err
	}
	return c.Finish(ctx, repos)
}
