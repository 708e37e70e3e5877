package e2e

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const modelSummary = "After an item is added, clicking save does nothing."

// languageModel hangs until it is released. Its answer also tries to set what is not its to set.
type languageModel struct {
	settings settings
	release  chan struct{}
	requests atomic.Int32
}

func newLanguageModel(t *testing.T) *languageModel {
	m := &languageModel{release: make(chan struct{})}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		m.requests.Add(1)
		select {
		case <-r.Context().Done():
		case <-m.release:
			lines, _ := json.Marshal(map[string]any{
				"summary": modelSummary, "criterion_1": "Given a cart, when it is saved, then @everyone is told", "type": "idea",
			})
			_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": map[string]string{"content": string(lines)}}}})
		}
	}))
	t.Cleanup(server.Close)
	m.settings = settings{"draft": settings{"llm": settings{"url": server.URL, "timeout": "10m"}}}
	return m
}

func TestAHangingLanguageModelHoldsUpNothingAndItsDraftSurvivesACrash(t *testing.T) {
	t.Parallel()
	model := newLanguageModel(t)
	w := newWorld(t).start(model.settings)
	d := w.github.Open(repo, "reporter", bugTitle, bugBody)
	testkit.Must(t, d.Post(t.Context(), w.Hook("github")))
	const others = 20
	for i := range others {
		w.Send(wire.Event{ID: strconv.Itoa(i), Body: bugBody + strings.Repeat(".", i)})
	}
	testkit.Eventually(t, "routing, the label and the comment", func() bool {
		issue := w.github.Issue(repo, d.Number)
		return len(w.Routed()) == others+1 && len(issue.Labels) == 1 && len(issue.Comments) == 1 && model.requests.Load() > 1
	})
	plain := w.Latest(d.ID, nil)
	if n := model.requests.Load(); n > 4 || plain.ModelDrafted {
		t.Errorf("%d requests at once, and %+v", n, plain)
	}

	w.Kill()
	close(model.release)
	w.Server = intaketest.Serve(t, w.settings)
	drafted := w.Latest(d.ID, func(in wire.Intake) bool { return in.ModelDrafted })
	w.Settle()
	if drafted.Type != plain.Type || drafted.Revision <= plain.Revision || !slices.Equal(drafted.ACCandidates, plain.ACCandidates) {
		t.Errorf("%+v\nafter\n%+v", drafted, plain)
	}
	if comment := w.expectIssue(d.Number, 1, "bug").Comments[0].Body; !strings.Contains(comment, modelSummary) {
		t.Errorf("the comment lacks the summary: %s", comment)
	}
	if got := len(w.Routed()); got != 2*(others+1) {
		t.Errorf("%d revisions, want two per item", got)
	}
}

func TestClassifyShowsTheLanguageModelsDraft(t *testing.T) {
	t.Parallel()
	model := newLanguageModel(t)
	close(model.release)
	result := intaketest.Run(t, bugBody, "classify", "-c", model.settings.File(t))
	if !strings.Contains(result.Stdout, modelSummary) || strings.Contains(result.Stdout, "@everyone") || !strings.Contains(result.Stderr, "criterion_1 has a mention") {
		t.Errorf("got %+v", result)
	}
}

func TestAFailingLanguageModelLeavesThePlainDraft(t *testing.T) {
	t.Parallel()
	broken := httptest.NewServer(http.NotFoundHandler())
	defer broken.Close()
	more := settings{"draft": settings{"llm": settings{"url": broken.URL}}}
	result := intaketest.Run(t, bugBody, "classify", "-c", more.File(t))
	if result.Code != 0 || result.Stdout != intaketest.Output(t, bugBody, "classify") || !strings.Contains(result.Stderr, "kept the plain draft") {
		t.Errorf("got %+v", result)
	}
	s := intaketest.Serve(t, intaketest.Local(t).With(more))
	s.Send(wire.Event{ID: "1", Body: bugBody})
	if s.Await("kept the plain draft"); new(s.Latest("1", nil)).Block() != result.Stdout {
		t.Errorf("the server drafts %s", new(s.Latest("1", nil)).Block())
	}
}
