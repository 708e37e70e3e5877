package outbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// An edit notifies nobody, so a flood that goes on gets a new summary after these.
	postSummaryPeriod  = time.Hour
	issueSummaryPeriod = 24 * time.Hour
	maxSummaryTitle    = 200
	maxSummaryURL      = 500
)

// priority is an Action's standing in the pace that it shares with the other lanes.
func (o *Outbox) priority(a *wire.Action) store.Priority {
	switch lane := a.Lane(); {
	case lane == wire.CriticalLane, lane == wire.ReplyLane:
		return store.Urgent
	case o.Config.HasBudgets():
		return store.Sparing
	}
	return store.Ordinary
}

// budgetOf gives the budget that an Action spends: its channel's, or its route's for issues, in its lane.
func (o *Outbox) budgetOf(a *wire.Action) (b store.Budget, ok bool) {
	verb := a.Kind.Verb()
	if verb != wire.Post && verb != wire.OpenIssue || a.Overflow != nil || a.Answers != "" {
		return b, false
	}
	posts := o.Config.BudgetOf(a.Route)
	if posts == 0 {
		return b, false
	}
	name := fmt.Sprint(a.Kind, " ", a.Destination(), " ", a.Lane())
	if verb == wire.Post {
		return store.Budget{Name: name, PerHour: posts, Period: postSummaryPeriod}, true
	}
	return store.Budget{Name: name + " " + a.Route, PerHour: a.MaxPerHour, Period: issueSummaryPeriod}, a.MaxPerHour > 0
}

// write hands an Action to the sink, or counts it in a summary if it needs more than its budget has left.
func (o *Outbox) write(ctx context.Context, a *wire.Action, record *store.Record, save func() error) error {
	budget, hasBudget := o.budgetOf(a)
	if hasBudget {
		// The sink must not count it again.
		a.MaxPerHour = 0
	}
	spends := hasBudget && a.Create && !isGone(a) && !isThere(a, &record.Written)
	switch {
	case record.Share.Seen > 0 && staysInSummary(a):
		return o.summarise(ctx, a, record, nil)
	case spends:
		admitted, since, err := o.Store.Admit(ctx, budget, record)
		if err != nil {
			return err
		} else if !admitted {
			return o.overflow(ctx, a, record, budget, since)
		}
	}
	if err := o.leaveSummary(ctx, a, record); err != nil {
		return err
	}
	err := o.Sink.Apply(ctx, a, &record.Written, save)
	if spends && errors.As(err, new(*wire.SkipError)) && !isThere(a, &record.Written) {
		return cmp.Or(o.Store.Refund(ctx, budget, record), err)
	}
	return err
}

func isGone(a *wire.Action) bool { return a.Intake.State == wire.Deleted || a.IsSkipped() }

// staysInSummary holds for an item's end, which is no reason for a post or an issue, unless a person has asked for one.
func staysInSummary(a *wire.Action) bool {
	hasEnded := a.Intake.State != wire.Open && a.Asker == nil
	return !isGone(a) && (!a.Create || hasEnded)
}

// isThere reports whether the item has its post or issue, or may have.
func isThere(a *wire.Action, w *wire.Written) bool {
	linked := slices.ContainsFunc(a.Intake.Links, func(l wire.Link) bool { return strings.EqualFold(l.Repo, a.Place.Repo) })
	return w.Message != "" || w.Issue != nil || w.Digest == wire.DeletedDigest || !w.Trying.IsZero() || linked
}

// overflow counts an Action in the summary that began at a time.
func (o *Outbox) overflow(ctx context.Context, a *wire.Action, record *store.Record, budget store.Budget, since time.Time) error {
	if name := "summary-" + wire.Hash(budget.Name, since.String()); record.Share.Summary != name {
		// A record knows of one summary only, so an earlier one could not be told if the item is deleted.
		if err := o.leaveSummary(ctx, a, record); err != nil {
			return err
		}
		// After a crash, this tells where it may have been counted.
		record.Share = store.Share{Summary: name}
		if err := o.Store.SaveRecord(ctx, record); err != nil {
			return err
		}
	}
	return o.summarise(ctx, a, record, func(s *store.Summary) {
		s.Since, s.Lane, s.PerHour = since, a.Lane(), budget.PerHour
		if !slices.Contains(s.Routes, a.Route) {
			s.Routes = append(s.Routes, a.Route)
		}
	})
}

func (o *Outbox) summarise(ctx context.Context, a *wire.Action, record *store.Record, describe func(*store.Summary)) error {
	in := &a.Intake
	firstLine, _, _ := strings.Cut(strings.TrimSpace(in.Body), "\n")
	entry := wire.Summarised{
		Title: text.Clip(cmp.Or(in.Title, firstLine, in.ID), maxSummaryTitle), Project: text.Clip(in.Project, maxSummaryTitle),
		Seen: max(in.Count, 1), Resolved: in.State == wire.Resolved || in.State == wire.Closed,
		Fatal:  in.IsError() && wire.IsCritical(in.Severity),
		Public: (!in.Private || a.AllowPublic) && !in.Sensitive,
	}
	if len(in.URL) <= maxSummaryURL {
		entry.URL = in.URL
	}
	return cmp.Or(o.count(ctx, a, record, entry, describe), wire.Skip("past the budget, so it is counted in the summary there"))
}

// leaveSummary takes out an item that is gone, moves to a later summary, or is about to get a post or an issue of its own.
func (o *Outbox) leaveSummary(ctx context.Context, a *wire.Action, record *store.Record) error {
	if record.Share.Summary == "" {
		return nil
	}
	err := o.count(ctx, a, record, wire.Summarised{}, nil)
	if err == nil {
		record.Share = store.Share{}
	}
	return err
}

func (o *Outbox) count(ctx context.Context, a *wire.Action, record *store.Record, entry wire.Summarised, describe func(*store.Summary)) error {
	due, err := o.Store.Summarise(ctx, record, entry, describe)
	if err != nil || !due {
		return err
	}
	return o.Store.SendAction(ctx, &wire.Action{
		Kind: a.Kind, Place: a.Place, Create: true, Overflow: &wire.Overflow{},
		Intake: wire.Intake{Source: wire.OverflowSource, ID: record.Share.Summary, State: wire.Open, Private: true},
	})
}
