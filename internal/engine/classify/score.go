package classify

import (
	"slices"

	"intake/internal/engine/linear"
	"intake/internal/wire"
)

func (l *Layer) serves(project string) bool {
	return l.Projects == nil || slices.Contains(l.Projects, project)
}

// knowsNothingOf keeps a layer that learned from issues away from a message of a type that it never saw, such as chatter.
func (l *Layer) knowsNothingOf(s *Sample, below Scores) bool {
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

// scoring is a sample's way through the layers.
type scoring struct {
	layers         []*Layer
	general, final Scores
	cutoffs        []Cutoff
	unused         []wire.Type
}

func (m *Model) score(s *Sample) scoring {
	var run scoring
	for _, layer := range m.Layers {
		if !layer.serves(s.Project) || layer.knowsNothingOf(s, run.final) {
			continue
		}
		blend := layer.blend(s)
		run.layers, run.final = append(run.layers, layer), blend.Mix(layer.Parts(s, run.final))
		if layer.Kind == General {
			run.general = run.final
		}
		if len(blend.Cutoffs) > 0 {
			run.cutoffs = blend.Cutoffs
		}
		run.unused = slices.DeleteFunc(slices.Concat(run.unused, layer.Unused), func(t wire.Type) bool { return slices.Contains(layer.Taught, t) })
	}
	return run
}

// Parts are the opinions that a Blend weighs.
type Parts struct{ Below, Words, Sentence Scores }

// Parts scores the sample with each of the layer's weights.
func (l *Layer) Parts(s *Sample, below Scores) Parts {
	parts := Parts{Below: below}
	l.Words.Score(l.Features(s), nil, parts.Words[:])
	if l.Sentence != nil && s.Vector != nil {
		l.Sentence.Score(nil, l.Dense(s), parts.Sentence[:])
	}
	return parts
}

// Features returns the sample's features as the layer sees them.
func (l *Layer) Features(s *Sample) *linear.Features {
	switch {
	case l.Kind == FromCorrections:
		return s.Features.Flat()
	case l.Kind == Jargon:
		terms := &linear.Features{}
		s.Terms(func(key uint32, at int, _ bool) { terms.Add(key, at) })
		terms.EndFlags(1)
		return terms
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
		scores[class] = b.Below*p.Below[class] + b.Words*p.Words[class] + b.Sentence*p.Sentence[class] + b.Bias[class]
	}
	return scores
}
