package llm

import (
	"bytes"
	"encoding/json"
	"log/slog"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
)

func TestARefusedOptionalParameterIsLeftOut(t *testing.T) {
	for name, c := range map[string]struct {
		refusals map[string]string
		// requests is how many it takes to draft two items.
		requests int32
	}{
		"temperature": {map[string]string{"temperature": "Unsupported value: 'temperature' does not support 0 with this model."}, 3},
		"both":        {map[string]string{"temperature": "Temperature must be 1", "response_format": "json_schema is not supported"}, 4},
		"not named":   {map[string]string{"response_format": "invalid request"}, 4},
	} {
		var requests atomic.Int32
		client := New(Config{URL: serve(t, func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			var request map[string]any
			_ = json.NewDecoder(r.Body).Decode(&request)
			for parameter, refusal := range c.refusals {
				if _, sent := request[parameter]; sent {
					http.Error(w, refusal, http.StatusBadRequest)
					return
				}
			}
			message := map[string]string{"content": wording(goodCriterion, goodQuestion)}
			_ = json.NewEncoder(w).Encode(map[string]any{"choices": []any{map[string]any{"message": message}}})
		})})
		for range 2 {
			if got, _, err := client.Draft(t.Context(), prompt()); err != nil || got.Summary != goodSummary {
				t.Errorf("%s: %v, %+v", name, err, got)
			}
		}
		if requests.Load() != c.requests {
			t.Errorf("%s: %d requests, want %d", name, requests.Load(), c.requests)
		}
	}
}

func TestAModelThatKeepsFailingIsOneWarning(t *testing.T) {
	var log bytes.Buffer
	url := serve(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no such model", http.StatusBadRequest) })
	draft := New(Config{URL: url}).Watched(slog.New(slog.NewTextHandler(&log, nil)))
	for i, want := range []int{0, 0, 1, 1, 1} {
		if _, err := draft(t.Context(), prompt()); err == nil || strings.Count(log.String(), "level=WARN") != want {
			t.Fatalf("failure %d: %v, and the log is %q", i+1, err, &log)
		}
	}
	if !strings.Contains(log.String(), "no such model") {
		t.Errorf("the warning lacks the cause: %s", &log)
	}
}
