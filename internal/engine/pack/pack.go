// Package pack reads a taxonomy from one YAML file and finds its keywords and
// regexes in text.
//
// Parse refuses a bad pack with file, line and cause, and refuses quickly past
// its limits. A parsed Pack is never changed, and is safe for concurrent use.
// Matching costs one pass over the text, however many keywords there are.
package pack

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// The limits of a pack.
const (
	MaxBytes   = 8 << 20
	MaxIntents = 1000
	// MaxValues bounds the YAML values that are read, counting an alias's each time it is used.
	MaxValues = 500_000
	// MaxPatternBytes bounds one keyword or regex.
	MaxPatternBytes = 2000
)

// DefaultThreshold is the confidence below which a pack gives no intent, unless it sets its own.
const DefaultThreshold = 0.7

// Pack is one taxonomy.
type Pack struct {
	Name, Description string
	// File is the name that errors and findings use.
	File      string
	Threshold float64
	// Default is the intent of a text that shows none, or "".
	Default string
	// Precedence makes the first listed intent win among those with a strong pattern in the text.
	Precedence bool
	// MaxWords, unless 0, is the length above which a text shows no intent.
	MaxWords int
	// Names finds the thing that a text names, for Conditions; it may be nil.
	Names   *Matcher
	Intents []Intent
	// Fallback is the intent, if any, that stands for "none of these". It is not among Intents.
	Fallback *Intent
	// OffTopic holds examples that must get no intent, the fallback's included.
	OffTopic     []Example
	Entities     map[string]*Entity
	Combinations []Combination
	Questions    []Question
	// Patterns holds every intent's keywords and regexes, in the file's order.
	Patterns []*Pattern
	// Warnings tell what an imported file holds that a pack cannot.
	Warnings []error

	matcher *Matcher
}

// Intent is one class of a taxonomy. Dots in its name make a hierarchy.
type Intent struct {
	Name, Description string
	Line              int
	Patterns          []*Pattern
	// Conditions are signals that come from the repository, not from the text.
	Conditions []Condition
	Examples   []Example
	Slots      []Slot
	// Responses holds the "success" and "slot_missing" templates, and any that a caller defines.
	Responses map[string]Phrase
	// Subject is the NATS request subject that carries the intent out, or "".
	Subject string
	// Info is passed through to the result.
	Info map[string]any
}

// Example is a text that a pack's author labelled.
type Example struct {
	Text string
	Line int
}

// Condition is evidence that holds when the thing that a text names does, or does not, exist.
type Condition struct {
	Signal string
	Exists bool
	Weight float64
}

// Combination names intents that are often needed together.
type Combination struct {
	Name    string
	Intents []string
	// Triggers call for the whole combination; it is also chosen when each of its intents shows.
	Triggers *Matcher
	Line     int
}

// Question tells two intents apart. With one intent, it asks whether that one is needed too.
type Question struct {
	Between []string
	Ask     Phrase
	Line    int
}

// Phrase is something to say, in English and optionally in Korean.
type Phrase struct{ English, Korean string }

// For returns the wording in the language of text.
func (p Phrase) For(text string) string {
	isHangul := func(r rune) bool { return r >= 0x1100 && unicode.Is(unicode.Hangul, r) }
	if p.English == "" || p.Korean != "" && strings.ContainsFunc(text, isHangul) {
		return p.Korean
	}
	return p.English
}

// Match returns the first place of each of the pack's patterns in text.
func (p *Pack) Match(text string) []Hit { return p.matcher.First(text) }

// Index returns the place of the named intent in Intents, or -1.
func (p *Pack) Index(name string) int {
	return slices.IndexFunc(p.Intents, func(intent Intent) bool { return intent.Name == name })
}

// Fold returns the pack without one in every few of each intent's examples, and those examples by intent.
func (p *Pack) Fold(fold, folds int) (*Pack, [][]Example) {
	rest := *p
	rest.Intents = slices.Clone(p.Intents)
	held := make([][]Example, len(p.Intents))
	for i, intent := range p.Intents {
		rest.Intents[i].Examples = nil
		for j, example := range intent.Examples {
			if j%folds == fold {
				held[i] = append(held[i], example)
			} else {
				rest.Intents[i].Examples = append(rest.Intents[i].Examples, example)
			}
		}
	}
	return &rest, held
}

// Error is the reason why a pack, or a part of an imported one, was refused.
type Error struct {
	File string
	// Line is 0 when the cause is the whole file.
	Line  int
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}
