package store

import (
	"context"
	"slices"
	"time"
)

// Budget limits the new posts or issues in any hour, across the fleet.
type Budget struct {
	Name    string
	PerHour int
	// Period is how long one summary takes in what is past the budget, before another begins.
	Period time.Duration
}

type budgetState struct {
	Admitted []admission `json:"admitted,omitempty"`
	// Overflowed is when the latest summary began.
	Overflowed time.Time `json:"overflowed,omitzero"`
}

type admission struct {
	Key string    `json:"key"`
	At  time.Time `json:"at"`
}

func (b Budget) valueName() string { return "admissions " + b.Name }

// Admit spends one of a budget on a record, and only one however often it is asked.
// If none is left, it tells when the summary began that is to count the record instead.
func (s *Store) Admit(ctx context.Context, b Budget, r *Record) (admitted bool, overflowed time.Time, _ error) {
	key := r.Key()
	err := update(ctx, s, b.valueName(), func(state *budgetState) error {
		now := s.Clock.Now().UTC()
		state.Admitted = slices.DeleteFunc(state.Admitted, func(a admission) bool { return now.Sub(a.At) >= time.Hour })
		admitted = slices.ContainsFunc(state.Admitted, func(a admission) bool { return a.Key == key })
		switch {
		case admitted:
		case len(state.Admitted) < b.PerHour:
			state.Admitted, admitted = append(state.Admitted, admission{key, now}), true
		case now.Sub(state.Overflowed) >= b.Period:
			state.Overflowed = now
		}
		overflowed = state.Overflowed
		return nil
	})
	return admitted, overflowed, err
}

// Refund gives back what Admit spent on a record that came to nothing.
func (s *Store) Refund(ctx context.Context, b Budget, r *Record) error {
	key := r.Key()
	return update(ctx, s, b.valueName(), func(state *budgetState) error {
		state.Admitted = slices.DeleteFunc(state.Admitted, func(a admission) bool { return a.Key == key })
		return nil
	})
}
