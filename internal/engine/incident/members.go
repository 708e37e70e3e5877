// Package incident follows the life of several alerts or errors that people hear of as one.
//
// News of members may come twice and in any order. The state holds none of their
// text: it says when there is something to show, and whose text to read for that.
package incident

import (
	"cmp"
	"slices"
	"time"

	"intake/internal/wire"
)

const (
	// maxMembers keeps the state within one message.
	maxMembers = 5000
	// maxListed is how many members a post or an issue names.
	maxListed = 20
	// formerFor is how long a former member is remembered, so that late news cannot bring it back.
	formerFor = 24 * time.Hour
)

// standing is a member's part in the incident.
type standing int

const (
	firing standing = iota
	resolved
	// former is a member that was deleted, has moved, or belongs to an earlier firing.
	former
)

// Member is an alert or error, as of a revision. There may be thousands, so the names are short.
type Member struct {
	Key      string   `json:"k"`
	Revision int64    `json:"r"`
	Standing standing `json:"s,omitempty"`
	Count    int      `json:"n,omitempty"`
	Critical bool     `json:"c,omitempty"`
}

// Hear takes in news of a member.
func (s *State) Hear(news *wire.MemberNews, now time.Time) {
	next := Member{Key: news.Key, Revision: news.Revision, Standing: standingOf(news), Count: news.Count, Critical: news.Critical}
	had := Member{Standing: former}
	i := slices.IndexFunc(s.Members, func(m Member) bool { return m.Key == news.Key })
	if i >= 0 {
		had = s.Members[i]
	}
	// A move to a broader pattern makes no revision. A deletion always counts, since it erases what has not been written yet.
	ends := news.Left || news.State == wire.Deleted
	if news.Revision < had.Revision || news.Revision == had.Revision && !ends {
		return
	}
	if i >= 0 {
		s.Members[i] = next
	} else if s.makeRoom() {
		s.Members = append(s.Members, next)
	} else {
		s.Overflowed = true
	}

	if s.Source == "" {
		s.Source, s.Errors = news.Source, news.Error
	}
	s.Errors = s.Errors && news.Error
	s.noteFiring(had, next, news.At, now)
	s.notePrivacy(news)
	s.Expected, s.ChangedAt = news.Expected, cmp.Or(s.ChangedAt, now)
}

func standingOf(news *wire.MemberNews) standing {
	switch {
	case news.Left, news.State == wire.Deleted:
		return former
	case news.State == wire.Open:
		return firing
	}
	return resolved
}

func (s *State) noteFiring(had, next Member, at, now time.Time) {
	switch {
	case next.Standing != firing:
	case had.Standing != firing:
		s.FiredAt = latest(s.FiredAt, now)
	case next.Count > had.Count:
		// A count is published up to a minute after the error recurred.
		s.FiredAt = latest(s.FiredAt, earliest(at, now))
	}
}

// notePrivacy keeps an incident private or sensitive for good, once one member has been.
func (s *State) notePrivacy(news *wire.MemberNews) {
	hides := news.Private && !s.Private || news.Sensitive && !s.Sensitive
	s.Private, s.Sensitive = s.Private || news.Private, s.Sensitive || news.Sensitive
	s.Withdrawn = s.Withdrawn || news.State == wire.Deleted
	s.Urgent = s.Urgent || s.Withdrawn || hides && s.isShown()
}

// makeRoom forgets a member that does not fire, if the list is full. It reports whether another fits.
func (s *State) makeRoom() bool {
	for _, spare := range []standing{former, resolved} {
		if len(s.Members) < maxMembers {
			break
		}
		if i := slices.IndexFunc(s.Members, func(m Member) bool { return m.Standing == spare }); i >= 0 {
			s.Members = slices.Delete(s.Members, i, i+1)
		}
	}
	return len(s.Members) < maxMembers
}

// retireResolved takes the members of the last firing off the list. Pods, for one, come back under new names.
func (s *State) retireResolved(now time.Time) {
	for i := range s.Members {
		if s.Members[i].Standing == resolved {
			s.Members[i].Standing = former
		}
	}
	s.Overflowed = false
	s.Members = slices.DeleteFunc(s.Members, func(m Member) bool {
		return m.Standing == former && now.Sub(time.UnixMilli(m.Revision)) > formerFor
	})
}

// Drop takes out a member whose item is gone.
func (s *State) Drop(key string) {
	if i := slices.IndexFunc(s.Members, func(m Member) bool { return m.Key == key }); i >= 0 {
		s.Members[i].Standing = former
	}
}

// tally is the sum of the present members.
type tally struct {
	total, firing, occurrences int
	critical                   bool
}

func (s *State) tally() (t tally) {
	for _, m := range s.Members {
		if m.Standing != former {
			t.total, t.occurrences = t.total+1, t.occurrences+m.Count
		}
		if m.Standing == firing {
			t.firing, t.critical = t.firing+1, t.critical || m.Critical
		}
	}
	return t
}

// Listed gives the members to name: those that fire, the critical ones first, and then by when they joined.
func (s *State) Listed() []Member {
	rank := func(m Member) int {
		if m.Critical {
			return 2 * int(m.Standing)
		}
		return 2*int(m.Standing) + 1
	}
	present := slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return m.Standing == former })
	slices.SortStableFunc(present, func(a, b Member) int { return rank(a) - rank(b) })
	return present[:min(len(present), maxListed)]
}

// HasCriticalAlert reports whether a critical alert fires. A fatal error is none.
func (s *State) HasCriticalAlert() bool { return !s.Errors && s.tally().critical }

// IsSmall reports whether Listed gives every member.
func (s *State) IsSmall() bool { return s.tally().total <= maxListed }

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// earliest leaves out a time that is not set.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
