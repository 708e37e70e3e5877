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
				c.polled.Add(1)
				pollers.Go(func() {
					defer c.polled.Add(-1)
					c.lead(pollCtx, name)
				})
			}
		}
	}
	for {
		var repos map[string]string
		err := bus.Guard(func() (err error) { repos, err = c.discover(ctx, start); return err })
		wait := min(10*c.pollInterval(), maxDiscoveryInterval)
		if err != nil && ctx.Err() == nil {
			c.deps.Log.Warn("cannot list repositories", "error", err)
			// A rate limit holds its own session's calls, so the other installations need not wait for it.
			if api.LimitWait(err) == 0 {
				wait = c.pollInterval()
			}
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
	found, err := c.discover(ctx, func(map[string]string) {})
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
// It calls progress with all found so far as each listing ends, so that none waits for another.
func (c *Connector) discover(ctx context.Context, progress func(map[string]string)) (map[string]string, error) {
	repos := c.namedRepos()
	progress(repos)
	listings, failures := c.listings(ctx)
	var mu sync.Mutex
	var running sync.WaitGroup
	for _, list := range listings {
		running.Go(func() {
			var found []*api.Repo
			err := bus.Guard(func() (err error) { found, err = list(api.Queued(ctx)); return err })
			mu.Lock()
			defer mu.Unlock()
			failures = errors.Join(failures, err)
			for _, repo := range found {
				if key := strings.ToLower(repo.FullName); repos[key] == "" && c.wanted(repo) {
					repos[key] = repo.FullName
				}
			}
			progress(repos)
		})
	}
	running.Wait()
	return repos, failures
}

func (c *Connector) wanted(repo *api.Repo) bool {
	return settings.IsRepo(repo.FullName) && !repo.Archived && !repo.Disabled && c.cfg.For(repo.FullName).Listed
}

// listing reads the repositories of one owner or installation.
type listing func(context.Context) ([]*api.Repo, error)

func (c *Connector) listings(ctx context.Context) ([]listing, error) {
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
	if c.api.IsApp() && (len(owners) > 0 || !included) {
		return c.installationListings(ctx)
	}
	var listings []listing
	for owner := range owners {
		listings = append(listings, func(ctx context.Context) ([]*api.Repo, error) {
			repos, err := c.ownersRepos(ctx, owner)
			if err != nil {
				err = fmt.Errorf("%s: %w", owner, err)
			}
			return repos, err
		})
	}
	return listings, nil
}

func (c *Connector) ownersRepos(ctx context.Context, owner string) ([]*api.Repo, error) {
	list := func(whose string) ([]*api.Repo, error) {
		return api.All[api.Repo](ctx, c.api.Root(), whose+"/repos?per_page=100")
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

func (c *Connector) installationListings(ctx context.Context) (listings []listing, err error) {
	installations := []*api.Installation{{ID: c.cfg.App.InstallationID}}
	if c.cfg.App.InstallationID == 0 {
		installations, err = api.All[api.Installation](ctx, c.api.Root(), "app/installations?per_page=100")
	}
	for _, installation := range installations {
		if installation.SuspendedAt.IsZero() {
			listings = append(listings, func(ctx context.Context) ([]*api.Repo, error) { return c.installedRepos(ctx, installation.ID) })
		}
	}
	return listings, err
}

func (c *Connector) installedRepos(ctx context.Context, installation int64) (repos []*api.Repo, err error) {
	for next := "installation/repositories?per_page=100"; next != ""; {
		var page struct{ Repositories []api.Repo }
		reply, err := c.api.Installation(installation).Do(ctx, api.Request{Path: next}, &page)
		if err != nil {
			return repos, err
		}
		for i := range page.Repositories {
			repos = append(repos, &page.Repositories[i])
		}
		next = reply.Next
	}
	return repos, nil
}
