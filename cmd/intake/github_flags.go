package main

import (
	"cmp"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"intake/connectors/github"
	"intake/connectors/github/settings"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/load"
)

// githubFlags let a command reach GitHub with no configuration file.
type githubFlags struct{ apiURL string }

func (f *githubFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.apiURL, "api-url", "", "the `URL` of a GitHub Enterprise server's API")
}

// apply lays the flags over cfg's section, and takes a token from the environment if that has no credentials.
func (f *githubFlags) apply(cmd *cobra.Command, cfg *config.Config) *settings.Config {
	section := config.SectionOf[*settings.Config](cfg)
	section.APIURL = cmp.Or(f.apiURL, section.APIURL)
	if !section.HasCredentials() {
		section.Token = cmp.Or(os.Getenv("GITHUB_TOKEN"), os.Getenv("GH_TOKEN"))
		cmd.Root().SetErr(hideSecrets(cmd.ErrOrStderr(), []string{section.Token}))
	}
	return section
}

// triager is what a command needs to work on a repository's issues without a server.
type triager struct {
	tracker *github.Connector
	engine  *load.Engine
	deps    connector.Deps
	// files is nil where the settings turn the reading of files off.
	files connector.Files
}

func openTriager(cmd *cobra.Command, cfg *config.Config, deps connector.Deps) (*triager, error) {
	section := config.SectionOf[*settings.Config](cfg)
	err := deps.UseRules(cfg.Rules)
	if err != nil {
		return nil, err
	}
	t := &triager{deps: deps}
	if t.tracker, err = github.New(*section, deps); err != nil {
		return nil, err
	}
	if section.Tree {
		t.files = t.tracker
	}
	t.engine, err = openEngine(cmd, cfg, false)
	return t, err
}

func (t *triager) close() {
	t.tracker.Close()
	_ = t.engine.Close() // its work is done
}

// repoArgs reads repositories given as OWNER/REPO, or as the address of one of their pages.
func repoArgs(args []string) ([]string, error) {
	var repos []string
	for _, arg := range args {
		name := strings.TrimSuffix(arg, "/")
		if page, err := url.Parse(arg); err == nil && page.Host != "" {
			parts := strings.Split(strings.Trim(page.Path, "/"), "/")
			name = strings.TrimSuffix(strings.Join(parts[:min(len(parts), 2)], "/"), ".git")
		}
		if !settings.IsRepo(name) {
			return nil, usagef("%q is not a repository; write it as OWNER/REPO", arg)
		}
		repos = append(repos, name)
	}
	return repos, nil
}
