package packtools

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/text"
)

// The outcomes of a Check.
const (
	Pass    = "pass"
	Warn    = "warn"
	Fail    = "fail"
	Skipped = "skipped"
)

const (
	fewestExamples = 20
	// maxImbalance is how many times more examples than the median an intent may have.
	maxImbalance = 5
	mostFallback = 0.10
	fewIntents   = 20
	manyIntents  = 150
)

// Check is one item of the checklist.
type Check struct {
	Name     string    `json:"name"`
	Outcome  string    `json:"outcome"`
	Summary  string    `json:"summary"`
	Findings []Finding `json:"findings"`
}

// Finding is something to change. Line is 0 when it is about no one place.
type Finding struct {
	Line    int    `json:"line,omitempty"`
	Message string `json:"message"`
}

func newCheck(name, summary string) *Check { return &Check{name, Pass, summary, []Finding{}} }

func (c *Check) note(outcome string, line int, format string, args ...any) {
	c.Findings = append(c.Findings, Finding{line, fmt.Sprintf(format, args...)})
	if c.Outcome != Fail {
		c.Outcome = outcome
	}
}

// Lint applies the checklist. sample holds real messages for the fallback rate, and may be empty.
func Lint(d *detect.Detector, sample []string) []*Check {
	p := d.Pack()
	return []*Check{overlap(p), fallback(d, sample), balance(p), naming(p), count(p), slots(p)}
}

func overlap(p *pack.Pack) *Check {
	c := newCheck("overlap", "each example and keyword belongs to one intent")
	type place struct {
		intent string
		line   int
	}
	examples, patterns := map[string]place{}, map[string]place{}
	for _, intent := range append(slices.Clone(p.Intents), pack.Intent{Name: "off_topic", Examples: p.OffTopic}) {
		for _, example := range intent.Examples {
			key := plain(example.Text)
			if first, seen := examples[key]; !seen {
				examples[key] = place{intent.Name, example.Line}
			} else if first.intent != intent.Name {
				c.note(Fail, example.Line, "%q is an example of both %s and %s (line %d)", text.Clip(example.Text, 80), intent.Name, first.intent, first.line)
			}
		}
		for _, pattern := range intent.Patterns {
			key := strings.ToLower(pattern.Text)
			if first, seen := patterns[key]; !seen && pattern.Weight > 0 {
				patterns[key] = place{intent.Name, pattern.Line}
			} else if pattern.Weight > 0 && first.intent != intent.Name {
				c.note(Warn, pattern.Line, "%q is a pattern of both %s and %s (line %d)", pattern.Text, intent.Name, first.intent, first.line)
			}
		}
	}
	return c
}

func fallback(d *detect.Detector, sample []string) *Check {
	c := newCheck("fallback", "give --sample FILE to measure the fallback rate")
	if len(sample) == 0 {
		c.Outcome = Skipped
		return c
	}
	unmatched := Unmatched(d, sample)
	rate := float64(len(unmatched)) / float64(len(sample))
	c.Summary = fmt.Sprintf("%.1f%% of %d messages get no intent; the aim is under %.0f%%", 100*rate, len(sample), 100*mostFallback)
	if rate >= mostFallback {
		c.note(Fail, 0, "%d messages get no intent, such as %q; `intake rules discover` groups them", len(unmatched), text.Clip(unmatched[0], 80))
	}
	return c
}

// Unmatched returns the messages that get no intent, or only the pack's default.
func Unmatched(d *detect.Detector, messages []string) []string {
	return slices.DeleteFunc(slices.Clone(messages), func(s string) bool {
		result := d.Detect(s, detect.Options{})
		return result.Intent != nil && !result.Defaulted
	})
}

func balance(p *pack.Pack) *Check {
	c := newCheck("balance", fmt.Sprintf("each intent has at least %d examples, and about as many as the others", fewestExamples))
	sizes := make([]int, len(p.Intents))
	for i, intent := range p.Intents {
		distinct := map[string]bool{}
		for _, example := range intent.Examples {
			distinct[plain(example.Text)] = true
		}
		sizes[i] = len(distinct)
	}
	median := slices.Sorted(slices.Values(sizes))[(len(sizes)-1)/2]
	for i, intent := range p.Intents {
		switch {
		case sizes[i] == 0 && intent.Patterns == nil && intent.Name != p.Default:
			c.note(Fail, intent.Line, "%s has no examples and no patterns, so it is never detected", intent.Name)
		case slices.Max(sizes) == 0: // a pack of patterns alone
		case sizes[i] < fewestExamples:
			c.note(Warn, intent.Line, "%s has only %d of %d examples; `intake rules vary` proposes more", intent.Name, sizes[i], fewestExamples)
		case sizes[i] > maxImbalance*max(median, 1):
			c.note(Warn, intent.Line, "%s has %d examples against a median of %d, so it will win doubtful cases", intent.Name, sizes[i], median)
		}
	}
	return c
}

func naming(p *pack.Pack) *Check {
	c := newCheck("naming", "each name is lower-case words between dots, such as order.cancel")
	form := regexp.MustCompile(`^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\d_]*(\.[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\d_]*)+$`)
	for _, intent := range p.Intents {
		if !form.MatchString(intent.Name) {
			c.note(Warn, intent.Line, "%q should name a thing and an action, with a dot between them", intent.Name)
		}
		for at, r := range intent.Name {
			if r == '.' && p.Index(intent.Name[:at]) >= 0 {
				c.note(Warn, intent.Line, "%s is both an intent and the parent of %s", intent.Name[:at], intent.Name)
			}
		}
	}
	return c
}

func count(p *pack.Pack) *Check {
	n := len(p.Intents)
	c := newCheck("count", fmt.Sprintf("%d intents; a small assistant has %d to 50, a large one up to %d", n, fewIntents, manyIntents))
	if n > manyIntents {
		c.note(Warn, 0, "%d intents are hard to keep apart; split the pack by its top level", n)
	} else if n < fewIntents {
		c.note(Warn, 0, "fewer than %d intents suit a facet, but may not cover an assistant's traffic", fewIntents)
	}
	return c
}

func slots(p *pack.Pack) *Check {
	c := newCheck("slots", "each slot can be filled, and each response names real slots")
	for _, intent := range p.Intents {
		for _, slot := range intent.Slots {
			if !p.Defines(slot.Entity) && slot.Patterns == nil {
				c.note(Warn, slot.Line, "@%s is not under `entities`, so only the answer to a prompt can fill %s", slot.Entity, slot.Name)
			}
			if slot.Required && slot.Default == nil && slot.Prompt == (pack.Phrase{}) {
				c.note(Warn, slot.Line, "required slot %s of %s has no prompt", slot.Name, intent.Name)
			}
		}
		for _, kind := range []string{"success", "slot_missing"} {
			response := intent.Responses[kind]
			for _, placeholder := range detect.Placeholder().FindAllString(response.English+" "+response.Korean, -1) {
				name, _, _ := strings.Cut(strings.Trim(placeholder, "{}"), ".")
				if !slices.ContainsFunc(intent.Slots, func(slot pack.Slot) bool { return slot.Name == name }) {
					c.note(Fail, intent.Line, "the %s response of %s has %s, which is not one of its slots", kind, intent.Name, placeholder)
				}
			}
		}
	}
	return c
}
