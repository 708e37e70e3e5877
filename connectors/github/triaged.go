package github

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/internal/text"
	"intake/internal/wire"
)

// maxTypeWrites bounds the record of one issue's types.
const maxTypeWrites = 20

// TypeOf implements connector.Triage.
func (c *Connector) TypeOf(repo, label string) (wire.Type, bool) { return c.anyTypeOf(repo)(label) }

// TriageOf implements connector.Triage.
func (c *Connector) TriageOf(ctx context.Context, place wire.Place) (labels, assignees []string, _ error) {
	session, err := c.api.For(ctx, place.Repo)
	if err != nil {
		return nil, nil, err
	}
	var issue api.Issue
	err = session.Get(ctx, api.IssuePath(place.Repo, place.Number), &issue)
	return issue.LabelNames(), issueFacts(&issue).Assignees, err
}

// triagedSettled reports whether an issue with these labels needs no learned label, assignee or issue type.
func (j *writer) triagedSettled(present []string) bool {
	return len(j.openFamilies(present)) == 0 && j.assigneeSettled() && j.issueTypeSettled()
}

// syncTriaged makes each of the three writes, even if GitHub refuses another.
func (j *writer) syncTriaged(ctx context.Context) error {
	var refusals []error
	for _, step := range []func(context.Context) error{j.addLearnedLabels, j.assign, j.syncIssueType} {
		if err := step(ctx); wire.IsPermanent(err) {
			refusals = append(refusals, err)
		} else if err != nil {
			return err
		}
	}
	return errors.Join(refusals...)
}

// openFamilies are those with a label to add that neither the issue nor the record has an answer for.
func (j *writer) openFamilies(present []string) []wire.LabelFamily {
	answers := slices.Concat(present, j.record.Refused)
	for _, label := range j.record.Applied() {
		answers = append(answers, label.Name)
	}
	return slices.DeleteFunc(slices.Clone(j.action.Triaged.Families), func(family wire.LabelFamily) bool {
		return len(family.Add) == 0 || slices.ContainsFunc(answers, family.Has)
	})
}

// addLearnedLabels leaves a family alone once anyone else has put one of its labels on or taken one off.
func (j *writer) addLearnedLabels(ctx context.Context) error {
	j.settleLearnedInDoubt()
	if len(j.openFamilies(j.issue.LabelNames())) == 0 {
		return nil
	}
	line, err := j.currentTimeline(ctx)
	if err != nil {
		return err
	}
	families := slices.DeleteFunc(j.openFamilies(slices.Concat(line.Issue.Labels, j.action.Labels)), func(family wire.LabelFamily) bool {
		return line.OthersChanged(func(label string) bool { return label != "" && family.Has(label) })
	})
	if len(families) == 0 {
		return nil
	}
	// GitHub would create a label that has been deleted or renamed since it was learned.
	existing, err := j.Labels(ctx, j.place.Repo)
	if err != nil {
		return err
	}
	var labels []string
	for _, family := range families {
		for _, name := range family.Add {
			if text.ContainsFold(existing, name) {
				labels = append(labels, name)
				j.noteLearned(wire.LearnedLabel{Name: name, Family: family.Name, At: j.deps.Clock.Now()})
			}
		}
	}
	return j.addLabels(ctx, labels)
}

// settleLearnedInDoubt reads from the issue whether a write that got no answer arrived.
func (j *writer) settleLearnedInDoubt() {
	w, present := j.record, j.issue.LabelNames()
	inDoubt := func(own wire.LabelChange) bool { return own.At.Equal(w.Trying) && w.IsLearned(own.Name) }
	if slices.ContainsFunc(w.Labels, inDoubt) {
		w.Labels = slices.DeleteFunc(w.Labels, func(own wire.LabelChange) bool { return inDoubt(own) && !text.ContainsFold(present, own.Name) })
		w.Trying = time.Time{}
	}
}

