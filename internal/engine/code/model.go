package code

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"sync"

	"intake/internal/engine/linear"
)

// modelVersion covers the file's layout and the meaning of its features.
const modelVersion = 2

// Model scores a file by its features. It never changes once it is in use.
type Model struct {
	// Networks were fitted from different starts, and their beliefs are averaged.
	Networks []Network `json:"networks"`
	// Slope and Bias turn the log odds of a file's share of the belief into those that the fix changes it.
	Slope       float64 `json:"slope"`
	Bias        float64 `json:"bias"`
	SignWeights Signs   `json:"sign_weights"`
	// Words holds the share of all issues that have each common stem.
	Words map[string]float32 `json:"words"`

	common map[uint32]float32
}

// Network is a weighted sum of the features, plus one hidden layer.
type Network struct {
	Direct Features `json:"direct"`
	Hidden []Unit   `json:"hidden"`
}

// Unit adds Out × max(0, In·features + Bias) to the score.
type Unit struct {
	In   Features `json:"in"`
	Bias float32  `json:"bias"`
	Out  float32  `json:"out"`
}

// NewModel makes a Model that knows the common words, and has yet to be fitted.
func NewModel(words map[string]float32) *Model {
	m := &Model{Words: words, common: make(map[uint32]float32, len(words))}
	for stem, share := range words {
		m.common[linear.Name(stem)] = share
	}
	return m
}

type storedModel struct {
	Version  int      `json:"version"`
	Features []string `json:"features"`
	*Model
}

//go:embed builtin.json
var builtin []byte

// Builtin returns the model that ships inside Intake.
var Builtin = sync.OnceValue(func() *Model {
	m, err := OpenModel(builtin)
	if err != nil {
		panic("the built-in location model: " + err.Error())
	}
	return m
})

// OpenModel reads what Bytes wrote.
func OpenModel(data []byte) (*Model, error) {
	stored := storedModel{Model: &Model{}}
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("not a location model: %w", err)
	}
	if stored.Version != modelVersion || !slices.Equal(stored.Features, featureNames[:]) || len(stored.Networks) == 0 {
		return nil, fmt.Errorf("not a location model of version %d, which this Intake reads", modelVersion)
	}
	m := NewModel(stored.Words)
	m.Networks, m.Slope, m.Bias, m.SignWeights = stored.Networks, stored.Slope, stored.Bias, stored.SignWeights
	return m, nil
}

// Bytes is the model as JSON.
func (m *Model) Bytes() ([]byte, error) {
	data, err := json.Marshal(storedModel{modelVersion, featureNames[:], m})
	return append(data, '\n'), err
}

// Dot is the sum of the products of two sets of features.
func (f *Features) Dot(other *Features) (sum float32) {
	for i, value := range f {
		sum += value * other[i]
	}
	return sum
}

func (n *Network) score(f *Features) float32 {
	score := n.Direct.Dot(f)
	for i := range n.Hidden {
		unit := &n.Hidden[i]
		score += unit.Out * max(0, unit.In.Dot(f)+unit.Bias)
	}
	return score
}

// Shares gives each candidate its share of the model's belief. They add up to 1.
func (m *Model) Shares(candidates []Candidate) []float64 {
	if len(candidates) == 0 {
		return nil
	}
	shares, own, scores := make([]float64, len(candidates)), make([]float64, len(candidates)), make([]float32, len(candidates))
	for _, network := range m.Networks {
		for i := range candidates {
			scores[i] = network.score(&candidates[i].Features)
		}
		linear.Softmax(scores, 1, own)
		for i, share := range own {
			shares[i] += share / float64(len(m.Networks))
		}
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
