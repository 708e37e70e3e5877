package linear

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/testkit"
	"intake/internal/text"
)

func featuresOf(s string) *Features {
	f, tokens := &Features{}, text.AppendTokens(nil, s, 100)
	f.AddWords(1, tokens, 0)
	f.EndGroup(1)
	f.AddLetters(2, tokens, 0, 3, 5)
	f.EndGroup(0.5)
	f.Add(Name("flag"), 0)
	f.EndFlags(0.2)
	return f
}

var phrases = [][]string{
	{"refund my order", "I want a refund", "refund the payment"},
	{"track my parcel", "where is the parcel", "parcel is late"},
	{"reset my password", "I forgot the password", "new password please"},
}

func phraseExamples() (examples []Example) {
	for class, texts := range phrases {
		for _, s := range texts {
			examples = append(examples, Example{Features: featuresOf(s).Clone(), Class: class})
		}
	}
	return examples
}

func best(m *Linear, s string) (class int, known float32) {
	scores := make([]float32, m.Classes())
	known = m.Score(featuresOf(s), nil, scores)
	return slices.Index(scores, slices.Max(scores)), known
}

func TestFitGeneralisesAndSurvivesStorage(t *testing.T) {
	fitted := Fit(phraseExamples(), Options{Classes: 3})
	if again := Fit(phraseExamples(), Options{Classes: 3}); !bytes.Equal(fitted.Bytes(), again.Bytes()) {
		t.Error("two fits differ")
	}
	m, err := Load(fitted.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	for want, s := range []string{"REFUNDS?", "my parcel never came", "pasword trouble"} {
		if got, _ := best(m, s); got != want {
			t.Errorf("%q is class %d, want %d", s, got, want)
		}
	}
	if _, known := best(m, "refund my order"); known < 0.999 {
		t.Errorf("a training text is %v known", known)
	}
	if _, known := best(m, "zzyzx qux"); known != 0 {
		t.Errorf("new words are %v known", known)
	}
}

// At the optimum of a penalised likelihood, each weight equals C times the sum of input × error.
func TestFitReachesTheOptimum(t *testing.T) {
	const classes, inputs, c = 4, 5, 3
	random := rand.New(rand.NewPCG(7, 7))
	examples := make([]Example, 60)
	for i := range examples {
		examples[i] = Example{Class: random.IntN(classes), Weight: 0.5 + random.Float32(), Offset: []float32{0, random.Float32(), 0, -1}}
		for range inputs {
			examples[i].Dense = append(examples[i].Dense, random.Float32()-0.5)
		}
	}
	m := Fit(examples, Options{Classes: classes, C: c, Epochs: 200})
	want, p := make([]float64, inputs*classes), make([]float64, classes)
	for _, e := range examples {
		scores := slices.Clone(e.Offset)
		m.Score(nil, e.Dense, scores)
		Softmax(scores, 1, p)
		p[e.Class]--
		for i := range want {
			want[i] -= c * float64(e.Weight*e.Dense[i/classes]) * p[i%classes]
		}
	}
	for i, got := range m.dense[classes:] {
		if math.Abs(float64(got)-want[i]) > 0.01 {
			t.Errorf("weight %d is %v, want %v", i, got, want[i])
		}
	}
}

func TestExplainAddsUpToTheLead(t *testing.T) {
	m := Fit(phraseExamples(), Options{Classes: 3})
	testkit.Property(t, func(t *rapid.T) {
		f := featuresOf(rapid.StringMatching(`((refund|parcel|my|the|[a-z]{1,6}) ){0,12}`).Draw(t, "text"))
		scores, sum := make([]float32, 3), float32(0)
		m.Score(f, nil, scores)
		m.Explain(f, 0, 1, func(_ int, push float32) { sum += push })
		if lead := scores[0] - scores[1]; math.Abs(float64(sum-lead)) > 1e-3 {
			t.Fatalf("pushes add up to %v, and the lead is %v", sum, lead)
		}
	})
}

func TestFeaturesCountOnceHoweverMany(t *testing.T) {
	var f Features
	for i := range 10000 {
		f.Add(Name(fmt.Sprint(i%5000)), 0)
	}
	if len(f.keys) != 5000 {
		t.Errorf("%d features", len(f.keys))
	}
}

func TestScoringDoesNotAllocate(t *testing.T) {
	m, f, scores := Fit(phraseExamples(), Options{Classes: 3}), featuresOf("warm up the buffers first"), make([]float32, 3)
	tokens := text.AppendTokens(nil, "refund my parcel", 10)
	// The race detector drops a pooled buffer now and then, which only a long run averages away.
	if allocations := testing.AllocsPerRun(2000, func() {
		f.Reset()
		f.AddWords(1, tokens, 0)
		f.AddLetters(2, tokens, 0, 3, 5)
		f.EndGroup(1)
		m.Score(f, nil, scores)
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestStandardizedFitIgnoresOffsetAndUnit(t *testing.T) {
	score := func(offset, unit float32) []float32 {
		var examples []Example
		for i := range 40 {
			examples = append(examples, Example{Dense: []float32{offset + unit*float32(i), offset}, Class: i / 20})
		}
		scores := make([]float32, 2)
		Fit(examples, Options{Classes: 2, Bias: 0.5, Standardize: true}).Score(nil, examples[30].Dense, scores)
		return scores
	}
	if plain, moved := score(0, 1), score(0.5, 0.001); plain[1]-plain[0] < 2 || math.Abs(float64(plain[1]-moved[1])) > 0.01 {
		t.Errorf("scores are %v, and %v for inputs that are moved and shrunk", plain, moved)
	}
}

func TestAnyChangeToASealedFileIsNoticed(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		parts := rapid.SliceOf(rapid.SliceOf(rapid.Byte())).Draw(t, "parts")
		data := Seal("Intake test", 3, parts...)
		if got, err := Unseal("Intake test", 3, data); err != nil || !slices.EqualFunc(got, parts, bytes.Equal) {
			t.Fatalf("got %v, %v", got, err)
		}
		at := rapid.IntRange(0, len(data)-1).Draw(t, "at")
		if _, err := Unseal("Intake test", 3, data[:at]); err == nil {
			t.Fatal("a cut file was accepted")
		}
		data[at] ^= rapid.ByteMin(1).Draw(t, "bits")
		if _, err := Unseal("Intake test", 3, data); err == nil {
			t.Fatal("a changed file was accepted")
		}
	})
}

func FuzzLoad(f *testing.F) {
	f.Add(Fit(phraseExamples()[:1], Options{Classes: 2}).Bytes())
	f.Add([]byte("\xff\xff\x00\x00\xff\xff\xff\xff\x00\x00\x00\x00"))
	f.Fuzz(func(_ *testing.T, data []byte) {
		if m, err := Load(data); err == nil {
			m.Score(featuresOf("refund my order"), []float32{1, 2}, make([]float32, m.Classes()))
		}
	})
}
