package worker

import (
	"strings"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

// followTrust takes in what an input tells of who wrote the item's text and who approved it, and sets Intake.Approved.
func (j *job) followTrust(in *input, before *snapshot, command *commandResult) {
	had := j.Item.Trust
	j.noteText(in, before)
	j.noteEditor(in)
	if command.replied || j.Item.Answer != before.engineInput.answer {
		j.noteReply(in.event.Update.Comment)
	}
	if command.approval != nil {
		taken := j.takeApproval(in, *command.approval)
		command.answer = j.approvalAnswer(command.approval, taken)
	} else if update := in.event.Update; update != nil && update.Approval != nil {
		j.takeApproval(in, *update.Approval)
	}
	if j.lacksApprovalLabel() && j.Item.Intake.UpdatedAt.After(j.Item.Trust.Approval.At) {
		// Whoever puts the label back may not be a triager.
		j.Item.Trust.Text = ""
	}
	j.Item.Intake.Approved = j.isApproved()
	j.dirty = j.dirty || j.Item.Trust != had
}

func (j *job) isApproved() bool {
	trust, intake := &j.Item.Trust, &j.Item.Intake
	approval := trust.Approval
	switch {
	case approval != nil && approval.Withdrawn:
		return false
	case trust.Authored && trust.OutsiderAt.IsZero():
		return true
	case approval == nil || !approval.At.After(trust.OutsiderAt) || j.lacksApprovalLabel():
		return false
	}
	return trust.Text == wire.Hash(intake.Title, intake.Body)
}

func (j *job) lacksApprovalLabel() bool {
	approval := j.Item.Trust.Approval
	return approval != nil && approval.Label != "" && !text.ContainsFold(j.Item.Intake.Labels, approval.Label)
}

// noteText keeps track of since when the item has had its text, and whether that is a triager's.
func (j *job) noteText(in *input, before *snapshot) {
	trust, intake, event := &j.Item.Trust, &j.Item.Intake, &in.event
	changed := intake.Title != before.engineInput.title || intake.Body != before.engineInput.body
	switch {
	case before.updatedAt.IsZero():
		// The item is new.
	case (changed || intake.Author != before.metadata.author) && event.CheckPlain() == nil:
		// Any sender may use a connector's id, and choose its own time.
		trust.Authored, trust.Text, trust.TextSince = false, "", in.Stored.UTC()
	case changed:
		trust.TextSince = in.notFuture(event.UpdatedAt)
		if event.Origin.Change.Of != wire.TextPart {
			// Nothing will say who made this edit.
			trust.Text = ""
		}
	case trust.TextSince.IsZero():
		trust.TextSince = in.notFuture(before.updatedAt)
	}
	if event.Origin.ByTriager && j.hasTextOf(event) && event.Author == intake.Author {
		trust.Authored = true
	}
}

func (j *job) hasTextOf(event *wire.Event) bool {
	return event.Describes() && event.Title == j.Item.Intake.Title && event.Body == j.Item.Intake.Body
}

// noteEditor counts an edit even when it comes too late to change the text. A triager's edit of approved text is approved too.
func (j *job) noteEditor(in *input) {
	trust, event := &j.Item.Trust, &in.event
	switch change := event.Origin.Change; change.Editor {
	case wire.Outsider:
		trust.OutsiderAt = latest(trust.OutsiderAt, in.notFuture(event.UpdatedAt))
	case wire.Triager:
		if change.From != "" && strings.HasPrefix(trust.Text, change.From) {
			trust.Text = wire.Hash(event.Title, event.Body)
		}
	}
}

// noteReply treats an outsider's reply that has entered the draft like an edit.
func (j *job) noteReply(comment *wire.Comment) {
	trust := &j.Item.Trust
	if comment.MayTriage || trust.Authored && comment.Author == j.Item.Intake.Author {
		return
	}
	trust.OutsiderAt = latest(trust.OutsiderAt, comment.At)
	if trust.Approval != nil {
		// A reply that is read late may have been edited since it was dated.
		trust.OutsiderAt = latest(trust.OutsiderAt, trust.Approval.At)
	}
}

// takeApproval stores an approval or its withdrawal, unless a later one is known or the triager may have read another text.
func (j *job) takeApproval(in *input, approval wire.Approval) bool {
	trust, intake := &j.Item.Trust, &j.Item.Intake
	approval.At = in.notFuture(approval.At)
	var last wire.Approval
	if trust.Approval != nil {
		last = *trust.Approval
	}
	if approval.Revision == intake.Revision && approval.Revision != 0 {
		// It comes after all that the revision shows, whatever the clocks say.
		approval.At = latest(approval.At, latest(trust.OutsiderAt, last.At).Add(time.Microsecond))
	}
	outdated := approval.At.Before(last.At) || approval.At.Equal(last.At) && last.Withdrawn
	if outdated || !approval.Withdrawn && !j.sawCurrentText(in, &approval) {
		return false
	}
	trust.Approval, trust.Text = &approval, wire.Hash(intake.Title, intake.Body)
	if done := intake.Finished; done != nil && !approval.Withdrawn && approval.Label == "" && approval.At.After(done.At) {
		intake.Finished = nil
	}
	return true
}

// sawCurrentText reports whether the triager must have had the item's present text before them. A tie in time counts against it.
func (j *job) sawCurrentText(in *input, approval *wire.Approval) bool {
	trust, event := &j.Item.Trust, &in.event
	// A webhook shows the text as it was at that moment. A poll shows it as it is later.
	showsThatMoment := event.Origin.Change.Of == wire.OtherPart && !event.UpdatedAt.After(approval.At)
	switch {
	case approval.Revision != 0:
		return approval.Revision == j.Item.Intake.Revision
	case !approval.At.After(trust.OutsiderAt):
		return false
	case showsThatMoment:
		return j.hasTextOf(event)
	}
	return !trust.TextSince.IsZero() && trust.TextSince.Before(approval.At)
}

// approvalAnswer tells a triager what their command has done.
func (j *job) approvalAnswer(approval *wire.Approval, taken bool) string {
	intake := &j.Item.Intake
	switch {
	case approval.Withdrawn && j.isApproved():
		return "A triager has approved this since, so it stays approved."
	case approval.Withdrawn:
		return "This is no longer approved for agents."
	case !taken && !j.isApproved():
		return "I have not approved this, because it may have changed since you read it. Please read it again, and then repeat the command."
	case intake.State != wire.Open:
		return "Approved, but no agent can claim it while it is " + string(intake.State) + "."
	case len(intake.Missing()) > 0 && !intake.Ready:
		return "Approved, but no agent can claim it until it is ready. It lacks: " + strings.Join(intake.Missing(), ", ") + "."
	case !intake.IsWork():
		return "Approved, but it is not ready to work on, so no agent can claim it yet."
	}
	return "Approved for agents, as it reads now. If an outsider changes it, it needs approving again."
}

// notFuture gives a time that can be compared with others: no later than is possible, and without the nanosecond by which a connector breaks a tie.
func (in *input) notFuture(t time.Time) time.Time {
	if t.IsZero() || in.isFuture(t) {
		t = in.Stored.UTC()
	}
	return t.Round(time.Microsecond)
}

func latest(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}

// reroutedSince reports whether the item has gained or lost an approval that a route asks about.
func (j *job) reroutedSince(before *snapshot) bool {
	return j.Item.Intake.Approved != before.work.approved && j.Config.RoutesByApproval()
}

// approvedOldSince reports whether a triager has approved an issue from before Intake began, and so asked for its routes' labels.
func (j *job) approvedOldSince(before *snapshot) bool {
	item := j.Item
	return item.Old && item.Trust.Approval != nil && item.Intake.Approved && j.reroutedSince(before)
}