func (j *writer) noteLearned(label wire.LearnedLabel) {
	others := slices.DeleteFunc(slices.Clone(j.record.Learned), func(l wire.LearnedLabel) bool { return strings.EqualFold(l.Name, label.Name) })
	j.record.Learned = append(others, label)
}

// recoverLearned notes again that a label of Intake's is of a family, after the record was lost.
func (j *writer) recoverLearned(own wire.LabelChange) {
	for _, family := range j.action.Triaged.Families {
		if family.Has(own.Name) && !text.ContainsFold(j.action.Labels, own.Name) && !j.names().Has(own.Name) {
			j.noteLearned(wire.LearnedLabel{Name: own.Name, Family: family.Name, At: own.At})
		}
	}
}

func (j *writer) assigneeSettled() bool {
	own := j.record.Assignee
	return len(j.action.Triaged.Assignees) == 0 || own.Name != "" && !own.InDoubt
}

type assigneesBody struct {
	Assignees []string `json:"assignees"`
}

// assign gives the issue its first assignee ever.
func (j *writer) assign(ctx context.Context) error {
	w := j.record
	if w.Assignee.InDoubt && j.issue.IsAssignedTo(w.Assignee.Name) {
		w.Assignee.InDoubt = false
	}
	if j.assigneeSettled() || len(j.issue.Assignees) > 0 || j.issue.IsClosed() {
		return nil
	}
	assignments, err := j.assignments(ctx)
	if err != nil || len(assignments) > 0 {
		return err
	}
	login, err := j.firstAssignable(ctx)
	if err != nil || login == "" {
		return err
	}
	return j.addAssignee(ctx, login)
}

func (j *writer) addAssignee(ctx context.Context, login string) error {
	w := j.record
	return j.writeField(ctx, fieldWrite{
		method: http.MethodPost, path: j.issuePath() + "/assignees", body: assigneesBody{[]string{login}},
		name: login, what: "the assignee", took: func(now *api.Issue) bool { return now.IsAssignedTo(login) },
		note: func(change wire.FieldChange) { w.Assignee = change },
	})
}

// assignments lists each time that someone was assigned or unassigned.
func (j *writer) assignments(ctx context.Context) ([]*api.IssueEvent, error) {
	events, err := j.issueEvents(ctx, j.place)
	return slices.DeleteFunc(events, func(e *api.IssueEvent) bool { return e.Event != "assigned" && e.Event != "unassigned" }), err
}

func (j *writer) firstAssignable(ctx context.Context) (string, error) {
	for _, login := range j.action.Triaged.Assignees {
		if assignable, err := j.isAssignable(ctx, login); assignable || err != nil {
			return login, err
		}
	}
	return "", nil
}

func (j *writer) issueTypeSettled() bool {
	wanted, own := j.action.Triaged.IssueType, j.record.IssueType()
	return wanted == nil || own.Name == *wanted && !own.InDoubt
}

// syncIssueType keeps the type current for as long as no one else has set, changed or cleared it.
func (j *writer) syncIssueType(ctx context.Context) error {
	w, shown := j.record, j.issue.Type.Name
	if own := w.IssueType(); own.InDoubt {
		w.IssueTypes = slices.Clone(w.IssueTypes[:len(w.IssueTypes)-1])
		if own.InDoubt = false; strings.EqualFold(shown, own.Name) {
			w.IssueTypes = append(w.IssueTypes, own)
		}
	}
	if j.issueTypeSettled() || !strings.EqualFold(shown, w.IssueType().Name) {
		return nil
	}
	line, err := j.currentTimeline(ctx)
	if err != nil || line.OthersChangedType() {
		return err
	}
	wanted := *j.action.Triaged.IssueType
	choice, err := j.choice(ctx, j.place.Repo, line, j.names().TypeOf)
	if err != nil || wanted != "" && !j.agreesWith(j.standing(choice), wanted) {
		return err
	}
	return j.setIssueType(ctx, wanted)
}

