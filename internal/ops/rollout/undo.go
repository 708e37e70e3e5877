package rollout

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

// Undo takes back recorded writes.
type Undo struct {
	Config     *config.Config
	Store      *store.Store
	Connectors map[string]connector.Connector
	Deps       connector.Deps
	// Run selects one backfill's writes, and Since all from a time on. With neither, Select takes the last backfill.
	Run   string
	Since time.Time
	// Repos, if any, leave out every other repository, and all channels.
	Repos []string
}

// Select lists the records that hold something to take back.
func (u *Undo) Select(ctx context.Context) ([]*store.Record, error) {
	if u.Since.IsZero() {
		if err := u.chooseRun(ctx); err != nil {
			return nil, err
		}
	}
	var selected []*store.Record
	err := u.Store.EachRecord(ctx, func(r *store.Record) {
		if u.inRepos(r) && (u.Run == "" || r.Run == u.Run) && u.Describe(r).Done != "" {
			selected = append(selected, r)
		}
	})
	return editsFirst(selected), err
}

// editsFirst puts people's edits ahead, newest first, since each may have changed what was written before it.
func editsFirst(records []*store.Record) []*store.Record {
	isEdit := func(r *store.Record) bool { return r.Kind.Verb() == wire.Decide }
	edits := slices.DeleteFunc(slices.Clone(records), func(r *store.Record) bool { return !isEdit(r) })
	slices.Reverse(edits)
	return append(edits, slices.DeleteFunc(records, isEdit)...)
}

func (u *Undo) inRepos(r *store.Record) bool {
	return len(u.Repos) == 0 || text.ContainsFold(u.Repos, r.Place.Repo)
}

func (u *Undo) chooseRun(ctx context.Context) error {
	var runs []string
	err := u.Store.EachRecord(ctx, func(r *store.Record) {
		if r.Run != "" && u.inRepos(r) && !slices.Contains(runs, r.Run) {
			runs = append(runs, r.Run)
		}
	})
	slices.Sort(runs)
	switch {
	case err != nil:
		return err
	case len(runs) == 0:
		return errors.New("no backfill is on record; to take back a server's writes, say how far back, as in --since 2h")
	case u.Run == "":
		u.Run = runs[len(runs)-1]
	case !slices.Contains(runs, u.Run):
		return fmt.Errorf("there is no backfill %q on record, only %s", u.Run, strings.Join(runs, ", "))
	}
	u.Since, err = time.Parse(runLayout, u.Run)
	return err
}

// Describe says from the record alone what Apply would take back, if no person has touched it.
func (u *Undo) Describe(record *store.Record) Result {
	w, result := &record.Written, Result{Place: record.Place.String()}
	verb, inChat := record.Kind.Verb(), u.Config.Traits(record.Kind.Connector()).Chat
	covers := func(at time.Time) bool { return !at.IsZero() && !at.Before(u.Since) }
	if w.Issue != nil {
		result.Place = wire.Place{Repo: w.Issue.Repo, Number: w.Issue.Number}.String()
	}
	posted := w.Message != "" && covers(w.MessageAt)
	mayHaveCommented := verb == wire.Annotate && record.Unfinished() && len(w.Labels) == 0 && covers(w.Trying)
	var steps []string
	switch {
	case record.Status == store.Undone && !u.Since.Before(record.UndoneSince):
		return result
	case w.Issue != nil && covers(w.MessageAt):
		result.Done = "close the issue"
		return result
	case verb == wire.Split:
		steps = w.Split.DescribeUndo(u.Since)
	case covers(w.Closed), covers(w.Incident.Closed):
		steps = append(steps, "reopen the issue")
	case covers(w.Incident.Reopened):
		steps = append(steps, "close the issue again")
	case inChat && posted:
		steps = append(steps, "delete the message")
	case posted, mayHaveCommented:
		steps = append(steps, "delete the comment")
	}
	for _, label := range w.Labels {
		if covers(label.At) {
			steps = append(steps, "remove label "+label.Name)
		}
	}
	if covers(w.Assignee.At) {
		steps = append(steps, "unassign "+w.Assignee.Name)
	}
	if own := w.IssueType(); own.Name != w.IssueTypeBefore(u.Since) || own.InDoubt && covers(own.At) {
		steps = append(steps, "take back the issue type")
	}
	for _, label := range w.Removed {
		// An earlier undo has dealt with those, and made some of them itself.
		if record.Status == store.Undone && !label.At.Before(record.UndoneSince) {
			continue
		}
		// A backfill labels only issues that have no label of Intake's.
		if step := "put back label " + label.Name + " if it was there then"; u.Run == "" && covers(label.At) && !slices.Contains(steps, step) {
			steps = append(steps, step)
		}
	}
	result.Done = strings.Join(steps, ", ")
	return result
}

// Apply takes the records' writes back, and reports on each place.
func (u *Undo) Apply(ctx context.Context, records []*store.Record, report func(Result)) (tally Tally, err error) {
	for _, record := range records {
		result := u.apply(ctx, record)
		err = tally.add(ctx, &result)
		if report(result); err != nil {
			break
		}
	}
	return tally, err
}

func (u *Undo) apply(ctx context.Context, record *store.Record) Result {
	place := u.Describe(record).Place
	undoer, ok := u.Connectors[record.Kind.Connector()].(connector.Undoer)
	if !ok {
		return Result{Place: place, Left: "its connector cannot take writes back"}
	}
	var undone connector.Undone
	err := change(ctx, u.Store, u.Deps, record, func(ctx context.Context, save func() error) error {
		now, err := undoer.Undo(ctx, record, u.Since, save)
		undone.Taken, undone.Left = append(undone.Taken, now.Taken...), append(undone.Left, now.Left...)
		if err == nil || errors.As(err, new(*wire.SkipError)) {
			record.Status, record.UndoneSince, record.Reason = store.Undone, u.Since, ""
		}
		return err
	})
	result := Result{Place: place, Done: strings.Join(undone.Taken, ", "), Err: err}
	if len(undone.Left) > 0 {
		result.Left = "a person has touched " + strings.Join(slices.Compact(undone.Left), " and ")
	}
	return result
}
