package github

import (
	"slices"
	"strings"

	"intake/connectors/github/internal/markdown"
	"intake/internal/connector"
	"intake/internal/text"
	"intake/internal/wire"
)

// Preview implements connector.Previewer.
func (c *Connector) Preview(a *wire.Action, written wire.Written) connector.Preview {
	j, to := &writer{Connector: c, action: a, record: &written, place: a.Place}, knownAudience(a)
	switch a.Kind.Verb() {
	case wire.Annotate:
		return j.previewAnnotation(to)
	case wire.Decide:
		return j.previewEdit()
	case wire.Say:
		return connector.Preview{Text: markdown.Say(a, c.deps.Wording, to)}
	case wire.OpenIssue:
		// Only GitHub can tell whether that repository is public, so the text is the one for a private one.
		title, body := j.issueText(markdown.Audience{Repo: a.Place.Repo})
		if written.Issue != nil {
			return connector.Preview{Text: title + "\n\n" + body, Edits: true}
		}
		return connector.Preview{Text: title + "\n\n" + body, AddLabels: a.Labels, Steps: []string{a.String()}}
	}
	return connector.Preview{Steps: []string{a.String()}}
}

// knownAudience is who reads an item's own issue, as far as the item tells.
func knownAudience(a *wire.Action) markdown.Audience {
	repoURL, _, _ := strings.Cut(a.Intake.URL, "/issues/")
	return markdown.Audience{Public: !a.Intake.Private, Repo: a.Place.Repo, RepoURL: repoURL}
}

// knownLabels are the item's, and those of Intake's writes that it has not heard back about.
func (j *writer) knownLabels() []string {
	own := labelNames(j.record.Labels)
	return append(without(j.action.Intake.Labels, slices.Concat(own, labelNames(j.record.Removed))), own...)
}

func labelNames(changes []wire.LabelChange) (names []string) {
	for _, change := range changes {
		names = append(names, change.Name)
	}
	return names
}

func (j *writer) previewAnnotation(to markdown.Audience) (p connector.Preview) {
	a, w, present := j.action, j.record, j.knownLabels()
	if w.Digest != wire.DeletedDigest && (w.Message != "" || a.Create) {
		p.Text, p.Edits = j.commentFor(to), w.Message != ""
		p.Unchanged = p.Edits && j.commentIsCurrent(to)
	}
	if a.KeepLabels {
		return p
	}
	refused := w.Refused
	p.RemoveLabels = slices.DeleteFunc(without(labelNames(w.Labels), a.Labels), w.IsLearned)
	if j.overrulesNow() {
		refused = without(refused, []string{j.names()[string(a.Intake.Type)]})
		p.RemoveLabels = append(p.RemoveLabels, without(j.rivals(present), p.RemoveLabels)...)
	}
	p.AddLabels = without(a.Labels, slices.Concat(present, refused))
	for _, family := range j.openFamilies(slices.Concat(present, a.Labels)) {
		p.AddLabels = append(p.AddLabels, family.Add...)
	}
	fields := a.Triaged
	if j.assigneeSettled() {
		fields.Assignees = nil
	}
	if j.issueTypeSettled() {
		fields.IssueType = nil
	}
	p.Steps = fields.Fields()
	return p
}

func (j *writer) previewEdit() (p connector.Preview) {
	edit, present := j.action.Edit, j.action.Intake.Labels
	p.AddLabels = without(edit.AddLabels, present)
	p.RemoveLabels = slices.DeleteFunc(slices.Clone(edit.RemoveLabels), func(label string) bool { return !text.ContainsFold(present, label) })
	if edit.Assignee != "" {
		p.Steps = []string{"assign " + edit.Assignee}
	}
	return p
}
