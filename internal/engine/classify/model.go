package classify

import (
	"cmp"
	"slices"

	"intake/internal/engine/linear"
	"intake/internal/wire"
)

// NumTypes is the length of wire.Types, whose order numbers the classes.
const NumTypes = 10

// Scores holds a log-probability, up to a constant, for each type.
type Scores [NumTypes]float32

// Model is a stack of layers: a general one, then those that adapt it to
// projects. It never changes once it is made.
type Model struct {
	Layers []*Layer
}

// LayerKind is what a Layer learned from, which decides how it reads a text.
type LayerKind string

// The kinds of Layer.
const (
	// General reads the author's words, and is meant for any project.
	General LayerKind = "general"
	// OtherLanguages serves only text that is not English.
	OtherLanguages LayerKind = "languages"
	// FromHistory also reads a team's templates.
	FromHistory LayerKind = "history"
	// FromCorrections weighs a word the same in a long text as in a short one.
	FromCorrections LayerKind = "corrections"
	// ProjectTerms weighs a few terms that corrections singled out, wherever they stand.
	ProjectTerms LayerKind = "jargon"
)

// Layer revises the scores of the layers below it, for some projects.
type Layer struct {
	Kind LayerKind `json:"kind"`
	// Projects names, in lower case, the projects that the layer serves. Nil means all.
	Projects []string `json:"projects"`
	// Several is set when the layer tells its projects apart.
	Several bool `json:"several,omitempty"`
	// SeveralSentences is set when it also weighs the encoder's vector for each project.
	SeveralSentences bool `json:"several_sentences,omitempty"`
	// Titled is set when it learned from issues alone, and no messages.
	Titled bool `json:"titled,omitempty"`
	// Rows is how many examples it learned from, and Corrections their fingerprints if they were corrections.
	Rows        int      `json:"rows"`
	Corrections []uint32 `json:"corrections,omitempty"`
	// Unused lists types that the team does not use, which are never answered.
	Unused []wire.Type `json:"unused,omitempty"`
	// Taught lists the types of an adaptation's rows, which are in use whatever the layers below say.
	Taught []wire.Type `json:"taught,omitempty"`
	// Words scores the text's features, and Sentence, which may be nil, the encoder's vector.
	Words    *linear.Linear `json:"-"`
	Sentence *linear.Linear `json:"-"`
	// Concern scores what the features say the text is about, and Meaning its vector from the built-in table. Either may be nil.
	Concern *linear.Linear `json:"-"`
	Meaning *linear.Linear `json:"-"`
	Plain   Blend          `json:"plain"`
	// Encoded replaces Plain when there is a Sentence and a vector.
	Encoded Blend `json:"encoded,omitzero"`
}

// Blend weighs a layer's parts into calibrated scores.
type Blend struct {
	Below    float32 `json:"below"`
	Words    float32 `json:"words"`
	Sentence float32 `json:"sentence"`
	Concern  float32 `json:"concern,omitempty"`
	Meaning  float32 `json:"meaning,omitempty"`
	Bias     Scores  `json:"bias"`
	// HeldOut is what cross-validation measured, and Strangers the same with whole data sets held out.
	HeldOut   Measure `json:"held_out,omitzero"`
	Strangers Measure `json:"strangers,omitzero"`
	// Cutoffs is in rising order of precision. If it is empty, the layer below decides.
	Cutoffs []Cutoff `json:"cutoffs,omitempty"`
}

// Measure is the macro-F1 of some answers, the share that were sure at the default precision, and the share of those that were right.
type Measure struct {
	F1            float64 `json:"f1"`
	SureShare     float64 `json:"sure_share"`
	SurePrecision float64 `json:"sure_precision"`
}

// Cutoff gives each type's least confidence at which held-out answers reached a precision.
type Cutoff struct {
	Precision  float64           `json:"precision"`
	Confidence [NumTypes]float64 `json:"confidence"`
}

// With returns m with other's layers on top.
func (m *Model) With(other *Model) *Model {
	return &Model{slices.Concat(m.Layers, other.Layers)}
}

// Above returns the layers that m adds to base: a small model to store, which base.With puts back.
func (m *Model) Above(base *Model) *Model {
	return &Model{m.Layers[min(len(base.Layers), len(m.Layers)):]}
}

func (l *Layer) serves(project string) bool {
	return l.Projects == nil || slices.Contains(l.Projects, project)
}

