package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"intake/internal/bus"
	"intake/internal/engine/incident"
	"intake/internal/store"
	"intake/internal/wire"
	"intake/router"
)

// replicaLag is how long a member's item may be missing or behind its news before it counts as forgotten.
const replicaLag = 30 * time.Second

// unapprovable answers an approval under an incident's post, which shows only one member's text.
const unapprovable = "Agents take single alerts and errors, not incidents. Approve one in the console, or take its approval back there."

// applyToIncident is apply for an incident. It is published once for all the inputs of its job, if at all.
func (j *job) applyToIncident(ctx context.Context, in *input) error {
	item, news := j.Item, in.incidentNews()
	switch {
	case item.Unreadable != nil:
		return item.Unreadable
	case in.event.Update == nil:
		return wire.Permanent(errors.New("the source " + wire.IncidentSource + " is Intake's own; use another name"))
	case item.Life == nil && (news == nil || news.Member == nil):
		// Retention has taken it.
		return nil
	case item.Life == nil:
		item.Life = new(incident.State)
	}
	j.Encoded, j.dirty = nil, true
	if news != nil {
		j.hear(news, in.Stored)
	}
	if err := j.applyRequests(in); err != nil {
		return wire.Permanent(err)
	}
	if in != j.inputs[len(j.inputs)-1] {
		return nil
	}
	return j.advanceIncident(ctx, in)
}

func (j *job) hear(news *wire.IncidentNews, now time.Time) {
	life := j.Item.Life
	if len(news.Routes) > 0 {
		life.Routes, life.Pattern = news.Routes, news.Pattern
	}
	switch {
	case news.Member != nil:
		life.Hear(news.Member, now.UTC())
		// A repeat erases too, since the first delivery may have been interrupted.
		j.erasesCopies = j.erasesCopies || news.Member.State == wire.Deleted
	case news.Post != nil:
		life.AddPost(*news.Post)
	case news.Outlived:
		life.Outlive(news.Round, now.UTC())
	}
}

// applyRequests takes in the incident's issue, and what people say under its post. A type that they choose goes to the member that is shown.
func (j *job) applyRequests(in *input) error {
	item, life := j.Item, j.Item.Life
	if in.incidentNews() != nil || !j.known() {
		return nil
	}
	before := j.snapshot()
	j.applyLink(in)
	j.applyTriage(in)
	command := j.applyComment(in, false)
	if command.approval != nil {
		command.answer, command.neutral = unapprovable, true
	}
	j.takeDecision(in, &command)
	life.Urgent = life.Urgent || command.requested || j.metadataChangedSince(&before)
	if j.retypedSince(&before) {
		if err := j.sendUpdate(life.Source, life.Lead, wire.Update{Triage: new(item.Triage)}); err != nil {
			return err
		}
	}
	return cmp.Or(j.carryOutDecision(in, &command), j.answer(in, &command), j.relayOutcome(in))
}

// advanceIncident publishes the incident if that is due, and sets its timer.
func (j *job) advanceIncident(ctx context.Context, in *input) error {
	item, life, now := j.Item, j.Item.Life, in.Stored.UTC()
	if isDue(item.WakeAt, now) {
		item.WakeAt = time.Time{}
	}
	if len(life.Routes) == 0 {
		// It has only heard of a member's end, ahead of its start or after it was forgotten.
		return nil
	}
	for life.Advance(now) {
		members, complete, err := j.readMembers(ctx)
		if err != nil {
			return err
		} else if !complete {
			continue
		}
		if err := j.showIncident(ctx, in, members); err != nil {
			return wire.Permanent(err)
		}
		break
	}
	if next := life.Next(); !next.IsZero() && !isDue(item.WakeAt, next) {
		return j.WakeOn(dueSubject(life.HasCriticalAlert()), next)
	}
	return nil
}

// readMembers reads the members to list. If some are gone, it drops them and reports that the list is not complete.
func (j *job) readMembers(ctx context.Context) (members []*wire.Intake, complete bool, err error) {
	life := j.Item.Life
	listed := life.Listed()
	if len(listed) == 0 {
		return nil, true, nil
	}
	subjects := make([]string, len(listed))
	for i, m := range listed {
		subjects[i] = store.SubjectOfKey(life.Source, m.Key)
	}
	items, err := j.Store.Items(ctx, subjects)
	if err != nil {
		return nil, false, err
	}
	for i, m := range listed {
		item := cmp.Or(items[subjects[i]], new(store.Item))
		switch isRecent := j.clock().Since(time.UnixMilli(m.Revision)) < replicaLag; {
		case item.Intake.Revision < m.Revision && isRecent:
			return nil, false, wire.Later(fmt.Errorf("%w: a member of %s cannot be read yet", bus.ErrBusy, j.Item.Intake.ID), time.Second)
		case item.Intake.State == wire.Deleted:
			life.Withdrawn = true
			life.Drop(m.Key)
		case item.Intake.Schema == 0:
			life.Drop(m.Key)
		default:
			members = append(members, &item.Intake)
		}
	}
	return members, len(members) == len(listed), nil
}

// showIncident makes the incident's next revision, and tells its threads if it fires again.
func (j *job) showIncident(ctx context.Context, in *input, members []*wire.Intake) error {
	item, life, now := j.Item, j.Item.Life, in.Stored.UTC()
	if pattern := j.broaderPattern(members); pattern != "" {
		life.AwaitRegrouping(now)
		return j.handOver(members, pattern)
	}
	item.Intake = life.Compose(&item.Intake, members)
	item.Intake.Profile = cmp.Or(item.Profile, item.Intake.Profile)
	if err := j.publish(ctx, in, cause{}); err != nil {
		return err
	}
	for _, thread := range life.Shown(now) {
		if item.Muted {
			break
		}
		reply := router.NewAction(j.Config, wire.Say.On(thread.Connector), thread, &item.Intake)
		reply.Text, reply.Answers, reply.Create = life.Notice, wire.RoundName(life.Round), true
		if err := j.sendAction(&reply); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) incidentForRouter() router.Incident {
	life := j.Item.Life
	if life == nil {
		return router.Incident{}
	}
	return router.Incident{Routes: life.Routes, First: life.ShownAt.IsZero(), Withdraws: life.Withdrawn}
}

// broaderPattern finds a pattern that has shown itself since the first errors came. Once people have seen their incident, they stay in it.
func (j *job) broaderPattern(members []*wire.Intake) string {
	life := j.Item.Life
	if j.known() || life.Pattern == "" || life.Regrouping || !life.IsSmall() {
		return ""
	}
	first := members[0]
	if pattern := j.patterns.Broadest(first.Project, first.Title, first.Body); pattern != life.Pattern {
		return pattern
	}
	return ""
}

func (j *job) handOver(members []*wire.Intake, pattern string) error {
	for _, m := range members {
		news := wire.IncidentNews{Routes: j.Item.Life.Routes, Pattern: pattern}
		if err := j.sendUpdate(m.Source, m.ID, wire.Update{Incident: &news}); err != nil {
			return err
		}
	}
	return nil
}
