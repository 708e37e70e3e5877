package github

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"intake/connectors/github/internal/api"
)

const (
	// The history takes at most a fifth of the quota, and none of its second half.
	historyDivisor, reserveDivisor = 5, 2
	// historyInterval keeps it to a fifth of GitHub's secondary limit too, which is 900 reads a minute.
	historyInterval = time.Second / 3
	// assumedQuota stands in, for an hour, where GitHub names none.
	assumedQuota = 5000
)

// historyShare rations one session's quota among the histories of its repositories.
type historyShare struct {
	*Connector
	session *api.Session
	// turn is held while a call waits for its share. Waiters are served in order, so repositories take turns.
	turn chan struct{}
	next time.Time
	// saved is the stored count. It is above used.Calls after calls that turned out to be free.
	saved usage

	mu   sync.Mutex
	used usage
}

// usage is how many calls the history has made in the quota's window that ends at Reset.
type usage struct {
	Reset time.Time `json:"reset"`
	Calls int       `json:"calls"`
	// Limit is the quota, which a process that has just started has not been told.
	Limit int `json:"limit,omitempty"`
}

// follow keeps the window in step with GitHub's.
func (u *usage) follow(quota api.Quota, now time.Time) {
	if u.Limit = cmp.Or(quota.Limit, u.Limit); !now.Before(u.Reset) {
		// Until GitHub names the new window's end, it is taken to be an hour away.
		u.Reset, u.Calls = now.Add(time.Hour), 0
	}
	if !quota.Reset.After(now) {
		return
	}
	if endedEarly := quota.Reset.After(u.Reset) && u.Reset.Sub(now) < time.Minute; endedEarly {
		// The clocks differ, and the last call may have been the new window's first.
		u.Calls = min(u.Calls, 1)
	}
	u.Reset = quota.Reset
}

func (c *Connector) shareOf(ctx context.Context, repo string) (*historyShare, error) {
	session, err := c.api.For(ctx, repo)
	if err != nil {
		return nil, err
	}
	share, _ := c.shares.LoadOrStore(session, &historyShare{Connector: c, session: session, turn: make(chan struct{}, 1)})
	return share.(*historyShare), nil
}

// read makes one call within the share.
func (s *historyShare) read(ctx context.Context, request api.Request, into any) (api.Reply, error) {
	if err := s.take(ctx); err != nil {
		return api.Reply{}, err
	}
	reply, err := s.session.DoOnce(ctx, request, into)
	if reply.Unchanged {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.used.Calls = max(s.used.Calls-1, 0)
	}
	return reply, err
}

// take waits until a call may be made, and counts it.
func (s *historyShare) take(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	}
	key := fmt.Sprintf("github/history/quota/%d", s.session.Installation)
	if !s.deps.Sleep(ctx, s.deps.Clock.Until(s.next)) {
		return ctx.Err()
	}
	var stored usage
	if _, err := s.deps.State.Get(ctx, key, &stored); err != nil {
		return err
	}
	s.adopt(stored)
	used, wait := s.count()
	for ; wait > 0; used, wait = s.count() {
		if !s.deps.Sleep(ctx, wait) {
			return ctx.Err()
		}
	}
	s.next = s.deps.Clock.Now().Add(historyInterval)
	// A rate limit that a write has met, in any process, holds the history too.
	if err := s.deps.Pacer.Paused(ctx, pauseName(s.session.Installation)); err != nil || used.equal(s.saved) {
		return err
	}
	if err := s.deps.State.Put(ctx, key, used); err != nil {
		return err
	}
	s.saved = used
	return nil
}

func (u usage) equal(other usage) bool { return u.Calls == other.Calls && u.Reset.Equal(other.Reset) }

// adopt takes over the count of a process that read before this one.
func (s *historyShare) adopt(stored usage) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !stored.equal(s.saved) {
		s.used, s.saved = stored, stored
	}
}

// count adds a call, or says how long until there is room for one.
func (s *historyShare) count() (used usage, wait time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	now, quota := s.deps.Clock.Now(), s.session.Quota()
	s.used.follow(quota, now)
	spent := s.used.Calls >= max(cmp.Or(s.used.Limit, assumedQuota)/historyDivisor, 1)
	neededByLiveWork := quota.Reset.After(now) && quota.Remaining <= quota.Limit/reserveDivisor
	if spent || neededByLiveWork {
		// An answer that is on its way may still name an earlier end, so this is asked again soon.
		return s.used, time.Second
	}
	s.used.Calls++
	return s.used, 0
}
