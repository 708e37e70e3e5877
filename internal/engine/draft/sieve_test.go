package draft

import (
	"testing"
	"testing/fstest"

	"intake/internal/testkit"
	"intake/internal/text"
)

func TestTheSieveChangesNoAnswerOnRealRows(t *testing.T) {
	unsieved := *builtIn()
	unsieved.mayBeSecurity = &sieve{open: true}
	for _, r := range sharedRows(t, "types-train.jsonl", "nlbse24-train.jsonl") {
		if doc := text.Parse(r.Title, r.Body); builtIn().MentionsSecurity(doc) != unsieved.MentionsSecurity(doc) {
			t.Errorf("%s: the sieve changes the answer", r.ID)
		}
	}
}

func TestATeamsSecurityWordsPassTheSieve(t *testing.T) {
	if builtIn().mayBeSecurity.passes("The button is blue") {
		t.Error("the built-in sieve passes everything")
	}
	for phrase, body := range map[string]string{
		"Zorblat leak": "a ZORBLAT-leak", "dont log": "we don't log it", "уязвимость": "это уязвимость", "p0": "a P0", "$endpoint": "see /admin",
	} {
		d, err := New(fstest.MapFS{"draft.yaml": {Data: []byte("words:\n  +security: " + phrase)}})
		testkit.Must(t, err)
		if !d.MentionsSecurity(text.Parse("", body)) {
			t.Errorf("%q is not found in %q", phrase, body)
		}
	}
}
