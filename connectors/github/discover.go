package github

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	gh "github.com/google/go-github/v60/github"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/bus"
)

// maxDiscoveryInterval is the longest that a new repository goes unnoticed.
const maxDiscoveryInterval = 10 * time.Minute

// watchRepos keeps one poller for each repository that the configuration means.
func (c *Connector) watchRepos(ctx context.Context) {
	if !c.canRead() {
		c.deps.Log.Info("not polling, since there is no token or App; only webhooks bring issues in")
		return
	}
	var pollers sync.WaitGroup
	defer pollers.Wait()
	stops := map[string]context.CancelFunc{}
	start := func(repos map[string]string) {
		for key, name := range repos {
			if stops[key] == nil {
				pollCtx, stop := context.WithCancel(ctx)
				stops[key] = stop
				pollers.Go(func() { c.lead(pollCtx, name) })
			}
		}
	}
	// A repository that is named outright does not wait for a listing.
	start(c.namedRepos())
	for {
		wait := min(10*c.cfg.Poll, maxDiscoveryInterval)
		var repos map[string]string
		err := bus.Guard(func() (err error) { repos, err = c.discover(ctx); return err })
		start(repos)
		if err != nil && ctx.Err() == nil {
			c.deps.Log.Warn("cannot list repositories", "error", err)
			wait = max(c.cfg.Poll, api.LimitWait(err))
		}
		for key, stop := range stops {
			if err == nil && repos[key] == "" {
				stop()
				delete(stops, key)
			}
		}
		if !c.deps.Sleep(ctx, wait) {
			return
		}
	}
}

// Repos lists the repositories that the configuration means.
func (c *Connector) Repos(ctx context.Context) ([]string, error) {
	found, err := c.discover(ctx)
	return slices.Sorted(maps.Values(found)), err
}

// namedRepos gives the entries without a wildcard, by their lower-case names.
func (c *Connector) namedRepos() map[string]string {
	repos := map[string]string{}
	for _, entry := range c.cfg.Repos {
		if settings.IsRepo(entry.Name) && c.cfg.For(entry.Name).Listed {
			repos[strings.ToLower(entry.Name)] = entry.Name
		}
	}
	return repos
}

// discover adds to namedRepos what wildcards match. After an error it gives what it has found.
func (c *Connector) discover(ctx context.Context) (map[string]string, error) {
	owners := map[string]bool{}
	included := false
	for _, entry := range c.cfg.Repos {
		if strings.HasPrefix(entry.Name, "!") {
			continue
		}
		included = true
		if owner, _, _ := strings.Cut(strings.ToLower(entry.Name), "/"); strings.Contains(entry.Name, "*") {
			owners[owner] = true
		}
	}
	var found []*gh.Repository
	var failures error
	if !c.api.IsApp() {
		for _, owner := range slices.Sorted(maps.Keys(owners)) {
			listed, err := c.ownersRepos(ctx, owner)
			if err != nil {
				failures = errors.Join(failures, fmt.Errorf("%s: %w", owner, err))
			}
			found = append(found, listed...)
		}
	} else if len(owners) > 0 || !included {
		found, failures = c.installedRepos(ctx)
	}
	repos := map[string]string{}
	for _, repo := range found {
		name := repo.GetFullName()
		if settings.IsRepo(name) && !repo.GetArchived() && !repo.GetDisabled() && c.cfg.For(name).Listed {
			repos[strings.ToLower(name)] = name
		}
	}
	maps.Copy(repos, c.namedRepos())
	return repos, failures
}

func (c *Connector) ownersRepos(ctx context.Context, owner string) ([]*gh.Repository, error) {
	list := func(whose string) ([]*gh.Repository, error) {
		return api.All[gh.Repository](ctx, c.api.Root(), whose+"/repos?per_page=100")
	}
	if strings.Contains(owner, "*") {
		return list("user")
	}
	repos, err := list("orgs/" + url.PathEscape(owner))
	if !api.Gone(err) {
		return repos, err
	}
	// A person's public listing leaves out private repositories, which the token's own has.
	repos, err = list("users/" + url.PathEscape(owner))
	own, ownErr := list("user")
	onlyOwnListed := api.Gone(err) && ownErr == nil
	ownExpected := c.cfg.HasCredentials() && !api.Unavailable(ownErr)
	if onlyOwnListed || err == nil && ownExpected {
		err = ownErr
	}
	return append(repos, own...), err
}

func (c *Connector) installedRepos(ctx context.Context) ([]*gh.Repository, error) {
	installations := []*gh.Installation{{ID: &c.cfg.App.InstallationID}}
	var failures error
	if c.cfg.App.InstallationID == 0 {
		installations, failures = api.All[gh.Installation](ctx, c.api.Root(), "app/installations?per_page=100")
	}
	var repos []*gh.Repository
	for _, installation := range installations {
		for next := "installation/repositories?per_page=100"; next != "" && installation.SuspendedAt == nil; {
			var page gh.ListRepositories
			reply, err := c.api.Installation(installation.GetID()).Do(ctx, api.Request{Path: next}, &page)
			failures = errors.Join(failures, err)
			repos, next = append(repos, page.Repositories...), reply.Next
		}
	}
	return repos, failures
}
