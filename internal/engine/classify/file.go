package classify

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"intake/internal/engine/linear"
)

const fileKind = "Intake model"

// format is a version of the file, which covers its layout and the meaning of its features.
type format struct {
	version uint32
	// weights is how many of a layer's sets of weights follow its settings.
	weights int
}

var (
	firstFormat  = format{version: 1, weights: 2}
	latestFormat = format{version: 2, weights: 4}
)

// weights lists the layer's sets of weights in the order of the file.
func (l *Layer) weights() []**linear.Linear {
	return []**linear.Linear{&l.Words, &l.Sentence, &l.Concern, &l.Meaning}
}

//go:embed builtin.model
var builtin []byte

var openBuiltin = sync.OnceValues(func() (*Model, error) { return Open("the built-in model", builtin) })

// Builtin returns the model that ships inside Intake.
func Builtin() (*Model, error) { return openBuiltin() }

// Open reads what Bytes wrote, in any release, and keeps data. An error starts with name.
func Open(name string, data []byte) (*Model, error) {
	parts, f, err := unseal(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	m := &Model{}
	for own := range slices.Chunk(parts, 1+f.weights) {
		layer, err := openLayer(own, f)
		if err != nil {
			return nil, fmt.Errorf("%s: layer %d: %w", name, len(m.Layers)+1, err)
		}
		m.Layers = append(m.Layers, layer)
	}
	return m, nil
}

func unseal(data []byte) ([][]byte, format, error) {
	parts, err := linear.Unseal(fileKind, latestFormat.version, data)
	if err != nil {
		if parts, err := linear.Unseal(fileKind, firstFormat.version, data); err == nil {
			return parts, firstFormat, nil
		}
	}
	return parts, latestFormat, err
}

func openLayer(parts [][]byte, f format) (*Layer, error) {
	if len(parts) != 1+f.weights || len(parts[1]) == 0 {
		return nil, errors.New("a part is missing")
	}
	layer := &Layer{}
	if err := json.Unmarshal(parts[0], layer); err != nil {
		return nil, err
	}
	if layer.Kind == FromHistory {
		// The first release let a history rule out any type.
		layer.Unused = slices.DeleteFunc(layer.Unused, IsGuarded)
	}
	for i, place := range layer.weights()[:f.weights] {
		if len(parts[1+i]) == 0 {
			continue
		}
		weights, err := linear.Load(parts[1+i])
		if err != nil {
			return nil, err
		}
		classes := NumTypes
		if place == &layer.Concern {
			classes = NumConcerns
		}
		if weights.Classes() != classes {
			return nil, fmt.Errorf("it has %d types, not %d", weights.Classes(), classes)
		}
		*place = weights
	}
	return layer, nil
}

// Bytes is the model as a file, with a version and a checksum. It has the first format
// if that holds it, so that the older servers of a fleet can read what corrections taught.
func (m *Model) Bytes() []byte {
	f := firstFormat
	if slices.ContainsFunc(m.Layers, func(l *Layer) bool { return l.Concern != nil || l.Meaning != nil }) {
		f = latestFormat
	}
	var parts [][]byte
	for _, layer := range m.Layers {
		settings, err := json.Marshal(layer)
		if err != nil {
			panic(fmt.Sprintf("classify: training gave a weight that is not a number: %v", err))
		}
		parts = append(parts, settings)
		for _, place := range layer.weights()[:f.weights] {
			var data []byte
			if *place != nil {
				data = (*place).Bytes()
			}
			parts = append(parts, data)
		}
	}
	return linear.Seal(fileKind, f.version, parts...)
}
