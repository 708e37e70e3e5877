package github

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/internal/config"
	"intake/internal/text"
	"intake/internal/wire"
)

// maxRemovals bounds the record of labels that Intake took off one issue.
const maxRemovals = 50

const createLabelsFix = "create them, or give that account the Write role"

// labelsSettled reports whether an issue with these labels leaves nothing to add, remove or note.
func (j *writer) labelsSettled(present []string) bool {
	for _, own := range j.record.Labels {
		wanted := text.ContainsFold(j.action.Labels, own.Name) || j.record.IsLearned(own.Name)
		if !wanted || !text.ContainsFold(present, own.Name) {
			return false
		}
	}
	return !slices.ContainsFunc(j.action.Labels, func(label string) bool {
		// If present is an Intake's, it may still show a label that Intake has taken off since.
		takenOff := slices.ContainsFunc(j.record.Removed, timeline.Named(label)) && !slices.ContainsFunc(j.record.Labels, timeline.Named(label))
		return !text.ContainsFold(j.record.Refused, label) && (takenOff || !text.ContainsFold(present, label))
	})
}

func (j *writer) names() config.Labels { return j.cfg.For(j.action.Place.Repo).Labels }

// syncLabels adds before it removes, so that an issue is never without a label.
func (j *writer) syncLabels(ctx context.Context, mayAdd bool) error {
	if j.action.KeepLabels {
		return nil
	}
	present := j.issue.LabelNames()
	if !j.overrulesNow() && j.labelsSettled(present) && len(j.rivals(present)) == 0 {
		return nil
	}
	line, choice, err := j.readTimeline(ctx)
	if err != nil {
		return err
	}
	if err := j.disownChosen(ctx); err != nil {
		return err
	}
	var wanted, missing []string
	for _, label := range j.action.Labels {
		if strings.TrimSpace(label) == "" || text.ContainsFold(wanted, label) || j.overruled(label, choice) {
			continue
		}
		wanted = append(wanted, label)
		if mayAdd && !j.rivalsOtherKind(label, choice) && !text.ContainsFold(present, label) && !text.ContainsFold(j.record.Refused, label) {
			missing = append(missing, label)
		}
	}
	err = j.addLabels(ctx, missing)
	if api.Status(err) == http.StatusForbidden {
		err = j.addExistingLabels(ctx, missing, err)
	}
	if err != nil {
		return err
	}
	for _, own := range slices.Clone(j.record.Labels) {
		if !text.ContainsFold(wanted, own.Name) && !j.record.IsLearned(own.Name) {
			if err := j.removeLabel(ctx, own); err != nil {
				return err
			}
		}
	}
	return j.removeOverruled(ctx, line, choice)
}

// readTimeline finds out who did what to the issue's labels, and corrects the record by it.
func (j *writer) readTimeline(ctx context.Context) (*timeline.Timeline, timeline.Choice, error) {
	line, err := j.currentTimeline(ctx)
	if err != nil {
		return nil, timeline.Choice{}, err
	}
	j.reconcileRecord(line)
	j.forgive(line)
	choice, err := j.choice(ctx, j.place.Repo, line, j.names().TypeOf)
	return line, j.standing(choice), err
}

// currentTimeline leaves the record alone, so it may follow a write, after which the reread issue is out of date.
func (j *writer) currentTimeline(ctx context.Context) (*timeline.Timeline, error) {
	changes, err := j.changes(ctx, j.place)
	if err != nil {
		return nil, err
	}
	return j.timeline(ctx, timeline.Of(j.issue), changes, *j.record)
}

// overruled reports whether a person's or a form's choice keeps a label off.
func (j *writer) overruled(label string, choice timeline.Choice) bool {
	names := j.names()
	_, isType := names.TypeOf(label)
	switch chosen := choice.Chosen(); {
	case chosen != "":
		return (isType || strings.EqualFold(label, names[config.NeedsTriage])) && !strings.EqualFold(label, names[string(chosen)])
	case choice.OtherKind() != "" && strings.EqualFold(label, names[config.NeedsTriage]):
		return true
	case choice.Form != "" && j.action.Intake.DecidedBy != wire.ByPerson:
		return isType && !strings.EqualFold(label, names[string(choice.Form)])
	}
	return false
}

// rivalsOtherKind reports whether a label would give a type to an issue whose kind a triager has settled.
// One that is there already stays, since an issue can be both a bug and documentation.
func (j *writer) rivalsOtherKind(label string, choice timeline.Choice) bool {
	_, isType := j.names().TypeOf(label)
	return isType && choice.OtherKind() != "" && j.action.Intake.DecidedBy != wire.ByPerson
}

