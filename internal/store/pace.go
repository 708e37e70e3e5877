package store

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/internal/bus"
	"intake/internal/wire"
)

const (
	// longestWait is the longest wait for a slot. For a longer one, the message goes back on the bus.
	longestWait = 10 * time.Second
	// notice is how far ahead a slot must be to be taken from its holder, who looks when it is due.
	notice = 500 * time.Millisecond
)

// Pacer keeps writes within an outside service's rate limits. It is safe for concurrent use.
type Pacer struct {
	Clock clockwork.Clock

	// store holds the state of a fleet's Pacer. A local Pacer has none, and keeps its state in local.
	store *Store
	mu    sync.Mutex
	local map[string]any
}

// NewLocalPacer returns a Pacer for a command that has no store.
func NewLocalPacer() *Pacer {
	return &Pacer{Clock: clockwork.NewRealClock(), local: map[string]any{}}
}

// Pacer returns the Pacer that all processes of the fleet share.
func (s *Store) Pacer() *Pacer { return &Pacer{Clock: s.Clock, store: s} }

// updatePacer edits one named value of a Pacer's state.
func updatePacer[T any](ctx context.Context, p *Pacer, name string, edit func(*T) error) error {
	if p.store != nil {
		return update(ctx, p.store, name, edit)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.local[name] == nil {
		p.local[name] = new(T)
	}
	return edit(p.local[name].(*T))
}

// schedule is a destination's next free slot and the end of its pause.
type schedule struct {
	Next   time.Time `json:"next"`
	Paused time.Time `json:"paused,omitzero"`
	// Urgent holds the latest slots of urgent writes.
	Urgent []time.Time `json:"urgent,omitempty"`
}

// Pace waits for a slot that is at least interval from every other one taken under
// the name. During a pause, or when the queue is long, it returns a wire.Later.
func (p *Pacer) Pace(ctx context.Context, name string, interval time.Duration) error {
	urgent := priorityOf(ctx) == Urgent && interval > 0
	for {
		var slot time.Time
		err := updatePacer(ctx, p, "pace "+name, func(s *schedule) (err error) {
			slot, err = s.take(name, p.Clock.Now(), interval, urgent)
			return err
		})
		wait := p.Clock.Until(slot)
		if err != nil || wait <= 0 {
			return err
		}
		if !bus.SleepOn(ctx, p.Clock, wait) {
			return wire.Later(ctx.Err(), 0)
		}
		// During the wait, another writer may have hit a rate limit, or taken the slot.
		s, err := p.schedule(ctx, name)
		if err == nil {
			err = s.checkPause(name, p.Clock.Now())
		}
		if err != nil || urgent || !slices.ContainsFunc(s.Urgent, slot.Equal) {
			return err
		}
	}
}

// take gives out the next free slot or, to an urgent write, the first that an ordinary one waits for.
func (s *schedule) take(name string, now time.Time, interval time.Duration, urgent bool) (time.Time, error) {
	if err := s.checkPause(name, now); err != nil {
		return time.Time{}, err
	}
	free := s.Next
	if free.Before(now) {
		free = now
	}
	slot := free
	for earlier := free.Add(-interval); urgent && earlier.Sub(now) >= notice; earlier = earlier.Add(-interval) {
		if !slices.ContainsFunc(s.Urgent, earlier.Equal) {
			slot = earlier
		}
	}
	if wait := slot.Sub(now); wait > longestWait+interval {
		return time.Time{}, wire.Later(fmt.Errorf("%w: writes to %s are queued", bus.ErrBusy, name), wait)
	}
	if slot.Equal(free) {
		s.Next = slot.Add(interval)
	}
	s.Urgent = slices.DeleteFunc(s.Urgent, func(t time.Time) bool { return now.Sub(t) > longestWait })
	if urgent && slot.After(now) {
		s.Urgent = append(s.Urgent, slot)
	}
	return slot, nil
}

func (s *schedule) checkPause(name string, now time.Time) error {
	if wait := s.Paused.Sub(now); wait > 0 {
		return wire.Later(fmt.Errorf("%w: %s is paused by a rate limit", bus.ErrBusy, name), wait)
	}
	return nil
}

// Paused returns a wire.Later while the name is paused. It takes no slot.
func (p *Pacer) Paused(ctx context.Context, name string) error {
	s, err := p.schedule(ctx, name)
	if err != nil {
		return err
	}
	return s.checkPause(name, p.Clock.Now())
}

func (p *Pacer) schedule(ctx context.Context, name string) (s schedule, err error) {
	if p.store != nil {
		_, err = p.store.Get(ctx, "pace "+name, &s)
		return s, err
	}
	err = updatePacer(ctx, p, "pace "+name, func(held *schedule) error {
		s, s.Urgent = *held, slices.Clone(held.Urgent)
		return nil
	})
	return s, err
}

// Pause makes Pace refuse the name for d.
func (p *Pacer) Pause(ctx context.Context, name string, d time.Duration) error {
	until := p.Clock.Now().Add(d)
	return updatePacer(ctx, p, "pace "+name, func(s *schedule) error {
		if until.After(s.Paused) {
			s.Paused = until
		}
		return nil
	})
}

// spending is what was taken from a budget in one minute.
type spending struct {
	Minute time.Time `json:"minute"`
	Count  int       `json:"count"`
}

// Spend takes one from a budget of perHour in any hour, or returns a wire.Later.
func (p *Pacer) Spend(ctx context.Context, name string, perHour int) error {
	return updatePacer(ctx, p, "budget "+name, func(spent *[]spending) error {
		now := p.Clock.Now()
		freed := func(m spending) time.Duration { return m.Minute.Add(time.Hour + time.Minute).Sub(now) }
		*spent = slices.DeleteFunc(*spent, func(m spending) bool { return freed(m) <= 0 })
		total, wait := 0, time.Hour
		for _, m := range *spent {
			total, wait = total+m.Count, min(wait, freed(m))
		}
		if total >= perHour {
			return wire.Later(fmt.Errorf("the budget of %d an hour for %s is spent", perHour, name), wait)
		}
		minute := now.Truncate(time.Minute)
		if last := len(*spent) - 1; last >= 0 && (*spent)[last].Minute.Equal(minute) {
			(*spent)[last].Count++
		} else {
			*spent = append(*spent, spending{minute, 1})
		}
		return nil
	})
}
