package worker

import (
	"cmp"
	"context"

	"intake/internal/wire"
)

// apply takes one input into the item. An error that is not permanent leaves the item untouched.
func (j *job) apply(ctx context.Context, in *input) error {
	if in.event.Source == wire.IncidentSource {
		return j.applyToIncident(ctx, in)
	}
	if admitted, err := j.admit(ctx, in); !admitted {
		return err
	}
	j.Encoded = nil
	j.correctStored(in)
	var err error
	switch {
	case in.event.State == wire.Deleted:
		err = j.remove(ctx, in)
	case in.review() != nil:
		err = j.review(ctx, in)
	default:
		err = j.update(ctx, in)
	}
	if err != nil {
		return wire.Permanent(err)
	}
	return nil
}

// update is the steps that an input goes through. The first ones change the item. The
// later ones compare it with a snapshot from before, and do what the difference calls for.
func (j *job) update(ctx context.Context, in *input) error {
	// This comes before the snapshot because it makes no revision.
	j.followLateTransfer(in)
	before := j.snapshot()

	if err := j.merge(in); err != nil {
		return err
	}
	j.applyLink(in)
	labelUnblocked := j.applyTriage(in)
	retyped := j.retypedSince(&before)
	command := j.applyComment(in, j.requestedSince(&before))
	j.takeDecision(in, &command)
	threadChanged := j.followThread(in, &command)
	retyped = retyped || j.retypedSince(&before)
	familyChanged := j.applyFamily(in)
	timerFired := j.fireTimers(in)
	redrafted := j.applyModelDraft(in)
	foundDuplicate := j.findMissedDuplicate(in)

	isNew := !j.known() && !in.isWakeUp()
	needsClassifying := isNew || retyped || familyChanged || command.needsClassifying() || j.engineInput() != before.engineInput
	needsPublishing := needsClassifying || command.split != nil || labelUnblocked || timerFired || foundDuplicate || in.review() != nil ||
		j.metadataChangedSince(&before)
	// An example follows its item's edits.
	needsExample := retyped || needsClassifying && j.Item.Triage.Type != ""

	j.Item.Intake.PreviousType = ""
	if needsClassifying || command.replied {
		j.classify(ctx, in)
		if err := j.requestModelDraft(!needsPublishing); err != nil {
			return err
		}
	} else if j.metadataChangedSince(&before) {
		j.reindex()
	}
	j.dropDeclined()
	gainedCode, err := j.redraftWithCode(ctx, in)
	if err != nil {
		return err
	}
	j.followTrust(in, &before, &command)
	j.followClaims(in)
	needsPublishing = needsPublishing || j.reroutedSince(&before)
	if needsExample {
		if err := j.SaveExample(); err != nil {
			return err
		}
	}
	if needsPublishing || command.replied || redrafted || gainedCode {
		followsReply := command.replied || in.draftedAfterReply
		// A reply that shows the item to be about security withdraws a public analysis, in any mode.
		onlyReplied := followsReply && !needsPublishing && j.Item.Intake.Sensitive == before.sensitive
		why := cause{requested: command.requested, retyped: retyped, onlyReplied: onlyReplied, redrafted: redrafted, onlyCode: gainedCode && !needsPublishing}
		why.threadChanged = threadChanged
		why.requested = why.requested || j.approvedOldSince(&before)
		why.split, why.onlyWork = command.split, in.followsUndo()
		if err := j.publish(ctx, in, why); err != nil {
			return err
		}
	} else if threadChanged || workOf(&j.Item.Intake) != before.work {
		if err := j.publish(ctx, in, cause{onlyWork: true, threadChanged: threadChanged}); err != nil {
			return err
		}
	}
	if err := cmp.Or(j.endWait(&before, &command), j.carryOutDecision(in, &command), j.answer(in, &command), j.relayOutcome(in), j.tellOfClosure(in)); err != nil {
		return err
	}
	if err := j.regroup(in); err != nil {
		return err
	}
	return j.scheduleWakeUp()
}
