package worker

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

// takeDecision finds the input's Decision, which is a command's or a new one in its Update, and stores its choices.
func (j *job) takeDecision(in *input, command *commandResult) {
	if update := in.event.Update; command.decision == nil && update != nil && update.Decision != nil {
		d := *update.Decision
		d.ID = "decision-" + cmp.Or(d.ID, strconv.FormatUint(in.Sequence, 10))
		if remember(&j.Item.Comments, d.ID, rememberedNames) {
			command.decision = &d
		}
	}
	d := command.decision
	if d == nil {
		return
	}
	j.dirty = true
	decided := cmp.Or(j.Item.Decided, new(store.Decided))
	decided.By, decided.At = d.By, in.Stored.UTC()
	decided.Added = withChoices(decided.Added, d.AddLabels, d.RemoveLabels)
	decided.Removed = withChoices(decided.Removed, d.RemoveLabels, d.AddLabels)
	decided.Assignee, decided.DuplicateOf = cmp.Or(d.Assignee, decided.Assignee), cmp.Or(d.DuplicateOf, decided.DuplicateOf)
	j.Item.Decided = decided

	names := j.Config.Policy(j.issuePlace()).Labels
	for _, label := range d.AddLabels {
		if kind, isType := names.TypeOf(label); isType {
			j.chooseType(wire.Triage{Type: kind, By: d.By, At: decided.At, Direct: true})
		}
	}
}

// withChoices adds some labels to a list, and takes others off it.
func withChoices(labels, add, remove []string) []string {
	labels = slices.DeleteFunc(slices.Clone(labels), func(l string) bool { return text.ContainsFold(add, l) || text.ContainsFold(remove, l) })
	for _, label := range add {
		remember(&labels, label, rememberedNames)
	}
	return labels
}

// issuePlace is the item's own issue, or the one that Intake opened for it, if there is either.
func (j *job) issuePlace() wire.Place {
	if own := j.Item.Origin.Place; j.Config.IsIssue(own) {
		return own
	}
	if links := j.Item.Intake.Links; len(links) > 0 {
		return wire.Place{Connector: j.Config.Sources.Tracker().Name, Repo: links[0].Repo, Number: links[0].Number}
	}
	return wire.Place{}
}

// carryOutDecision sends a Decision's Actions. Each has a record of its own, and none is repeated by a later revision.
func (j *job) carryOutDecision(in *input, command *commandResult) error {
	d := command.decision
	if d == nil {
		return nil
	}
	var asker *wire.Asker
	if comment := in.event.Update.Comment; comment != nil && comment.ID == d.ID {
		asker = &wire.Asker{Place: j.answerPlace(in), Comment: comment.ID}
	}
	edit, issue, toldOfEdit := d.Edit, j.issuePlace(), asker
	if edit.IsZero() {
		// The label that goes with a question is not worth an answer of its own.
		toldOfEdit = nil
	}
	if d.Ask || len(d.Parts) > 0 {
		inquiry, refusal := j.inquiry(d.Parts)
		if inquiry == nil && asker != nil {
			command.answer = refusal
		}
		if err := j.askAuthor(d.ID, inquiry, &edit); err != nil {
			return err
		}
	}
	if err := j.sendEdit(d.ID, edit, toldOfEdit); err != nil || d.DuplicateOf == 0 || !issue.IsItem() {
		return err
	}
	action := router.NewAction(j.Config, wire.Close.On(issue.Connector), issue, &j.Item.Intake)
	action.DuplicateOf, action.Answers, action.Requested = d.DuplicateOf, d.ID, true
	action.Create = asker != nil && j.Config.Policy(issue).Comment != config.Never
	return j.sendAction(&action)
}

func (j *job) sendEdit(id string, edit wire.Edit, asker *wire.Asker) error {
	issue := j.issuePlace()
	if edit.IsZero() || !j.Config.Policy(issue).Listed {
		return nil
	}
	remember(&j.Item.Decided.Edits, id, rememberedNames)
	action := router.NewAction(j.Config, wire.Decide.On(issue.Connector), issue, &j.Item.Intake)
	action.Edit, action.Answers, action.Asker, action.Requested = &edit, id, asker, true
	return j.sendAction(&action)
}

