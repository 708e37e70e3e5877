package duplicate

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// Likely is the probability from which a comment may show an item.
const Likely = 0.7

// Model is a logistic regression that gives the probability that two items are about the same thing.
type Model struct {
	Weights Features
	Bias    float32
}

// Probability is that of a pair with these features.
func (m *Model) Probability(f *Features) float32 {
	sum := m.Bias
	for i, weight := range m.Weights {
		sum += weight * f[i]
	}
	return float32(1 / (1 + math.Exp(-float64(sum))))
}

const biasName = "bias"

// Bytes is the model as builtin.json has it: each weight by its feature's name, to two places.
func (m *Model) Bytes() []byte {
	round := func(x float32) float64 { return math.Round(float64(x)*100) / 100 }
	named := map[string]float64{biasName: round(m.Bias)}
	for i, feature := range FeatureNames {
		named[feature] = round(m.Weights[i])
	}
	data, _ := json.MarshalIndent(named, "", "  ") // it holds only numbers
	return append(data, '\n')
}

//go:embed builtin.json
var builtInWeights []byte

// BuiltIn returns the model that ships with Intake.
var BuiltIn = sync.OnceValue(func() *Model {
	var named map[string]float32
	if err := json.Unmarshal(builtInWeights, &named); err != nil {
		panic(err)
	}
	m := &Model{Bias: named[biasName]}
	for i, feature := range FeatureNames {
		m.Weights[i] = named[feature]
	}
	return m
})
