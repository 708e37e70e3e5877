package incident

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"intake/internal/wire"
)

const (
	// Gather is how long a change waits for others that came with it.
	Gather = 2 * time.Second
	// FlapWindow is how long an incident must keep one state for a change to be news again.
	FlapWindow = 30 * time.Minute
	// Edits are half the incident's age apart, and at most maxEditInterval.
	maxEditInterval = time.Minute
	// regroupWait is how long members get to move to a broader pattern.
	regroupWait = 30 * time.Second
)

// State is an incident, as it is stored with its item.
type State struct {
	// Source is the members' source, and Lead the id of the one whose text and draft are shown.
	Source string `json:"source,omitempty"`
	Lead   string `json:"lead,omitempty"`
	// Routes are those that its members match, and Pattern is theirs if they are errors with one.
	Routes     []string `json:"routes,omitempty"`
	Pattern    string   `json:"pattern,omitempty"`
	Members    []Member `json:"members,omitempty"`
	Overflowed bool     `json:"overflowed,omitempty"`
	Errors     bool     `json:"errors,omitempty"`
	Private    bool     `json:"private,omitempty"`
	Sensitive  bool     `json:"sensitive,omitempty"`

	// Expected is how many members the sender last said were firing. The rest are awaited until GatherUntil.
	Expected    int       `json:"expected,omitempty"`
	GatherUntil time.Time `json:"gather_until,omitzero"`
	// Regrouping is set once the members have been asked to move to a broader pattern.
	Regrouping bool `json:"regrouping,omitempty"`

	// Firing follows the members, but not while others are awaited. Since is when the last firing began.
	Firing     bool      `json:"firing,omitempty"`
	Firings    int       `json:"firings,omitempty"`
	Since      time.Time `json:"since,omitzero"`
	FiredAt    time.Time `json:"fired_at,omitzero"`
	ResolvedAt time.Time `json:"resolved_at,omitzero"`
	Over       bool      `json:"over,omitempty"`

	// Round counts the times that people were told that it fires again, and Notice is what they were last told.
	Round    int       `json:"round,omitempty"`
	Notice   string    `json:"notice,omitempty"`
	Flapping bool      `json:"flapping,omitempty"`
	AgainAt  time.Time `json:"again_at,omitzero"`
	// NoticeAt is when they will be told, if it still fires then.
	NoticeAt time.Time `json:"notice_at,omitzero"`
	// Outlived is set if that is because a person closed the issue, and ReopenedAt is when that last was the reason.
	Outlived   bool                `json:"outlived,omitempty"`
	ReopenedAt time.Time           `json:"reopened_at,omitzero"`
	Posts      []wire.IncidentPost `json:"posts,omitempty"`

	// ChangedAt is the time of the first change that is not shown yet. An Urgent one does not wait for others.
	ChangedAt time.Time `json:"changed_at,omitzero"`
	Urgent    bool      `json:"urgent,omitempty"`
	// Withdrawn is set while what is shown may hold a deleted member's text.
	Withdrawn bool      `json:"withdrawn,omitempty"`
	ShownAt   time.Time `json:"shown_at,omitzero"`
}

func (s *State) isShown() bool { return !s.ShownAt.IsZero() }

// AddPost records where the incident was posted.
func (s *State) AddPost(post wire.IncidentPost) {
	if slices.ContainsFunc(s.Posts, func(p wire.IncidentPost) bool { return p.Place == post.Place }) {
		return
	}
	// A post that was taken back may have been made again.
	s.Posts = slices.DeleteFunc(s.Posts, func(p wire.IncidentPost) bool { return p.Place.Channel == post.Place.Channel })
	s.Posts, s.Urgent = append(s.Posts, post), true
}

// Outlive records that the incident has fired since a person closed its issue, in a round.
// That is news even while it flaps, but only once in a FlapWindow.
func (s *State) Outlive(round int, now time.Time) {
	if round == s.Round && s.Firing {
		s.Outlived, s.NoticeAt = true, earliest(s.NoticeAt, latest(now, s.ReopenedAt.Add(FlapWindow)))
	}
}

