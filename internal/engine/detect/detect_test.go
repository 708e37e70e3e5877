package detect

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/engine/pack"
	"intake/internal/testkit"
)

const tinyPack = `
reset_password:
  semantic_examples: [I forgot my password, reset my password, I can't log in to my account]
track_parcel:
  semantic_examples: [where is my parcel, track my shipment, when will my package arrive]
opening_hours:
  semantic_examples: [when do you open, what are your opening hours, are you closed on Sundays]
`

func parse(t testing.TB, file string, config Config) *Detector {
	p, err := pack.Parse("test.yaml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return mustNew(t, p, config)
}

func TestThreeExamplesAnIntent(t *testing.T) {
	plainAndEncoded(t, func(t *testing.T, config Config, _ int) {
		d := parse(t, tinyPack, config)
		for s, want := range map[string]string{
			"please reset the password":       "reset_password",
			"forgot password":                 "reset_password",
			"can you track my package":        "track_parcel",
			"your opening hours on Saturday?": "opening_hours",
			"where is my sense of humour":     "null",
			"when will the moon be full":      "null",
			"what are your thoughts on opera": "null",
			"I can't stand mushrooms":         "null",
			"zzz":                             "null",
			"":                                "null",
		} {
			if r := d.Detect(s, Options{}); brief(r) != want {
				t.Errorf("%q is %s (%.2f), want %s", s, brief(r), r.Confidence, want)
			}
		}
	})
}

func TestAnotherScriptIsNotWorthAQuestion(t *testing.T) {
	if r := parse(t, tinyPack, Config{}).Detect("Доброе утро", Options{}); r.Confidence > 0.05 || r.Prompt != "" {
		t.Errorf("got %+v", r)
	}
}

func TestThreshold(t *testing.T) {
	const both = "open the parcel"
	d := parse(t, "threshold: 0.6\na: {keywords: [open]}\nb: {keywords: [parcel]}\nc: {keywords: [other]}", Config{})
	r := d.Detect(both, Options{})
	if want := []Suggestion{{"a", 0.418}, {"b", 0.418}}; r.Intent != nil || !slices.Equal(r.Suggestions, want) || r.Prompt != "Did you mean a (42%) or b (42%)?" {
		t.Errorf("below the threshold: %+v", r)
	}
	for s, c := range map[string]struct {
		threshold float64
		want      string
	}{both: {0.4, "a"}, "parcel": {0.9, "null"}, "nothing": {0, "a"}} {
		if got := brief(d.Detect(s, Options{Threshold: &c.threshold})); got != c.want {
			t.Errorf("%q at %v is %s, want %s", s, c.threshold, got, c.want)
		}
	}
}

func TestALongIssueIsJudgedByItsTitle(t *testing.T) {
	issue := "Where is my package\n" + strings.Repeat("Some lines about quite another subject follow here. ", 20_000)
	if got, _ := parse(t, tinyPack, Config{}).Intent(issue, Options{}); got == nil || *got != "track_parcel" {
		t.Errorf("got %v", got)
	}
}

// failing stops working after the pack is loaded.
type failing struct{}

func (failing) ID() string                      { return "failing" }
func (failing) Embed(string) ([]float32, error) { return nil, errors.New("closed") }
func (failing) EmbedAll(_ context.Context, texts []string) ([][]float32, error) {
	return slices.Repeat([][]float32{{0.1, 0.2}}, len(texts)), nil
}

func TestAFailingEncoderLeavesThePlainAnswer(t *testing.T) {
	got := parse(t, tinyPack, Config{Encoder: failing{}}).Detect("track it", Options{})
	if want := parse(t, tinyPack, Config{}).Detect("track it", Options{}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func checkResult(t interface{ Fatalf(string, ...any) }, d *Detector, s string) Result {
	r := d.Detect(s, Options{Now: wednesday, Suggestions: 100})
	total := 0.0
	for _, suggestion := range r.Suggestions {
		total += suggestion.Confidence
	}
	_, err := json.Marshal(r)
	if accepted := r.Confidence >= d.pack.Threshold; err != nil || total > 1.01 || r.Confidence < 0 || accepted != (r.Intent != nil) && !r.Defaulted {
		t.Fatalf("%q gives %+v (%v)", s, r, err)
	}
	return r
}

func TestResultsHoldTogether(t *testing.T) {
	d := load(t, "../../../examples/shop.yaml", Config{})
	words := strings.Fields("cancel refund order two 3 lattes from March to receipt ORD-12345678 취소 , ? because \xff don't a@b.co")
	testkit.Property(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 0, 80).Draw(t, "words"), " ")
		var concurrent Result
		var call sync.WaitGroup
		call.Go(func() { concurrent = d.Detect(s, Options{Now: wednesday, Suggestions: 100}) })
		r := checkResult(t, d, s)
		if call.Wait(); !reflect.DeepEqual(r, concurrent) {
			t.Fatalf("%q gives both %+v and %+v", s, r, concurrent)
		}
	})
}

func FuzzDetect(f *testing.F) {
	shop, operation := load(f, "../../../examples/shop.yaml", Config{}), load(f, "operation", Config{})
	for _, s := range []string{"receipts from 29 Feb to in 3 days to a@b.co", "two hundred and five lattes", "기존 a/b.go 고쳐", "3월 5일 25/12/2026"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		checkResult(t, shop, s)
		checkResult(t, operation, s)
		for _, intent := range shop.pack.Intents {
			shop.Fill(intent.Name, nil, s, Options{})
		}
	})
}

func BenchmarkDetect(b *testing.B) {
	issue := "Checkout fails for large carts\n" + strings.Repeat("When the cart holds more than ten items, the page shows the wrong total.\n", 35)
	run := func(name, s string, open func(*testing.B) *Detector) {
		b.Run(name, func(b *testing.B) {
			for d := open(b); b.Loop(); {
				d.Detect(s, Options{})
			}
		})
	}
	named := func(name string) func(*testing.B) *Detector {
		return func(b *testing.B) *Detector { return load(b, name, Config{}) }
	}
	const query = "how many calories are there in a slice of apple pie"
	run("clinc150", query, func(b *testing.B) *Detector { return mustNew(b, sharedPack(b, "clinc150.yaml"), Config{}) })
	run("clinc150-encoder", query, func(b *testing.B) *Detector {
		return mustNew(b, sharedPack(b, "clinc150.yaml"), Config{Encoder: realEncoder(b)})
	})
	run("shop", "two large lattes to go, please", named("../../../examples/shop.yaml"))
	run("commands", "this is actually a bug", named("commands"))
	run("operation-issue", issue, named("operation"))
	run("component-issue", issue, named("component"))
	run("shop-issue", issue, named("../../../examples/shop.yaml"))
}

func BenchmarkLoad(b *testing.B) {
	path := sharedFile(b, "clinc150.yaml")
	b.Run("learning", func(b *testing.B) {
		for b.Loop() {
			load(b, path, Config{})
		}
	})
	b.Run("cached", func(b *testing.B) {
		config := Config{Cache: &memoryCache{}}
		for load(b, path, config); b.Loop(); {
			load(b, path, config)
		}
	})
}

type memoryCache struct{ data []byte }

func (c *memoryCache) Get(*pack.Pack, string) []byte           { return c.data }
func (c *memoryCache) Put(_ *pack.Pack, _ string, data []byte) { c.data = data }
