package github

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/internal/wire"
)

const (
	// lateStart is how far back a repository is read that joins a store in use.
	lateStart = maxDiscoveryInterval + 5*time.Minute
	// deniedLife is how long an endpoint that was not offered is left alone.
	deniedLife = time.Hour
)

// poller reads one repository, in the one process that leads it.
type poller struct {
	*Connector
	name    string
	cursor  cursor
	session *api.Session
	// repo is read once a pass, and only if the pass has news.
	repo *api.Repo
	// changed is set when the cursor differs from the stored one.
	changed bool
}

func cursorKey(repo string) string { return "github/poll/" + strings.ToLower(repo) }

func (c *Connector) lead(ctx context.Context, repo string) {
	c.deps.KeepTrying(ctx, "cannot poll "+repo, func(ctx context.Context) error {
		return c.deps.State.Lead(ctx, cursorKey(repo), func(ctx context.Context) error {
			p := &poller{Connector: c, name: repo}
			if err := p.load(ctx); err != nil {
				return err
			}
			p.run(ctx)
			return nil
		})
	})
}

func (p *poller) load(ctx context.Context) error {
	if found, err := p.deps.State.Get(ctx, cursorKey(p.name), &p.cursor); found || err != nil {
		return err
	}
	floor := p.deps.State.Began()
	if late := p.deps.Clock.Now().Add(-lateStart); late.After(floor) {
		floor = late
	}
	// GitHub dates things to the second.
	floor = floor.Truncate(time.Second).UTC()
	p.cursor = cursor{Floor: floor, Issues: feed{Latest: floor}}
	return p.deps.State.Put(ctx, cursorKey(p.name), &p.cursor)
}

// pollInterval is github.poll, unless there are no credentials. Then even an unchanged
// list counts against GitHub's limit, so the polls of all repositories keep to half of it.
func (c *Connector) pollInterval() time.Duration {
	limit := c.api.Root().HourlyLimit()
	if c.cfg.HasCredentials() || limit <= 0 {
		return c.cfg.Poll
	}
	return max(c.cfg.Poll, 2*time.Hour/time.Duration(limit)*time.Duration(max(c.polled.Load(), 1)))
}

func (p *poller) run(ctx context.Context) {
	lastFailure := ""
	for {
		err := p.pass(api.Queued(ctx))
		switch {
		case err == nil && lastFailure != "":
			p.deps.Log.Info("polling works again", "repo", p.name)
			lastFailure = ""
		case err != nil && err.Error() != lastFailure && ctx.Err() == nil:
			p.deps.Log.Warn("cannot poll; intake doctor may tell why", "repo", p.name, "error", err)
			lastFailure = err.Error()
		}
		if !p.deps.Sleep(ctx, max(p.pollInterval(), api.LimitWait(err))) {
			return
		}
	}
}

// pass publishes what is new. Issues come first, and one feed's failure holds up no other.
func (p *poller) pass(ctx context.Context) (err error) {
	if p.session, err = p.api.For(ctx, p.name); err != nil {
		return err
	}
	p.repo = nil
	err = p.pollIssues(ctx)
	if !p.cursor.Swept {
		err = errors.Join(err, p.sweep(ctx))
	}
	if p.cfg.HasCredentials() {
		err = errors.Join(err, pollAlerts(ctx, p, "dependabot", dependabotEvent), pollAlerts(ctx, p, "code-scanning", codeScanningEvent))
	}
	if p.changed {
		saveErr := p.deps.State.Put(ctx, cursorKey(p.name), &p.cursor)
		p.changed = saveErr != nil
		err = errors.Join(err, saveErr)
	}
	return err
}

// repository tells the name and privacy that this pass's Events carry.
func (p *poller) repository(ctx context.Context) (api.Repo, error) {
	if p.repo == nil {
		repo, err := p.api.Repo(ctx, p.name)
		if err != nil && !api.Unavailable(err) {
			return api.Repo{}, err
		}
		p.repo = new(named(repo, p.name))
	}
	return *p.repo, nil
}

// named keeps the configured name for a repository that was renamed, since its settings go by that.
func named(repo api.Repo, name string) api.Repo {
	if !strings.EqualFold(repo.FullName, name) {
		repo.FullName = name
	}
	return repo
}

// publishOnce publishes a change unless an earlier pass did.
func (p *poller) publishOnce(ctx context.Context, in *feed, event wire.Event) error {
	digest := digestOf(&event)
	if in.has(digest) {
		return nil
	}
	if err := p.deps.Bus.Publish(ctx, event); err != nil {
		return err
	}
	in.note(digest, event.UpdatedAt)
	p.changed = true
	return nil
}

// digestOf covers the content too, since two changes can share a second.
func digestOf(event *wire.Event, more ...string) string {
	parts := []string{event.ID, event.UpdatedAt.UTC().String(), string(event.State), event.Title, event.Body}
	return wire.Hash(append(append(parts, event.Labels...), more...)...)[:16]
}

