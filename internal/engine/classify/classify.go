// Package classify gives a text its value in a taxonomy, with a calibrated
// confidence and the evidence for it. It does no I/O while it answers, and is
// safe for concurrent use.
package classify

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/rules"
)

// DefaultPrecision is the share of sure answers that should be right.
const DefaultPrecision = 0.88

// Encoder turns a text into a vector of what it says and how.
type Encoder interface {
	Describe(text string) ([]float32, error)
}

// Options adjust a Classifier; the zero value is the default.
type Options struct {
	// Precision is the share of sure answers that should be right, from 0.5 to 0.99.
	Precision float64
	// Encoder adds accuracy. When it fails on a text, the plain model answers.
	Encoder Encoder
	// Rules holds a type.yaml to use in place of the one that ships.
	Rules fs.FS
}

// Classifier decides the type.
type Classifier struct {
	model    *Model
	opts     Options
	words    *lexicon
	analyses sync.Pool
}

// New returns a Classifier that answers with m.
func New(m *Model, opts Options) (*Classifier, error) {
	if opts.Precision = cmp.Or(opts.Precision, DefaultPrecision); !(opts.Precision >= 0.5 && opts.Precision <= 0.99) {
		return nil, fmt.Errorf("precision must be between 0.5 and 0.99, not %v", opts.Precision)
	}
	if opts.Rules == nil {
		opts.Rules = rules.FS
	}
	words, err := loadLexicon(opts.Rules)
	if err != nil {
		return nil, err
	}
	return &Classifier{model: m, opts: opts, words: words, analyses: sync.Pool{New: func() any { return new(analysis) }}}, nil
}

// Using returns a Classifier with the same options and another model.
func (c *Classifier) Using(m *Model) *Classifier {
	return &Classifier{model: m, opts: c.opts, words: c.words, analyses: sync.Pool{New: c.analyses.New}}
}

// Input is a text and what is known about it.
type Input struct {
	Doc     *text.Doc
	Project string
	// FormType is the label that an issue form added: evidence, not the answer.
	FormType wire.Type
	// NoChatter replaces the answer chatter with the runner-up, marked unsure.
	NoChatter bool
	// NoEvidence leaves Evidence empty, which is faster.
	NoEvidence bool
}

// Result is the answer for one text.
type Result struct {
	wire.Verdict
	probabilities [NumTypes]float64
	layers        []*Layer
	traced        bool
	unreadable    string
}

// Probability is the calibrated probability of any type. That of a concern holds even for a team that never uses its label.
func (r Result) Probability(t wire.Type) float64 {
	if class := Class(t); class >= 0 {
		return r.probabilities[class]
	}
	return 0
}

// Class is a type's place in Scores, or -1.
func Class(t wire.Type) int { return slices.Index(wire.Types, t) }

// Sample is a text as a model sees it.
type Sample struct {
	Features *linear.Features
	Vector   []float32 // nil without an encoder
	Meaning  []float32 // from the built-in table
	// Foreign is set for text in another language, whose script the table knows.
	Foreign bool
	Project string // in lower case
	doc     *text.Doc
	prose   []text.Token
	head    int
	tags    []text.Token
	// unreadable says why no answer can be sure, such as another language.
	unreadable string
}

// Terms visits the author's words and pairs of words, by the keys that the general layer knows them by.
func (s *Sample) Terms(visit func(key uint32, at int, pair bool)) {
	for at, token := range s.prose {
		if token.Kind != text.Word {
			continue
		}
		visit(linear.Key(fieldProse, token.Hash), at, false)
		if at > 0 && s.prose[at-1].Kind == text.Word {
			visit(linear.Key(linear.Key(fieldProse, s.prose[at-1].Hash), token.Hash), at, true)
		}
	}
}

// Sample reads a text for training. Unlike Classify, it reports the encoder's failure.
func (c *Classifier) Sample(doc *text.Doc, project string) (*Sample, error) {
	a := c.analyses.Get().(*analysis)
	defer c.analyses.Put(a)
	s, err := c.sample(a, doc, project)
	s.Features, s.prose, s.Meaning = s.Features.Clone(), slices.Clone(s.prose), slices.Clone(s.Meaning)
	s.tags = slices.Clone(s.tags)
	return &s, err
}

func (c *Classifier) sample(a *analysis, doc *text.Doc, project string) (Sample, error) {
	a.read(doc, c.words)
	a.extract(c.words)
	s := Sample{Features: &a.features, Project: strings.ToLower(project), doc: doc, prose: a.prose, head: a.head, tags: a.tags}
	s.unreadable = a.unreadable(func(word text.Token) bool { return c.model.knows(&s, word) })
	s.Foreign = a.readMeaning() && s.unreadable == notEnglish
	s.Meaning = a.meaning
	// The encoder reads only English.
	if c.opts.Encoder == nil || s.Foreign || len(a.prose) == 0 {
		return s, nil
	}
	vector, err := c.opts.Encoder.Describe(summary(doc))
	if err == nil {
		s.Vector = vector
	}
	return s, err
}

// Untagged returns title without leading tags that name a type, such as "[Bug]".
func (c *Classifier) Untagged(title string) string {
	_, rest := c.words.cutTag(title)
	return rest
}

// Classify decides a text's type.
func (c *Classifier) Classify(in Input) Result {
	a := c.analyses.Get().(*analysis)
	defer c.analyses.Put(a)
	s, _ := c.sample(a, in.Doc, in.Project) // with no vector, the plain model answers
	result := c.Decide(&s, in)
	if !in.NoEvidence {
		result.Evidence = c.evidence(a, &s, in, result)
	}
	return result
}