// agreesWith reports whether an issue type goes with the type label that a person or a form chose, if any.
func (j *writer) agreesWith(choice timeline.Choice, issueType string) bool {
	names := j.cfg.For(j.action.Place.Repo).IssueTypes
	switch {
	case choice.Chosen() != "":
		return names[string(choice.Chosen())] == issueType
	case j.action.Intake.DecidedBy == wire.ByPerson:
		return true
	}
	return choice.OtherKind() == "" && (choice.Form == "" || names[string(choice.Form)] == issueType)
}

func (j *writer) setIssueType(ctx context.Context, name string) error {
	body := map[string]any{"type": nil}
	if name != "" {
		body["type"] = name
	}
	w := j.record
	earlier := slices.Clip(w.IssueTypes[max(0, len(w.IssueTypes)-maxTypeWrites):])
	return j.writeField(ctx, fieldWrite{
		method: http.MethodPatch, path: j.issuePath(), body: body,
		name: name, what: "the issue type", took: func(now *api.Issue) bool { return strings.EqualFold(now.Type.Name, name) },
		note: func(change wire.FieldChange) {
			if w.IssueTypes = earlier; !change.At.IsZero() {
				w.IssueTypes = append(earlier, change)
			}
		},
	})
}

// fieldWrite is a write that GitHub may answer with success and yet ignore.
type fieldWrite struct {
	method, path string
	body         any
	name, what   string
	// took reads the answer. note puts the write on record, or with the zero FieldChange takes it off.
	took func(now *api.Issue) bool
	note func(wire.FieldChange)
}

// writeField records the write first, as addLabels does.
func (j *writer) writeField(ctx context.Context, write fieldWrite) error {
	if err := j.slot(ctx); err != nil {
		return err
	}
	change := wire.FieldChange{Name: write.name, At: j.deps.Clock.Now(), InDoubt: true}
	write.note(change)
	if err := j.save(); err != nil {
		write.note(wire.FieldChange{})
		return err
	}
	var now api.Issue
	err := j.session.Send(ctx, write.method, write.path, write.body, &now)
	switch {
	case err == nil && write.took(&now):
		change.InDoubt = false
		write.note(change)
	case err == nil:
		write.note(wire.FieldChange{})
		return wire.Permanent(fmt.Errorf("GitHub ignored %s %q for %s, as it does for a token or App without push access", write.what, write.name, j.place))
	case api.NotApplied(err):
		write.note(wire.FieldChange{})
	}
	return err
}

// unassign takes back an assignment, unless a person has since made it their own.
func (u *undoer) unassign(ctx context.Context) error {
	w := u.record
	login := w.Assignee.Name
	if login == "" || !u.covers(w.Assignee.At) {
		return nil
	}
	assignments, err := u.assignments(ctx)
	if err != nil {
		return err
	}
	touched := slices.ContainsFunc(assignments, func(e *api.IssueEvent) bool {
		return e.Event == "unassigned" && strings.EqualFold(e.Assignee.Login, login) && !e.CreatedAt.Before(w.Assignee.At.Add(-time.Minute))
	})
	if touched {
		u.Left = append(u.Left, "the assignee")
		return nil
	}
	if u.issue.IsAssignedTo(login) {
		if err := u.send(ctx, http.MethodDelete, u.issuePath()+"/assignees", assigneesBody{[]string{login}}); err != nil {
			return err
		}
		u.Taken = append(u.Taken, "unassigned "+login)
	}
	w.Assignee = wire.FieldChange{}
	return nil
}

func (u *undoer) restoreIssueType(ctx context.Context) error {
	own, before := u.record.IssueType(), u.record.IssueTypeBefore(u.since)
	if own.Name == before && !own.InDoubt || !u.covers(own.At) || strings.EqualFold(u.issue.Type.Name, before) {
		return nil
	}
	line, err := u.currentTimeline(ctx)
	if err != nil {
		return err
	}
	if line.OthersChangedType() {
		u.Left = append(u.Left, "the issue type")
		return nil
	}
	if err := u.setIssueType(ctx, before); err != nil {
		return err
	}
	u.Taken = append(u.Taken, "took back the issue type")
	return nil
}
