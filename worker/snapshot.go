package worker

import (
	"slices"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

// snapshot is the parts of an item whose change has consequences.
type snapshot struct {
	engineInput engineInput
	metadata    metadata
	labels      []string
	chosenType  wire.Type
	commandOnly bool
	sensitive   bool
	updatedAt   time.Time
	work        work
}

// engineInput is what the item must be classified again for, when it changes.
type engineInput struct {
	title, body, project, severity, answer string
	sourceType, formType                   wire.Type
	requested                              bool
}

// metadata is what makes a new revision when it changes, with the same type and draft.
type metadata struct {
	url, author, channel string
	otherKind            string
	state                wire.State
	place                wire.Place
	private, old         bool
	links                int
}

func (j *job) snapshot() snapshot {
	return snapshot{
		engineInput: j.engineInput(), metadata: j.metadata(), labels: j.Item.Intake.Labels,
		chosenType: j.Item.Triage.Type, commandOnly: j.Item.Command, sensitive: j.Item.Intake.Sensitive,
		updatedAt: j.Item.Intake.UpdatedAt, work: workOf(&j.Item.Intake),
	}
}

func (j *job) engineInput() engineInput {
	item, intake := j.Item, &j.Item.Intake
	return engineInput{
		title: intake.Title, body: intake.Body, project: intake.Project, severity: intake.Severity, answer: item.Answer,
		sourceType: item.Origin.Type, formType: item.Origin.FormType, requested: item.Origin.Requested,
	}
}

func (j *job) metadata() metadata {
	item, intake := j.Item, &j.Item.Intake
	return metadata{
		url: intake.URL, author: intake.Author, channel: intake.Channel, state: intake.State,
		place: item.Origin.Place, private: intake.Private, old: item.Old, links: len(intake.Links), otherKind: item.Triage.OtherKind,
	}
}

func (j *job) metadataChangedSince(before *snapshot) bool {
	return j.metadata() != before.metadata ||
		!slices.Equal(j.othersLabels(j.Item.Intake.Labels), j.othersLabels(before.labels))
}

// othersLabels leaves out Intake's own labels, so that the echo of a write makes no revision.
func (j *job) othersLabels(labels []string) []string {
	return slices.DeleteFunc(slices.Sorted(slices.Values(labels)), func(label string) bool {
		return text.ContainsFold(j.Item.OwnLabels, label)
	})
}

// retypedSince reports whether a person has chosen another type, or taken a choice back.
func (j *job) retypedSince(before *snapshot) bool { return j.Item.Triage.Type != before.chosenType }

// requestedSince reports whether a person has newly called on Intake: with a
// mention, or by editing a message that was only a command.
func (j *job) requestedSince(before *snapshot) bool {
	mentioned := j.Item.Origin.Requested && !before.engineInput.requested
	return mentioned || before.commandOnly && !j.Item.Command
}
