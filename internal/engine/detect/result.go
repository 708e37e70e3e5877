package detect

import (
	"fmt"
	"slices"
	"strings"

	"intake/internal/engine/pack"
)

// Result is a pack's answer about one text.
type Result struct {
	Pack       string  `json:"pack"`
	Intent     *string `json:"intent" jsonschema:"null below the threshold."`
	Confidence float64 `json:"confidence" jsonschema:"The probability that the best intent is right."`
	Level      string  `json:"level" jsonschema:"high from 0.8, medium from 0.6, else low."`
	Defaulted  bool    `json:"defaulted,omitempty" jsonschema:"Nothing spoke for any intent, so this is the pack's default."`

	Slots   map[string]any `json:"slots"`
	Missing []string       `json:"missing,omitempty" jsonschema:"The required slots that have no value."`
	Prompt  string         `json:"prompt,omitempty" jsonschema:"One question: for the first missing slot, or about which intent was meant."`
	// Response is the success template, the slot_missing one, or the fallback's.
	Response string `json:"response,omitempty"`

	Suggestions []Suggestion   `json:"suggestions" jsonschema:"The likeliest intents, best first."`
	Signals     []string       `json:"signals" jsonschema:"What moved the answer."`
	Combination []string       `json:"combination,omitempty" jsonschema:"Intents that are needed together."`
	Info        map[string]any `json:"info,omitempty" jsonschema:"What the pack says about the intent."`
	Subject     string         `json:"subject,omitempty" jsonschema:"The NATS request subject that carries the intent out."`
}

// Suggestion is an intent that the text may have.
type Suggestion struct {
	Intent     string  `json:"intent"`
	Confidence float64 `json:"confidence"`
}

func newResult(p *pack.Pack, confidence float64) Result {
	return Result{
		Pack: p.Name, Confidence: round(confidence), Level: Level(round(confidence)),
		Slots: map[string]any{}, Suggestions: []Suggestion{}, Signals: []string{},
	}
}

// Level puts a confidence in a word.
func Level(confidence float64) string {
	switch {
	case confidence >= 0.8:
		return "high"
	case confidence >= 0.6:
		return "medium"
	}
	return "low"
}

// minOffered is the least confidence at which an intent is offered in a question.
const minOffered = 0.02

// clarify says what to ask about a text that got no intent.
func (d *Detector) clarify(result *Result, j decision, s string) {
	if fallback := d.pack.Fallback; fallback != nil {
		result.Response = fallback.Responses["success"].For(s)
	}
	var names, offers []string
	for _, i := range j.ranked[:min(3, len(j.ranked))] {
		if c := j.confidence[i]; c >= minOffered && c >= j.confidence[j.ranked[0]]/8 {
			names = append(names, d.pack.Intents[i].Name)
			offers = append(offers, fmt.Sprintf("%s (%.0f%%)", d.pack.Intents[i].Name, 100*c))
		}
	}
	if len(offers) == 0 {
		return
	}
	for _, q := range d.pack.Questions {
		if len(q.Between) == 2 && len(names) > 1 && slices.Contains(q.Between, names[0]) && slices.Contains(q.Between, names[1]) {
			result.Prompt = q.Ask.For(s)
			return
		}
	}
	result.Prompt = strings.Replace(say("did_you_mean", s), "{intents}", strings.Join(offers, say("or", s)), 1)
}

// alsoNeeded asks about an intent that lost, but that the text showed signs of.
func (d *Detector) alsoNeeded(j decision, s string) string {
	for _, q := range d.pack.Questions {
		if i := d.pack.Index(q.Between[0]); len(q.Between) == 1 && i != j.ranked[0] && j.evidence.weights[i] > 0 {
			return q.Ask.For(s)
		}
	}
	return ""
}

// Listing describes an intent to someone who wants to know what they can say.
type Listing struct {
	Intent      string   `json:"intent"`
	Description string   `json:"description,omitempty"`
	Patterns    []string `json:"patterns"`
	Examples    []string `json:"examples" jsonschema:"The first five."`
	Slots       []string `json:"slots"`
	Subject     string   `json:"subject,omitempty"`
}

// Intents lists the pack's intents in its order.
func (d *Detector) Intents() []Listing {
	var all []Listing
	for _, intent := range d.pack.Intents {
		l := Listing{intent.Name, intent.Description, []string{}, []string{}, []string{}, intent.Subject}
		for _, pattern := range intent.Patterns {
			if pattern.Weight > 0 {
				l.Patterns = append(l.Patterns, pattern.Text)
			}
		}
		for _, example := range intent.Examples[:min(5, len(intent.Examples))] {
			l.Examples = append(l.Examples, example.Text)
		}
		for _, slot := range intent.Slots {
			l.Slots = append(l.Slots, slot.Name)
		}
		all = append(all, l)
	}
	return all
}
