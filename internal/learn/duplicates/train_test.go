package duplicates

import (
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"intake/internal/engine/duplicate"
	"intake/internal/learn/jsonl"
	"intake/internal/testkit"
)

var retrain = flag.Bool("retrain", false, "write the built-in model")

func TestTrainSeesThroughMissingLinks(t *testing.T) {
	random, truth := rand.New(rand.NewPCG(1, 2)), duplicate.Model{Weights: duplicate.Features{4, -3}, Bias: -1}
	examples := make([]Example, 4000)
	for i := range examples {
		e := &examples[i]
		e.Features[0], e.Features[1], e.Read = random.Float32(), random.Float32(), i%10 == 0
		if random.Float32() < truth.Probability(&e.Features) && (e.Read || random.Float64() < linkedShare) {
			e.Same = 1
		}
	}
	m := Train(examples)
	for _, f := range []duplicate.Features{{1, 0}, {0.5, 0.5}, {0, 1}} {
		if got, want := m.Probability(&f), truth.Probability(&f); math.Abs(float64(got-want)) > 0.06 {
			t.Errorf("%v has %.2f, want %.2f", f[:2], got, want)
		}
	}
}

var files = []string{"duplicates-hadoop", "history-go", "history-rust", "history-titanium", "nlbse24-train", "languages-train"}

// tally counts a reader's verdicts beside the probabilities of the same pairs.
type tally struct{ pairs, same, expected float64 }

func (t *tally) add(e Example, probability float64) {
	t.pairs, t.same, t.expected = t.pairs+1, t.same+e.Same, t.expected+probability
}

func TestAccuracyOfLikely(t *testing.T) {
	labels, err := jsonl.ReadFiles[Label]("../../../training/duplicates/pairs.jsonl")
	testkit.Must(t, err)
	var examples []Example
	for _, file := range files {
		rows, err := jsonl.ReadFiles[Row](testkit.Shared(t, "data/"+file+".jsonl"))
		testkit.Must(t, err)
		examples = append(examples, Examples(file, rows, labels)...)
	}
	trained := Train(examples)
	if *retrain {
		testkit.Must(t, os.WriteFile("../../engine/duplicate/builtin.json", trained.Bytes(), 0o644))
	} else {
		for i, name := range duplicate.FeatureNames {
			if math.Abs(float64(trained.Weights[i]-duplicate.BuiltIn().Weights[i])) > 0.25 {
				t.Errorf("the built-in weight of %s is out of date; run this test with -retrain", name)
			}
		}
	}
	t.Run("by period", func(t *testing.T) {
		report(t, examples, CrossValidate(examples, func(e Example) int { return e.Period }))
	})
	t.Run("by tracker", func(t *testing.T) {
		report(t, examples, CrossValidate(examples, func(e Example) string { return e.File }))
	})
}

func report(t *testing.T, examples []Example, probabilities []float64) {
	t.Helper()
	var all tally
	var bands [5]tally
	likely, found := map[string]tally{}, map[string]bool{}
	for i, e := range examples {
		p := probabilities[i]
		if e.Linked && p >= duplicate.Likely {
			found[e.ID] = true
		}
		if !e.Read {
			continue
		}
		bands[min(int(p*5), 4)].add(e, p)
		if inFile := likely[e.File]; p >= duplicate.Likely {
			inFile.add(e, p)
			all.add(e, p)
			likely[e.File] = inFile
		}
	}
	t.Logf("likely finds %d of the duplicates that the tracker links", len(found))
	for _, file := range files {
		t.Logf("%-18s %3.0f likely pairs were read, and %.2f are the same", file, likely[file].pairs, likely[file].same/likely[file].pairs)
	}
	t.Logf("%-18s %3.0f likely pairs were read, and %.2f are the same", "all", all.pairs, all.same/all.pairs)
	for _, band := range bands {
		t.Logf("%3.0f pairs have a mean probability of %.2f, and %.2f are the same", band.pairs, band.expected/band.pairs, band.same/band.pairs)
	}
	if all.same/all.pairs < duplicate.Likely {
		t.Error("likely pairs are the same less often than their probability says")
	}
}
