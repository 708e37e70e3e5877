package pack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"intake/internal/text"
)

// rasaFile gathers Rasa's NLU training data, whose parts may come in any order and more than once.
type rasaFile struct {
	*reader
	pack     *Pack
	intents  namedLists
	synonyms namedLists
	lookups  namedLists
	regexes  namedLists
	// values holds each annotated entity's values, and marked the wordings that examples give an entity's value.
	values namedLists
	marked map[[2]string][]string
	lines  int
	warned map[string]bool
}

// namedLists keeps lists by name, in the order of the file.
type namedLists struct {
	names []Example
	lists map[string][]Example
}

func (l *namedLists) add(name Example, items ...Example) {
	if l.lists == nil {
		l.lists = map[string][]Example{}
	}
	if _, known := l.lists[name.Text]; !known {
		l.names = append(l.names, name)
	}
	l.lists[name.Text] = append(l.lists[name.Text], items...)
}

func isRasaData(e entry) bool { return e.key == "nlu" && kindOf(e.value) == yaml.SequenceNode }

// rasa fills p from a Rasa NLU file.
func (r *reader) rasa(p *Pack, top []entry) {
	f := &rasaFile{reader: r, pack: p, marked: map[[2]string][]string{}, warned: map[string]bool{}}
	for _, e := range top {
		if isRasaData(e) {
			for item := range r.items(e.value) {
				f.part(item)
			}
		} else if e.key != "version" {
			f.ignore(e.line, fmt.Sprintf("%q", e.key))
		}
	}
	for _, name := range f.intents.names {
		if r.err == nil {
			f.addIntent(name)
		}
	}
	f.addEntities()
}

// mostWarnings keeps a file that is mostly something else from flooding the terminal.
const mostWarnings = 50

func (f *rasaFile) warnf(line int, format string, args ...any) {
	cause := fmt.Sprintf(format, args...)
	if f.warned[cause] || len(f.warned) > mostWarnings {
		return
	}
	if f.warned[cause] = true; len(f.warned) > mostWarnings {
		cause = "more is left out than is listed here"
	}
	f.pack.Warnings = append(f.pack.Warnings, &Error{f.file, line, cause})
}

func (f *rasaFile) ignore(line int, what string) {
	f.warnf(line, "a pack has no counterpart for %s, which is left out", what)
}

// part reads one item of the nlu list.
func (f *rasaFile) part(n *yaml.Node) {
	kinds := map[string]*namedLists{"intent": &f.intents, "synonym": &f.synonyms, "lookup": &f.lookups, "regex": &f.regexes}
	var into *namedLists
	var name Example
	var examples []Example
	for _, e := range f.entries(n, "an item of nlu") {
		switch key := canonical(e.key); {
		case kinds[key] != nil && into != nil:
			f.failf(e.line, "%q needs an item of its own; start its line with a dash", e.key)
		case kinds[key] != nil:
			into, name = kinds[key], Example{f.text(e.value, e.key), e.line}
		case key == "examples":
			examples = f.examples(e.value)
		default:
			f.ignore(e.line, fmt.Sprintf("%q", e.key))
		}
	}
	if into == nil {
		f.warnf(n.Line, "an item that is no intent, synonym, lookup or regex is left out")
		return
	}
	into.add(name, examples...)
}

// examples reads a block of lines that start with a dash, or a list whose items may have a text and metadata.
func (f *rasaFile) examples(n *yaml.Node) []Example {
	var all []Example
	if kindOf(n) == yaml.SequenceNode {
		for item := range f.items(n) {
			if item.Kind != yaml.MappingNode {
				all = append(all, f.texts(item, "an example")...)
				continue
			}
			for _, e := range f.entries(item, "an example") {
				if e.key == "text" {
					all = append(all, f.texts(e.value, "an example")...)
				} else {
					f.ignore(e.line, fmt.Sprintf("%q", e.key))
				}
			}
		}
		return all
	}
	block := f.text(n, "examples")
	if n.Style&yaml.LiteralStyle == 0 && strings.Contains(block, " - ") {
		f.failf(n.Line, "write `examples: |`, so that each example keeps its own line")
	}
	number := n.Line
	for line := range strings.Lines(block) {
		number++
		if f.lines++; f.lines > MaxValues {
			f.failf(number, "a pack has at most %d values", MaxValues)
			return nil
		}
		example, dashed := strings.CutPrefix(strings.TrimSpace(line), "-")
		switch example = strings.TrimSpace(example); {
		case example == "":
		case dashed:
			all = append(all, Example{example, number})
		case example[0] != '#':
			f.warnf(number, "%q does not start with a dash, and is left out", text.Clip(example, 60))
		}
	}
	return all
}

func (f *rasaFile) addIntent(name Example) {
	intent := Intent{Name: name.Text, Line: name.Line}
	for _, example := range f.intents.lists[name.Text] {
		intent.Examples = append(intent.Examples, Example{f.readAnnotations(&intent, example), example.Line})
	}
	if name.Text == "out_of_scope" || name.Text == "nlu_fallback" {
		f.pack.OffTopic = append(f.pack.OffTopic, intent.Examples...)
		return
	}
	// To Rasa such a regex is one feature among others, so it weighs as a keyword does.
	for _, pattern := range f.compile(name.Text) {
		pattern.Weight = KeywordWeight
		intent.Patterns = append(intent.Patterns, pattern)
	}
	f.reader.addIntent(f.pack, intent, false)
}

