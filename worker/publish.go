package worker

import (
	"context"
	"strings"

	"intake/internal/bus"
	"intake/internal/wire"
	"intake/router"
)

// cause is what a person did to bring about a revision, if anything.
type cause struct {
	// requested is set when a person asked for the revision, and retyped when one changed the type.
	requested, retyped bool
	// onlyReplied is set when the author's reply to a bug report is all that is new.
	onlyReplied bool
	// redrafted is set when the language model did it instead.
	redrafted bool
	// onlyCode is set when the index of the repository's code is all that is new.
	onlyCode bool
	// onlyWork is set when a claim, or an approval that no route asks about, is all that is new. So it is after an undo.
	onlyWork bool
	// threadChanged is set when a reply is to be carried to the issue, even by a revision that writes nothing else.
	threadChanged bool
	// split is set by a command about splitting the issue.
	split *wire.SplitCommands
}

// publish makes the item's next revision, and sends it where the router says.
func (j *job) publish(ctx context.Context, in *input, why cause) error {
	item, intake := j.Item, &j.Item.Intake
	// The input's time of arrival is the same on every delivery.
	intake.Revision = max(intake.Revision+1, in.Stored.UnixMilli())
	j.dirty = true
	if !why.onlyWork {
		item.PublishedAt, item.PublishedCount = in.Stored.UTC(), intake.Count
	}
	plan := router.Route(j.Config, router.Item{
		Intake: intake, Place: item.Origin.Place, Old: item.Old, Ticket: item.Origin.Ticket, Muted: item.Muted, Requested: why.requested,
		OnlyReplied: why.onlyReplied, Silent: why.onlyWork, Subjects: item.Subjects, Outlets: item.Outlets,
		Settled: item.Triage.OtherKind != "", Assigned: item.Origin.IsAssigned() || item.Decided.HasAssignee(), Learned: j.learned(ctx),
		Declined: item.Decided.Declined(), Incident: j.incidentForRouter(), ThreadChanged: why.threadChanged,
		Review: j.routerReview(in),
	})
	if why.redrafted || why.onlyCode && !startsOnlyUsefulText(&plan, item.Outlets) {
		keepToEdits(&plan, item.Outlets)
	}
	item.Subjects, item.Outlets = plan.Subjects, plan.Outlets

	if j.Stored != nil && item.Life == nil {
		j.revisions = append(j.revisions, revision{*intake, in.Stored, why.retyped})
	}

	var err error
	if j.Encoded, err = wire.Encode(intake); err != nil {
		return err
	}
	for _, subjects := range [][]string{plan.Subjects, plan.Left} {
		for _, subject := range subjects {
			j.Send(subject, j.Encoded)
			j.isRouted = j.isRouted || strings.HasPrefix(subject, wire.RoutedPrefix)
		}
	}
	for i := range plan.Actions {
		action := &plan.Actions[i]
		if action.Kind.Verb() == wire.Annotate && !action.Held {
			for _, label := range action.AllLabels() {
				remember(&item.OwnLabels, label, rememberedNames)
			}
		}
		if action.Kind.Verb() == wire.OpenIssue {
			action.Thread = j.remarks()
		}
		if asks := action.Asks(); len(asks) > 0 && !action.Held {
			item.AskedFor = asks
		}
		if err := j.sendAction(action); err != nil {
			return err
		}
	}
	if err := j.tellIncident(in, plan.IncidentRoutes); err != nil || why.onlyWork {
		return err
	}
	return j.keepSplit(ctx, why.split, plan.Split)
}

func (j *job) sendAction(action *wire.Action) error {
	if j.Item.Reviews != nil {
		j.reviewed = append(j.reviewed, *action)
	}
	data, err := wire.Encode(action)
	j.Send(bus.ActionSubject(action), data)
	return err
}