// reconcileRecord brings the record in line with what the issue and its events show.
func (j *writer) reconcileRecord(line *timeline.Timeline) {
	w, present := j.record, line.Issue.Labels
	refuse := func(label string) {
		if !text.ContainsFold(w.Refused, label) {
			w.Refused = append(w.Refused, label)
		}
	}
	for _, label := range j.action.Labels {
		if line.Refused(label) {
			refuse(label)
		}
	}
	w.Labels = slices.DeleteFunc(w.Labels, func(own wire.LabelChange) bool {
		if text.ContainsFold(present, own.Name) {
			return line.AddedBy(own.Name).Who != timeline.Intake
		}
		inDoubt := own.At.Equal(w.Trying) || slices.ContainsFunc(w.Removed, removalOf(own))
		if line.Refused(own.Name) || !inDoubt {
			refuse(own.Name)
		}
		return true
	})
	// An App knows its own labels by their actor, even when the record was lost.
	for _, label := range present {
		if step := line.AddedBy(label); step.Who == timeline.Intake && !slices.ContainsFunc(w.Labels, timeline.Named(label)) {
			w.Labels = append(w.Labels, wire.LabelChange{Name: label, At: step.At})
			j.recoverLearned(w.Labels[len(w.Labels)-1])
		}
	}
}

func removalOf(added wire.LabelChange) func(wire.LabelChange) bool {
	return func(removal wire.LabelChange) bool {
		return strings.EqualFold(removal.Name, added.Name) && !removal.At.Before(added.At)
	}
}

// addLabels records them first: their webhook may arrive before the answer does, and must not pass for a person's.
func (j *writer) addLabels(ctx context.Context, labels []string) error {
	if len(labels) == 0 {
		return nil
	}
	if err := j.slot(ctx); err != nil {
		return err
	}
	w, before := j.record, *j.record
	w.Trying = j.deps.Clock.Now()
	for _, label := range labels {
		w.Labels = append(w.Labels, wire.LabelChange{Name: label, At: w.Trying, Again: label == j.forgiven})
	}
	if err := j.save(); err != nil {
		*w = before
		return err
	}
	err := j.session.Send(ctx, http.MethodPost, j.issuePath()+"/labels", labels, nil)
	if err == nil {
		w.Trying = before.Trying
	} else if api.NotApplied(err) {
		*w = before
	}
	return err
}

// addExistingLabels follows a refusal. The Triage role may apply labels and not create them, and one new label fails the whole call.
func (j *writer) addExistingLabels(ctx context.Context, labels []string, refusal error) error {
	repo, err := j.api.Repo(ctx, j.place.Repo)
	if err != nil || !repo.OnlyTriages() {
		return cmp.Or(err, refusal)
	}
	existing, err := j.Labels(ctx, j.place.Repo)
	if err != nil {
		return err
	}
	absent := without(labels, existing)
	if len(absent) == 0 {
		return refusal
	}
	if err := j.addLabels(ctx, without(labels, absent)); err != nil {
		return err
	}
	return wire.Permanent(fmt.Errorf("%s lacks the labels %q, and the token's owner has the Triage role, which cannot create labels; %s",
		j.place.Repo, absent, createLabelsFix))
}

// without gives the labels that are not blank and not among others.
func without(labels, others []string) []string {
	return slices.DeleteFunc(slices.Clone(labels), func(l string) bool { return strings.TrimSpace(l) == "" || text.ContainsFold(others, l) })
}

func (j *writer) removeLabel(ctx context.Context, own wire.LabelChange) error {
	if err := j.slot(ctx); err != nil {
		return err
	}
	w, before := j.record, slices.Clone(j.record.Removed)
	w.Removed = append(slices.DeleteFunc(w.Removed, removalOf(own)), wire.LabelChange{Name: own.Name, At: j.deps.Clock.Now()})
	w.Removed = w.Removed[max(0, len(w.Removed)-maxRemovals):]
	if err := j.save(); err != nil {
		w.Removed = before
		return err
	}
	err := j.session.Send(ctx, http.MethodDelete, j.issuePath()+"/labels/"+url.PathEscape(own.Name), nil, nil)
	if api.NotApplied(err) {
		w.Removed = w.Removed[:len(w.Removed)-1]
	}
	if err != nil && (api.Status(err) != http.StatusNotFound || api.Hidden(err)) {
		return err
	}
	w.Labels = slices.DeleteFunc(w.Labels, timeline.Named(own.Name))
	return nil
}
