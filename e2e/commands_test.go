package e2e

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestClassifyGivesTheSameInEveryFormatAndEncoding(t *testing.T) {
	t.Parallel()
	report := bugTitle + "\n\n" + bugBody + "\nIt prints \x7f, \u0085 and: yes\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(report, "\n", "\r\n"))
	asJSON := intaketest.Output(t, report, "classify", "--format", "json")
	if fromFile := intaketest.Output(t, "", "classify", intaketest.File(t, "report.txt", utf16), "--format=json"); fromFile != asJSON {
		t.Errorf("UTF-16 with CRLF gives\n%s\nnot\n%s", fromFile, asJSON)
	}
	var in, viaYAML wire.Intake
	var tree any
	testkit.Must(t, json.Unmarshal([]byte(asJSON), &in))
	testkit.Must(t, yaml.Unmarshal([]byte(intaketest.Output(t, report, "classify", "-", "--format", "yaml")), &tree))
	again, _ := json.Marshal(tree)
	testkit.Must(t, json.Unmarshal(again, &viaYAML))
	if block := intaketest.Output(t, report, "classify"); in.Type != wire.Bug || block != in.Block() || !reflect.DeepEqual(in, viaYAML) {
		t.Errorf("JSON %+v\nYAML %+v\n%s", in, viaYAML, block)
	}
}

func TestClassifyRowsStayInStep(t *testing.T) {
	t.Parallel()
	rows := fmt.Sprintf("{\"id\":1,\"title\":%q}\nnot JSON\n{\"id\":\"3\",\"body\":\"\"}\n{\"id\":\"4\",\"title\":%[1]q}\n", bugTitle)
	result := intaketest.Run(t, rows, "classify", "--jsonl", "--duplicates")
	lines := strings.Split(strings.TrimSpace(result.Stdout), "\n")
	for i, want := range []string{`"id":"1"`, `"error":`, `"sure":false`, `"duplicates":[{"id":"1"`} {
		if len(lines) != 4 || !strings.Contains(lines[i], want) || result.Code != 1 {
			t.Fatalf("want %s on line %d: %+v", want, i+1, result)
		}
	}
}

func TestRowsWithoutTextAreWarnedOf(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"classify", "--jsonl"}, {"detect", "--pack", "operation", "--jsonl"}} {
		for rows, want := range map[string]string{"": "holds no rows", `{"id": 1, "content": "It broke"}`: "line 1 has no text"} {
			if got := intaketest.Run(t, rows, args...); got.Code != 0 || !strings.Contains(got.Stderr, want) {
				t.Errorf("%v on %q: got %+v, want %s", args, rows, got, want)
			}
		}
	}
}

func TestOnlyTalkIsSkipped(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"Good morning everyone, thanks!": "chatter", "@patch fix the typo in the footer": "shortcut",
		"How do I configure the log level?": "one-line-question", "@U123 " + bugChat: "",
	} {
		for source, want := range map[string]string{"slack": want, "github": ""} {
			var in wire.Intake
			testkit.Must(t, json.Unmarshal([]byte(intaketest.Output(t, text, "classify", "--format=json", "--source", source)), &in))
			if in.Skipped != want {
				t.Errorf("%q from %s: skipped is %q (%+v)", text, source, in.Skipped, in.Verdict)
			}
		}
	}
}

func TestAnAnswerOfflineGivesTheSpec(t *testing.T) {
	t.Parallel()
	if block := intaketest.Output(t, ideaText, "classify", "--answer", "CSV only, from the billing page."); !strings.Contains(block, "spec: ") || !strings.Contains(block, "Open-Questions:\nRoute") {
		t.Errorf("got %s", block)
	}
}

func TestRoutesTest(t *testing.T) {
	t.Parallel()
	file := intaketest.File(t, "intake.yaml", "routes:\n- {name: payments, match: {type: [bug, signal], project: acme/*}, slack: C0PAY}\n- {name: urgent, match: {severity: critical}}\n")
	want := []string{"intake.routed.bug.github.acme/shop", "intake.to.payments", "would post to Slack channel C0PAY", "route urgent does not match on severity"}
	event, _ := json.Marshal(wire.Event{ID: "1", Project: repo, Title: bugTitle, Body: bugBody})
	for input, flags := range map[string][]string{
		"": {"--type", "bug", "--project", repo}, bugBody: {"--project", repo}, string(event): nil, `{"type":"Bug","project":"acme/shop"}`: {"-"},
	} {
		got := intaketest.Output(t, input, append([]string{"routes", "test", "-c", file}, flags...)...)
		if slices.ContainsFunc(want, func(line string) bool { return !strings.Contains(got, line) }) {
			t.Errorf("%.20q %v: got %s", input, flags, got)
		}
	}
}

func TestExitCodes(t *testing.T) {
	t.Parallel()
	bad := intaketest.File(t, "intake.yaml", "github:\n  tokn: x\n")
	for _, c := range []struct {
		args []string
		code int
		says string
	}{
		{[]string{"clasify"}, 2, "classify"}, {[]string{"classify", "--format", "jsno"}, 2, `did you mean "json"`},
		{[]string{"dead", "lits"}, 2, "lits"}, {[]string{"serve", "--roles", "wroker"}, 2, `did you mean "worker"`},
		{[]string{"classify", "a", "b"}, 2, "at most 1"}, {[]string{"classify", "missing.txt"}, 1, "missing.txt"},
		{[]string{"serve", "-c", bad}, 1, `intake.yaml:2: github: unknown key "tokn"; did you mean "token"?`},
		{[]string{"classify", "--model", bad}, 1, bad},
	} {
		if got := intaketest.Run(t, "", c.args...); got.Code != c.code || !strings.Contains(got.Stderr, c.says) || got.Stdout != "" {
			t.Errorf("%v: got %+v", c.args, got)
		}
	}
}

func TestTheTypeIsAPackToo(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{bugChat: `"intent": "bug"`, "zxqv": `"intent": null`} {
		if got := intaketest.Output(t, "", "detect", "--pack", "type", "--format", "json", text); !strings.Contains(got, want) {
			t.Errorf("%q: got %s", text, got)
		}
	}
}
