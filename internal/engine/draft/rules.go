package draft

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"intake/internal/text/yamldoc"
	"intake/internal/wire"
	"intake/rules"
)

const rulesVersion = 1

// ruleSet is every draft*.yaml file merged: a later file replaces the entries
// and tables that it names, and keeps the rest.
type ruleSet struct {
	Version   int
	Types     map[wire.Type]outcome
	Scenarios []scenario
	Shortcuts []string

	Words    map[string]string
	Patterns map[string][]string
	Say      map[string]string

	// Opposites is retired, and read only so that a team's file that has it still loads.
	Opposites  []entry
	Topics     []entry
	Metrics    []entry
	Units      []entry
	Domains    []entry
	Contraries []entry
	Weaknesses []entry
	// Signs names a weakness that a finding describes in words of its own.
	Signs       []entry
	Obligations []entry

	warnings []error
}

// outcome is how a type or scenario is worked on.
type outcome struct {
	Intent, Profile, Risk, Route string
	Invoke                       []string
}

type scenario struct {
	Name  string
	Types []wire.Type
	When  []string
	// Brief holds looser patterns, for an item so short that all of it is the request.
	Brief   []string
	outcome `yaml:",inline"`
	// Asked makes it count only in a request, not in an account of what happened.
	Asked     bool
	Criterion string
	// Ask is the question for a vague idea of this scenario.
	Ask string

	when, brief patterns
}

// entry is a row of a table: words that select it, and what follows from them.
type entry struct {
	Name, Words, Against   string
	Ask, Criterion, Verify string
	// Unit lists the kinds of figure that a metric is given in.
	Unit  string
	Scale float64
	// Effect marks a weakness that is the result of others.
	Effect bool

	// When selects it by patterns, where words are not enough.
	When []string
	// Cues are groups of words that together suggest it: one of each, anywhere in a brief item.
	Cues []string

	words, against list
	cues           []list
	when           patterns
}

// trigger names a group of patterns that the code refers to.
type trigger int

var triggerNames []string

func triggered(name string) trigger {
	triggerNames = append(triggerNames, name)
	return trigger(len(triggerNames) - 1)
}

func loadRules(team fs.FS) (*ruleSet, error) {
	set := &ruleSet{}
	if _, err := set.merge(rules.FS, nil); err != nil || team == nil {
		return set, err
	}
	builtIn := *set
	set.Words, set.Patterns, set.Say = maps.Clone(set.Words), maps.Clone(set.Patterns), maps.Clone(set.Say)
	if changed, err := set.merge(team, rules.FS); err != nil || !changed {
		return set, err
	}
	if err := set.retire(&builtIn); err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(set.Say)) {
		if _, ok := builtIn.Say[key]; !ok {
			return nil, fmt.Errorf("say: there is no template called %q", key)
		}
		if err := checkSlots(set.Say[key], builtIn.Say[key]); err != nil {
			return nil, fmt.Errorf("say: %s: %w", key, err)
		}
	}
	return set, nil
}

// merge reads the files of fsys, except those that are the same in merged. It reports whether it read any.
func (r *ruleSet) merge(fsys, merged fs.FS) (changed bool, err error) {
	names, err := fs.Glob(fsys, "draft*.yaml")
	if err != nil {
		return false, err
	}
	for _, name := range names {
		data, err := fs.ReadFile(fsys, name)
		if err != nil {
			return false, err
		}
		if merged != nil {
			if same, err := fs.ReadFile(merged, name); err == nil && bytes.Equal(same, data) {
				continue
			}
		}
		if err := yamldoc.Decode(name, data, r); err != nil {
			return false, err
		}
		if r.Version != rulesVersion {
			return false, fmt.Errorf("%s: version is %d, and this Intake reads version %d", name, r.Version, rulesVersion)
		}
		changed = true
	}
	return changed, nil
}

// checkSlots refuses a {slot} that is not in allowed, since nothing would fill it.
func checkSlots(template, allowed string) error {
	for _, part := range strings.Split(template, "{")[1:] {
		if slot, _, closed := strings.Cut(part, "}"); !closed || !strings.Contains(allowed, "{"+slot+"}") {
			return fmt.Errorf("{%s} is not one of its slots, which are those of %q", slot, allowed)
		}
	}
	return nil
}

