package pack

import (
	"bytes"
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
	"gopkg.in/yaml.v3"

	"intake/internal/text"
	"intake/internal/text/spelling"
	"intake/internal/text/yamldoc"
)

// Parse reads a pack. file names it in errors, and gives its name if it sets none.
//
// Intents stand under `intents` or `intent_taxonomy`, as a list or by name, or
// by name at the top of the file. A Rasa NLU file is read too. The error is always an *Error.
func Parse(file string, data []byte) (*Pack, error) {
	r := &reader{file: file, walker: yamldoc.Walker{MaxValues: MaxValues, MaxBytes: 4 * MaxBytes}}
	p := r.pack(r.document(data))
	if r.err != nil {
		return nil, r.err
	}
	return p, nil
}

func (r *reader) document(data []byte) *yaml.Node {
	if len(data) > MaxBytes {
		r.failf(0, "a pack is at most %d MB", MaxBytes>>20)
		return nil
	}
	data, _ = io.ReadAll(text.Reader(bytes.NewReader(data))) // bad bytes are replaced, so this cannot fail
	root, fault := yamldoc.Root(norm.NFC.Bytes(data))
	if fault != nil {
		r.fail(fault.Line, fault.Cause)
	}
	return root
}

const packKeys = "name description version threshold default precedence max_words names intents intent_taxonomy entities off_topic combinations questions"

func (r *reader) pack(root *yaml.Node) *Pack {
	base := filepath.Base(r.file)
	p := &Pack{Name: strings.TrimSuffix(base, filepath.Ext(base)), File: r.file, Threshold: DefaultThreshold, Entities: map[string]*Entity{}}
	top := r.entries(root, "a pack")
	if slices.ContainsFunc(top, isRasaData) {
		r.rasa(p, top)
		r.link(p, 0)
		return p
	}
	listed := slices.ContainsFunc(top, func(e entry) bool {
		return canonical(e.key) == "intents" || canonical(e.key) == "intent_taxonomy"
	})
	defaultLine := 0
	for _, e := range top {
		key := canonical(e.key)
		if !listed && key != "entities" && kindOf(e.value) == yaml.MappingNode {
			r.intent(p, e)
			continue
		}
		switch key {
		case "name":
			if p.Name = cmp.Or(r.text(e.value, e.key), p.Name); !validName(p.Name) {
				r.failf(e.line, "a pack's name is one line of at most %d bytes", maxNameBytes)
			}
		case "description":
			p.Description = r.text(e.value, e.key)
		case "version":
			if version := r.text(e.value, e.key); version != "1" && version != "1.0" {
				r.failf(e.line, "this Intake reads packs of version 1, not %q", version)
			}
		case "threshold":
			p.Threshold = r.number(e, 0, 1)
		case "default":
			p.Default, defaultLine = r.text(e.value, e.key), e.line
		case "precedence":
			p.Precedence = r.flag(e)
		case "max_words":
			p.MaxWords = int(r.number(e, 1, 1000))
		case "names":
			p.Names = NewMatcher(r.patterns("regexes", e.value))
		case "intents", "intent_taxonomy":
			for _, intent := range r.named(e.value, e.key) {
				r.intent(p, intent)
			}
		case "entities":
			for _, entity := range r.named(e.value, e.key) {
				r.entity(p, entity)
			}
		case "off_topic":
			p.OffTopic = append(p.OffTopic, r.texts(e.value, "an example")...)
		case "combinations":
			for _, combination := range r.named(e.value, e.key) {
				p.Combinations = append(p.Combinations, r.combination(combination))
			}
		case "questions":
			for item := range r.items(e.value) {
				p.Questions = append(p.Questions, r.question(item))
			}
		default:
			r.unknown(e, "the pack", packKeys)
		}
	}
	r.link(p, defaultLine)
	return p
}

// named reads things that stand in a list, where the entries have no key, or in a mapping by name.
func (r *reader) named(n *yaml.Node, what string) []entry {
	if kindOf(n) == yaml.MappingNode {
		return r.entries(n, what)
	}
	var all []entry
	for item := range r.items(n) {
		all = append(all, entry{line: item.Line, value: item})
	}
	return all
}

// link checks the names by which a pack's parts refer to each other.
func (r *reader) link(p *Pack, defaultLine int) {
	if len(p.Intents) == 0 {
		r.failf(0, "the pack has no intents; list them under `intents:`")
	}
	var names []string
	for _, intent := range p.Intents {
		names = append(names, intent.Name)
		if intent.Conditions != nil && p.Names == nil {
			r.failf(intent.Line, "a signal with `when` needs the pack's `names`: regexes that find what a text is about")
		}
	}
	check := func(line int, used ...string) {
		for _, name := range used {
			if r.err == nil && !slices.Contains(names, name) {
				r.failf(line, "no intent is named %q; %s", name, spelling.Advice(name, names))
			}
		}
	}
	if p.Default != "" {
		check(defaultLine, p.Default)
	}
	for _, c := range p.Combinations {
		check(c.Line, c.Intents...)
	}
	for _, q := range p.Questions {
		check(q.Line, q.Between...)
	}
	r.linkEntities(p)
	p.matcher = NewMatcher(p.Patterns)
}

func (r *reader) combination(in entry) Combination {
	c := Combination{Name: in.key, Line: in.line}
	var triggers []*Pattern
	for _, e := range r.entries(in.value, "a combination") {
		switch key := canonical(e.key); key {
		case "name":
			c.Name = r.text(e.value, e.key)
		case "intents":
			c.Intents = r.names(e.value, "an intent's name")
		case "keywords", "patterns", "regexes":
			triggers = append(triggers, r.patterns(key, e.value)...)
		default:
			r.unknown(e, "a combination", "name intents keywords patterns regexes")
		}
	}
	if len(c.Intents) < 2 {
		r.failf(in.line, "a combination needs at least two `intents`")
	}
	c.Triggers = NewMatcher(triggers)
	return c
}

func (r *reader) question(n *yaml.Node) Question {
	q := Question{Line: n.Line}
	for _, e := range r.entries(n, "a question") {
		switch canonical(e.key) {
		case "between", "about":
			q.Between = r.names(e.value, "an intent's name")
		case "ask":
			q.Ask = r.phrase(e)
		default:
			r.unknown(e, "a question", "between about ask")
		}
	}
	if len(q.Between) < 1 || len(q.Between) > 2 || q.Ask == (Phrase{}) {
		r.failf(n.Line, "a question needs `ask`, and either `between` (two intents) or `about` (one)")
	}
	return q
}
