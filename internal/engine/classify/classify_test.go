package classify_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"intake/internal/engine/classify"
	"intake/internal/engine/linear"
	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/rules"
)

func builtin(t testing.TB) *classify.Model {
	t.Helper()
	m, err := classify.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func newClassifier(t testing.TB, opts classify.Options) *classify.Classifier {
	t.Helper()
	c, err := classify.New(builtin(t), opts)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func ask(c *classify.Classifier, title, body string) classify.Result {
	return c.Classify(classify.Input{Doc: text.Parse(title, body)})
}

func everyday(t testing.TB) []learn.Row {
	t.Helper()
	rows, err := learn.ReadRows(learn.NeedType, "testdata/everyday.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestEverydayTextsGetTheirTypeAndNearlyAllAreSure(t *testing.T) {
	c, rows := newClassifier(t, classify.Options{}), everyday(t)
	var unsure []string
	for _, row := range rows {
		got := ask(c, row.Title, row.Body)
		if string(got.Type) != row.Label {
			t.Errorf("%q %q is %s %.2f, want %s", row.Title, row.Body, got.Type, got.Confidence, row.Label)
		}
		if !got.Sure {
			unsure = append(unsure, row.Title+row.Body)
		}
	}
	if len(unsure) > len(rows)/15 {
		t.Errorf("unsure of %q", unsure)
	}
}

func TestAMessageThatPlacesAnErrorIsASignal(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	for body, want := range map[string]wire.Type{
		"saving a draft crashes with a ClassCastException in Draft.java line 12 when the title is empty": wire.Signal,
		"saving a draft crashes when the title is empty":                                                 wire.Bug,
	} {
		if got := ask(c, "", body); got.Type != want {
			t.Errorf("%q is %s, want %s", body, got.Type, want)
		}
	}
}

func TestUnreadableTextIsNeverSure(t *testing.T) {
	c := newClassifier(t, classify.Options{Precision: 0.5})
	for _, body := range []string{
		"", " \n\t", "???", "12345", "\xff\xfe\x80 \x81\x82 a", "asdf qwer zxcv uiop", "xkqzj vbnmw plkjh",
		"Lorem ipsum dolor sit amet, consectetur adipiscing elit", strings.Repeat("a", 1<<20),
		"აპლიკაცია გაშვებისას ითიშება", "แอปค้างเมื่อกดปุ่มบันทึก",
	} {
		for _, got := range []classify.Result{ask(c, "", body), ask(c, body, "")} {
			if got.Sure || !strings.HasPrefix(got.Evidence[0], "unsure: ") {
				t.Errorf("%.40q: sure %v, evidence %q", body, got.Sure, got.Evidence)
			}
		}
	}
}

func TestTemplateLinesChangeNothing(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	const title, body = "Avatar is not updated", "The old picture is still shown after an upload."
	plain := ask(c, title, body)
	for _, template := range []string{
		"Security impact: none", "### Security impact\n\n_No response_", "**Is this a security vulnerability?**\nNo",
		"- [x] I confirm that this is not a security vulnerability or a CVE", "<!-- Report XSS and GDPR matters in private -->",
	} {
		if got := ask(c, title, body+"\n\n"+template); !reflect.DeepEqual(got.Verdict, plain.Verdict) {
			t.Errorf("with %q: %+v, want %+v", template, got.Verdict, plain.Verdict)
		}
	}
}

func TestEvidenceNamesWhatMovedTheAnswer(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	const sentence = "we should look at the GDPR side of the newsletter form"
	with := ask(c, "", sentence)
	if want := `pattern compliance.law: "gdpr"`; with.Type != wire.Compliance || with.Evidence[0] != want {
		t.Fatalf("%s with evidence %q, want %s first", with.Type, with.Evidence, want)
	}
	if without := ask(c, "", strings.Replace(sentence, "GDPR ", "", 1)); without.Probability(wire.Compliance) > with.Confidence/2 {
		t.Errorf("without its evidence compliance is still %.2f", without.Probability(wire.Compliance))
	}
}

func TestALetterIsNoEvidence(t *testing.T) {
	got := ask(newClassifier(t, classify.Options{}), "Checkout latency is high", "p99 latency of POST /api/checkout is 2.4s at 300 requests/s; the target is 500ms.")
	if evidence := strings.Join(got.Evidence, "; "); strings.Contains(evidence, `"s"`) {
		t.Errorf("the evidence is %s", evidence)
	}
}

func TestFormLabelIsEvidenceNotTheAnswer(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	vague := text.Parse("Sidebar width", "The sidebar on tablets.")
	before, after := c.Classify(classify.Input{Doc: vague}), c.Classify(classify.Input{Doc: vague, FormType: wire.Bug})
	if after.Probability(wire.Bug) <= before.Probability(wire.Bug) {
		t.Errorf("the label moved bug from %.2f to %.2f", before.Probability(wire.Bug), after.Probability(wire.Bug))
	}
	wish := text.Parse("Add dark mode", "It would be nice to have an option for a dark theme.")
	if got := c.Classify(classify.Input{Doc: wish, FormType: wire.Bug}); got.Type != wire.Idea || !got.Sure {
		t.Errorf("a plain idea under a bug label is %+v", got.Verdict)
	}
}

func TestNoChatterGivesTheNextTypeUnsure(t *testing.T) {
	c, doc := newClassifier(t, classify.Options{}), text.Parse("", "thanks, that worked!")
	next := c.Classify(classify.Input{Doc: doc}).Alternatives[0]
	got := c.Classify(classify.Input{Doc: doc, NoChatter: true})
	if got.Type != next.Type || got.Confidence != next.Confidence || got.Sure {
		t.Errorf("got %+v, want %+v and unsure", got.Verdict, next)
	}
}

func TestNearTieGoesToTheConservativeType(t *testing.T) {
	for lead, want := range map[float32]wire.Type{0.05: wire.Security, 0.5: wire.Idea} {
		layer := &classify.Layer{Kind: classify.General, Words: linear.Fit(nil, linear.Options{Classes: classify.NumTypes})}
		layer.Plain.Bias[classify.Class(wire.Security)] = 9
		layer.Plain.Bias[classify.Class(wire.Idea)] = 9 + lead
		c := newClassifier(t, classify.Options{}).Using(&classify.Model{Layers: []*classify.Layer{layer}})
		got := ask(c, "", "it is this or that")
		if saysSo := strings.HasPrefix(got.Evidence[0], "near tie: idea is"); got.Type != want || saysSo != (want == wire.Security) {
			t.Errorf("with idea ahead by %v: %+v, want %s", lead, got.Verdict, want)
		}
	}
}

func TestHigherPrecisionIsSureLessOften(t *testing.T) {
	var counts []int
	for _, precision := range []float64{0.5, 0.95, 0.99} {
		c, sure := newClassifier(t, classify.Options{Precision: precision}), 0
		for _, row := range everyday(t) {
			if ask(c, row.Title, row.Body).Sure {
				sure++
			}
		}
		counts = append(counts, sure)
	}
	if counts[0] <= counts[1] || counts[1] <= counts[2] {
		t.Errorf("sure answers at rising precisions: %v", counts)
	}
	for _, precision := range []float64{-1, 0.2, 1, math.NaN()} {
		if _, err := classify.New(builtin(t), classify.Options{Precision: precision}); err == nil {
			t.Errorf("precision %v was accepted", precision)
		}
	}
}

type brokenEncoder struct{}

func (brokenEncoder) Describe(string) ([]float32, error) { return []float32{1}, errors.New("broken") }

func TestBrokenEncoderGivesThePlainAnswer(t *testing.T) {
	const body = "the report page is slow"
	got, want := ask(newClassifier(t, classify.Options{Encoder: brokenEncoder{}}), "", body), ask(newClassifier(t, classify.Options{}), "", body)
	if !reflect.DeepEqual(got.Verdict, want.Verdict) {
		t.Errorf("got %+v, want %+v", got.Verdict, want.Verdict)
	}
}

func withRules(yaml string) classify.Options {
	return classify.Options{Rules: fstest.MapFS{"type.yaml": {Data: []byte(yaml)}}}
}

func TestATeamsPhraseCountsWithoutTraining(t *testing.T) {
	shipped, err := rules.FS.ReadFile("type.yaml")
	if err != nil {
		t.Fatal(err)
	}
	const body = "what about Zorbex for the exports"
	own := strings.Replace(string(shipped), "compliance.law: [", "compliance.law: [zorbex, ", 1)
	before, after := ask(newClassifier(t, classify.Options{}), "", body), ask(newClassifier(t, withRules(own)), "", body)
	if before.Type == wire.Compliance || after.Type != wire.Compliance {
		t.Errorf("before %s, after %s", before.Type, after.Type)
	}
}

func TestBadRulesAreRefusedWithTheCause(t *testing.T) {
	for yaml, want := range map[string]string{
		"":                                    "has no cues",
		"cues: {bugs.name: [x]}":              `"bugs.name" must start with a type`,
		"cues: {bug.name: ['']}":              "empty phrase",
		"name: type\nintents: {}":             "line 2",
		"cues: {bug: [x]}\ndecisive: [bug.x]": `"bug.x", which is not a cue`,
	} {
		if _, err := classify.New(builtin(t), withRules(yaml)); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "type.yaml") {
			t.Errorf("%q: %v, want %q", yaml, err, want)
		}
	}
}

func TestDamagedModelIsRefusedByName(t *testing.T) {
	data := builtin(t).Bytes()
	if len(data) > 10e6 {
		t.Errorf("the built-in model has %d bytes", len(data))
	}
	flipped := slices.Clone(data)
	flipped[len(data)/2] ^= 1
	for want, bad := range map[string][]byte{
		"team.model: the file is damaged":           flipped,
		"team.model: the file is damaged: its":      data[:len(data)-1],
		"team.model: not an Intake model":           []byte("id,title\n"),
		"team.model: the file has format version 3": linear.Seal("Intake model", 3),
		"team.model: layer 1":                       linear.Seal("Intake model", 1, []byte("{}"), nil, nil),
	} {
		if _, err := classify.Open("team.model", bad); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAnswersAreTheSameFromManyGoroutines(t *testing.T) {
	c, rows := newClassifier(t, classify.Options{}), everyday(t)
	var group sync.WaitGroup
	for _, row := range rows {
		want := ask(newClassifier(t, classify.Options{}), row.Title, row.Body)
		group.Go(func() {
			if got := ask(c, row.Title, row.Body); !reflect.DeepEqual(got.Verdict, want.Verdict) {
				t.Errorf("got %+v, want %+v", got.Verdict, want.Verdict)
			}
		})
	}
	group.Wait()
}

func checkAnswer(t interface{ Fatalf(string, ...any) }, got classify.Result) {
	sum := 0.0
	for _, kind := range wire.Types {
		sum += got.Probability(kind)
	}
	if math.Abs(sum-1) > 1e-6 || len(got.Alternatives) != 3 || len(got.Evidence) == 0 || got.Sure && got.Confidence < 0.5 ||
		slices.ContainsFunc(got.Alternatives, func(a wire.Alternative) bool { return a.Type == got.Type }) {
		t.Fatalf("probabilities add up to %v in %+v", sum, got.Verdict)
	}
}

func TestAnyTextGetsAWellFormedAnswer(t *testing.T) {
	c := newClassifier(t, classify.Options{})
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"[Bug]", "fix:", "# ", "**", "```", "\n", "\n\n", "- [x] ", "@", " slow ", "?", "CVE-1"}))
	pieces := rapid.Map(rapid.SliceOf(piece), func(parts []string) string { return strings.Join(parts, "") })
	testkit.Property(t, func(t *rapid.T) { checkAnswer(t, ask(c, pieces.Draw(t, "title"), pieces.Draw(t, "body"))) })
}

func FuzzClassify(f *testing.F) {
	f.Add("[Bug]: feat(x): crash", "**Steps**\n1. go\n```\npanic: x\n```")
	f.Add("", "A pasted issue title\n\n> quoted @someone")
	c := newClassifier(f, classify.Options{})
	f.Fuzz(func(t *testing.T, title, body string) { checkAnswer(t, ask(c, title, body)) })
}
