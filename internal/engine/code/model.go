package code

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"sync"
)

// modelVersion covers the file's layout and the meaning of its features.
const modelVersion = 1

// Model weighs a file's features. It never changes once it is made.
type Model struct {
	Weights Features
	// Slope and Bias turn the log odds of a file's share of the scores into those that the fix changes it.
	Slope, Bias float64
}

type storedModel struct {
	Version int                `json:"version"`
	Slope   float64            `json:"slope"`
	Bias    float64            `json:"bias"`
	Weights map[string]float32 `json:"weights"`
}

//go:embed builtin.json
var builtin []byte

// Builtin returns the model that ships inside Intake.
var Builtin = sync.OnceValue(func() *Model {
	m, err := openModel(builtin)
	if err != nil {
		panic("the built-in location model: " + err.Error())
	}
	return m
})

func openModel(data []byte) (*Model, error) {
	var stored storedModel
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	if stored.Version != modelVersion || len(stored.Weights) != len(featureNames) {
		return nil, fmt.Errorf("it has version %d and %d features, not %d and %d", stored.Version, len(stored.Weights), modelVersion, len(featureNames))
	}
	m := &Model{Slope: stored.Slope, Bias: stored.Bias}
	for f, name := range featureNames {
		m.Weights[f] = stored.Weights[name]
	}
	return m, nil
}

// Bytes is the model as JSON, with each weight under its feature's name.
func (m *Model) Bytes() ([]byte, error) {
	round := func(x float64) float64 { return math.Round(x*1000) / 1000 }
	stored := storedModel{Version: modelVersion, Slope: round(m.Slope), Bias: round(m.Bias), Weights: map[string]float32{}}
	for f, name := range featureNames {
		stored.Weights[name] = float32(round(float64(m.Weights[f])))
	}
	data, err := json.MarshalIndent(stored, "", "  ")
	return append(data, '\n'), err
}

// Shares gives each candidate its share of the model's belief. They add up to 1.
func (m *Model) Shares(candidates []Candidate) []float64 {
	shares := make([]float64, len(candidates))
	most, total := math.Inf(-1), 0.0
	for i := range candidates {
		for f, value := range &candidates[i].Features {
			shares[i] += float64(m.Weights[f] * value)
		}
		most = max(most, shares[i])
	}
	for i := range shares {
		shares[i] = math.Exp(shares[i] - most)
		total += shares[i]
	}
	for i := range shares {
		shares[i] /= total
	}
	return shares
}

// Confidence is how likely the fix is to change a file with that share.
func (m *Model) Confidence(share float64) float64 {
	return 1 / (1 + math.Exp(-m.Slope*LogOdds(share)-m.Bias))
}

// LogOdds is that of a share, which is first kept away from 0 and 1.
func LogOdds(share float64) float64 {
	share = min(max(share, 1e-4), 1-1e-3)
	return math.Log(share / (1 - share))
}
