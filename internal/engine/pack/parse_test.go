package pack

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const nativeLayout = `name: tools
intents:
  save:
    patterns: [save my work, 'check ?point\b']
    examples: [keep what I have, 저장해줘]
    slots:
      note:
        patterns: ['note: (.+)']
`

// outline is what a pack says, without its lines.
func outline(p *Pack) (all []string) {
	for _, intent := range p.Intents {
		all = append(all, intent.Name)
		for _, pattern := range intent.Patterns {
			all = append(all, fmt.Sprint(pattern.Text, " ", pattern.Regex, " ", pattern.Weight))
		}
		for _, example := range intent.Examples {
			all = append(all, example.Text)
		}
		for _, slot := range intent.Slots {
			all = append(all, slot.Name, slot.Entity, slot.Patterns[0].Text)
		}
	}
	return all
}

func TestLayoutsAndSpellingsAgree(t *testing.T) {
	want := []string{"save", "save my work false 2", `check ?point\b true 2`, "keep what I have", "저장해줘", "note", FreeText, "note: (.+)"}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(nativeLayout)
	for name, file := range map[string]string{
		"native": nativeLayout,
		"by name at the top": `save:
  patterns: ["save my work", 'check ?point\b']
  semantic_examples: ["keep what I have", 저장해줘]
  argument_extraction:
    note:
      patterns:
        - "note: (.+)"`,
		"taxonomy": `intent_taxonomy:
  - intent: save
    patterns: [save my work, 'check ?point\b']
    examples: [keep what I have, "", ~, 저장해줘]
    optional_slots:
      - {name: note, entity: "@sys.any", pattern: 'note: (.+)'}`,
		"merged": `intents:
  - <<: {name: other, patterns: [save my work, 'check ?point\b']}
    name: save
    examples: [keep what I have, 저장해줘]
    slots: {note: ['note: (.+)']}`,
		"BOM and CRLF":    "\uFEFF" + strings.ReplaceAll(nativeLayout, "\n", "\r\n"),
		"no-break spaces": strings.ReplaceAll(nativeLayout, " ", "\u00a0"),
		"blank name":      strings.Replace(nativeLayout, " tools", "", 1),
		"UTF-16":          utf16,
		"markers":         "# title\n---\n" + nativeLayout + "---\n",
		"key case":        strings.NewReplacer("intents", "Intents", "examples", "Semantic Examples").Replace(nativeLayout),
	} {
		p, err := Parse("tools.yaml", []byte(file))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := outline(p); !reflect.DeepEqual(got, want) || p.Name != "tools" {
			t.Errorf("%s: pack %s is %q, want %q", name, p.Name, got, want)
		}
	}
}

func TestScalarsStayAsTyped(t *testing.T) {
	p, err := Parse("p.yaml", []byte("no:\n  examples: [no, 007, 1.10, 2026-01-02, null]\nname: {examples: [who are you]}"))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := outline(p), []string{"no", "no", "007", "1.10", "2026-01-02", "name", "who are you"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADefaultHasItsEntitysType(t *testing.T) {
	p, err := Parse("p.yaml", []byte(`a: {slots: {n: {entity: number, default: "2"}, b: {entity: boolean, default: no}, code: {default: 007}}}`))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []any{2.0, false, "007"} {
		if got := p.Intents[0].Slots[i].Default; got != want {
			t.Errorf("got %#v, want %#v", got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	laughs := "a:\n  info:\n    l0: &l0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		laughs += fmt.Sprintf("    l%d: &l%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*l%d, ", i-1), 9))
	}
	for _, c := range []struct{ file, want string }{
		{"", "p.yaml: the pack has no intents"},
		{"- a\n- b", "p.yaml:1: a pack must be a mapping"},
		{"a:\n\texamples: [x]", "p.yaml:2: not valid YAML"},
		{"a:\n  exmples: [x]", `p.yaml:2: unknown key "exmples" in an intent; did you mean "examples"?`},
		{"a:\n  examples:\n    - x\n    - note: y", "p.yaml:4: an example must be text"},
		{"a:\n  patterns:\n    - ok\n    - '(?=x)y'", "p.yaml:4: bad regex"},
		{"a: {examples: [x]}\na: {examples: [y]}", `p.yaml:2: "a" is already set on line 1`},
		{"intents:\n  - name: a\n  - name: a", `p.yaml:3: intent "a" is already on line 2`},
		{"intents:\n  - examples: [x]", "p.yaml:2: an intent needs a name"},
		{"threshold: 70\na: {examples: [x]}", "p.yaml:1: threshold must be a number from 0 to 1"},
		{"version: 2\na: {examples: [x]}", "p.yaml:1: this Intake reads packs of version 1"},
		{"default: creat\ncreate: {examples: [x]}", `p.yaml:1: no intent is named "creat"; did you mean "create"?`},
		{"a: {examples: [x]}\n---\nb: {examples: [y]}", "p.yaml:2: a second document"},
		{"a:\n  subject: deploy.*", "p.yaml:2: subject \"deploy.*\" has a wildcard"},
		{"a:\n  subject: intake.in.x", "is reserved"},
		{"a:\n  subject: $JS.API.INFO", "is reserved"},
		{"a:\n  subject: a b", "must be words between dots"},
		{"a:\n  subject: a..b", "must be words between dots"},
		{"a:\n  slots:\n    n: {entity: '@sys.numbr'}", `p.yaml:3: no system entity is named "sys.numbr"`},
		{"a: {}\nentities:\n  trip: {forms: ['{trip} again']}", "p.yaml:3: a part of composite"},
		{"a: {}\nentities:\n  trip: {forms: ['to {city}']}", `p.yaml:3: no entity is named "city"`},
		{"a:\n  signals: {there: {when: exists}}", "needs the pack's `names`"},
		{"a: &a\n  info: {self: *a}", "holds itself"},
		{"a: &a\n  <<: *a", "merges a mapping into itself"},
		{laughs, "aliases expand to more than"},
		{strings.Repeat("#", MaxBytes+1), "p.yaml: a pack is at most 8 MB"},
	} {
		_, err := Parse("p.yaml", []byte(c.file))
		if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.file, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(nativeLayout, "save my work")
	f.Add(rasaLayout, "what is my balance")
	f.Add("entities: {e: {values: {a: [b]}}, c: {forms: ['{e} to {n:number}']}}\na: &x {keywords: [만들, 'b*']}\nb: *x", "만들어 bc")
	f.Add("intents: [{name: a}, {name: b}]\ncombinations: [{intents: [a, b]}]\nquestions: [{about: a, ask: {ko: x}}]", "")
	f.Fuzz(func(t *testing.T, file, text string) {
		p, err := Parse("p.yaml", []byte(file))
		if err != nil {
			return
		}
		for _, hit := range p.Match(text) {
			if hit.Start >= hit.End || hit.End > len(text) || hit.Intent >= len(p.Intents) {
				t.Fatalf("impossible hit %+v", hit)
			}
		}
	})
}
