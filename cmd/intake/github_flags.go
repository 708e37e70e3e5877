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

// filesOf is nil where the settings turn the reading of files off.
func filesOf(tracker *github.Connector, section *settings.Config) connector.Files {
	if section.Tree {
		return tracker
	}
	return nil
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
