package detect

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// calibration turns a candidate's measures into probabilities. It is fitted
// over packs of many sizes, so it also serves a pack that has too few examples
// to hold any out.
type calibration struct {
	Version int     `json:"version"`
	Plain   weights `json:"plain"`
	Encoded weights `json:"encoded"`
}

// weights are those of two logistic regressions.
type weights struct {
	// OnTopic reads the first candidate's measures, and takes both answers as equally likely beforehand.
	OnTopic []float32 `json:"on_topic"`
	// Right says whether a candidate is the intent of a text that is on topic.
	Right []float32 `json:"right"`
}

//go:embed calibration.json
var calibrationFile []byte

var calibrated = sync.OnceValue(func() (c calibration) {
	if err := json.Unmarshal(calibrationFile, &c); err != nil {
		panic(err)
	}
	return c
})

// onTopicOdds is how many texts a pack is taken to cover for each that it
// doesn't. The more intents it has, the less of its traffic it misses.
func onTopicOdds(intents int) float64 { return 3 + float64(intents)/4 }

// The only off-topic text of a wide pack in the fit is about its intents'
// neighbours, which makes the fit more doubtful than real traffic warrants.
// These log odds, set on CLINC150's validation queries, make up for that.
const (
	plainLift   = 0.4
	encodedLift = 1.0
)

// lifted applies a lift in full to the widest packs, and not at all to those of up to ten intents.
func lifted(p, lift float64, intents int) float64 {
	factor := math.Exp(lift * float64(between(intents, 10, 150)+1) / 2)
	return p * factor / (p*factor + 1 - p)
}

// probability applies weights to measures, starting from the given odds.
func probability(odds float64, weights, measures []float32) float64 {
	var logOdds float32
	for i, x := range measures {
		logOdds += weights[i] * x
	}
	return 1 / (1 + math.Exp(-float64(logOdds))/odds)
}
