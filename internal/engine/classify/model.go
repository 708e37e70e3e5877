package classify

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/wire"
)

// The version covers the file's layout and the meaning of its features.
const (
	fileKind    = "Intake model"
	fileVersion = 1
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
	// FromHistory also reads a team's templates.
	FromHistory LayerKind = "history"
	// FromCorrections weighs a word the same in a long text as in a short one.
	FromCorrections LayerKind = "corrections"
	// Jargon weighs a few terms that corrections singled out, wherever they stand.
	Jargon LayerKind = "jargon"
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
	Plain    Blend          `json:"plain"`
	// Encoded replaces Plain when there is a Sentence and a vector.
	Encoded Blend `json:"encoded,omitzero"`
}

// Blend weighs a layer's parts into calibrated scores.
type Blend struct {
	Below    float32 `json:"below"`
	Words    float32 `json:"words"`
	Sentence float32 `json:"sentence"`
	Bias     Scores  `json:"bias"`
	// HeldOutF1 is the macro-F1 that cross-validation measured.
	HeldOutF1 float64 `json:"held_out_f1,omitempty"`
	// Cutoffs is in rising order of precision. If it is empty, the layer below decides.
	Cutoffs []Cutoff `json:"cutoffs,omitempty"`
}

// Cutoff gives each type's least confidence at which held-out answers reached a precision.
type Cutoff struct {
	Precision  float64           `json:"precision"`
	Confidence [NumTypes]float64 `json:"confidence"`
}

//go:embed builtin.model
var builtin []byte

var openBuiltin = sync.OnceValues(func() (*Model, error) { return Open("the built-in model", builtin) })

// Builtin returns the model that ships inside Intake.
func Builtin() (*Model, error) { return openBuiltin() }

// Open reads what Bytes wrote, and keeps data. An error starts with name.
func Open(name string, data []byte) (*Model, error) {
	parts, err := linear.Unseal(fileKind, fileVersion, data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	m := &Model{}
	for three := range slices.Chunk(parts, 3) {
		layer, err := openLayer(three)
		if err != nil {
			return nil, fmt.Errorf("%s: layer %d: %w", name, len(m.Layers)+1, err)
		}
		m.Layers = append(m.Layers, layer)
	}
	return m, nil
}

func openLayer(parts [][]byte) (*Layer, error) {
	if len(parts) != 3 {
		return nil, errors.New("a part is missing")
	}
	layer := &Layer{}
	err := json.Unmarshal(parts[0], layer)
	if err == nil {
		layer.Words, err = loadWeights(parts[1])
	}
	if err == nil && len(parts[2]) > 0 {
		layer.Sentence, err = loadWeights(parts[2])
	}
	return layer, err
}

func loadWeights(data []byte) (*linear.Linear, error) {
	weights, err := linear.Load(data)
	if err == nil && weights.Classes() != NumTypes {
		return nil, fmt.Errorf("it has %d types, not %d", weights.Classes(), NumTypes)
	}
	return weights, err
}

// Bytes is the model as a file, with a version and a checksum.
func (m *Model) Bytes() []byte {
	var parts [][]byte
	for _, layer := range m.Layers {
		settings, err := json.Marshal(layer)
		if err != nil {
			panic(fmt.Sprintf("classify: training gave a weight that is not a number: %v", err))
		}
		var sentence []byte
		if layer.Sentence != nil {
			sentence = layer.Sentence.Bytes()
		}
		parts = append(parts, settings, layer.Words.Bytes(), sentence)
	}
	return linear.Seal(fileKind, fileVersion, parts...)
}

// With returns m with other's layers on top.
func (m *Model) With(other *Model) *Model {
	return &Model{slices.Concat(m.Layers, other.Layers)}
}

// Above returns the layers that m adds to base: a small model to store, which base.With puts back.
func (m *Model) Above(base *Model) *Model {
	return &Model{m.Layers[min(len(base.Layers), len(m.Layers)):]}
}
