package detect

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/engine/pack"
	"intake/internal/text"
)

// wednesday is the present, for relative dates.
var wednesday = time.Date(2026, 3, 11, 9, 0, 0, 0, time.UTC)

// brief writes the intent, then the slots as JSON and the combination, if any.
func brief(r Result) string {
	s := *cmp.Or(r.Intent, new("null"))
	if len(r.Slots) > 0 {
		slots, _ := json.Marshal(r.Slots)
		s += " " + string(slots)
	}
	return strings.TrimSpace(s + " " + strings.Join(r.Combination, "+"))
}

func load(t testing.TB, nameOrFile string, config Config) *Detector {
	return mustNew(t, readPack(t, nameOrFile), config)
}

func readPack(t testing.TB, file string) *pack.Pack {
	if !strings.HasSuffix(file, ".yaml") {
		file = "../../../rules/" + file + ".yaml"
	}
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	p, err := pack.Parse(file, data)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Each line of a pack's file under testdata is "text => answer".
func TestPacksAnswerTheirCases(t *testing.T) {
	plainAndEncoded(t, func(t *testing.T, config Config, _ int) {
		for _, name := range []string{"../../../examples/shop.yaml", "../../../examples/session.yaml", "commands", "component", "operation"} {
			d := load(t, name, config)
			cases, err := os.ReadFile("testdata/" + d.Pack().Name + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(string(cases)) {
				s, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
				if r := d.Detect(s, Options{Now: wednesday}); brief(r) != want {
					t.Errorf("%s: %q is %s (%.2f), want %s", d.Pack().Name, s, brief(r), r.Confidence, want)
				}
			}
		}
	})
}

func TestOperationInContext(t *testing.T) {
	d := load(t, "operation", Config{})
	inRepo := Options{Exists: func(name string) bool { return name == "billing" || name == "src/cart.go" }}
	for _, c := range []struct{ text, want, signal string }{
		{"help with billing", "REFACTOR", `"billing" (in the repository) → REFACTOR`},
		{"help with shipping", "CREATE", `"shipping" (not in the repository) → CREATE`},
		{"the billing skill", "REFACTOR", `"billing" (in the repository) → REFACTOR`},
		{"billing 스킬", "REFACTOR", `"billing" (in the repository) → REFACTOR`},
		{"add retries to src/cart.go", "REFACTOR", `"src/cart.go" (in the repository) → REFACTOR`},
		{"create src/order.go", "CREATE", `"src/order.go" (not in the repository) → CREATE`},
		{"verify the billing skill", "VERIFY", `"verify" (asks to check) → VERIFY`},
		{"fix the shipping skill", "REFACTOR", `"fix" (asks to change) → REFACTOR`},
	} {
		if r := d.Detect(c.text, inRepo); brief(r) != c.want || !slices.Contains(r.Signals, c.signal) {
			t.Errorf("%q is %s by %q, want %s by %s", c.text, brief(r), r.Signals, c.want, c.signal)
		}
	}
	if r := d.Detect("the parser", Options{}); brief(r) != "CREATE" || !r.Defaulted || r.Level != "low" || r.Info["next_phase"] != "semantic" {
		t.Errorf("the default is %+v", r)
	}
	if r := d.Detect("확인하고 고쳐줘", Options{}); r.Intent != nil || !strings.Contains(r.Prompt, "확인만 할까요") {
		t.Errorf("mixed signals give %+v", r)
	}
}

func TestComponentAsksOneQuestion(t *testing.T) {
	d := load(t, "component", Config{})
	for s, want := range map[string]string{
		"review the pattern":         "guidance (SKILL)",
		"run a check":                "Will a person start it",
		"an agent that checks links": "enforce a rule",
	} {
		if r := d.Detect(s, Options{}); !strings.Contains(r.Prompt, want) {
			t.Errorf("%q asks %q, want %q", s, r.Prompt, want)
		}
	}
}

func TestRealReportsAreNotCommands(t *testing.T) {
	data, err := os.ReadFile(sharedFile(t, "types-dev.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	d := load(t, "commands", Config{})
	reports, taken := 0, 0
	for line := range strings.Lines(string(data)) {
		var row struct{ Title, Body, Label string }
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		s := cmp.Or(row.Title, row.Body)
		if row.Label == "chatter" || len(strings.Fields(s)) > d.Pack().MaxWords {
			continue
		}
		reports++
		if intent, confidence := d.Intent(s, Options{}); intent != nil {
			taken++
			t.Logf("%q is %s (%.2f)", text.Clip(s, 100), *intent, confidence)
		}
	}
	atLeast(t, "left alone", reports-taken, reports, 0.995)
}
