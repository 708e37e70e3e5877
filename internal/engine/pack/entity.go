package pack

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"intake/internal/text/spelling"
)

// The system entities, which every pack has.
const (
	Number  = "sys.number"
	Date    = "sys.date"
	Email   = "sys.email"
	Boolean = "sys.boolean"
	// FreeText takes whatever a slot's patterns capture, or a follow-up answer says.
	FreeText = "sys.text"
)

var systemEntities = []string{Number, Date, Email, Boolean, FreeText}

// Entity is a kind of value: a dictionary, a pattern, or a composite of other entities.
type Entity struct {
	Name string
	Line int
	// Matcher finds a dictionary's wordings and a pattern's regexes.
	Matcher *Matcher
	// Values lists a dictionary's values. A wording's Pattern.Intent is its value's place here.
	Values []string
	// Forms are the ways to write a composite.
	Forms [][]Part
}

// Part is a piece of a composite's form: fixed words, or a named entity.
type Part struct{ Words, Name, Entity string }

// Slot is an argument of an intent.
type Slot struct {
	Name string
	Line int
	// Entity is a system entity or one of the pack's. Any other name is read as FreeText.
	Entity   string
	Required bool
	Default  any
	Prompt   Phrase
	// Patterns say where the value stands: in the group named as the slot, else in the first.
	Patterns []*Pattern
	// Wordings are a boolean slot's own ways to say yes (Pattern.Intent 1) and no (0), or nil.
	Wordings *Matcher
}

// entityName lets "@sys.number", "@number" and "number" name one entity, unless the pack has its own.
func (p *Pack) entityName(name string) string {
	name = strings.TrimPrefix(name, "@")
	system := "sys." + strings.TrimPrefix(strings.ToLower(name), "sys.")
	switch {
	case p.Entities[name] != nil:
		return name
	case name == "" || system == "sys.any":
		return FreeText
	case slices.Contains(systemEntities, system):
		return system
	}
	return name
}

// Defines reports whether an entity is a system entity or one of the pack's.
func (p *Pack) Defines(entity string) bool {
	return p.Entities[entity] != nil || slices.Contains(systemEntities, entity)
}

func (r *reader) entity(p *Pack, in entry) {
	entity := &Entity{Name: in.key, Line: in.line}
	var patterns []*Pattern
	fields := []entry{{key: "values", line: in.line, value: in.value}}
	if in.key == "" || kindOf(in.value) != yaml.SequenceNode {
		fields = r.entries(in.value, "an entity")
	}
	for _, e := range fields {
		switch canonical(e.key) {
		case "name":
			entity.Name = r.text(e.value, e.key)
		case "description":
			r.text(e.value, e.key)
		case "values":
			patterns = append(patterns, r.dictionary(entity, e.value)...)
		case "pattern", "patterns":
			patterns = append(patterns, r.patterns("regexes", e.value)...)
		case "forms":
			for _, form := range r.texts(e.value, "a form") {
				entity.Forms = append(entity.Forms, r.form(form))
			}
		default:
			r.unknown(e, "an entity", "name description values pattern forms")
		}
	}
	entity.Name = strings.TrimPrefix(entity.Name, "@")
	switch {
	case !validName(entity.Name) || strings.HasPrefix(entity.Name, "sys."):
		r.failf(in.line, "an entity needs a name, which may not start with sys.")
	case p.Entities[entity.Name] != nil:
		r.failf(in.line, "entity %q is already on line %d", entity.Name, p.Entities[entity.Name].Line)
	case (len(patterns) == 0) == (len(entity.Forms) == 0):
		r.failf(in.line, "entity %q needs either `values` or `pattern`, or else `forms`", entity.Name)
	}
	entity.Matcher = NewMatcher(patterns)
	p.Entities[entity.Name] = entity
}

// dictionary reads values, each alone or with its synonyms.
func (r *reader) dictionary(entity *Entity, n *yaml.Node) []*Pattern {
	var wordings []*Pattern
	add := func(value string, synonyms []string) {
		wordings = append(wordings, entity.addValue(value, synonyms)...)
	}
	for item := range r.items(n) {
		if item.Kind != yaml.MappingNode {
			add(r.text(item, "a value"), nil)
			continue
		}
		for _, e := range r.entries(item, "values") {
			add(e.key, r.names(e.value, "a synonym"))
		}
	}
	return wordings
}

// addValue adds a value to a dictionary, and returns the patterns that find it.
func (e *Entity) addValue(value string, synonyms []string) []*Pattern {
	var wordings []*Pattern
	for _, wording := range append([]string{value}, synonyms...) {
		for _, spelling := range []string{wording, plural(wording)} {
			pattern := Keyword(spelling)
			pattern.Intent = len(e.Values)
			wordings = append(wordings, pattern)
		}
	}
	e.Values = append(e.Values, value)
	return wordings
}

