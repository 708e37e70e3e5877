package github

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/lexicon"
	"intake/internal/text"
	"intake/internal/text/spelling"
	"intake/internal/wire"
)

// maxListed bounds the labels that an answer offers.
const maxListed = 8

var loginPattern = text.LazyRegexp(`^\w[\w.\[\]-]{0,63}$`)

// decider carries out a person's Edit: as much of it as the repository allows.
type decider struct {
	*writer
	// labels are the repository's; add and remove are those of them that the Edit means.
	labels, add, remove []string
	// results and refusals are sentences for the person who asked.
	results, refusals []string
}

func (j *writer) decide(ctx context.Context) error {
	if j.action.Edit == nil {
		return wire.Skip("nothing was decided")
	}
	if err := j.reread(ctx); err != nil {
		return err
	}
	d := &decider{writer: j}
	for _, step := range []func(context.Context) error{d.changeLabels, d.changeAssignee, d.takeAssigneeBack} {
		if err := step(ctx); wire.IsPermanent(err) {
			d.refuse("GitHub did not let me change %s.", j.place)
			if answerErr := d.answer(ctx); answerErr != nil {
				return answerErr
			}
			return err
		} else if err != nil {
			return err
		}
	}
	if err := d.answer(ctx); err != nil || len(d.refusals) == 0 {
		return err
	}
	return wire.Skip(strings.Join(d.refusals, " "))
}

func (d *decider) refuse(format string, args ...any) {
	d.refusals = append(d.refusals, fmt.Sprintf(format, args...))
}

// answer tells the person who asked. On the issue itself, what was done shows without a word.
func (d *decider) answer(ctx context.Context) error {
	said := d.refusals
	if asker := d.action.Asker; asker != nil && asker.Place != d.action.Place {
		said = slices.Concat(d.results, d.refusals)
	}
	return d.tellAsker(ctx, strings.Join(said, " "))
}

// tellAsker has the worker answer the command that led to the Action, if one did. It does so once.
func (j *writer) tellAsker(ctx context.Context, words string) error {
	in, asker := &j.action.Intake, j.action.Asker
	if asker == nil || words == "" || j.deps.Standalone {
		return nil
	}
	update := &wire.Update{Outcome: &wire.Outcome{Answers: asker.Comment, Text: words}}
	return j.deps.Bus.Publish(ctx, wire.Event{ID: in.ID, Source: in.Source, Origin: wire.Origin{Place: asker.Place}, Update: update})
}

// decline skips an Action, and tells the person who asked for it.
func (j *writer) decline(ctx context.Context, reason, words string) error {
	return cmp.Or(j.tellAsker(ctx, words), wire.Skip(reason))
}

func (d *decider) changeLabels(ctx context.Context) (err error) {
	edit, w, present := d.action.Edit, d.record, d.issue.LabelNames()
	if len(edit.AddLabels)+len(edit.RemoveLabels) == 0 && edit.Priority == "" {
		return nil
	}
	// GitHub would create any label that it is given.
	if d.labels, err = d.Labels(ctx, d.place.Repo); err != nil {
		return err
	}
	d.add, d.remove = d.findLabels(edit.AddLabels), d.findLabels(edit.RemoveLabels)
	d.findPriority(edit.Priority)
	if !w.Trying.IsZero() {
		w.Labels = slices.DeleteFunc(w.Labels, func(own wire.LabelChange) bool { return !text.ContainsFold(present, own.Name) })
		w.Trying = time.Time{}
	}
	if err := d.addLabels(ctx, without(d.add, present)); err != nil {
		return err
	}
	for _, label := range without(d.remove, d.add) {
		if !text.ContainsFold(present, label) {
			continue
		}
		if err := d.removeLabel(ctx, wire.LabelChange{Name: label}); err != nil {
			return err
		}
	}
	d.tellLabels()
	return nil
}

func (d *decider) tellLabels() {
	if len(d.add) > 0 {
		d.results = append(d.results, fmt.Sprintf("%s is labelled %s.", d.place, quoted(d.add, "and")))
	}
	var removed []string
	for _, label := range d.record.Removed {
		removed = append(removed, label.Name)
	}
	if len(removed) > 0 {
		d.results = append(d.results, fmt.Sprintf("I took %s off %s.", quoted(removed, "and"), d.place))
	} else if len(d.action.Edit.RemoveLabels) > 0 && len(d.remove) > 0 {
		d.results = append(d.results, fmt.Sprintf("%s is not labelled %s.", d.place, quoted(d.remove, "or")))
	}
}

// findLabels gives the repository's own spelling of each name, and refuses a name that it cannot be sure of.
func (d *decider) findLabels(names []string) (labels []string) {
	for _, name := range names {
		found, isClear := d.labelsNamed(name)
		switch {
		case isClear:
			labels = append(labels, without(found, labels)...)
		case len(found) > 0:
			d.refuse("%q could be %s, so I used none of them.", name, quoted(found, "or"))
		default:
			d.refuse("%s has no label %q%s", d.place.Repo, name, nearest(name, d.labels))
		}
	}
	return labels
}