// optional runs a read that the token or the repository may not offer, and then leaves it alone for a while.
func (p *poller) optional(what string, read func() error) error {
	key := strings.ToLower(p.name) + " " + what
	if _, denied := p.denied.get(key); denied {
		return nil
	}
	err := read()
	if !api.Unavailable(err) {
		return err
	}
	p.denied.put(key, true)
	p.deps.Log.Debug("not offered, so not polled", "repo", p.name, "what", what, "error", err)
	return nil
}

// changesSince reads a list that is sorted newest first, down to since, and gives it oldest first.
// In that order a change made between two pages repeats an entry; in the other it would hide one.
// The ETag is empty unless the first page says all.
func changesSince[T any](ctx context.Context, s *api.Session, path string, from *feed, at func(*T) time.Time) (entries []*T, reply api.Reply, err error) {
	for request := (api.Request{Path: path, ETag: from.ETag}); request.Path != ""; request = (api.Request{Path: reply.Next}) {
		var page []T
		if reply, err = s.Do(ctx, request, &page); err != nil {
			return nil, reply, err
		}
		if request.Path != path {
			reply.ETag = ""
		}
		for i := range page {
			if !at(&page[i]).Before(from.since()) {
				entries = append(entries, &page[i])
			}
		}
		if len(page) == 0 || at(&page[len(page)-1]).Before(from.since()) {
			break
		}
	}
	slices.Reverse(entries)
	slices.SortStableFunc(entries, func(a, b *T) int { return at(a).Compare(at(b)) })
	return entries, reply, nil
}

// overlap is how far back each poll reaches, since GitHub's lists may show a change late.
const overlap = 2 * time.Minute

// cursor is how far a repository has been read. It is stored only after what it covers.
type cursor struct {
	// Floor is when watching began. Comments and reviews from before it are ignored.
	Floor time.Time `json:"floor"`
	// Swept is set once the issues that were open at the start are in.
	Swept  bool            `json:"swept,omitempty"`
	Issues feed            `json:"issues"`
	Alerts map[string]feed `json:"alerts,omitempty"`
}

// feed is a place in one list that is sorted by the time of change.
type feed struct {
	// Latest is the newest change that is handled along with all before it, by GitHub's clock.
	Latest time.Time `json:"latest,omitzero"`
	ETag   string    `json:"etag,omitempty"`
	// Seen holds a digest of each handled change that the overlap will show again, and its time in seconds.
	Seen map[string]int64 `json:"seen,omitempty"`
}

func (f *feed) since() time.Time { return f.Latest.Add(-overlap) }

func (f *feed) has(digest string) bool {
	_, seen := f.Seen[digest]
	return seen
}

// maxSeen keeps a cursor within one stored value. A change that is not remembered is published again, which is harmless.
const maxSeen = 10_000

func (f *feed) note(digest string, at time.Time) {
	if f.Seen == nil {
		f.Seen = map[string]int64{}
	}
	if len(f.Seen) < maxSeen {
		f.Seen[digest] = at.Unix()
	}
}

// advance ends a complete pass. An ETag is good only for the URL that it came from, and Latest is part of that.
func (f *feed) advance(latest time.Time, etag string) {
	f.ETag = etag
	if latest.After(f.Latest) {
		f.Latest, f.ETag = latest, ""
	}
	maps.DeleteFunc(f.Seen, func(_ string, at int64) bool { return at < f.since().Unix() })
}

// pollAlerts follows one kind of security alert. Its first pass reads the newest page of open ones.
func pollAlerts[T any](ctx context.Context, p *poller, kind string, convert func(api.Repo, *T) wire.Event) error {
	return p.optional(kind, func() error {
		list, started := p.cursor.Alerts[kind]
		path := "repos/" + p.name + "/" + kind + "/alerts?sort=updated&direction=desc&per_page=100"
		changedAt := func(alert *T) time.Time { return convert(api.Repo{}, alert).UpdatedAt }
		var alerts []*T
		var reply api.Reply
		var err error
		if started {
			alerts, reply, err = changesSince(ctx, p.session, path, &list, changedAt)
		} else {
			list.Latest = p.cursor.Floor
			err = p.session.Get(ctx, path+"&state=open", &alerts)
		}
		if err != nil || reply.Unchanged {
			return err
		}
		var latest time.Time
		for _, alert := range alerts {
			repo, err := p.repository(ctx)
			if err != nil {
				return err
			}
			if alert == nil {
				continue
			}
			event := convert(repo, alert)
			if err := p.publishOnce(ctx, &list, event); err != nil {
				return err
			}
			if event.UpdatedAt.After(latest) {
				latest = event.UpdatedAt
			}
		}
		list.advance(latest, reply.ETag)
		if p.cursor.Alerts == nil {
			p.cursor.Alerts = map[string]feed{}
		}
		p.cursor.Alerts[kind], p.changed = list, p.changed || !started
		return nil
	})
}
