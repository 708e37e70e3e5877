package detect

import (
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"intake/internal/engine/linear"
	"intake/internal/engine/pack"
	"intake/internal/text"
)

var calibrate = flag.Bool("calibrate", false, "refit calibration.json from the BANKING77 and CLINC150 packs")

// aboutMoney finds the texts of CLINC150 that are not off BANKING77's topic.
var aboutMoney = regexp.MustCompile(`card|account|bank|money|transfer|pin\b|exchange|pay|transaction|charge|fee|cash|dollar|euro`)

// TestCalibrate cuts packs of many sizes from the two public ones, and fits how
// a candidate's measures predict that it is right. Off-topic texts are the
// examples of intents that were left out. No evaluation file is read.
func TestCalibrate(t *testing.T) {
	if !*calibrate {
		t.Skip("run with -calibrate")
	}
	sources := []*pack.Pack{sharedPack(t, "clinc150.yaml"), sharedPack(t, "banking77.yaml")}
	c := calibration{
		Version: 1,
		Plain:   fitOnCuts(t, sources, nil),
		Encoded: fitOnCuts(t, sources, Memoize(realEncoder(t))),
	}
	data, err := json.Marshal(c)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("calibration.json", append(data, '\n'), 0o644); err != nil {
		t.Fatal(err)
	}
}

func fitOnCuts(t *testing.T, sources []*pack.Pack, encoder Encoder) weights {
	random := rand.New(rand.NewPCG(5, 7))
	var topic, right []linear.Example
	for _, size := range []struct{ intents, examples, packs int }{
		{1, 3, 8}, {2, 1, 8}, {2, 3, 16}, {3, 3, 24}, {3, 20, 10}, {3, 80, 6}, {6, 1, 6}, {6, 3, 16}, {6, 8, 10},
		{12, 3, 8}, {12, 20, 8}, {12, 80, 4}, {40, 3, 4}, {40, 10, 4}, {40, 50, 2}, {125, 5, 2}, {125, 25, 2}, {125, 90, 4},
	} {
		for n := range size.packs {
			source, other := sources[n%2], sources[1-n%2]
			p, onTopic, offTopic := cut(random, source, size.intents, size.examples)
			// An intent that is left out of BANKING77 is still about a bank, so most off-topic text comes from elsewhere.
			if n%2 == 1 {
				_, _, elsewhere := cut(random, other, 0, 0)
				elsewhere = slices.DeleteFunc(elsewhere, func(l sample) bool { return aboutMoney.MatchString(l.text) })
				offTopic = append(offTopic[:min(len(offTopic), 500)], elsewhere[:4000]...)
			}
			l, err := learn(t.Context(), p, Config{Encoder: encoder})
			if err != nil {
				t.Fatal(err)
			}
			for range 1200 * max(1, size.intents/30) / size.packs {
				q := onTopic[random.IntN(len(onTopic))]
				candidates, _ := l.measure(q.text)
				topic = append(topic, linear.Example{Dense: candidates[0].measures, Class: 1})
				for _, c := range candidates {
					if right = append(right, linear.Example{Dense: c.measures}); c.intent == q.class {
						right[len(right)-1].Class = 1
					}
				}
				// A small pack's near misses are rare among random texts, but not among real ones.
				candidates, _ = l.measure(nearestOf(l, random, offTopic, 1+random.IntN(1+24/len(p.Intents))).text)
				topic = append(topic, linear.Example{Dense: candidates[0].measures})
			}
		}
	}
	return weights{OnTopic: fitWeights(topic), Right: fitWeights(right)}
}

// nearestOf draws some texts, and returns the one that is most like the pack's examples.
func nearestOf(l *learned, random *rand.Rand, texts []sample, draws int) sample {
	var chosen sample
	highest := float32(-1)
	for range draws {
		drawn := texts[random.IntN(len(texts))]
		q := l.index.query(nil, text.AppendTokens(nil, drawn.text, maxTokens))
		for _, places := range l.byClass[:len(l.byClass)-1] {
			if nearest := l.index.compare(q, places).nearest; nearest > highest {
				chosen, highest = drawn, nearest
			}
		}
	}
	return chosen
}

// cut makes a smaller pack at random, and returns the texts that it left out.
func cut(random *rand.Rand, source *pack.Pack, intents, examples int) (p *pack.Pack, onTopic, offTopic []sample) {
	p = &pack.Pack{}
	for _, i := range random.Perm(len(source.Intents)) {
		all := slices.Clone(source.Intents[i].Examples)
		if len(p.Intents) == intents {
			for _, example := range all {
				offTopic = append(offTopic, sample{text: example.Text, class: -1})
			}
			continue
		}
		// Neighbours in a file are often one author's paraphrases, so a run of them is held out.
		held := len(all) / 5
		start := random.IntN(len(all) - held)
		for _, example := range all[start : start+held] {
			onTopic = append(onTopic, sample{text: example.Text, class: len(p.Intents)})
		}
		all = slices.Delete(all, start, start+held)
		random.Shuffle(len(all), func(a, b int) { all[a], all[b] = all[b], all[a] })
		p.Intents = append(p.Intents, pack.Intent{Examples: all[:min(examples, len(all))]})
	}
	random.Shuffle(len(offTopic), func(a, b int) { offTopic[a], offTopic[b] = offTopic[b], offTopic[a] })
	return p, onTopic, offTopic
}

// fitWeights returns each measure's share of the log odds of class 1.
func fitWeights(rows []linear.Example) []float32 {
	fit := linear.Fit(rows, linear.Options{Classes: 2, C: 0.2, Epochs: 30})
	weights := make([]float32, len(rows[0].Dense))
	for i := range weights {
		unit, scores := make([]float32, len(weights)), make([]float32, 2)
		unit[i] = 1
		fit.Score(nil, unit, scores)
		weights[i] = float32(math.Round(float64(scores[1]-scores[0])*1000) / 1000)
	}
	return weights
}
