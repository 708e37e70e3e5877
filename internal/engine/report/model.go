package report

import (
	_ "embed"
	"fmt"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/text"
	"intake/internal/wire"
)

// The version covers the file's layout and the meaning of its features.
const (
	fileKind    = "Intake report model"
	fileVersion = 2
)

// Both lists the pairs of labels that one sentence often has, as "It crashes when I save" does. Each is a class after those of the single labels.
var Both = [...][2]Label{{Observed, Step}, {Observed, Expected}}

// NumClasses is how many classes the models of units have.
const NumClasses = NumLabels + len(Both)

// Model reads reports. It never changes once it is made.
type Model struct {
	// Words scores a unit alone, and Context revises that score.
	Words, Context *linear.Linear
	// Reply scores whether a sentence of a reply is to the point.
	Reply *linear.Linear
	// Absent scores whether a text lacks each of the Checked parts.
	Absent [len(Checked)]*linear.Linear
	// Choice scores how good a quote a unit is for each of the Checked parts.
	Choice [len(Checked)]*linear.Linear
}

//go:embed builtin.model
var builtin []byte

// Builtin returns the model that ships inside Intake.
var Builtin = sync.OnceValue(func() *Model {
	m, err := Open(builtin)
	if err != nil {
		panic("the built-in report model: " + err.Error())
	}
	return m
})

type storedPart struct {
	weights **linear.Linear
	classes int
}

func (m *Model) parts() []storedPart {
	parts := []storedPart{{&m.Words, NumClasses}, {&m.Context, NumClasses}, {&m.Reply, 2}}
	for i := range m.Absent {
		parts = append(parts, storedPart{&m.Absent[i], 2}, storedPart{&m.Choice[i], 2})
	}
	return parts
}

// Open reads what Bytes wrote, and keeps data.
func Open(data []byte) (*Model, error) {
	stored, err := linear.Unseal(fileKind, fileVersion, data)
	if err != nil {
		return nil, err
	}
	m := &Model{}
	parts := m.parts()
	if len(stored) != len(parts) {
		return nil, fmt.Errorf("the file has %d parts, not %d", len(stored), len(parts))
	}
	for i, part := range parts {
		if *part.weights, err = linear.Load(stored[i]); err != nil {
			return nil, err
		}
		if classes := (*part.weights).Classes(); classes != part.classes {
			return nil, fmt.Errorf("part %d has %d classes, not %d", i+1, classes, part.classes)
		}
	}
	return m, nil
}

// Bytes is the model's file.
func (m *Model) Bytes() []byte {
	var stored [][]byte
	for _, part := range m.parts() {
		stored = append(stored, (*part.weights).Bytes())
	}
	return linear.Seal(fileKind, fileVersion, stored...)
}

var scratch = sync.Pool{New: func() any { return new(linear.Features) }}

// Read reads an item of the given type. Its author's replies count as more of the body.
func (m *Model) Read(doc *text.Doc, kind wire.Type, replies ...string) *Report {
	var toThePoint []string
	for _, reply := range replies {
		if !m.Answers(reply) {
			reply = ""
		}
		toThePoint = append(toThePoint, reply)
	}
	s := NewSample(doc, kind, toThePoint...)
	return m.Finish(s, s.ScoreWords(m.Words))
}

// ScoreWords gives each unit's scores by a first model.
func (s *Sample) ScoreWords(words *linear.Linear) []Scores {
	f := scratch.Get().(*linear.Features)
	defer scratch.Put(f)
	first := make([]Scores, len(s.Units))
	for i := range first {
		s.Words(i, f)
		first[i] = probabilities(words, f, nil)
	}
	return first
}

// Revise labels the units by a second model.
func (s *Sample) Revise(second *linear.Linear, first []Scores) {
	f := scratch.Get().(*linear.Features)
	defer scratch.Put(f)
	s.first, s.absence = first, Scores{}
	context := s.Context(first)
	dense := make([]float32, 0, 8*NumLabels+2)
	for i := range s.Units {
		unit := &s.Units[i]
		unit.Scores = probabilities(second, f, context.Inputs(i, f, dense))
		unit.Label = unit.Scores.top()
		unit.Probability = unit.Scores[unit.Label]
	}
}

// Finish makes the Report from the first model's scores.
func (m *Model) Finish(s *Sample, first []Scores) *Report {
	s.Revise(m.Context, first)
	r := &Report{Units: s.Units, English: m.isEnglish(s), model: m, sample: s}
	s.Cast(builtinRoles())
	m.quoteParts(s, r)
	return r
}

func probabilities(m *linear.Linear, f *linear.Features, dense []float32) (scores Scores) {
	var raw [NumClasses]float32
	var shares [NumClasses]float64
	m.Score(f, dense, raw[:])
	linear.Softmax(raw[:m.Classes()], 1, shares[:])
	for label := range scores {
		scores[label] = float32(shares[label])
	}
	for i, pair := range Both {
		for _, label := range pair {
			scores[label] += float32(shares[NumLabels+i])
		}
	}
	return scores
}

// chance is the probability of yes, by a model with the classes no and yes.
func chance(m *linear.Linear, f *linear.Features, dense []float32) float32 {
	return probabilities(m, f, dense)[1]
}
