package packtools

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/load/packs"
	"intake/internal/testkit"
)

func detector(t *testing.T, file string) *detect.Detector {
	p, err := pack.Parse("p.yaml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	d, err := detect.New(t.Context(), p, detect.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func shop(t *testing.T) *detect.Detector {
	d, err := packs.Load(t.Context(), "../../../examples/shop.yaml", detect.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestLintFindsEachFault(t *testing.T) {
	d := detector(t, `order.cancel:
  keywords: [stop]
  examples: [cancel my order]
  required_slots: {what: {entity: "@thing"}}
  responses: {success: "{wht} is gone"}
Refund:
  keywords: [stop]
  examples: ["Cancel my order!", give me my money]
order: {}`)
	var report strings.Builder
	for _, check := range Lint(d, []string{"give me my money", "the moon is bright"}) {
		for _, finding := range check.Findings {
			fmt.Fprintf(&report, "%s %s %d %s\n", check.Name, check.Outcome, finding.Line, finding.Message)
		}
	}
	for _, want := range []string{
		`overlap fail 8 "Cancel my order!" is an example of both Refund and order.cancel (line 3)`,
		`overlap fail 7 "stop" is a pattern of both`,
		`fallback fail 0 1 messages get no intent, such as "the moon is bright"`,
		`balance fail 6 Refund has only 2 of 20 examples`,
		`balance fail 9 order has no examples and no patterns`,
		`naming warn 6 "Refund" should name`,
		`naming warn 1 order is both an intent and the parent of order.cancel`,
		`count warn 0 fewer than 20`,
		`slots fail 4 @thing is not under`,
		`slots fail 4 required slot what of order.cancel has no prompt`,
		`slots fail 1 the success response of order.cancel has {wht}`,
	} {
		if !strings.Contains(report.String(), want) {
			t.Errorf("missing %q in:\n%s", want, &report)
		}
	}
}

func TestTheShopPassesLint(t *testing.T) {
	for _, check := range Lint(shop(t), []string{"cancel it", "a large latte please"}) {
		if check.Outcome != Pass && check.Name != "count" {
			t.Errorf("%+v", check)
		}
	}
}

func TestVaryUsesAllSixStrategies(t *testing.T) {
	d := shop(t)
	p := d.Pack()
	first := map[string]string{}
	for _, v := range slices.Backward(Vary(p, p.Intents[p.Index("order.cancel")], []string{"I want to cancel my order"}, 3)) {
		first[v.Strategy] = v.Text
	}
	for strategy, want := range map[string]string{
		"ending":       "please cancel my order",
		"substitution": "I want to revoke my order",
		"context":      "I was here a minute ago and need to cancel my order",
		"typo":         "I want to cancle my order",
		"indirect":     "I changed my mind about my order", // the first idea is already an example
	} {
		if first[strategy] != want {
			t.Errorf("%s: got %q, want %q", strategy, first[strategy], want)
		}
	}
	if r := d.Detect(first["entity"], detect.Options{}); r.Slots["order_number"] == nil {
		t.Errorf("%q holds no order number", first["entity"])
	}
}

func TestVaryProposesOnlyNewText(t *testing.T) {
	p := shop(t).Pack()
	testkit.Property(t, func(t *rapid.T) {
		intent, original := rapid.SampledFrom(p.Intents).Draw(t, "intent"), rapid.String().Draw(t, "text")
		seen := append(textsOf(intent.Examples), original)
		for _, v := range Vary(p, intent, slices.Clone(seen[18:]), 2) {
			if slices.Contains(seen, v.Text) {
				t.Fatalf("%q is not new", v.Text)
			}
			seen = append(seen, v.Text)
		}
	})
}

func TestConfusionNamesTheTwins(t *testing.T) {
	d := detector(t, `
cancel: {examples: [cancel my order, stop my order now, please drop the order, cancel the purchase, stop the purchase, drop my purchase]}
revoke: {examples: [stop my order, drop my order now, please cancel the order, drop the purchase, cancel my purchase, stop my purchase]}
hours: {examples: [when do you open, when do you close, are you open late, do you close early, open on Sunday, close on Friday]}`)
	c, err := CrossValidate(t.Context(), d.Pack(), nil, 3, 10)
	if err != nil {
		t.Fatal(err)
	}
	if c.Examples != 18 || c.Accuracy > 0.7 || len(c.Pairs) != 1 || c.Pairs[0].Intents != [2]string{"cancel", "revoke"} || c.Pairs[0].Strategy != "merge" {
		t.Errorf("got %+v, first %+v", c, c.Pairs[0])
	}
}

func TestAdvice(t *testing.T) {
	intent := func(example string, n int) pack.Intent {
		return pack.Intent{Name: "x", Examples: slices.Repeat([]pack.Example{{Text: example}}, n)}
	}
	for _, c := range []struct {
		mistake    string
		examples   int
		want, says string
	}{
		{"that one", 20, "context", "too short"},
		{"undo the last payment", 20, "examples", "(x: cancel; x: refund)"},
		{"undo the last payment", 60, "question", "between"},
	} {
		pair := Pair{Mistakes: slices.Repeat([]Mistake{{Text: c.mistake}}, 3)}
		if pair.advise(intent("cancel my order", c.examples), intent("refund my order", c.examples)); pair.Strategy != c.want || !strings.Contains(pair.Advice, c.says) {
			t.Errorf("got %s: %s; want %s", pair.Strategy, pair.Advice, c.want)
		}
	}
}

func TestDiscoverWritesAPackThatWorks(t *testing.T) {
	topics := [][]string{
		{"I forgot my password", "password reset: how?", "my password is not accepted", "# reset the password please"},
		{"where is my parcel", "the parcel is late", "my parcel never came", "track a parcel", "parcel: 'lost'"},
		{"send me the invoice", "I need an invoice copy", "my invoice is wrong"},
	}
	found, err := Discover(t.Context(), append(slices.Concat(topics...), "Where is my parcel?", "I like turtles"), nil, 3)
	if err != nil {
		t.Fatal(err)
	}
	if len(found.Intents) != 3 || found.Ungrouped != 1 || found.Messages != 13 {
		t.Fatalf("got %+v", found)
	}
	var starter bytes.Buffer
	if err := found.WritePack(&starter); err != nil {
		t.Fatal(err)
	}
	d := detector(t, starter.String())
	for i, word := range []string{"password", "parcel", "invoice"} {
		for _, s := range topics[i] {
			if got, _ := d.Intent(s, detect.Options{}); got == nil || !strings.HasPrefix(*got, word+".") {
				t.Errorf("%q is not under %s in:\n%s", s, word, &starter)
			}
		}
	}
}

func TestClusterKeepsEveryMessageOnce(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		alike := make([][]float32, rapid.IntRange(0, 12).Draw(t, "messages"))
		var want []int
		for a := range alike {
			alike[a], want = make([]float32, len(alike)), append(want, a)
			for b := range a {
				alike[a][b] = float32(rapid.IntRange(0, 4).Draw(t, "cosine")) / 4
				alike[b][a] = alike[a][b]
			}
		}
		if got := slices.Sorted(slices.Values(slices.Concat(cluster(alike, 0.4)...))); !slices.Equal(got, want) {
			t.Fatalf("the groups hold %v", got)
		}
	})
}
