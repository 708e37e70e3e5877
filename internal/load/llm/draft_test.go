package llm

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"intake/internal/wire"
)

const (
	plainCriterion = "Given a cart with 3 items, when export to CSV, then cart/export.go writes no empty row"
	plainQuestion  = "Export for which users?"
	goodSummary    = "Exporting a cart of three items adds an empty row."
	goodCriterion  = "Given a cart that has 3 items, when it is exported to CSV, then cart/export.go writes no empty rows"
	goodQuestion   = "Which users is the export for?"
	apiKey         = "key-for-the-fake"
)

func intake() *wire.Intake {
	in := &wire.Intake{Title: "Export a cart as CSV", Body: `A cart with 3 items gets an empty row from cart/export.go on port 8080.
1. Open the window.
7. Wait 250 ms, or 10,000 rows, with exportCart() and --dry-run in v2.13.1.
Ask @maria, see https://example.com/issues/77 and #41.`}
	in.Type, in.Risk, in.ScopeHints = "idea", "LOW", []string{"cart/rows.go"}
	in.ACCandidates, in.OpenQuestions = []string{plainCriterion}, []string{plainQuestion}
	in.Details.Question = plainQuestion
	return in
}

func prompt() *Prompt { return NewPrompt(intake(), "") }

func wording(criterion, question string) string {
	data, _ := json.Marshal(map[string]string{"summary": goodSummary, "criterion_1": criterion, "question_1": question})
	return string(data)
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// answering is a chat completions server that always says content.
func answering(t *testing.T, content string) string {
	return serve(t, func(w http.ResponseWriter, r *http.Request) {
		var request struct {
			Model    string
			Messages []struct{ Content string }
			Format   struct{ Type string } `json:"response_format"`
		}
		err := json.NewDecoder(r.Body).Decode(&request)
		if err != nil || r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer "+apiKey ||
			request.Model != "small" || request.Format.Type != "json_schema" || !strings.Contains(request.Messages[1].Content, plainCriterion) {
			t.Errorf("wrong request to %s: %+v (%v)", r.URL, request, err)
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": map[string]string{"content": content}}}})
	})
}

func redraft(url string, in *wire.Intake) error {
	lines, _, err := New(Config{URL: url, Model: "small", APIKey: apiKey}).Draft(context.Background(), NewPrompt(in, ""))
	lines.Apply(&in.Draft)
	return err
}

func TestOnlyTheLinesChange(t *testing.T) {
	want := intake()
	want.Summary, want.ModelDrafted, want.ACCandidates[0] = goodSummary, true, goodCriterion
	want.OpenQuestions[0], want.Details.Question = goodQuestion, goodQuestion
	const unasked = `{"type": "bug", "ready": true, "question_2": "Which cart?", "spec": "Export a cart.", `
	url := answering(t, "```json\n"+unasked+wording(goodCriterion, goodQuestion)[1:]+"\n```")
	for _, path := range []string{"", "/v1", "/v1/", "/v1/chat/completions"} {
		in := intake()
		before := *in
		if err := redraft(url+path, in); err != nil || !reflect.DeepEqual(in, want) {
			t.Errorf("%s: %v, %+v", path, err, in.Draft)
		}
		if !reflect.DeepEqual(&before, intake()) {
			t.Error("a copy of the Intake changed too")
		}
	}
}

func TestALineThatFailsStaysPlainAlone(t *testing.T) {
	for _, question := range []string{"", "Export it.", "Which export? For which users?", "What is your password?", "Is the export for Redis users?"} {
		in := intake()
		err := redraft(answering(t, wording(goodCriterion, question)), in)
		if err != nil || in.ACCandidates[0] != goodCriterion || in.Details.Question != plainQuestion || in.OpenQuestions[0] != plainQuestion {
			t.Errorf("%q: %v, %+v", question, err, in.Draft)
		}
	}
}

func TestCriteriaAreAddedOnceAndUpToFour(t *testing.T) {
	const added = "Given a cart, when it is exported on port 8080, then no row is empty"
	got, _ := prompt().accept(map[string]any{"criterion_2": added, "criterion_3": added, "criterion_4": plainCriterion, "criterion_5": goodCriterion})
	if !reflect.DeepEqual(got.Added, []string{added}) || len(got.Replaced) > 0 {
		t.Errorf("%+v", got)
	}
}

func TestACriterionAboutSomethingElseReplacesNothing(t *testing.T) {
	const other = "Given port 8080, when the window opens, then it waits 250 ms"
	if got, _ := prompt().accept(map[string]any{"criterion_1": other}); !reflect.DeepEqual(got.Added, []string{other}) || len(got.Replaced) > 0 {
		t.Errorf("%+v", got)
	}
}

func TestGrounding(t *testing.T) {
	p := prompt()
	for why, endings := range map[string][]string{
		"": {
			"with three Items", "after 250 milliseconds", "after 250ms", "at 10000 rows", "at 10k rows", "at ten thousand rows", "in 2.13",
			"in version 2.13.1", "in `exportCart`", "in export.go", `in cart\rows.go`, "with --dry-run", "as CSVs", "in one place",
			"and isn't re-exported", "in the UI. Nothing else is wrong",
		},
		"number": {
			"on port 80", "after 250 seconds", "after one second", "at 7 rows", "at 77 rows", "at 13 rows", "in 2.13.2", "at five rows",
			"at 3 million rows", "at 3%", "twice",
		},
		"name or path": {
			"in Redis", "in redis", "and. Redis fails", "on Windows", "in db/rows.go", "in cart/export.py", "in /export", "in exportRows",
			"in `flush`", "with --force", "in .env", "for Alice", "and. Sentry fails", "as utf8", "in S3", "at ٤ rows", "in cart_rows",
		},
		"mention or a link": {
			"for @maria", "(@maria)", "at https://example.com/issues/77", "at example.com", "as in #41", "<!channel>", "[here](cart)",
			"<a href=cart>", "for maria@example.fr",
		},
		"hidden character": {"for @\u200bmaria"},
		"too long":         {strings.Repeat("row ", 200)},
	} {
		for _, ending := range endings {
			err := p.check(sourceOf(p.texts()...), slot{kind: summary}, "The exported cart has an empty row "+ending+".")
			if (err == nil) != (why == "") || err != nil && !strings.Contains(err.Error(), why) {
				t.Errorf("%q: want %q, got %v", ending, why, err)
			}
		}
	}
}

func TestThePromptHoldsNothingOfOtherItemsOrPeople(t *testing.T) {
	in := intake()
	in.Duplicates, in.Links = []wire.Duplicate{{ID: "secret", Private: true}}, []wire.Link{{Repo: "acme/secret"}}
	in.Owners, in.Author, in.Labels, in.Count = []string{"@secret"}, "secret", []string{"secret"}, 9
	if p := NewPrompt(in, ""); p.Key() != prompt().Key() {
		t.Error(p)
	}
}

func TestAnAnswerOutsideTheSchemaIsNotAskedForAgain(t *testing.T) {
	for _, answer := range []string{"Sure! Here it is.", `["a"]`, `{"risk": "HIGH"}`, "null"} {
		in := intake()
		if err := redraft(answering(t, answer), in); !wire.IsPermanent(err) || !reflect.DeepEqual(in, intake()) {
			t.Errorf("%s: %v, %+v", answer, err, in.Draft)
		}
	}
}

func TestServerFaultsAreNamedWithoutTheKey(t *testing.T) {
	elsewhere := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the redirect was followed") })
	for status, why := range map[int]string{401: "api_key", 500: "500", 307: "307", 200: "not a chat completion"} {
		url := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", elsewhere)
			http.Error(w, "no luck with "+apiKey, status)
		})
		if err := redraft(url, intake()); err == nil || !strings.Contains(err.Error(), why) || strings.Contains(err.Error(), apiKey) {
			t.Errorf("%d: %v", status, err)
		}
	}
	if err := redraft("no scheme", intake()); err == nil || !strings.Contains(err.Error(), "draft.llm.url") {
		t.Error(err)
	}
}

func TestDeadline(t *testing.T) {
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	if _, _, err := New(Config{URL: url, Timeout: 20 * time.Millisecond}).Draft(t.Context(), prompt()); !errors.Is(err, context.DeadlineExceeded) {
		t.Error(err)
	}
}
