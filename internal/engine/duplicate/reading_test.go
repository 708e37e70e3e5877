package duplicate

import (
	"bytes"
	"fmt"
	"reflect"
	"testing"

	"intake/internal/wire"
)

func TestAnIndexOfBriefsAnswersAsOneThatReadTheTexts(t *testing.T) {
	const form = "### What happened\n%s\n### Checklist\nI have searched the earlier issues\n"
	var entries []Entry
	for n, subject := range []string{"checkout", "invoice", "search", "login", "export", "avatar", "coupon", "checkout", "invoice"} {
		body := fmt.Sprintf(form, "The "+subject+" page hangs since #1234.\npanic: nil map in "+subject+"\n\ngoroutine 1 [running]:\nmain.run()\n\t/app/main.go:7")
		entries = append(entries,
			Entry{ID: fmt.Sprint("issue", n), Source: "github", Project: "shop", Title: "The " + subject + " hangs", Body: body, Lasting: true},
			Entry{ID: fmt.Sprint("alert", n), Source: "alerts", Project: subject, Title: "HighLatency", State: wire.Open, Alert: true},
			Entry{ID: fmt.Sprint("chat", n), Source: "slack", Body: "\nis the " + subject + " down?\nit hangs for me", Complaint: true})
	}
	reader, told := NewIndex(100), NewIndex(100)
	for _, e := range entries {
		reader.Add(e)
		brief := reader.Brief(e)
		if e.Title != "" && brief.Body != "" {
			t.Errorf("the brief of %s has its body", e.ID)
		}
		told.Add(brief)
	}
	for _, e := range entries[3:] {
		if want, got := reader.Similar(e, 3), told.Similar(e, 3); len(want) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s is like\n%+v, want\n%+v", e.ID, got, want)
		}
	}
	if want, got := reader.projects[projectKey{"github", "shop"}].lines, told.projects[projectKey{"github", "shop"}].lines; !reflect.DeepEqual(got, want) {
		t.Errorf("the lines are counted as %v, want %v", got, want)
	}
}

func TestADamagedReadingBreaksNoSearch(t *testing.T) {
	x := NewIndex(10)
	first := Entry{ID: "1", Title: "The checkout hangs"}
	x.Add(first)
	damaged := x.Brief(first)
	damaged.ID, damaged.Reading.InTitle = "2", 255
	damaged.Reading.Terms = append(damaged.Reading.Terms, bytes.Repeat([]byte{0xFF}, 4001)...)
	x.Add(damaged)
	if found := x.Similar(Entry{ID: "3", Title: "Checkout hangs again"}, 3); len(found) != 2 {
		t.Errorf("found %+v", found)
	}
}