// plural returns "" for a wording too short to have one: "is" is not two of "i".
func plural(word string) string {
	word = strings.ToLower(word)
	n := len(word)
	switch {
	case n < 3 || word[n-1] < 'a' || word[n-1] > 'z':
		return ""
	case word[n-1] == 'y' && !strings.Contains("aeiou", word[n-2:n-1]):
		return word[:n-1] + "ies"
	case word[n-1] == 's' || word[n-1] == 'x' || word[n-2:] == "ch" || word[n-2:] == "sh":
		return word + "es"
	}
	return word + "s"
}

var formPart = regexp.MustCompile(`\{\s*([^{}:\s]+)\s*(?::\s*([^{}\s]+)\s*)?\}|[^{}]+`)

// form reads "from {start:sys.date} to {end:sys.date}", where {city} is short for {city:city}.
func (r *reader) form(form Example) []Part {
	var parts []Part
	read := 0
	for _, m := range formPart.FindAllStringSubmatch(form.Text, -1) {
		read += len(m[0])
		switch words := strings.Join(strings.Fields(m[0]), " "); {
		case m[2] != "":
			parts = append(parts, Part{Name: m[1], Entity: m[2]})
		case m[1] != "":
			parts = append(parts, Part{Name: strings.TrimPrefix(m[1], "@"), Entity: m[1]})
		case words != "":
			parts = append(parts, Part{Words: words})
		}
	}
	if read != len(form.Text) || !strings.Contains(form.Text, "{") {
		r.failf(form.Line, `a form is words and {name:entity} parts, such as "from {start:sys.date} to {end:sys.date}"`)
	}
	return parts
}

func (r *reader) linkEntities(p *Pack) {
	names := slices.Sorted(maps.Keys(p.Entities))
	for _, name := range names {
		entity := p.Entities[name]
		for _, form := range entity.Forms {
			for i := range form {
				part := &form[i]
				if part.Words != "" || r.err != nil {
					continue
				}
				part.Entity = p.entityName(part.Entity)
				if !p.Defines(part.Entity) {
					r.failf(entity.Line, "no entity is named %q; %s", part.Entity, spelling.Advice(part.Entity, slices.Concat(names, systemEntities)))
				} else if inner := p.Entities[part.Entity]; part.Entity == FreeText || inner != nil && inner.Forms != nil {
					r.failf(entity.Line, "a part of composite %q can't be free text or another composite", name)
				}
			}
		}
	}
	for _, intent := range p.Intents {
		for i := range intent.Slots {
			slot := &intent.Slots[i]
			slot.Entity = p.entityName(slot.Entity)
			if strings.HasPrefix(slot.Entity, "sys.") && !p.Defines(slot.Entity) {
				r.failf(slot.Line, "no system entity is named %q (valid: %s)", slot.Entity, strings.Join(systemEntities, ", "))
			}
			if typed, ok := slot.Default.(string); ok {
				r.typeDefault(slot, typed)
			}
		}
	}
}

// typeDefault gives a default that was written as text, such as "1" or yes, its entity's type.
func (r *reader) typeDefault(slot *Slot, typed string) {
	e := entry{"default", slot.Line, &yaml.Node{Kind: yaml.ScalarNode, Value: typed}}
	switch slot.Entity {
	case Number:
		slot.Default = r.number(e, -1e15, 1e15)
	case Boolean:
		slot.Default = r.flag(e)
	}
}

const maxSlots = 50

func (r *reader) slot(intent *Intent, in entry, required bool) {
	slot := Slot{Name: in.key, Line: in.line, Required: required}
	var wordings []*Pattern
	fields := []entry{{key: "patterns", line: in.line, value: in.value}}
	if in.key == "" || kindOf(in.value) != yaml.SequenceNode {
		fields = r.entries(in.value, "a slot")
	}
	for _, e := range fields {
		switch key := canonical(e.key); key {
		case "name":
			slot.Name = r.text(e.value, e.key)
		case "description":
			r.text(e.value, e.key)
		case "entity":
			slot.Entity = r.text(e.value, e.key)
		case "required":
			slot.Required = r.flag(e)
		case "default":
			slot.Default = r.data(e.value, 0)
		case "prompt":
			slot.Prompt = r.phrase(e)
		case "patterns", "pattern":
			slot.Patterns = append(slot.Patterns, r.patterns("regexes", e.value)...)
		case "true_when", "false_when":
			for _, wording := range r.patterns("patterns", e.value) {
				if key == "true_when" {
					wording.Intent = 1
				}
				wordings = append(wordings, wording)
			}
		default:
			r.unknown(e, "a slot", "name description entity required default prompt patterns true_when false_when")
		}
	}
	if wordings != nil {
		slot.Entity, slot.Wordings = Boolean, NewMatcher(wordings)
	}
	switch {
	case !validName(slot.Name):
		r.failf(in.line, "a slot needs a name")
	case slices.ContainsFunc(intent.Slots, func(s Slot) bool { return s.Name == slot.Name }):
		r.failf(in.line, "the intent already has a slot named %q", slot.Name)
	case len(intent.Slots) == maxSlots:
		r.failf(in.line, "an intent has at most %d slots", maxSlots)
	}
	intent.Slots = append(intent.Slots, slot)
}
