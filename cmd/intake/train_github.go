package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"intake/connectors/github"
	"intake/internal/engine/labels"
	"intake/internal/learn"
)

// historyFlags have train read its rows from repositories' issues.
type historyFlags struct {
	githubFlags
	repos []string
	limit int
}

func (f *historyFlags) add(cmd *cobra.Command) {
	addConfigFlag(cmd)
	f.githubFlags.add(cmd)
	cmd.Flags().StringSliceVar(&f.repos, "github", nil, "learn from what triagers did with the issues of `OWNER/REPO`")
	cmd.Flags().IntVar(&f.limit, "limit", 2000, "with --github, how many of the newest issues to read; 0 is all")
}

func (f *historyFlags) rows(cmd *cobra.Command) ([]learn.Row, error) {
	repos, err := repoArgs(f.repos)
	if err != nil || len(repos) == 0 {
		return nil, err
	}
	if f.limit < 0 {
		return nil, usagef("--limit cannot be negative")
	}
	cfg, err := loadConfig(cmd)
	if err != nil {
		return nil, err
	}
	// With a personal token, only the record tells Intake's own labels from a triager's.
	section := f.apply(cmd, cfg)
	records, err := openActionLog(cmd, cfg, false)
	if err != nil && !errors.Is(err, errNoActionLog) {
		warnTo(cmd)(fmt.Errorf("labels that Intake added may pass for a triager's: %w", err))
	}
	defer records.close()
	tracker, err := github.New(*section, records.deps)
	if err != nil {
		return nil, err
	}
	defer tracker.Close()
	var rows []learn.Row
	for _, repo := range repos {
		fmt.Fprintf(cmd.ErrOrStderr(), "Reading the issues of %s, and who labelled them.\n", repo)
		examples, err := tracker.History(cmd.Context(), repo, f.limit)
		if err != nil {
			return nil, err
		}
		hasType := slices.ContainsFunc(examples, func(e github.Example) bool { return e.Type != "" })
		if !hasType && len(examples) < labels.MinRows {
			return nil, fmt.Errorf("no issue of %s has a type label that a triager applied; name your labels in github.labels", repo)
		}
		for _, e := range slices.Backward(examples) {
			rows = append(rows, learn.Row{
				ID: e.Event.ID, Source: e.Event.Source, Project: e.Event.Project, Title: e.Event.Title, Body: e.Event.Body, Label: string(e.Type),
				Triage: &learn.Triage{
					CreatedAt: e.Event.Origin.Issue.CreatedAt, Labels: e.Labels, Automatic: e.Automatic, Own: e.Own, Assignees: e.Assignees,
				},
			})
		}
	}
	return rows, nil
}
