package draft

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"

	"intake/internal/text"
	"intake/internal/wire"
	"intake/rules"
)

func team(yaml string) fs.FS { return fstest.MapFS{"draft-team.yaml": {Data: []byte(yaml)}} }

func TestCodeAndRulesNameTheSameThings(t *testing.T) {
	set := builtIn().rules
	for _, name := range listNames[aDecimal+1:] {
		if set.Words[name] == "" {
			t.Errorf("the rules have no words called %s", name)
		}
	}
	for _, name := range triggerNames {
		if len(set.Patterns[name]) == 0 {
			t.Errorf("the rules have no patterns called %s", name)
		}
	}
	var source, yaml string
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		source += string(data)
	}
	files, _ = fs.Glob(rules.FS, "draft*.yaml")
	for _, file := range files {
		data, _ := fs.ReadFile(rules.FS, file)
		yaml += string(data)
	}
	for _, m := range regexp.MustCompile(`it\.say\("([a-z-]+[a-z])"`).FindAllStringSubmatch(source, -1) {
		if set.Say[m[1]] == "" {
			t.Errorf("the rules have no template called %s", m[1])
		}
	}
	for name := range set.Say {
		if !strings.Contains(source, `"`+name+`"`) && !strings.HasPrefix(name, "spec-") {
			t.Errorf("nothing uses the template %s", name)
		}
	}
	for name := range set.Words {
		if !slices.Contains(listNames, name) && !strings.Contains(yaml, "$"+name) {
			t.Errorf("nothing uses the words %s", name)
		}
	}
}

func TestATeamOverridesOnlyWhatItNames(t *testing.T) {
	const file = `types:
  idea: {intent: Change, profile: STANDARD, risk: LOW, route: product-review}
words:
  +vendor: acme pay, globex
say:
  given: a release candidate
`
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
	for name, saved := range map[string]string{"plain": file, "Windows": "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n"), "UTF-16": utf16} {
		d, err := New(team(saved))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, vendor := range []string{"acme pay", "Stripe"} {
			got := d.Draft(Input{Doc: text.Parse("Integrate "+vendor, "Refunds should reach the ledger."), Type: wire.Idea})
			if got.Route != "product-review" || got.Scenario != "Integration" || !strings.HasPrefix(got.ACCandidates[0], "Given a release candidate,") {
				t.Errorf("%s, %s: %+v", name, vendor, got)
			}
		}
		if got := d.Draft(Input{Doc: text.Parse("It fails", ""), Type: wire.Bug}); got.Route != "root-cause-debug" {
			t.Errorf("%s: a bug's route is %q", name, got.Route)
		}
	}
}

func TestBadRulesNameTheirFault(t *testing.T) {
	for yaml, want := range map[string]string{
		"wrods: {}":                 "draft-team.yaml: yaml: unmarshal errors:\n  line 1: field wrods",
		"version: 2":                "reads version 1",
		"types: {bug: {risk: LOW}}": "give all of intent",
		"types: {bgu: {}}":          `no type called "bgu"`,
		"types: {bug: {intent: Debug, profile: BIG, risk: LOW, route: x}}": `"BIG" is not one of TRIVIAL`,
		"words: {vendor: 'a (b'}":                            "unbalanced brackets",
		"words: {+vendors: a}":                               `no list called "vendors"`,
		"words: {vendor: $nothing}":                          "names no list",
		"words: {x: '" + strings.Repeat("(a|b) ", 40) + "'}": "too many phrases",
		"patterns: {always: [$nothing]}":                     "no list of words called nothing",
		"patterns: {always: [a ~99 b]}":                      "not a gap",
		"patterns: {never: [a]}":                             `no group called "never"`,
		"scenarios: [{name: Z}]":                             `"Z" is not one of`,
		"say: {given: '{who}'}":                              "{who} is not one of its slots",
		"say: {greeting: hi}":                                `no template called "greeting"`,
	} {
		if _, err := New(team(yaml)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", yaml, err, want)
		}
	}
}

func TestRetiredNamesLoadWithAWarning(t *testing.T) {
	for yaml, want := range map[string]string{
		"words: {tracker: jira}":               "words: Intake no longer uses tracker;",
		"words: {+tracker: jira}":              "words: Intake no longer uses tracker;",
		"words: {vendor: $tracker}":            "words: Intake no longer uses tracker;",
		"patterns: {fails-for-all: [$future]}": "words: Intake no longer uses future;",
		"say: {signal-logs: 'no {failure}'}":   "say: Intake no longer uses signal-logs;",
	} {
		d, err := New(team(yaml))
		if err != nil {
			t.Fatalf("%s: %v", yaml, err)
		}
		if got := d.Warnings(); len(got) != 1 || !strings.Contains(got[0].Error(), want) {
			t.Errorf("%s: warned %v, want %s", yaml, got, want)
		}
	}
	if d, _ := New(team("words: {+vendor: globex, ours: acme}")); len(d.Warnings()) > 0 {
		t.Errorf("today's names warn: %v", d.Warnings())
	}
}

func TestEveryReleasedNameLoads(t *testing.T) {
	var released struct {
		Words, Patterns []string
		Say             map[string]string
	}
	if err := yaml.Unmarshal(releasedNames, &released); err != nil {
		t.Fatal(err)
	}
	words, patterns := map[string]string{}, map[string][]string{}
	for _, name := range released.Words {
		words["+"+name] = "acme"
	}
	for _, name := range released.Patterns {
		patterns[name] = []string{"acme $" + released.Words[0]}
	}
	file, _ := yaml.Marshal(map[string]any{"words": words, "patterns": patterns, "say": released.Say, "opposites": []map[string]string{{"name": "works", "words": "fails"}}})
	d, err := New(team(string(file)))
	if err != nil || len(d.Warnings()) == 0 {
		t.Fatalf("want warnings and no error, got %v", err)
	}
}
