package detect

import (
	_ "embed"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

const (
	// shortlist is how many of the model's best intents are compared with their examples.
	shortlist = 4
	// encodedBytes is the opening of a text that the encoder reads.
	encodedBytes = 300
	// identicalCosine is the cosine from which a text is one of the examples.
	identicalCosine = 0.999
)

// prediction is what the examples say about a text.
type prediction struct {
	intents []float64 // they add up to at most 1; the rest is the chance of none
	top     int
	example string // the top intent's nearest
}

// predict may be called on a nil *learned, and then gives every intent 0.
func (l *learned) predict(s string, intents int) prediction {
	if l == nil || s == "" {
		return prediction{intents: make([]float64, intents)}
	}
	whole := l.predictWhole(s)
	// An issue's title is more like a pack's examples than its body is.
	if title, _, more := strings.Cut(s, "\n"); more {
		if b := l.predictWhole(title); b.intents[b.top] > whole.intents[whole.top] {
			return b
		}
	}
	return whole
}

func (l *learned) predictWhole(s string) prediction {
	b := prediction{intents: make([]float64, len(l.byClass)-1)}
	candidates, encoded := l.measure(s)
	weights, lift := calibrated().Plain, plainLift
	if encoded {
		weights, lift = calibrated().Encoded, encodedLift
	}
	total := 0.0
	for _, c := range candidates {
		p := probability(1, weights.Right, c.measures)
		b.intents[c.intent], total = p, total+p
	}
	if total == 0 {
		return b
	}
	onTopic, sum := probability(onTopicOdds(len(b.intents)), weights.OnTopic, candidates[0].measures), 0.0
	if !encoded && !slices.ContainsFunc(candidates, func(c candidate) bool { return c.covered > 0 }) {
		// The fit has seen too few texts that share no word with a pack, such as those in another script.
		onTopic /= 20
	}
	highest := slices.Max(b.intents)
	for _, c := range candidates {
		p := onTopic * b.intents[c.intent] / max(total, 1)
		if b.intents[c.intent] == highest {
			p = lifted(p, lift, len(b.intents))
		}
		if c.nearest >= identicalCosine {
			p = max(p, 0.95)
		} else if c.isOffTopic {
			p = min(p, 0.05)
		}
		b.intents[c.intent], sum = p, sum+p
		if p >= b.intents[b.top] {
			if b.top, b.example = c.intent, ""; c.nearest > 0 {
				b.example = text.Clip(l.samples[c.example].text, 120)
			}
		}
	}
	for _, c := range candidates {
		b.intents[c.intent] /= max(sum/0.999, 1)
	}
	return b
}

// candidate is an intent that a text may have.
type candidate struct {
	intent int
	similarity
	isOffTopic bool // the text is one of the off-topic examples
	measures   []float32
}

type scratch struct {
	tokens   []text.Token
	features linear.Features
	query    *query
}

// measure computes the features that compare s with each of the likeliest intents. If the encoder fails, it goes on without it.
func (l *learned) measure(s string) (candidates []candidate, encoded bool) {
	work, ok := l.scratch.Get().(*scratch)
	if !ok {
		work = new(scratch)
	}
	defer l.scratch.Put(work)
	work.tokens = text.AppendTokens(work.tokens[:0], s, maxTokens)
	work.query = l.index.query(work.query, work.tokens)
	collect(&work.features, work.tokens)

	none := len(l.byClass) - 1
	byWords := make([]float32, none+1)
	known := l.words.Score(&work.features, nil, byWords)
	scores := slices.Clone(byWords)
	var vector, byMeaning []float32
	if l.encoder != nil {
		if vector, _ = l.encoder.Embed(text.Clip(s, encodedBytes)); vector != nil {
			byMeaning = make([]float32, none+1)
			l.meaning.Score(nil, vector, byMeaning)
			for i := range scores {
				scores[i] = (scores[i] + byMeaning[i]) / 2
			}
		}
	}

	// Off-topic text is the last rival on the list.
	classes := append(best(scores[:none], shortlist), none)
	similarities := make([]similarity, len(classes))
	var nearest, closest, near, overall [shortlist + 1]float32
	for i, class := range classes {
		similarities[i] = l.index.compare(work.query, l.byClass[class])
		if nearest[i] = similarities[i].nearest; vector != nil {
			closest[i], near[i] = l.vectorSimilarity(vector, l.byClass[class])
			overall[i] = scores[class] + 10*near[i]
		}
	}
	length := logScale(len(work.tokens), 1, maxTokens)
	for i, class := range classes[:len(classes)-1] {
		if len(l.byClass[class]) == 0 {
			continue
		}
		ahead := margin(byWords, class)
		m := []float32{1, 4 * (l.intentOverlap - 0.4), length, known, similarities[i].covered, nearest[i], margin(nearest[:len(classes)], i),
			byWords[class] / 8, ahead / 8, squash(ahead), (byWords[class] - byWords[none]) / 8}
		if vector != nil {
			ahead = margin(overall[:len(classes)], i)
			m = append(m, closest[i], near[i], margin(near[:len(classes)], i), byMeaning[class]/8, margin(byMeaning, class)/8, ahead/8, squash(ahead))
		}
		// Each measure means something else in a pack of another size.
		depth, breadth := logScale(len(l.byClass[class]), 1, 120), logScale(none, 1, 150)
		for _, x := range m {
			m = append(m, x*depth, x*breadth, x*depth*breadth)
		}
		candidates = append(candidates, candidate{class, similarities[i], nearest[len(classes)-1] >= identicalCosine, m})
	}
	return candidates, vector != nil
}

// margin is how far values[i] is ahead of the best of the others.
func margin(values []float32, i int) float32 {
	rival := float32(math.Inf(-1))
	for j, value := range values {
		if j != i && value > rival {
			rival = value
		}
	}
	return values[i] - rival
}

// squash flattens a margin: being first at all counts for more than being far ahead.
func squash(margin float32) float32 { return float32(math.Tanh(float64(margin) / 2)) }

// logScale places n from -1 at low to 1 at high, on a logarithmic scale.
func logScale(n, low, high int) float32 {
	return float32(2*math.Log(float64(min(max(n, low), high))/float64(low))/math.Log(float64(high)/float64(low)) - 1)
}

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
// neighbours, which makes the fit less confident than it should be on real traffic.
// These log odds, set on CLINC150's validation queries, make up for that.
const (
	plainLift   = 0.4
	encodedLift = 1.0
)

// lifted applies a lift in full to the widest packs, and not at all to those of up to ten intents.
func lifted(p, lift float64, intents int) float64 {
	factor := math.Exp(lift * float64(logScale(intents, 10, 150)+1) / 2)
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
