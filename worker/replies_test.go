package worker

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

const (
	asking    = "github: {token: t, write: true, comment: useful, labels: {needs-info: needs-info}}"
	stepsText = "1. Open the orders page\n2. Click Export\n\nThe page goes blank."
)

func report7(title, body string) wire.Event {
	return wire.Event{ID: "7", Source: "github", Project: "acme/shop", Author: "ann", Title: title, Body: body, Origin: issue}
}

func replyTo7(author, words string) wire.Event {
	return wire.Event{ID: "7", Source: "github", Update: &wire.Update{Comment: &wire.Comment{ID: wire.Hash(author, words), Author: author, Text: words}}}
}

func (r *rig) item7() *store.Item {
	item, err := r.Store.Item(r.t.Context(), "github", "7")
	testkit.Must(r.t, err)
	return item
}

func TestTheAuthorIsAskedOnce(t *testing.T) {
	r, thin := newRig(t, asking), report7("App crashes", "It crashes. Please fix.")
	r.send(thin, report7("App crashes", "It crashes. "+stepsText), thin)
	var got []bool
	for _, action := range r.actions() {
		got = append(got, len(action.Asks()) > 0, slices.Contains(action.Labels, "needs-info"))
	}
	if want := "[true true false false false false]"; fmt.Sprint(got) != want {
		t.Errorf("questions and labels: got %v, want %s", got, want)
	}
	r.expect("[false true false]", func(in wire.Intake) any { return in.Ready })
}

func TestRepliesAreBoundedAndErasedWithTheItem(t *testing.T) {
	r := newRig(t, asking)
	r.send(report7("App crashes", "It crashes. Please fix."))
	for n := range maxReplies + 2 {
		r.send(replyTo7("ann", fmt.Sprintf("Version 2.%d.1\n\n<!-- %s -->", n, strings.Repeat("x", maxReplyBytes))))
	}
	if replies := r.item7().Replies; len(replies) != maxReplies || len(replies[0]) > maxReplyBytes {
		t.Fatalf("%d replies are kept", len(replies))
	}
	r.send(wire.Event{ID: "7", Source: "github", State: wire.Deleted})
	if item := r.item7(); item.Replies != nil || item.Intake.Report != nil {
		t.Errorf("the deleted item holds %+v", item)
	}
}

func TestARealAnswerReplacesAStoredPromise(t *testing.T) {
	const answer = "CSV only, from the billing page, for account owners."
	r := newRig(t, "")
	r.send(report7("It would be nice if we could add a feature to export reports", ""), replyTo7("ann", "Let me check"))
	item := r.item7()
	if item.Asked == "" || item.Answer != "" || len(r.all()) != 1 {
		t.Fatalf("after a promise: %+v", item)
	}
	// This is what the first release stored.
	item.Answer = "Let me check"
	batch, err := r.Store.Prepare(&store.Change{Item: item})
	testkit.Must(t, err)
	testkit.Must(t, r.Store.Commit(t.Context(), batch))

	r.send(replyTo7("ann", answer), replyTo7("ann", "PDF as well, on Mondays."))
	if item := r.item7(); item.Answer != answer || len(item.Intake.OpenQuestions) != 0 {
		t.Errorf("after the answer: %+v", item)
	}
}

func TestADuplicatesTitleStaysWithItsReaders(t *testing.T) {
	for name, c := range map[string]struct {
		earlierPrivate, laterPrivate bool
		project, body                string
		shown                        bool
	}{
		"public":            {false, false, "acme/other", bugText, true},
		"the same readers":  {true, true, "acme/shop", bugText, true},
		"private to public": {true, false, "acme/shop", bugText, false},
		"another project":   {true, true, "acme/other", bugText, false},
		"sensitive":         {false, false, "acme/shop", bugText + " This is an XSS vulnerability.", false},
	} {
		r := newRig(t, "")
		earlier := wire.Event{ID: "1", Source: "x", Project: c.project, Title: "Save does nothing", Body: c.body, Private: &c.earlierPrivate}
		closed := earlier
		closed.State = wire.Closed
		r.send(earlier, closed, wire.Event{ID: "2", Source: "x", Project: "acme/shop", Title: earlier.Title, Body: bugText, Private: &c.laterPrivate})
		if found := r.last().Duplicates; len(found) != 1 || found[0].State != wire.Closed || (found[0].Title != "") != c.shown {
			t.Errorf("%s: got %+v", name, found)
		}
	}
}
