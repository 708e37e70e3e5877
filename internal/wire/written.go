package wire

import (
	"slices"
	"strings"
)

// DeletedDigest stands in Written.Digest for a message that a person deleted.
const DeletedDigest = "deleted"

// Describe says in one line what was written between two states of the Action's
// place, or "" if nothing was. Edited says whether a changed digest means a write.
func (a *Action) Describe(before, after *Written, edited bool) string {
	verb, place := a.Kind.Verb(), a.Place.String()
	if after.Issue != nil {
		place = Place{Repo: after.Issue.Repo, Number: after.Issue.Number}.String()
		if before.Issue == nil {
			return "open the issue " + place
		}
	}
	if verb == Split {
		return describeSplit(place, &before.Split, &after.Split)
	}
	if verb == Close {
		if after.hasClosed() && !before.hasClosed() {
			return a.String()
		}
		// All else that it writes is a refusal.
		return (&Action{Kind: Say.On(a.Kind.Connector()), Place: a.Place}).Describe(before, after, edited)
	}
	var steps []string
	if added := newLabels(before.addedLabels(), after.addedLabels()); added != "" {
		steps = append(steps, "label "+place+" with "+added)
	}
	if removed := newLabels(before.Removed, after.Removed); removed != "" {
		steps = append(steps, "remove "+removed+" from "+place)
	}
	steps = append(steps, describeFields(place, before, after)...)
	switch {
	case after.Digest == DeletedDigest:
	case after.Message != "" && before.Message == "" && verb == Annotate && len(steps) > 0:
		steps = append(steps, "comment")
	case after.Message != "" && before.Message == "":
		steps = append(steps, (&Action{Kind: a.Kind, Place: a.Place, Create: true, Digest: a.Digest}).String())
	case after.Message == "" && before.Message != "":
		steps = append(steps, "delete what Intake wrote in "+place)
	case edited && after.Digest != before.Digest && after.Digest != "":
		steps = append(steps, "update what Intake wrote in "+place)
	}
	return strings.Join(append(steps, after.Incident.describe(&before.Incident, place)...), ", and ")
}

// Said notes the fingerprint of what the text with the current Digest has to say, and whether it asks the author something.
func (w *Written) Said(fingerprint string, asks bool) {
	w.Content, w.Asked = Hash(w.Digest, fingerprint), w.Asked || asks
}

// Says reports whether the text last written had this to say.
func (w *Written) Says(fingerprint string) bool { return w.Content == Hash(w.Digest, fingerprint) }

func (w *Written) hasClosed() bool { return !w.Closed.IsZero() && w.Trying.IsZero() }

// addedLabels leaves out those whose write is still in doubt.
func (w *Written) addedLabels() []LabelChange {
	return slices.DeleteFunc(slices.Clone(w.Labels), func(l LabelChange) bool { return !w.Trying.IsZero() && l.At.Equal(w.Trying) })
}

func newLabels(before, after []LabelChange) string {
	var names []string
	for _, change := range after {
		if !slices.ContainsFunc(before, func(l LabelChange) bool { return l.Name == change.Name && l.At.Equal(change.At) }) {
			names = append(names, change.Name)
		}
	}
	return strings.Join(names, ", ")
}
