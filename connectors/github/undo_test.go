package github

import (
	"strings"
	"testing"
	"time"

	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func (i *item) undo(since time.Time) string {
	i.t.Helper()
	undone, err := i.Undo(i.t.Context(), &i.record, since, func() error { return nil })
	if err != nil {
		i.t.Fatal(err)
	}
	return strings.Join(undone.Taken, ", ") + " | " + strings.Join(undone.Left, ", ")
}

func TestUndoReturnsToHowThingsWere(t *testing.T) {
	start := time.Now()
	i := newRig(t).commented()
	i.apply("needs-triage")
	// GitHub dates events to the second.
	since := time.Now().Truncate(time.Second).Add(time.Second)
	time.Sleep(time.Until(since))
	i.apply("question")
	i.apply("bug")

	equal(t, "undone", i.undo(since), "put back label needs-triage, removed label bug | ")
	equal(t, "undone again", i.undo(since), " | ")
	i.wantLabels("needs-triage")
	i.onlyComment()
	equal(t, "undone from the start", i.undo(start), "removed label needs-triage, deleted the comment | ")
}

func TestUndoLeavesWhatAPersonTouched(t *testing.T) {
	start := time.Now()
	r := newRig(t)
	i := r.commented()
	i.apply("bug", "area/cart")
	r.fake.Unlabel(shop, 1, githubfake.TokenUser, "bug")
	r.fake.Label(shop, 1, githubfake.TokenUser, "bug")
	r.fake.EditComment(shop, 1, i.onlyComment().ID, "Agreed.\n"+i.onlyComment().Body)
	equal(t, "undone", i.undo(start), "removed label area/cart | label bug, the comment")
	i.wantLabels("bug")

	opened := r.alert("disk")
	opened.apply("bug")
	r.fake.Comment(shop, 2, maintainer, "On it.")
	equal(t, "an opened issue", opened.undo(start), " | the issue")

	answer := r.file()
	answer.Kind, answer.Answers, answer.Text = wire.Say.On(connectorName), "1", "Done."
	answer.record.Kind = answer.Kind
	answer.apply()
	equal(t, "an answer", answer.undo(start), "deleted the comment | ")
}
