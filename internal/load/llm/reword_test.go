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
	goodCriterion  = "Given a cart that has 3 items, when it is exported to CSV, then cart/export.go writes no empty rows"
	goodQuestion   = "Which users is the export for?"
	apiKey         = "key-for-the-fake"
)

func intake() *wire.Intake {
	in := &wire.Intake{Title: "Export a cart as CSV", Body: "A cart with 3 items gets an empty row from cart/export.go on port 8080."}
	in.Type, in.Risk = "idea", "LOW"
	in.ACCandidates, in.OpenQuestions = []string{plainCriterion}, []string{plainQuestion}
	in.Details.Question = plainQuestion
	in.Details.Units = []wire.Unit{{N: 1, AC: plainCriterion}}
	return in
}

func wording(criterion, question string) string {
	data, _ := json.Marshal(map[string]string{"criterion_1": criterion, "question_1": question})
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

func reword(url string, in *wire.Intake) error {
	return New(Config{URL: url, Model: "small", APIKey: apiKey}).Reword(context.Background(), in)
}

func TestOnlyWordingChanges(t *testing.T) {
	want := intake()
	want.ACCandidates[0], want.Details.Units[0].AC = goodCriterion, goodCriterion
	want.OpenQuestions[0], want.Details.Question = goodQuestion, goodQuestion
	url := answering(t, "```json\n"+wording(goodCriterion, goodQuestion)+"\n```")
	for _, path := range []string{"", "/v1", "/v1/", "/v1/chat/completions"} {
		in := intake()
		before := *in
		if err := reword(url+path, in); err != nil || !reflect.DeepEqual(in, want) {
			t.Errorf("%s: %v, %+v", path, err, in.Draft)
		}
		if !reflect.DeepEqual(&before, intake()) {
			t.Error("a copy of the Intake changed too")
		}
	}
}

func TestBadAnswersLeaveThePlainDraft(t *testing.T) {
	with := func(old, instead string) string {
		return wording(strings.Replace(goodCriterion, old, instead, 1), goodQuestion)
	}
	for answer, why := range map[string]string{
		"Sure! Here it is.":                      "schema",
		`{"criterion_1": ["a"]}`:                 "schema",
		`{"criterion_1": "a", "risk": "HIGH"}`:   "criterion_1",
		`{"criterion_1": "a", "a": "", "b": ""}`: "schema",
		with("3 items", "3 items on port 80"):    "not in the input",
		with("rows", "rows in ten seconds"):      "not in the input",
		with("rows", "rows to db/rows.go"):       "not in the input",
		with("rows", "rows to Redis"):            "not in the input",
		with("rows", "rows, @everyone"):          "not in the input",
		with("3 items", "some items"):            "drops",
		with("no empty", "empty"):                "negation",
		with("Given", "With"):                    "Given",
		wording(goodCriterion, ""):               "missing",
		wording(goodCriterion, "Which? Why?"):    "number of questions",
		wording(goodCriterion, "Is it a cart?"):  "something else",
	} {
		in := intake()
		if err := reword(answering(t, answer), in); err == nil || !strings.Contains(err.Error(), why) || !reflect.DeepEqual(in, intake()) {
			t.Errorf("%s: want %q and no change, got %v, %+v", answer, why, err, in.Draft)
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
		if err := reword(url, intake()); err == nil || !strings.Contains(err.Error(), why) || strings.Contains(err.Error(), apiKey) {
			t.Errorf("%d: %v", status, err)
		}
	}
	if err := reword("no scheme", intake()); err == nil || !strings.Contains(err.Error(), "draft.llm.url") {
		t.Error(err)
	}
}

func TestDeadline(t *testing.T) {
	url := serve(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	client, in := New(Config{URL: url, Timeout: 20 * time.Millisecond}), intake()
	if err := client.Reword(context.Background(), in); !errors.Is(err, context.DeadlineExceeded) || !reflect.DeepEqual(in, intake()) {
		t.Errorf("%v, %+v", err, in.Draft)
	}
	if err := client.Reword(context.Background(), &wire.Intake{Title: "thanks!"}); err != nil {
		t.Errorf("with nothing to reword: %v", err)
	}
}