// labelsNamed takes a name as one label's, or failing that as several: "cart and docs", or "cart docs".
func (d *decider) labelsNamed(name string) (labels []string, isClear bool) {
	if found := lexicon.Find(d.labels, name); len(found) > 0 {
		return found, len(found) == 1
	}
	for _, separator := range []string{" and ", " "} {
		labels = nil
		parts := strings.Split(name, separator)
		for _, part := range parts {
			if found := lexicon.Find(d.labels, part); len(found) == 1 {
				labels = append(labels, found[0])
			}
		}
		if len(labels) == len(parts) {
			return labels, true
		}
	}
	return nil, false
}

// nearest ends a sentence about a name that is none of the labels.
func nearest(name string, labels []string) string {
	if label := spelling.Nearest(name, labels); label != "" {
		return fmt.Sprintf("; did you mean %q?", label)
	}
	return "."
}

func (d *decider) findPriority(name string) {
	if name == "" {
		return
	}
	priorities := lexicon.Priorities(d.labels)
	switch found := lexicon.FindPriority(priorities, name); {
	case len(priorities) == 0:
		d.refuse("%s has no priority labels.", d.place.Repo)
	case len(found) == 0:
		d.refuse("%s has no priority %q. It has %s.", d.place.Repo, name, quoted(priorities, "and"))
	case len(found) > 1:
		d.refuse("%q could be %s, so I used none of them.", name, quoted(found, "or"))
	default:
		d.add, d.remove = append(d.add, without(found, d.add)...), append(d.remove, without(priorities, d.remove)...)
	}
}

func quoted(names []string, conjunction string) string {
	var shown []string
	for _, name := range names[:min(len(names), maxListed)] {
		shown = append(shown, fmt.Sprintf("%q", name))
	}
	if more := len(names) - len(shown); more > 0 {
		shown = append(shown, fmt.Sprintf("%d more", more))
	}
	return english.WordSeries(shown, conjunction)
}

// changeAssignee adds the person's choice. It replaces an assignee of Intake's own choosing, and nobody else.
func (d *decider) changeAssignee(ctx context.Context) error {
	login, w := d.action.Edit.Assignee, d.record
	if login == "" {
		return nil
	}
	if d.issue.IsAssignedTo(login) {
		w.Assignee.InDoubt = false
	} else if assignable, err := d.isAssignable(ctx, login); err != nil {
		return err
	} else if !assignable {
		d.refuse("GitHub does not let %q be assigned to %s.", login, d.place)
		return nil
	} else if err := d.addAssignee(ctx, login); err != nil {
		return err
	}
	d.results = append(d.results, fmt.Sprintf("%s is assigned to %s.", d.place, login))
	return d.replaceOwnAssignee(ctx, login)
}

func (d *decider) takeAssigneeBack(ctx context.Context) error {
	login := d.action.Edit.Unassign
	if login == "" || !d.issue.IsAssignedTo(login) {
		return nil
	}
	return d.dropAssignee(ctx, login)
}

func (j *writer) isAssignable(ctx context.Context, login string) (bool, error) {
	if !loginPattern().MatchString(login) {
		return false, nil
	}
	err := j.session.Get(ctx, j.issuePath()+"/assignees/"+url.PathEscape(login), nil)
	if api.Gone(err) {
		return false, nil
	}
	return err == nil, err
}

func (d *decider) replaceOwnAssignee(ctx context.Context, chosen string) error {
	annotated, err := d.written(ctx, d.action.Intake.ID)
	guessed := annotated.Assignee.Name
	if err != nil || guessed == "" || strings.EqualFold(guessed, chosen) || !d.issue.IsAssignedTo(guessed) {
		return err
	}
	return d.dropAssignee(ctx, guessed)
}

func (d *decider) dropAssignee(ctx context.Context, login string) error {
	d.record.Unassigned = wire.FieldChange{Name: login, At: d.deps.Clock.Now()}
	return d.send(ctx, http.MethodDelete, d.issuePath()+"/assignees", assigneesBody{[]string{login}})
}

// disownChosen takes the labels that a person had Intake add out of the record, since they are not Intake's to remove.
func (j *writer) disownChosen(ctx context.Context) error {
	w, in := j.record, &j.action.Intake
	isUnwanted := func(own wire.LabelChange) bool {
		return !text.ContainsFold(j.action.Labels, own.Name) && !w.IsLearned(own.Name)
	}
	if !slices.ContainsFunc(w.Labels, isUnwanted) {
		return nil
	}
	item, err := j.deps.State.Item(ctx, in.Source, in.ID)
	if item == nil || item.Decided == nil {
		return err
	}
	chosen := slices.Clone(item.Decided.Added)
	for _, record := range item.EditRecords(connectorName) {
		if err := j.deps.State.LoadRecord(ctx, record); err != nil {
			return err
		}
		for _, label := range record.Written.Labels {
			chosen = append(chosen, label.Name)
		}
	}
	w.Labels = slices.DeleteFunc(w.Labels, func(own wire.LabelChange) bool {
		// A type's label follows the latest choice of type.
		_, isType := j.names().TypeOf(own.Name)
		return isUnwanted(own) && !isType && text.ContainsFold(chosen, own.Name)
	})
	return nil
}
