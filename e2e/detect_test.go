package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

var shopPack = filepath.Join(testkit.Root(), "examples", "shop.yaml")

func TestDetectAnswersEveryRowInOrder(t *testing.T) {
	t.Parallel()
	rows := `{"id": 1, "text": "two lattes to go"}` + "\nnot a row\n" + `{"id": "c", "text": "the moon is bright"}`
	result := intaketest.Run(t, rows, "detect", "--pack", shopPack, "--jsonl", "--cache", t.TempDir())
	type answer struct {
		ID, Error string
		Intent    *string
		Slots     map[string]any
	}
	var got []answer
	for line := range strings.Lines(result.Stdout) {
		var a answer
		testkit.Must(t, json.Unmarshal([]byte(line), &a))
		got = append(got, a)
	}
	if result.Code != 1 || len(got) != 3 || got[0].ID != "1" || got[0].Slots["quantity"] != 2.0 ||
		!strings.Contains(got[1].Error, "line 2") || got[2].ID != "c" || got[2].Intent != nil {
		t.Errorf("got %+v", result)
	}
}

func TestDetectAndRulesCalls(t *testing.T) {
	t.Parallel()
	repo := filepath.Dir(intaketest.File(t, "billing.md", ""))
	bad := intaketest.File(t, "bad.yaml", "a:\n  exmples: [x]")
	sample := intaketest.File(t, "sample.txt", "cancel my order\r\nwifi password?\r\nwhat is the wifi password\r\nthe wifi is down\r\n")
	starter := filepath.Join(t.TempDir(), "starter.yaml")
	for _, c := range []struct {
		args           []string
		code           int
		stdout, stderr string
	}{
		{[]string{"detect", "--pack", "operation", "--repo", repo, "help with billing"}, 0, "REFACTOR", ""},
		{[]string{"detect", "--pack", "component", "--format", "json", "a guide"}, 0, `"skills/{name}/SKILL.md"`, ""},
		{[]string{"detect", "--pack", "operation", "--threshold", "0.99", "fix it"}, 0, "Did you mean REFACTOR (93%)?", ""},
		{[]string{"detect", "--pack", "operation", "--encoder", repo, "fix it"}, 0, "REFACTOR", "warning: answering without the encoder"},
		{[]string{"detect", "--pack", "operation", "--threshold", "70", "x"}, 2, "", "from 0 to 1"},
		{[]string{"detect", "--pack", "operation"}, 2, "", "there is no text"},
		{[]string{"detect", "--pack", "operaton", "x"}, 1, "", `did you mean "operation"?`},
		{[]string{"detect", "--pack", bad, "x"}, 1, "", "bad.yaml:2: unknown key"},
		{[]string{"rules", "lint", "type"}, 2, "", "intake eval"},
		{[]string{"rules", "lint", shopPack}, 0, "pass    overlap", ""},
		{[]string{"rules", "lint", "--pack", shopPack, "--sample", sample}, 1, "75.0% of 4 messages", "does not pass: fallback"},
		{[]string{"rules", "vary", shopPack, "--intent", "order.cancel"}, 0, "# indirect", ""},
		{[]string{"rules", "vary", "delete my account"}, 0, "remove my account", ""},
		{[]string{"rules", "confusion", shopPack}, 0, "240 examples in 5 folds", ""},
		{[]string{"rules", "discover", sample, "--pack", shopPack, "--out", starter}, 0, "", "Found 1 candidate"},
		{[]string{"rules", "discover", sample, "--out", starter}, 1, "", "already there"},
		{[]string{"detect", "--pack", starter, "the password for the wifi"}, 0, "intent:      wifi.password", ""},
	} {
		got := intaketest.Run(t, "", c.args...)
		if got.Code != c.code || !strings.Contains(got.Stdout, c.stdout) || !strings.Contains(got.Stderr, c.stderr) {
			t.Errorf("%q: got %+v", c.args, got)
		}
	}
}