func (o outcome) check() error {
	for _, field := range []struct {
		value string
		valid []string
	}{{o.Intent, []string{"Change", "Learn", "Debug"}}, {o.Profile, wire.Profiles}, {o.Risk, wire.Risks}} {
		if field.value != "" && !slices.Contains(field.valid, field.value) {
			return fmt.Errorf("%q is not one of %s", field.value, strings.Join(field.valid, ", "))
		}
	}
	return nil
}

// compile checks the rules and builds the lexicon and patterns from them.
func (d *Drafter) compile() error {
	r := d.rules
	for t, o := range r.Types {
		if !slices.Contains(wire.Types, t) {
			return fmt.Errorf("types: there is no type called %q", t)
		}
		if o.Intent == "" || o.Profile == "" || o.Risk == "" || o.Route == "" {
			return fmt.Errorf("types: %s: give all of intent, profile, risk and route", t)
		}
		if err := o.check(); err != nil {
			return fmt.Errorf("types: %s: %w", t, err)
		}
	}
	names := slices.Sorted(maps.Keys(r.Words))
	for _, name := range names {
		d.lex.list(name)
	}
	for _, name := range names {
		// "+name" adds to a list where "name" would replace it.
		base, adds := strings.CutPrefix(name, "+")
		if _, ok := r.Words[base]; adds && !ok {
			return fmt.Errorf("words: there is no list called %q to add to", base)
		}
		if err := d.lex.add(d.lex.list(base), r.Words[name]); err != nil {
			return fmt.Errorf("words: %s: %w", name, err)
		}
	}
	for _, table := range [][]entry{r.Topics, r.Metrics, r.Units, r.Domains, r.Contraries, r.Weaknesses, r.Signs, r.Obligations} {
		for i := range table {
			if err := d.compileEntry(&table[i]); err != nil {
				return fmt.Errorf("%s: %w", table[i].Name, err)
			}
		}
	}
	for name := range r.Patterns {
		if !slices.Contains(triggerNames, name) {
			return fmt.Errorf("patterns: there is no group called %q", name)
		}
	}
	d.triggers = make([]patterns, len(triggerNames))
	for i, name := range triggerNames {
		if err := d.compilePatterns(&d.triggers[i], r.Patterns[name]); err != nil {
			return fmt.Errorf("patterns: %s: %w", name, err)
		}
	}
	for i := range r.Scenarios {
		s := &r.Scenarios[i]
		if !slices.Contains(wire.Scenarios, s.Name) {
			return fmt.Errorf("scenarios: %q is not one of %s", s.Name, strings.Join(wire.Scenarios, ", "))
		}
		if err := errors.Join(s.check(), checkSlots(s.Criterion, "{request}"), checkSlots(s.Ask, "{subject}"), d.compilePatterns(&s.when, s.When), d.compilePatterns(&s.brief, s.Brief)); err != nil {
			return fmt.Errorf("scenarios: %s: %w", s.Name, err)
		}
	}
	d.lex.seal()
	d.mayBeSecurity = d.securitySieve()
	return nil
}

func (d *Drafter) compileEntry(e *entry) error {
	lex := d.lex
	e.words, e.against = lex.list(""), lex.list("")
	e.cues = make([]list, len(e.Cues))
	for i, words := range e.Cues {
		e.cues[i] = lex.list("")
		if err := lex.add(e.cues[i], words); err != nil {
			return err
		}
	}
	return errors.Join(lex.add(e.words, e.Words), lex.add(e.against, e.Against), d.compilePatterns(&e.when, e.When),
		checkSlots(e.Ask+e.Criterion+e.Verify, "{subject} {data} {period}"))
}

func (d *Drafter) compilePatterns(into *patterns, sources []string) error {
	for _, source := range sources {
		p, err := d.lex.compile(source)
		if err != nil {
			return err
		}
		*into = append(*into, p)
	}
	return nil
}

// fill puts values, given in pairs with their names, in a template's slots.
// Braces in a value stay as they are.
func fill(template string, pairs ...string) string {
	var b strings.Builder
	b.Grow(len(template) + 128)
	for {
		before, rest, found := strings.Cut(template, "{")
		if b.WriteString(before); !found {
			return b.String()
		}
		var slot string
		slot, template, _ = strings.Cut(rest, "}")
		for i := 0; i+1 < len(pairs); i += 2 {
			if pairs[i] == slot {
				b.WriteString(pairs[i+1])
			}
		}
	}
}
