// Package settings is the github section of the configuration.
package settings

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"intake/internal/config"
	"intake/internal/wire"
)

// Name is the section's key, and the connector's name.
const Name = "github"

// minPoll keeps one repository from spending a token's limits on its own.
const minPoll = time.Second

// Config configures the GitHub connector.
type Config struct {
	APIURL        string          `yaml:"api_url" help:"The API of a GitHub Enterprise server. The default is github.com."`
	Token         string          `yaml:"token" secret:"true" help:"A personal access token."`
	App           App             `yaml:"app" help:"A GitHub App, in place of a token."`
	WebhookSecret string          `yaml:"webhook_secret" secret:"true" help:"Turns /hooks/github on, and verifies its deliveries."`
	Repos         []Repo          `yaml:"repos" help:"Repositories such as acme/shop, acme/* or \"!acme/old\". Empty takes any that sends a webhook."`
	Poll          time.Duration   `yaml:"poll" help:"How often repositories are read for what webhooks missed, at least 1s; 0 turns polling off."`
	Write         bool            `yaml:"write" help:"Make labels, comments and issues for real."`
	Comment       config.When     `yaml:"comment" enum:"always,sure,useful,on-request,never" help:"Which issues get a comment."`
	Labels        config.Labels   `yaml:"labels" help:"The label for a type, for needs-triage or for needs-info; \"\" is none."`
	Families      config.Families `yaml:"families" enum:"off,suggest,apply" help:"For a family of learned labels, such as area/: off, suggest (the default) or apply, which writes the sure ones. * matches any text."`
	Assign        config.Mode     `yaml:"assign" enum:"off,suggest,apply" help:"The same for learned assignees: apply assigns a sure one to an issue that has none."`
	IssueTypes    config.Labels   `yaml:"issue_types" help:"The issue type to set for a type that Intake is sure of, such as bug: Bug. None by default."`
	ApprovalLabel string          `yaml:"approval_label" help:"A label with which a triager approves an issue for agents, as /intake approve does. None by default."`
	Tree          bool            `yaml:"tree" help:"Read each repository's file list, for scope hints and owners."`
	Code          bool            `yaml:"code" help:"Also download each repository and index its contents, for locations and answers. It needs tree."`
	History       bool            `yaml:"history" help:"Read each repository's earlier issues, to find duplicates among, with at most a fifth of the rate limit."`
	WriteInterval time.Duration   `yaml:"write_interval" help:"The minimum time between two writes, across all Intake processes."`
	WritesPerHour int             `yaml:"writes_per_hour" help:"The most comments and issues created per hour, across all Intake processes."`
}

// App identifies a GitHub App.
type App struct {
	ID             int64  `yaml:"id" help:"The App's id."`
	InstallationID int64  `yaml:"installation_id" help:"One installation. Without it, each repository's own is looked up."`
	PrivateKey     string `yaml:"private_key" secret:"true" help:"The App's key, as PEM."`
	PrivateKeyFile string `yaml:"private_key_file" path:"file" help:"A file that holds the key."`
}

// Repo is an entry of repos: a name, or a mapping that overrides settings for it.
type Repo struct {
	Name       string          `yaml:"name" short:"true" help:"OWNER/REPO; * matches any text, and a leading ! excludes."`
	Write      *bool           `yaml:"write" help:"Overrides github.write."`
	Comment    config.When     `yaml:"comment" enum:"always,sure,useful,on-request,never" help:"Overrides github.comment."`
	Labels     config.Labels   `yaml:"labels" help:"Overrides names in github.labels."`
	Families   config.Families `yaml:"families" enum:"off,suggest,apply" help:"Overrides modes in github.families."`
	Assign     config.Mode     `yaml:"assign" enum:"off,suggest,apply" help:"Overrides github.assign."`
	IssueTypes config.Labels   `yaml:"issue_types" help:"Overrides names in github.issue_types; \"\" is none."`
	Packs      []string        `yaml:"packs" path:"pack" help:"Replaces the top-level packs."`
}

// Default is the section when the file has none.
func Default() *Config {
	return &Config{Poll: time.Minute, Comment: config.WhenSure, Assign: config.Suggest, WriteInterval: time.Second, WritesPerHour: 500, Tree: true, Code: true, History: true}
}

// HasCredentials reports whether the API can be called.
func (g *Config) HasCredentials() bool { return g.Token != "" || g.App.ID != 0 }

// Enabled reports whether the connector has anything to do.
func (g *Config) Enabled() bool {
	return g.HasCredentials() || g.WebhookSecret != "" || len(g.Repos) > 0
}

// For resolves a repository's settings.
func (g *Config) For(repo string) config.Policy {
	s := config.Policy{Write: g.Write, Comment: g.Comment, Labels: config.DefaultLabels()}
	s.Labels.Override(g.Labels)
	s.Families, s.Assign, s.IssueTypes = g.Families, g.Assign, config.Labels{}
	s.IssueTypes.Override(g.IssueTypes)
	s.Listed = !slices.ContainsFunc(g.Repos, func(r Repo) bool { return !r.excludes() })
	for entry := range g.entries(repo) {
		s.Listed, s.Comment = true, cmp.Or(entry.Comment, s.Comment)
		s.Labels.Override(entry.Labels)
		s.IssueTypes.Override(entry.IssueTypes)
		s.Families, s.Assign = s.Families.With(entry.Families), cmp.Or(entry.Assign, s.Assign)
		if entry.Write != nil {
			s.Write = *entry.Write
		}
	}
	if slices.ContainsFunc(g.Repos, func(r Repo) bool { return r.excludes() && config.Glob(r.Name[1:], repo) }) {
		s.Listed, s.Write = false, false
	}
	s.Named = s.Listed && len(g.Repos) > 0 && IsRepo(repo)
	return s
}

