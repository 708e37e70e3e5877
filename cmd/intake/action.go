package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"intake/connectors/github"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/scope"
	"intake/internal/load/repofiles"
	"intake/internal/ops/rollout"
	"intake/internal/text"
	"intake/internal/wire"
)

type actionCall struct {
	engine  engineFlags
	github  githubFlags
	write   bool
	comment choice
}

func newActionCommand() *cobra.Command {
	c := &actionCall{comment: choice{value: string(config.Never), choices: []string{"always", "sure", "useful", "never"}}}
	cmd := &cobra.Command{
		Use:   "action",
		Short: "Label the issue of a GitHub Actions event, with no server",
		Long: "Label the issue of a GitHub Actions event, with no server. It reads GITHUB_EVENT_NAME, GITHUB_EVENT_PATH,\n" +
			"GITHUB_API_URL, GITHUB_TOKEN and GITHUB_WORKSPACE, and adds type, confidence, sure and labels to GITHUB_OUTPUT.",
		Args: cobra.NoArgs,
		RunE: c.run,
	}
	c.engine.add(cmd)
	c.github.add(cmd)
	cmd.Flags().BoolVar(&c.write, "write", false, "make the writes for real, as github.write does")
	cmd.Flags().Var(&c.comment, "comment", "which new issues get a comment")
	return cmd
}

func (c *actionCall) run(cmd *cobra.Command, _ []string) error {
	name, path := os.Getenv("GITHUB_EVENT_NAME"), os.Getenv("GITHUB_EVENT_PATH")
	if name == "" || path == "" {
		return usagef("GITHUB_EVENT_NAME and GITHUB_EVENT_PATH must be set, as they are in a GitHub Actions job")
	}
	payload, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("GITHUB_EVENT_PATH: %w", err)
	}
	// The checkout is read once the event has named its repository.
	dir := c.engine.repo
	c.engine.repo = ""
	cfg, _, err := c.engine.load(cmd)
	if err != nil {
		return err
	}
	settings := c.github.apply(cmd, cfg)
	settings.APIURL, settings.Write = cmp.Or(settings.APIURL, os.Getenv("GITHUB_API_URL")), settings.Write || c.write
	settings.Comment = config.When(c.comment.value)
	t, err := openTriager(cmd, cfg, connector.Offline(newLogger(cmd.ErrOrStderr(), cfg.Log)))
	if err != nil {
		return err
	}
	defer t.close()

	var action *wire.Action
	event, err := t.tracker.ReadWorkflowEvent(cmd.Context(), name, payload)
	job := rollout.Single{Config: cfg, Engine: t.engine.Engine, Sink: t.tracker, Deps: t.deps, Files: t.files}
	if err == nil {
		job.Tree, err = jobCheckout(cmd, dir, &event.Issue.Event, t.tracker.ReadsCode() && job.Drafts(&event.Issue.Event))
	}
	if err == nil {
		action, err = job.Run(cmd.Context(), event.Issue, event.Opened)
	}
	if skip, ok := errors.AsType[*wire.SkipError](err); ok {
		return printLine(cmd.OutOrStdout(), []byte("Nothing to do: "+text.Printable(skip.Reason)))
	} else if err != nil {
		return err
	}
	// A job's log may be public, and the runner executes commands that it finds there, so none of the issue's text goes there.
	in := &action.Intake
	fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s\n", verdictLine(in), describeAction(action))
	return appendTo(os.Getenv("GITHUB_OUTPUT"), fmt.Sprintf("type=%s\nconfidence=%.2f\nsure=%t\nlabels=%s\n",
		in.Type, in.Confidence, in.Sure, text.Printable(strings.Join(action.AllLabels(), ","))))
}

// jobCheckout reads dir or, if the job may, its workspace. It is nil if neither will do.
func jobCheckout(cmd *cobra.Command, dir string, issue *wire.Event, mayUseWorkspace bool) (*scope.Repo, error) {
	named := dir != ""
	if !named && mayUseWorkspace {
		dir = os.Getenv("GITHUB_WORKSPACE")
	}
	if dir == "" {
		return nil, nil
	}
	if commit := repofiles.CommitOf(dir, issue.Project); commit != "" {
		page, _, _ := strings.Cut(issue.URL, "/issues/")
		return readCheckout(cmd, dir, repofiles.Tracked, github.FilesURL(page, commit))
	}
	if !named {
		// A job may have checked out another repository, which the issue's readers cannot see.
		return nil, nil
	}
	return readCheckout(cmd, dir, repofiles.Tracked, "")
}

func appendTo(path, lines string) error {
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(lines)
	return errors.Join(err, file.Close())
}
