package github

import (
	"context"
	"slices"
	"time"

	"intake/connectors/github/internal/markdown"
	"intake/connectors/github/internal/timeline"
	"intake/internal/wire"
)

// noteIncident records that a new issue shows its incident as it is now.
func (j *writer) noteIncident() {
	if incident := j.action.Intake.Incident; incident != nil {
		j.record.Incident.Round, j.record.Incident.FiredAt = incident.Round, incident.FiredAt
	}
}

// followIncident reopens an incident's issue when it fires again, and closes it when it is over, if the route says so.
func (j *writer) followIncident(ctx context.Context) error {
	incident, done := j.action.Intake.Incident, &j.record.Incident
	if incident == nil || j.record.Issue == nil || j.action.Intake.State == wire.Deleted || j.action.KeepLabels {
		return nil
	}
	closes := j.action.CloseIssue && incident.Firings > done.Ended
	isNewRound, hasFired := incident.Round > done.Round, incident.FiredAt.After(done.FiredAt)
	if !closes && !isNewRound && !hasFired {
		return nil
	}
	err := j.readOpenedIssue(ctx)
	switch {
	case err != nil:
	case closes:
		err = j.closeIfUntouched(ctx)
	case !j.isClosedAsDone():
	case isNewRound:
		err = j.setState(ctx, false)
	case incident.FiredAt.After(j.issue.ClosedAt):
		// The worker decides whether that is news, and tells the threads too.
		in, news := &j.action.Intake, &wire.IncidentNews{Outlived: true, Round: incident.Round}
		err = j.deps.Bus.Publish(ctx, wire.Event{ID: in.ID, Source: in.Source, Update: &wire.Update{Incident: news}})
	}
	if err != nil {
		return err
	}
	if j.noteIncident(); closes {
		done.Ended = incident.Firings
	}
	return nil
}

// readOpenedIssue reads the issue that Intake opened, unless this attempt has already.
func (j *writer) readOpenedIssue(ctx context.Context) error {
	if j.issue != nil {
		return nil
	}
	j.place = wire.Place{Connector: connectorName, Repo: j.record.Issue.Repo, Number: j.record.Issue.Number}
	return j.reread(ctx)
}

// isClosedAsDone is false for an issue that is closed as not planned or as a duplicate: no firing shows that to be wrong.
func (j *writer) isClosedAsDone() bool {
	return j.issue.IsClosed() && (j.issue.StateReason == "" || j.issue.StateReason == string(wire.Completed))
}

func (j *writer) closeIfUntouched(ctx context.Context) error {
	if j.issue.IsClosed() {
		return nil
	}
	if touched, err := j.isTouched(ctx); touched || err != nil {
		return err
	}
	return j.setState(ctx, true)
}

// isTouched reports whether a person has changed or worked on an issue that Intake opened.
func (j *writer) isTouched(ctx context.Context) (bool, error) {
	issue := j.issue
	titleEdited, bodyEdited := markdown.Edited(issue.Title, issue.Body)
	relabelled := slices.ContainsFunc(issue.LabelNames(), func(l string) bool { return !slices.ContainsFunc(j.record.Labels, timeline.Named(l)) })
	changed := titleEdited || bodyEdited || relabelled
	workedOn := isTakenUp(issue)
	own := j.record.Incident.Changes
	if changed || workedOn || own == 0 {
		return changed || workedOn || issue.StateReason == "reopened", nil
	}
	// With a personal token the login is also a person's, so the changes of state are counted.
	events, err := j.stateEvents(ctx, time.Time{})
	return len(events) > own, err
}

// setState closes or reopens an incident's issue. The record has the change first, so that undo finds it after a crash.
func (j *writer) setState(ctx context.Context, closed bool) error {
	if err := j.slot(ctx); err != nil {
		return err
	}
	done, now := &j.record.Incident, j.deps.Clock.Now()
	before, change := *done, reopening
	done.Changes, done.Closed, done.Reopened = done.Changes+1, time.Time{}, now
	if closed {
		change = closing(wire.Completed)
		done.Closed, done.Reopened = now, time.Time{}
	}
	return j.changeState(ctx, change, func() { *done = before })
}

// restoreState takes back Intake's last closing or reopening of an incident's issue, unless a person has changed it since.
func (u *undoer) restoreState(ctx context.Context) error {
	done := &u.record.Incident
	at, wasClosing := done.Closed, true
	if at.IsZero() {
		at, wasClosing = done.Reopened, false
	}
	if !u.covers(at) {
		return nil
	}
	if u.issue.IsClosed() == wasClosing {
		if kept, err := u.stateIsPersons(ctx, at); err != nil {
			return err
		} else if kept {
			u.Left = append(u.Left, "the issue's state")
			return nil
		}
		if err := u.setState(ctx, !wasClosing); err != nil {
			return err
		}
		u.Taken = append(u.Taken, map[bool]string{true: "reopened the issue", false: "closed the issue again"}[wasClosing])
	}
	done.Closed, done.Reopened = time.Time{}, time.Time{}
	return nil
}

// stateIsPersons reports whether someone else has closed or reopened the issue since Intake did, at a time.
func (u *undoer) stateIsPersons(ctx context.Context, at time.Time) (bool, error) {
	events, err := u.stateEvents(ctx, at)
	if err != nil || len(events) == 0 {
		return false, err
	}
	self, err := u.api.Self(ctx)
	if err != nil {
		return false, err
	}
	last := events[len(events)-1]
	// With a personal token the login is also a person's, so the time must fit too.
	return !self.MayBe(last.Actor.Login, last.Actor.IsBot()) || last.CreatedAt.Sub(at) >= time.Minute, nil
}
