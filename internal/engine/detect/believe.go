package detect

import (
	"math"
	"slices"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

const (
	// shortlist is how many of the model's best intents are compared with their examples.
	shortlist = 4
	// encodedBytes is the opening of a text that the encoder reads.
	encodedBytes = 300
	// sameWords is the cosine from which a text is one of the examples.
	sameWords = 0.999
)

// belief is what the examples say about a text.
type belief struct {
	intents []float64 // they add up to at most 1; the rest is the chance of none
	top     int
	example string // the top intent's nearest
}

// believe may be called on a nil *learned, which believes nothing.
func (l *learned) believe(s string, intents int) belief {
	if l == nil || s == "" {
		return belief{intents: make([]float64, intents)}
	}
	whole := l.believeAll(s)
	// An issue's title is more like a pack's examples than its body is.
	if title, _, more := strings.Cut(s, "\n"); more {
		if b := l.believeAll(title); b.intents[b.top] > whole.intents[whole.top] {
			return b
		}
	}
	return whole
}

func (l *learned) believeAll(s string) belief {
	b := belief{intents: make([]float64, len(l.byClass)-1)}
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
		if c.nearest >= sameWords {
			p = max(p, 0.95)
		} else if c.refused {
			p = min(p, 0.05)
		}
		b.intents[c.intent], sum = p, sum+p
		if p >= b.intents[b.top] {
			if b.top, b.example = c.intent, ""; c.nearest > 0 {
				b.example = text.Clip(l.lessons[c.example].text, 120)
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
	likeness
	refused  bool // the text is one of the off-topic examples
	measures []float32
}

type scratch struct {
	tokens   []text.Token
	features linear.Features
	query    *query
}

// measure describes how s stands to each of the likeliest intents. It does without the encoder if that fails.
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
	likenesses := make([]likeness, len(classes))
	var nearest, closest, near, overall [shortlist + 1]float32
	for i, class := range classes {
		likenesses[i] = l.index.compare(work.query, l.byClass[class])
		if nearest[i] = likenesses[i].nearest; vector != nil {
			closest[i], near[i] = l.closeness(vector, l.byClass[class])
			overall[i] = scores[class] + 10*near[i]
		}
	}
	length := between(len(work.tokens), 1, maxTokens)
	for i, class := range classes[:len(classes)-1] {
		if len(l.byClass[class]) == 0 {
			continue
		}
		ahead := lead(byWords, class)
		m := []float32{1, 4 * (l.crowding - 0.4), length, known, likenesses[i].covered, nearest[i], lead(nearest[:len(classes)], i),
			byWords[class] / 8, ahead / 8, bend(ahead), (byWords[class] - byWords[none]) / 8}
		if vector != nil {
			ahead = lead(overall[:len(classes)], i)
			m = append(m, closest[i], near[i], lead(near[:len(classes)], i), byMeaning[class]/8, lead(byMeaning, class)/8, ahead/8, bend(ahead))
		}
		// Each measure means something else in a pack of another size.
		depth, breadth := between(len(l.byClass[class]), 1, 120), between(none, 1, 150)
		for _, x := range m {
			m = append(m, x*depth, x*breadth, x*depth*breadth)
		}
		candidates = append(candidates, candidate{class, likenesses[i], nearest[len(classes)-1] >= sameWords, m})
	}
	return candidates, vector != nil
}

// lead is how far values[i] is ahead of the best of the others.
func lead(values []float32, i int) float32 {
	rival := float32(math.Inf(-1))
	for j, value := range values {
		if j != i && value > rival {
			rival = value
		}
	}
	return values[i] - rival
}

// bend flattens a lead: being first at all counts for more than being far ahead.
func bend(lead float32) float32 { return float32(math.Tanh(float64(lead) / 2)) }

// between places n from -1 at low to 1 at high, on a logarithmic scale.
func between(n, low, high int) float32 {
	return float32(2*math.Log(float64(min(max(n, low), high))/float64(low))/math.Log(float64(high)/float64(low)) - 1)
}
