// Package detect answers which of a pack's intents a text has, and with which arguments.
//
// A model learned from the pack's examples, the encoder when there is one, and
// the pack's patterns give one confidence: the probability that the text is on
// the pack's topic and that the intent is right. A Detector does no I/O,
// is safe for concurrent use, and reads only the opening of a long text.
package detect

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"intake/internal/engine/pack"
	"intake/internal/text"
)

// MaxTextBytes is how much of a text is read.
const MaxTextBytes = 2000

// Encoder turns text into unit vectors.
type Encoder interface {
	ID() string
	Embed(text string) ([]float32, error)
	EmbedAll(ctx context.Context, texts []string) ([][]float32, error)
}

// Config is how a Detector is made. Every field is optional.
type Config struct {
	Cache   Cache
	Encoder Encoder
}

// Options apply to one text. Every field is optional.
type Options struct {
	// Threshold replaces the pack's own.
	Threshold *float64
	// Exists reports whether the repository holds a file, directory or component of that name.
	Exists func(name string) bool
	// Now is what "tomorrow" is counted from; the default is the present.
	Now time.Time
	// Suggestions is the most that a result lists; the default is 3.
	Suggestions int
}

// Detector is a pack, ready to answer.
type Detector struct {
	pack    *pack.Pack
	learned *learned // nil for a pack without examples
}

// New learns from p's examples.
func New(ctx context.Context, p *pack.Pack, config Config) (*Detector, error) {
	learned, err := learn(ctx, p, config)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.File, err)
	}
	return &Detector{pack: p, learned: learned}, nil
}

// Pack returns the pack, which must not be changed.
func (d *Detector) Pack() *pack.Pack { return d.pack }

// Detect finds the intent of a text, its slots, and what to say next.
func (d *Detector) Detect(s string, options Options) Result {
	s = prepare(s)
	j := d.decide(s, options)
	result := j.result(d.pack)
	for _, i := range j.ranked[:min(cmp.Or(max(options.Suggestions, 0), 3), len(j.ranked))] {
		if j.confidence[i] > 0 {
			result.Suggestions = append(result.Suggestions, Suggestion{d.pack.Intents[i].Name, round(j.confidence[i])})
		}
	}
	result.Signals = j.evidence.describe(d.pack, s)
	if j.defaulted {
		result.Signals = append(result.Signals, "no sign of another intent → "+d.pack.Default)
	}
	if j.example != "" {
		result.Signals = append(result.Signals, fmt.Sprintf("like the example %q → %s", j.example, d.pack.Intents[j.ranked[0]].Name))
	}
	if !j.accepted {
		d.clarify(&result, j, s)
		return result
	}
	top := j.ranked[0]
	result.Combination = j.evidence.combination(d.pack, top)
	d.complete(&result, &d.pack.Intents[top], s, d.extract(&d.pack.Intents[top], s, options))
	if result.Prompt == "" && result.Combination == nil {
		result.Prompt = d.alsoNeeded(j, s)
	}
	return result
}

// Intent is Detect without slots, suggestions or prompts, for a facet. It returns nil below the threshold.
func (d *Detector) Intent(s string, options Options) (intent *string, confidence float64) {
	j := d.decide(prepare(s), options)
	result := j.result(d.pack)
	return result.Intent, result.Confidence
}

func prepare(s string) string {
	return norm.NFC.String(text.Clip(strings.TrimSpace(s), MaxTextBytes))
}

// decision is the choice of an intent, before slots and prompts are added.
type decision struct {
	confidence []float64 // by intent
	ranked     []int     // intents, best first
	accepted   bool
	defaulted  bool
	evidence   *evidence
	example    string // the best intent's nearest example, if it mattered
}

func (d *Detector) decide(s string, options Options) decision {
	p := d.pack
	if p.MaxWords > 0 && len(strings.Fields(s)) > p.MaxWords {
		s = ""
	}
	j := decision{evidence: gather(p, s, options.Exists)}
	prediction := d.learned.predict(s, len(p.Intents))
	j.confidence = j.evidence.update(p, prediction.intents)
	j.ranked = best(j.confidence, max(options.Suggestions, 3))
	threshold := p.Threshold
	if options.Threshold != nil {
		threshold = *options.Threshold
	}
	top := j.ranked[0]
	j.accepted = round(j.confidence[top]) >= threshold && s != ""
	if p.Default != "" && (!j.accepted || j.confidence[top] == 0) && slices.Max(j.evidence.weights) <= 0 {
		// Nothing speaks for any intent, so the default is as likely as chance.
		top = p.Index(p.Default)
		j.confidence[top] = max(j.confidence[top], 1/float64(len(p.Intents)))
		j.ranked = append([]int{top}, slices.DeleteFunc(j.ranked, func(i int) bool { return i == top })...)
		j.accepted, j.defaulted = true, true
	} else if prediction.top == top && prediction.intents[top] >= 0.25 {
		j.example = prediction.example
	}
	return j
}

func (j *decision) result(p *pack.Pack) Result {
	top := j.ranked[0]
	result := newResult(p, j.confidence[top])
	if result.Defaulted = j.defaulted; j.accepted {
		result.Intent = new(p.Intents[top].Name)
	}
	return result
}

// best returns the places of the n largest values, largest first, and the earlier of equals first.
func best[T cmp.Ordered](values []T, n int) []int {
	places := make([]int, 0, min(n, len(values))+1)
	for i, value := range values {
		at := len(places)
		for at > 0 && values[places[at-1]] < value {
			at--
		}
		if at < n {
			places = slices.Insert(places, at, i)
			places = places[:min(len(places), n)]
		}
	}
	return places
}

func round(confidence float64) float64 { return math.Round(confidence*1000) / 1000 }
