package detect

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"intake/internal/engine/pack"
	"intake/internal/load/encoder"
	"intake/internal/testkit"
)

// skipUnlessMeasuring keeps the tests that take minutes out of a plain go test.
func skipUnlessMeasuring(t *testing.T) {
	t.Helper()
	if os.Getenv("INTAKE_TEST_ACCURACY") == "" {
		t.Skip("takes minutes: set INTAKE_TEST_ACCURACY=1")
	}
}

func sharedFile(t testing.TB, name string) string { return testkit.Shared(t, "data/"+name) }

func sharedPack(t testing.TB, name string) *pack.Pack {
	return readPack(t, sharedFile(t, name))
}

func realEncoder(t testing.TB) Encoder {
	dir := os.Getenv("INTAKE_TEST_ENCODER")
	if !encoder.Supported || dir == "" {
		t.Skip("needs -tags encoder and INTAKE_TEST_ENCODER")
	}
	opened, err := encoder.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = opened.Close() })
	return opened
}

func mustNew(t testing.TB, p *pack.Pack, config Config) *Detector {
	d, err := New(t.Context(), p, config)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func plainAndEncoded(t *testing.T, test func(t *testing.T, config Config, encoded int)) {
	t.Run("plain", func(t *testing.T) { test(t, Config{}, 0) })
	t.Run("encoder", func(t *testing.T) { test(t, Config{Encoder: Memoize(realEncoder(t))}, 1) })
}

func atLeast(t *testing.T, what string, count, of int, target float64) {
	share := float64(count) / float64(of)
	if t.Logf("%s: %.3f of %d", what, share, of); share < target {
		t.Errorf("%s is below %.2f", what, target)
	}
}

func TestAccuracyBanking77(t *testing.T) {
	skipUnlessMeasuring(t)
	const folds = 10
	whole := sharedPack(t, "banking77.yaml")
	plainAndEncoded(t, func(t *testing.T, config Config, encoded int) {
		var c tally
		for fold := range folds {
			p, held := whole.Fold(fold, folds)
			var rows []labelled
			for i, examples := range held {
				for _, example := range examples {
					rows = append(rows, labelled{example.Text, p.Intents[i].Name})
				}
			}
			c.add(mustNew(t, p, config), rows, Options{Threshold: new(0.0)})
		}
		atLeast(t, "right", c.right, c.inScope, []float64{0.91, 0.93}[encoded])
		c.logCalibration(t)
	})
}

// labelled is a query with its intent, or "oos".
type labelled struct{ Text, Label string }

func clincQueries(t testing.TB) []labelled {
	data, err := os.ReadFile(sharedFile(t, "clinc150-dev.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	var rows []labelled
	for line := range bytes.Lines(data) {
		var row labelled
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	return rows
}

// tally counts a detector's answers. Queries about intents that its pack lacks are left out.
type tally struct {
	right, inScope, isOffTopic, outOfScope int
	gaps                                   [10]float64 // confidence less correctness, by tenth of confidence
}

func (c *tally) add(d *Detector, rows []labelled, options Options) {
	for _, row := range rows {
		if row.Label != "oos" && d.pack.Index(row.Label) < 0 {
			continue
		}
		result := d.Detect(row.Text, options)
		gap := result.Confidence
		if len(result.Suggestions) > 0 && result.Suggestions[0].Intent == row.Label {
			gap--
		}
		c.gaps[min(int(result.Confidence*10), 9)] += gap
		if row.Label == "oos" {
			if c.outOfScope++; result.Intent == nil {
				c.isOffTopic++
			}
		} else if c.inScope++; result.Intent != nil && *result.Intent == row.Label {
			c.right++
		}
	}
}

func (c *tally) logCalibration(t *testing.T) {
	ece := 0.0
	for _, gap := range c.gaps {
		ece += math.Abs(gap) / float64(c.inScope+c.outOfScope)
	}
	t.Logf("expected calibration error: %.3f", ece)
}

func TestAccuracyClinc150(t *testing.T) {
	skipUnlessMeasuring(t)
	p := sharedPack(t, "clinc150.yaml")
	plainAndEncoded(t, func(t *testing.T, config Config, encoded int) {
		var c tally
		c.add(mustNew(t, p, config), clincQueries(t), Options{})
		atLeast(t, "in scope and right", c.right, c.inScope, []float64{0.85, 0.92}[encoded])
		atLeast(t, "out of scope and null", c.isOffTopic, c.outOfScope, []float64{0.80, 0.85}[encoded])
		c.logCalibration(t)
	})
}

// Thirty packs of five intents each, with three examples an intent.
func TestAccuracyTinyPacks(t *testing.T) {
	skipUnlessMeasuring(t)
	whole, rows := sharedPack(t, "clinc150.yaml"), clincQueries(t)
	plainAndEncoded(t, func(t *testing.T, config Config, _ int) {
		var c tally
		for intents := range slices.Chunk(slices.Clone(whole.Intents), 5) {
			p := *whole
			p.Intents = intents
			for i, intent := range intents {
				intents[i].Examples = []pack.Example{intent.Examples[0], intent.Examples[33], intent.Examples[66]}
			}
			c.add(mustNew(t, &p, config), rows, Options{})
		}
		atLeast(t, "in scope and right", c.right, c.inScope, 0.5)
		atLeast(t, "out of scope and null", c.isOffTopic, c.outOfScope, 0.95)
	})
}