// Advance brings the incident's state up to its members' and to the time. It reports whether to show it now.
func (s *State) Advance(now time.Time) (show bool) {
	t := s.tally()
	if t.total == 0 && !s.isShown() {
		// Every member has moved on before anyone heard of it.
		*s = State{Routes: s.Routes, Pattern: s.Pattern, Members: s.Members}
		return false
	}
	if s.gathers(t, now) {
		return s.Withdrawn && s.isShown()
	}
	switch fires := t.firing > 0; {
	case fires && !s.Firing:
		s.begin(now)
	case !fires && (s.Firing || s.Firings == 0):
		s.end(now)
	}
	if isDue(s.NoticeAt, now) {
		s.announce(s.lateNotice(now), now)
	}
	if isDue(s.overAt(), now) {
		s.Over, s.Flapping, s.Urgent = true, false, true
	}
	return s.Urgent || isDue(s.editAt(), now)
}

// gathers reports whether to wait for more members: those that the sender listed, or the errors of a first burst.
func (s *State) gathers(t tally, now time.Time) bool {
	mayGrow := s.Pattern != "" && s.Firings == 0 && !t.critical
	awaits := t.firing < s.Expected || mayGrow || s.Regrouping
	if awaits {
		s.GatherUntil = cmp.Or(s.GatherUntil, now.Add(Gather))
	}
	if awaits && now.Before(s.GatherUntil) {
		return true
	}
	s.Expected, s.GatherUntil = 0, time.Time{}
	return false
}

// AwaitRegrouping holds a new incident back while its members move to another.
func (s *State) AwaitRegrouping(now time.Time) {
	s.Regrouping, s.GatherUntil = true, now.Add(regroupWait)
}

func (s *State) begin(now time.Time) {
	s.Firing, s.Firings, s.Since, s.Over, s.Urgent = true, s.Firings+1, now, false, true
	if s.Firings == 1 {
		return
	}
	s.retireResolved(now)
	if s.Flapping = now.Sub(s.AgainAt) < FlapWindow; s.Flapping {
		s.AgainAt, s.NoticeAt = now, now.Add(FlapWindow)
		return
	}
	s.announce(fmt.Sprintf("Firing again, %s after it resolved", wire.Roughly(now.Sub(s.ResolvedAt))), now)
}

func (s *State) end(now time.Time) {
	s.Firing, s.Firings, s.Since, s.ResolvedAt = false, max(s.Firings, 1), cmp.Or(s.Since, now), now
	s.NoticeAt, s.Outlived, s.Urgent = time.Time{}, false, true
}

func (s *State) lateNotice(now time.Time) string {
	if s.Outlived {
		return "Firing again since its issue was closed"
	}
	return "No longer flapping, and firing for " + wire.Roughly(now.Sub(s.Since))
}

func (s *State) announce(notice string, now time.Time) {
	if view := s.view(); view.Total > 1 {
		notice += ": " + view.Share() + " so far"
	}
	if s.Outlived {
		s.ReopenedAt = now
	} else {
		s.Flapping = false
	}
	s.Round, s.Notice, s.AgainAt = s.Round+1, notice+".", now
	s.NoticeAt, s.Outlived, s.Urgent = time.Time{}, false, true
}

// overAt is when a resolved incident is over: at once the first time, and after that when it has stayed resolved.
func (s *State) overAt() time.Time {
	switch {
	case s.Firing || s.Over || s.Firings == 0:
		return time.Time{}
	case s.Round == 0:
		return s.ResolvedAt
	}
	return s.ResolvedAt.Add(FlapWindow)
}

func (s *State) editAt() time.Time {
	if s.ChangedAt.IsZero() {
		return time.Time{}
	}
	return latest(s.ChangedAt.Add(Gather), s.ShownAt.Add(min(s.ShownAt.Sub(s.Since)/2, maxEditInterval)))
}

// Next is when Advance next has something to do, if ever.
func (s *State) Next() time.Time {
	return cmp.Or(s.GatherUntil, earliest(s.editAt(), earliest(s.NoticeAt, s.overAt())))
}

// Shown records that the incident was published. It returns the threads that have yet to get the Notice.
func (s *State) Shown(now time.Time) (threads []wire.Place) {
	s.ShownAt, s.ChangedAt, s.Urgent, s.Withdrawn, s.Regrouping = now, time.Time{}, false, false, false
	for i := range s.Posts {
		if post := &s.Posts[i]; post.Round < s.Round {
			post.Round, threads = s.Round, append(threads, post.Place)
		}
	}
	return threads
}

func isDue(timer, now time.Time) bool { return !timer.IsZero() && !now.Before(timer) }
