package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"intake/internal/config"
	"intake/internal/ops/rollout"
)

type undoCall struct {
	github githubFlags
	rollout.Undo
	since string
	write bool
}

func newUndoCommand() *cobra.Command {
	c := new(undoCall)
	cmd := &cobra.Command{
		Use:   "undo [OWNER/REPO...]",
		Short: "Take back the last backfill, or all of Intake's writes since a time",
		Long: "Take back the last backfill, another one, or all of Intake's writes since a time, from the record of Actions.\n" +
			"What a person has touched since is left alone. It is a dry run without --write.",
		Example: "  intake undo --write\n  intake undo acme/shop --since 2h\n  intake undo --since '2026-03-01 09:00' --write",
		RunE:    c.run,
	}
	addConfigFlag(cmd)
	c.github.add(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.Run, "run", "", "the `NAME` that a backfill printed")
	flags.StringVar(&c.since, "since", "", "a `TIME`, such as 90m, 3d, 2026-03-01 or 2026-03-01T09:00:00Z")
	flags.BoolVar(&c.write, "write", false, "make the changes for real")
	cmd.MarkFlagsMutuallyExclusive("run", "since")
	return cmd
}

func (c *undoCall) run(cmd *cobra.Command, args []string) (err error) {
	ctx, stderr := cmd.Context(), cmd.ErrOrStderr
	if c.Repos, err = repoArgs(args); err != nil {
		return err
	}
	if cmd.Flag("since").Changed {
		if c.Since, err = parseSince(c.since, time.Now()); err != nil {
			return err
		}
	}
	cfg, err := loadConfig(cmd)
	if err != nil {
		return err
	}
	c.github.apply(cmd, cfg)
	actions, err := openActionLog(cmd, cfg, false)
	if err != nil {
		return err
	}
	defer actions.close()
	// Writing is usually turned off before an undo, which must still follow an issue that has moved.
	_ = enableWrites(cfg) // a connector with no credentials says so for each of its records
	c.Config, c.Store, c.Deps = cfg, actions.store, actions.deps
	if c.Connectors, err = connectors.Open(cfg, actions.deps); err != nil {
		return err
	}

	records, err := c.Select(ctx)
	if err != nil {
		return err
	}
	what := "the writes since " + c.Since.Local().Format(time.RFC3339)
	if c.Run != "" {
		what = "backfill " + c.Run
	}
	places := english.Plural(len(records), "place", "")
	switch {
	case len(records) == 0:
		fmt.Fprintf(stderr(), "Nothing is left of %s.\n", what)
		return nil
	case !c.write:
		for _, record := range records {
			printResult(cmd, c.Describe(record))
		}
		fmt.Fprintf(stderr(), "Dry run: %s would be taken back in %s, except for what people have changed since. Add --write to do it.\n", what, places)
		return nil
	}
	fmt.Fprintf(stderr(), "Taking back %s in %s.\n", what, places)
	tally, err := c.Apply(ctx, records, withProgress(cmd, len(records)))
	fmt.Fprintf(stderr(), "\nTook back %d and left %d alone.\n", tally.Done, tally.Left)
	return unfinished(tally, err)
}

// parseSince reads an age, or a time that is local unless it names its zone.
func parseSince(value string, now time.Time) (time.Time, error) {
	age, err := config.ParseDuration(value)
	since := now.Add(-age)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if err != nil {
			since, err = time.ParseInLocation(layout, strings.Replace(value, " ", "T", 1), now.Location())
		}
	}
	switch {
	case err != nil || since.IsZero():
		return since, usagef("--since %q is no time; write it like 90m, 3d, 2026-03-01 or 2026-03-01T09:00:00Z", value)
	case since.After(now):
		return since, usagef("--since %q is in the future", value)
	}
	return since, nil
}