// annotation matches [words](entity), [words](entity:value), [words]{…} and [words][{…}, {…}].
var annotation = text.LazyRegexp(`\[([^\[\]]+)\](?:\(([^():]+)(?::([^()]+))?\)|(\{[^{}]+\})|\[(\s*\{[^\[\]]+\}\s*)\])`)

type rasaEntity struct {
	Entity, Role, Group string
	Value               any
}

// readAnnotations returns an example's plain text, and gives the intent a slot for each entity that it marks.
func (f *rasaFile) readAnnotations(intent *Intent, example Example) string {
	return annotation().ReplaceAllStringFunc(example.Text, func(match string) string {
		m := annotation().FindStringSubmatch(match)
		words, marks := strings.TrimSpace(m[1]), []rasaEntity{{Entity: m[2], Value: m[3]}}
		if m[2] == "" {
			if err := json.Unmarshal([]byte("["+m[4]+m[5]+"]"), &marks); err != nil {
				f.failf(example.Line, `the annotation of %q is not JSON such as {"entity": "city"}`, text.Clip(words, 60))
			}
		}
		for _, mark := range marks {
			f.addMark(intent, mark, Example{words, example.Line})
		}
		return m[1]
	})
}

func (f *rasaFile) addMark(intent *Intent, mark rasaEntity, words Example) {
	name := strings.TrimSpace(mark.Entity)
	if !validName(name) || text.HasAnyPrefix(name, "sys.", "@") || words.Text == "" {
		f.failf(words.Line, "an annotation needs words and an entity's name, which may not start with sys. or @")
		return
	}
	if mark.Role != "" || mark.Group != "" {
		f.ignore(words.Line, fmt.Sprintf("the role or group of entity %q", name))
	}
	value := words.Text
	if mark.Value != nil {
		value = cmp.Or(strings.TrimSpace(fmt.Sprint(mark.Value)), value)
	}
	f.values.add(Example{name, words.Line}, Example{value, words.Line})
	if key := [2]string{name, strings.ToLower(value)}; value != words.Text {
		f.marked[key] = append(f.marked[key], words.Text)
	}
	switch {
	case slices.ContainsFunc(intent.Slots, func(s Slot) bool { return s.Name == name }):
	case len(intent.Slots) == maxSlots:
		f.failf(words.Line, "an intent has at most %d slots", maxSlots)
	default:
		intent.Slots = append(intent.Slots, Slot{Name: name, Entity: name, Line: words.Line})
	}
}

// compile returns the regexes of that name, without those that only Python can run.
func (f *rasaFile) compile(name string) []*Pattern {
	var all []*Pattern
	for _, expr := range f.regexes.lists[name] {
		if len(expr.Text) > MaxPatternBytes {
			f.failf(expr.Line, "a pattern is at most %d bytes", MaxPatternBytes)
		} else if pattern, err := NewRegex(expr.Text); err != nil {
			f.warnf(expr.Line, "a regex of %q is left out: %v", name, err)
		} else {
			pattern.Line = expr.Line
			all = append(all, pattern)
		}
	}
	return all
}

// addEntities makes an entity of each that an example marks, with the lookup table and regexes of its name.
func (f *rasaFile) addEntities() {
	// Rasa's synonyms belong to no entity: they replace a value wherever it is found.
	standsFor, synonymsOf := map[string]string{}, map[string][]Example{}
	for _, value := range f.synonyms.names {
		synonymsOf[strings.ToLower(value.Text)] = f.synonyms.lists[value.Text]
		for _, synonym := range f.synonyms.lists[value.Text] {
			standsFor[strings.ToLower(synonym.Text)] = value.Text
		}
	}
	used, total := map[string]bool{}, 0
	for _, name := range f.values.names {
		entity := &Entity{Name: name.Text, Line: name.Line}
		patterns, seen := f.compile(name.Text), map[string]bool{}
		for _, written := range slices.Concat(f.values.lists[name.Text], f.lookups.lists[name.Text]) {
			value := cmp.Or(standsFor[strings.ToLower(written.Text)], written.Text)
			key := strings.ToLower(value)
			if seen[key] || f.err != nil {
				continue
			}
			seen[key], used[key] = true, true
			wordings := slices.Concat(f.marked[[2]string{name.Text, key}])
			for _, synonym := range synonymsOf[key] {
				wordings = append(wordings, synonym.Text)
			}
			if total += len(wordings) + 1; total > MaxValues {
				f.failf(written.Line, "a pack has at most %d values", MaxValues)
			}
			patterns = append(patterns, entity.addValue(value, wordings)...)
		}
		entity.Matcher = NewMatcher(patterns)
		f.pack.Entities[name.Text] = entity
	}
	f.warnOfUnused(used)
}

func (f *rasaFile) warnOfUnused(values map[string]bool) {
	for _, name := range f.synonyms.names {
		if !values[strings.ToLower(name.Text)] {
			f.warnf(name.Line, "synonym %q is left out: it is the value of no entity", name.Text)
		}
	}
	for _, name := range f.lookups.names {
		if f.pack.Entities[name.Text] == nil {
			f.warnf(name.Line, "lookup %q is left out: no example marks an entity of that name", name.Text)
		}
	}
	for _, name := range f.regexes.names {
		if f.pack.Entities[name.Text] == nil && f.pack.Index(name.Text) < 0 {
			f.warnf(name.Line, "regex %q is left out: no intent or marked entity has that name", name.Text)
		}
	}
}
