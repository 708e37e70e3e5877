package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"intake/connectors/github"
	"intake/internal/connector"
	"intake/internal/ops/rollout"
	"intake/internal/wire"
)

type previewCall struct {
	engine               engineFlags
	github               githubFlags
	file                 string
	limit, history, show int
	format               choice
}

func newPreviewCommand() *cobra.Command {
	c := &previewCall{format: oneOf("text", "json", "config")}
	cmd := &cobra.Command{
		Use:   "preview [OWNER/REPO]",
		Short: "Show what Intake would label a repository's issues, and how often that agrees with people",
		Long: "Show what Intake would label a repository's recent issues, and how often that agrees with people, with sample comments.\n" +
			"It also learns the repository's own labels and assignees from older issues, and tries them on the newest.\n" +
			"It only reads. A private repository needs a token in GITHUB_TOKEN or GH_TOKEN.",
		Example: "  intake preview acme/shop\n" +
			"  intake preview acme/shop --format config > intake.yaml\n" +
			"  gh issue list --state all --limit 500 --json number,title,body,labels,state,url,author,assignees,createdAt | intake preview --file -",
		Args: cobra.MaximumNArgs(1),
		RunE: c.run,
	}
	c.engine.add(cmd)
	c.github.add(cmd)
	flags := cmd.Flags()
	flags.StringVar(&c.file, "file", "", "read the issues from a `FILE` saved from gh issue list --json, and call nothing")
	flags.IntVar(&c.limit, "limit", 300, "how many of the newest issues to read from GitHub; 0 is all")
	flags.IntVar(&c.history, "history", 3000, "how many to learn labels from; 0 is all. With only --limit given, as many as that")
	flags.IntVar(&c.show, "show", 10, "how many issues to show in each list")
	flags.Var(&c.format, "format", "a report, every issue as JSON, or only the configuration")
	_ = flags.MarkHidden("repo") // the files are read from GitHub
	return cmd
}

func (c *previewCall) run(cmd *cobra.Command, args []string) error {
	repos, err := repoArgs(args)
	switch {
	case err != nil:
		return err
	case len(repos) == 0 && c.file == "":
		return usagef("give a repository as OWNER/REPO, or --file")
	case min(c.limit, c.history, c.show) < 0:
		return usagef("--limit, --history and --show cannot be negative")
	case cmd.Flag("limit").Changed && !cmd.Flag("history").Changed:
		c.history = c.limit
	}
	cfg, files, err := c.engine.load(cmd)
	if err != nil {
		return err
	}
	section := c.github.apply(cmd, cfg)
	t, err := openTriager(cmd, cfg, connector.Offline(newLogger(cmd.ErrOrStderr(), cfg.Log)))
	if err != nil {
		return err
	}
	defer t.close()

	repo, read := cmp.Or(repos...), c.fetch
	if c.file != "" {
		read = c.readFile
	}
	issues, labels, err := read(cmd, t.tracker, repo)
	if err != nil {
		return err
	}
	if len(issues) > 0 {
		repo = issues[0].Event.Project
	}
	if files == nil && c.file == "" {
		files = rollout.ReadRepo(cmd.Context(), t.files, repo, t.deps.Log)
	}
	if cfg.Classify.Model != "" && !t.engine.File.ListsItsRows() {
		warnTo(cmd)(errors.New("this model file does not say which issues it learned from; any that it did flatter the agreement"))
	}
	where := wire.Place{Connector: github.Kind.Name, Repo: repo}
	preview := rollout.NewPreview(cfg, t.engine, t.tracker, files, where, c.newest(issues, c.limit), labels)
	if err := preview.Learn(cmd.Context(), cfg, c.newest(issues, c.history)); err != nil {
		return err
	}
	starter := section.Starter(repo, preview.Labels, preview.NewLabels, preview.Families, preview.Assign)
	switch out := cmd.OutOrStdout(); c.format.value {
	case "json":
		return printJSON(out, preview)
	case "config":
		_, err = fmt.Fprint(out, starter)
		return err
	default:
		return preview.Report(out, c.show, starter)
	}
}

// newest cuts what GitHub gave to a limit. A file is used whole.
func (c *previewCall) newest(issues []github.Issue, limit int) []github.Issue {
	if c.file != "" || limit == 0 {
		return issues
	}
	return issues[:min(limit, len(issues))]
}

func (c *previewCall) fetch(cmd *cobra.Command, tracker *github.Connector, repo string) (issues []github.Issue, labels []string, err error) {
	query := github.Query{State: "all"}
	if c.limit > 0 && c.history > 0 {
		query.Limit = max(c.limit, c.history)
	}
	for issue, err := range tracker.Issues(cmd.Context(), repo, query) {
		if nothingRead := err != nil && len(issues) == 0; nothingRead || cmd.Context().Err() != nil {
			return nil, nil, cmp.Or(cmd.Context().Err(), err)
		} else if err != nil {
			fmt.Fprintf(cmd.ErrOrStderr(), "intake: read only %d issues: %v\n", len(issues), err)
			break
		}
		issues = append(issues, issue)
	}
	// Without the list, the labels on the issues stand in.
	labels, _ = tracker.Labels(cmd.Context(), repo)
	return issues, labels, nil
}

func (c *previewCall) readFile(cmd *cobra.Command, tracker *github.Connector, repo string) ([]github.Issue, []string, error) {
	name, input, err := openInput(cmd, []string{c.file})
	if err != nil {
		return nil, nil, err
	}
	defer input.Close()
	issues, err := tracker.SavedIssues(input, repo)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(issues) == 0 {
		return nil, nil, fmt.Errorf("%s holds no issues", name)
	}
	// A file does not say who can read its issues, and a public comment is the more careful one.
	for i := range issues {
		issues[i].Event.Private = new(false)
	}
	return issues, nil, nil
}
