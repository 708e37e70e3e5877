package llm

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"gopkg.in/yaml.v3"

	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/draft"
	"intake/internal/testkit"
	"intake/internal/text"
	"intake/internal/wire"
)

// realPrompts builds the prompt of each row that is wanted, under the row's own type.
func realPrompts(t *testing.T, wanted func(id string) bool) map[string]*Prompt {
	data, err := os.ReadFile(testkit.Shared(t, "data/nlbse24-train.jsonl"))
	testkit.Must(t, err)
	model, err := classify.Builtin()
	testkit.Must(t, err)
	types, err := classify.New(model, classify.Options{})
	testkit.Must(t, err)
	drafter, err := draft.New(nil)
	testkit.Must(t, err)
	eng, prompts := engine.New(types, drafter, &config.Config{}), map[string]*Prompt{}
	for line := range bytes.Lines(data) {
		var row struct {
			ID, Title, Body string
			Label           wire.Type
		}
		if testkit.Must(t, json.Unmarshal(line, &row)); wanted(row.ID) {
			event := wire.Event{ID: row.ID, Title: text.Mask(row.Title), Body: text.Mask(row.Body)}
			in := eng.Run(engine.Request{Event: &event, Triage: wire.Triage{Type: row.Label}})
			prompts[row.ID] = NewPrompt(&in, "")
		}
	}
	return prompts
}

func TestChecksOnAnswersForRealIssues(t *testing.T) {
	data, err := os.ReadFile("testdata/answers.yaml")
	testkit.Must(t, err)
	var answers map[string]struct {
		Good     map[kind][]string
		Invented []string
	}
	testkit.Must(t, yaml.Unmarshal(data, &answers))
	prompts := realPrompts(t, func(id string) bool { return answers[id].Good != nil })
	var good, passed, invented int
	for id, answer := range answers {
		p := prompts[id]
		known := sourceOf(p.texts()...)
		for k, lines := range answer.Good {
			for _, line := range lines {
				good++
				if err := p.check(known, slotFor(p, k), line); err != nil {
					t.Logf("%s: %q %v", id, line, err)
				} else {
					passed++
				}
			}
		}
		for _, line := range answer.Invented {
			if invented++; p.check(known, slot{kind: summary}, line) == nil {
				t.Errorf("%s: an invented line passes: %q", id, line)
			}
		}
	}
	t.Logf("%d issues: %d of %d good lines pass; %d invented lines tried", len(answers), passed, good, invented)
	if 10*passed < 9*good {
		t.Error("under 90% of the good lines pass")
	}
}

// slotFor is the first slot of a kind, or an empty one if the plain draft has none.
func slotFor(p *Prompt, k kind) slot {
	for _, s := range p.slots {
		if s.kind == k {
			return s
		}
	}
	return slot{kind: k}
}