// inquiry is what to ask the author for, or else why nothing can be asked.
func (j *job) inquiry(parts []string) (_ *wire.Inquiry, refusal string) {
	item, intake := j.Item, &j.Item.Intake
	switch {
	case !item.Origin.Place.IsItem() || item.Origin.Bot || j.Config.Policy(item.Origin.Place).Comment == config.Never:
		return nil, "This has no author whom I can ask."
	case intake.Sensitive && !intake.Private:
		// Any answer could tell the public how to exploit it.
		return nil, "I leave questions about this one to the maintainers."
	case len(parts) > 0:
		return &wire.Inquiry{Parts: parts}, ""
	case len(intake.Missing()) > 0:
		return &wire.Inquiry{Parts: intake.Missing()}, ""
	case j.awaitsAnswerFrom(intake.Author):
		return &wire.Inquiry{Question: item.Asked}, ""
	case intake.Type == wire.Bug && !intake.Ready:
		if parts = unstated(intake.Report); len(parts) > 0 {
			return &wire.Inquiry{Parts: parts}, ""
		}
	}
	return nil, `I see nothing missing. Say what to ask for, as in "ask for the version": ` + strings.Join(wire.ReportParts, ", ") + "."
}

// unstated names what a report does not plainly give. A triager has found it lacking, so Intake need not be sure.
func unstated(report *wire.Report) (parts []string) {
	r := cmp.Or(report, new(wire.Report))
	given := map[string]bool{"steps": len(r.Steps) > 0, "observed": r.Observed != "", "version": r.Version != ""}
	for _, part := range wire.ReportParts {
		if stated, needed := given[part]; needed && (!stated || slices.Contains(r.Doubtful, part)) {
			parts = append(parts, part)
		}
	}
	return parts
}

// askAuthor asks in a message of its own, since an edit of Intake's comment would notify nobody.
func (j *job) askAuthor(id string, inquiry *wire.Inquiry, edit *wire.Edit) error {
	if inquiry == nil {
		return nil
	}
	place := j.Item.Origin.Place
	action := router.NewAction(j.Config, wire.Say.On(place.Connector), place, &j.Item.Intake)
	action.Text, action.Inquiry, action.Answers = "Please tell us more.", inquiry, id+"/ask"
	action.Create, action.Requested = true, true
	if !action.Held {
		j.Item.Decided.Awaiting = id
	}
	if label := j.needsInfoLabel(); label != "" {
		edit.AddLabels = withChoices(edit.AddLabels, []string{label}, nil)
	}
	return j.sendAction(&action)
}

func (j *job) needsInfoLabel() string {
	return j.Config.Policy(j.issuePlace()).Labels[config.NeedsInfo]
}

// endWait takes the needs-info label off once the author has answered a triager's question, in a comment or by an edit.
func (j *job) endWait(before *snapshot, command *commandResult) error {
	decided := j.Item.Decided
	if !decided.AwaitsAuthor() {
		return nil
	}
	edited := j.Item.Intake.Body != before.engineInput.body
	if answered := command.replied || j.Item.Answer != before.engineInput.answer; !answered && !edited {
		return nil
	}
	id, label := decided.Awaiting, j.needsInfoLabel()
	if decided.Awaiting = ""; label == "" {
		return nil
	}
	return j.sendEdit(id+"/answered", wire.Edit{RemoveLabels: []string{label}}, nil)
}

// dropDeclined takes the labels that a person has turned down out of the suggestions.
func (j *job) dropDeclined() {
	if declined, intake := j.Item.Decided.Declined(), &j.Item.Intake; len(declined) > 0 {
		intake.SuggestedLabels = slices.DeleteFunc(slices.Clone(intake.SuggestedLabels), func(l wire.SuggestedLabel) bool {
			return text.ContainsFold(declined, l.Name)
		})
	}
}