// entries yields those that match a repository. Wildcards come first, so that an exact name wins.
func (g *Config) entries(repo string) iter.Seq[Repo] {
	return func(yield func(Repo) bool) {
		for _, wildcard := range []bool{true, false} {
			for _, entry := range g.Repos {
				applies := !entry.excludes() && strings.Contains(entry.Name, "*") == wildcard && config.Glob(entry.Name, repo)
				if applies && !yield(entry) {
					return
				}
			}
		}
	}
}

// Policy implements config.Writable.
func (g *Config) Policy(place wire.Place) config.Policy { return g.For(place.Repo) }

// Writes implements config.Writable.
func (g *Config) Writes() bool { return g.Write }

// EnableWrites implements config.Writable.
func (g *Config) EnableWrites() (needs []string) {
	if g.Write = g.HasCredentials(); !g.Write {
		return []string{"github.token", "github.app"}
	}
	return nil
}

// CheckDestination implements config.Writable.
func (g *Config) CheckDestination(repo string) error {
	if !IsRepo(repo) {
		return fmt.Errorf("%q is not OWNER/REPO", repo)
	}
	return nil
}

// PacksFor implements config.PackOverrider.
func (g *Config) PacksFor(e *wire.Event) (packs []string) {
	for entry := range g.entries(e.Project) {
		if entry.Packs != nil {
			packs = entry.Packs
		}
	}
	return packs
}

// AllPacks implements config.PackOverrider.
func (g *Config) AllPacks() (packs []string) {
	for _, repo := range g.Repos {
		packs = append(packs, repo.Packs...)
	}
	return packs
}

// Allow lists a repository that a person has named, with writing on. An exclusion still holds.
func (g *Config) Allow(repo string) error {
	g.Repos = append(slices.Clone(g.Repos), Repo{Name: repo, Write: new(true)})
	if !g.For(repo).Listed {
		return fmt.Errorf("github.repos excludes %s", repo)
	}
	return nil
}

// Clamp implements config.Clamper.
func (g *Config) Clamp(warn config.Complaint) {
	if g.Poll != 0 {
		config.AtLeast(warn, "github.poll", &g.Poll, minPoll)
	}
}

// Check implements config.Section.
func (g *Config) Check(complain config.Complaint) {
	complain.URL("github.api_url", g.APIURL)
	hasKey := g.App.PrivateKey != "" || g.App.PrivateKeyFile != ""
	complain.Unless(hasKey == (g.App.ID != 0), "github.app", "needs both id and private_key (or private_key_file)")
	complain.Unless(g.Token == "" || g.App.ID == 0, "github.token", "cannot be used together with github.app")
	complain.Unless(g.WritesPerHour > 0, "github.writes_per_hour", "must be at least 1")
	const cannotWrite = "needs github.token or github.app"
	complain.Unless(!g.Write || g.HasCredentials(), "github.write", cannotWrite)
	checkLabels(complain, g.Labels, "github.labels")
	checkIssueTypes(complain, g.IssueTypes, "github.issue_types")
	for i, repo := range g.Repos {
		key := fmt.Sprintf("github.repos[%d]", i)
		complain.Unless(regexp.MustCompile(`^!?[\w.*-]+/[\w.*-]+$`).MatchString(repo.Name), key, "%q is not OWNER/REPO, OWNER/* or !OWNER/REPO", repo.Name)
		complain.Unless(repo.Write == nil || !*repo.Write || g.HasCredentials(), key+".write", cannotWrite)
		checkLabels(complain, repo.Labels, key+".labels")
		checkIssueTypes(complain, repo.IssueTypes, key+".issue_types")
	}
}

func checkLabels(complain config.Complaint, labels config.Labels, key string) {
	labels.Check(complain, key)
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		complain.Unless(len([]rune(labels[name])) <= 50, key+"."+name, "is longer than GitHub's limit of 50 characters")
	}
}

func checkIssueTypes(complain config.Complaint, types config.Labels, key string) {
	types.Check(complain, key)
	for _, name := range []string{config.NeedsTriage, config.NeedsInfo} {
		complain.Unless(types[name] == "", key+"."+name, "is not a type")
	}
}

func (r Repo) excludes() bool { return strings.HasPrefix(r.Name, "!") }

// IsRepo reports whether name is OWNER/REPO, and so safe in a path.
func IsRepo(name string) bool {
	owner, repo, _ := strings.Cut(name, "/")
	valid := func(part string) bool {
		const allowed = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
		return strings.Trim(part, ".") != "" && strings.Trim(part, allowed) == ""
	}
	return valid(owner) && valid(repo)
}
