package retrain

import (
	"fmt"
	"log/slog"
	"reflect"
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/engine/labels"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/text"
	"intake/internal/wire"
)

func TestOnlyWhatPeopleChoseIsAnExample(t *testing.T) {
	issue := &store.PastIssue{
		Labels: []store.Label{
			{Name: "person", By: store.ByPerson}, {Name: "old"}, {Name: "bot", By: store.ByBot}, {Name: "form", By: store.ByForm},
			{Name: "own", By: store.ByIntake}, {Name: "just written"}, {Name: "put back", By: store.ByPerson},
		},
		Assignees: []string{"ada", "bo", "cy"}, OwnAssignee: "bo",
	}
	written := &wire.Written{Labels: []wire.LabelChange{{Name: "Just Written"}, {Name: "put back"}}, Assignee: wire.FieldChange{Name: "cy"}}
	want := labels.Row{
		Labels: []string{"person", "old", "put back"}, Automatic: []string{"bot", "form"}, Own: []string{"own", "just written"},
		Assignees: []string{"ada"}, OwnAssignees: []string{"bo", "cy"},
	}
	if got := rowOf(issue, written); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAHistoryAdaptsItsOwnProjectsTypesUntilItIsRestored(t *testing.T) {
	const project = "acme/shop"
	// This team calls a failure of its plug-ins a question.
	report := func(part string, i int) (title, body string) {
		return fmt.Sprintf("The %s crashes on build %d", part, i), fmt.Sprintf("Steps to reproduce: open the %s. It fails with an error.", part)
	}
	b, s := storetest.New(t)
	ctx, log := t.Context(), slog.New(slog.DiscardHandler)
	var examples []example
	for i := range 150 {
		part, kind := "cart", wire.Bug
		if i%2 == 0 {
			part, kind = "plugin", wire.Question
		}
		key := store.ItemKey("github", fmt.Sprint(i))
		examples = append(examples, example{key: key, kind: kind})
		testkit.Must(t, s.UpdateHistory(ctx, []string{key}, func(_ int, issue *store.PastIssue) {
			*issue = store.PastIssue{Source: "github", ID: fmt.Sprint(i), Project: project, Number: i, State: wire.Closed}
			issue.Title, issue.Body = report(part, i)
		}))
	}
	base, err := classify.Builtin()
	testkit.Must(t, err)
	trainer := &Trainer{Bus: b, Store: s, Base: base, Log: log}
	liveType := func(project, title, body string) wire.Type {
		t.Helper()
		testkit.Must(t, trainer.consider(ctx, 0, "base"))
		models, err := s.Models(ctx)
		testkit.Must(t, err)
		live, err := load(ctx, s, base, models.Live.Object)
		testkit.Must(t, err)
		c, err := classify.New(live, classify.Options{})
		testkit.Must(t, err)
		return c.Classify(classify.Input{Doc: text.Parse(title, body), Project: project}).Type
	}
	testkit.Must(t, (&LabelTrainer{Store: s}).offerTypes(ctx, project, examples))
	title, body := report("plugin", 900)
	if own, other := liveType(project, title, body), liveType("acme/docs", title, body); own != wire.Question || other != wire.Bug {
		t.Errorf("the project's answer is %s, and another's %s", own, other)
	}
	if got := liveType(project, "SQL injection in the login form", "An attacker can exploit it to read every password."); got != wire.Security {
		t.Errorf("a vulnerability is %s", got)
	}
	testkit.Must(t, Restore(ctx, s))
	if got := liveType(project, title, body); got != wire.Bug {
		t.Errorf("after a restore it is %s", got)
	}
}