// skips keeps the layer for other languages away from English, and one that learned
// from issues away from a message of a type that it never saw, such as chatter.
func (l *Layer) skips(s *Sample, below Scores) bool {
	if l.Kind == OtherLanguages {
		return !s.Foreign
	}
	return l.Titled && s.doc.Title == "" && !slices.Contains(l.Taught, wire.Types[max(0, slices.Index(below[:], slices.Max(below[:])))])
}

func (l *Layer) blend(s *Sample) *Blend {
	if l.Sentence != nil && s.Vector != nil {
		return &l.Encoded
	}
	return &l.Plain
}

// Score runs the sample through the layers that serve it.
func (m *Model) Score(s *Sample) Scores {
	return m.score(s).final
}

// scoring is the result of running a sample through the layers.
type scoring struct {
	layers []*Layer
	final  Scores
	// beforeHistory is nil unless a team's history revised the scores.
	beforeHistory *Scores
	cutoffs       []Cutoff
	unused        []wire.Type
	// unreadable is the sample's, unless a layer read its language.
	unreadable string
}

func (m *Model) score(s *Sample) scoring {
	run := scoring{unreadable: s.unreadable}
	for _, layer := range m.Layers {
		if !layer.serves(s.Project) || layer.skips(s, run.final) {
			continue
		}
		blend := layer.blend(s)
		revised := blend.Mix(layer.Parts(s, run.final))
		if layer.Kind == FromHistory {
			if silences(run.final, revised) {
				continue
			}
			below := run.final
			run.beforeHistory = cmp.Or(run.beforeHistory, &below)
		}
		run.layers, run.final = append(run.layers, layer), revised
		if layer.Kind == OtherLanguages {
			run.unreadable = ""
		}
		if len(blend.Cutoffs) > 0 {
			run.cutoffs = blend.Cutoffs
		}
		run.unused = slices.DeleteFunc(slices.Concat(run.unused, layer.Unused), func(t wire.Type) bool { return slices.Contains(layer.Taught, t) })
	}
	return run
}

// Parts are the scores that a Blend weighs.
type Parts struct{ Below, Words, Sentence, Concern, Meaning Scores }

// Parts scores the sample with each of the layer's weights.
func (l *Layer) Parts(s *Sample, below Scores) Parts {
	parts := Parts{Below: below}
	l.Words.Score(l.Features(s), nil, parts.Words[:])
	if l.Sentence != nil && s.Vector != nil {
		l.Sentence.Score(nil, l.Dense(s), parts.Sentence[:])
	}
	if l.Concern != nil {
		parts.Concern = scoreConcerns(l.Concern, s.Features)
	}
	if l.Meaning != nil {
		l.Meaning.Score(nil, s.Meaning, parts.Meaning[:])
	}
	if l.Kind == OtherLanguages {
		parts.Words = amongTaught(parts.Words, l.Taught)
	}
	return parts
}

// Features returns the sample's features as the layer sees them.
func (l *Layer) Features(s *Sample) *linear.Features {
	switch {
	case l.Kind == FromCorrections:
		return s.Features.Flat()
	case l.Kind == ProjectTerms:
		terms := &linear.Features{}
		s.Terms(func(key uint32, at int, _ bool) { terms.Add(key, at) })
		terms.EndFlags(1)
		return terms
	case l.Kind == OtherLanguages:
		return foreignFeatures(s)
	case l.Kind == General:
		return s.Features
	case l.Several:
		// Each feature counts once as the team's and once as the project's own.
		return withVerbatim(s).Doubled(linear.Name(s.Project))
	}
	return withVerbatim(s)
}

// Dense returns the sample's vector as the layer sees it.
func (l *Layer) Dense(s *Sample) []float32 {
	if !l.SeveralSentences {
		return s.Vector
	}
	// As with words, it counts once as the team's and once in the project's own place.
	width := len(s.Vector)
	dense := make([]float32, width*(1+len(l.Projects)))
	copy(dense, s.Vector)
	copy(dense[width*(1+slices.Index(l.Projects, s.Project)):], s.Vector)
	return dense
}

// Mix weighs the parts.
func (b *Blend) Mix(p Parts) Scores {
	var scores Scores
	for class := range scores {
		scores[class] = b.Below*p.Below[class] + b.Words*p.Words[class] + b.Sentence*p.Sentence[class] +
			b.Concern*p.Concern[class] + b.Meaning*p.Meaning[class] + b.Bias[class]
	}
	return scores
}
