package draft

import (
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"intake/internal/text/yamldoc"
)

//go:embed released.yaml
var releasedNames []byte

var listReference = regexp.MustCompile(`\$([\w-]+)`)

// Warnings names what a team's rules set or use that Intake no longer has.
func (d *Drafter) Warnings() []error { return d.rules.warnings }

// retire makes harmless, and warns of, what a team's rules name that only an earlier release had.
func (r *ruleSet) retire(builtIn *ruleSet) error {
	var released struct {
		Words, Patterns []string
		Say             map[string]string
	}
	if err := yamldoc.Decode("released.yaml", releasedNames, &released); err != nil {
		return err
	}
	// A key with nothing under it empties its map.
	if r.Words == nil {
		r.Words = map[string]string{}
	}
	used := map[string]bool{}
	for _, m := range listReference.FindAllStringSubmatch(fmt.Sprint(*r), -1) {
		used[m[1]] = true
	}
	r.warn("words", released.Words, func(name string) bool {
		words, defined := r.Words[name]
		if builtIn.Words[name] != "" || !defined && !used[name] && r.Words["+"+name] == "" {
			return false
		}
		r.Words[name] = words // The team's patterns may refer to it, so it stays, with the team's words only.
		return true
	})
	r.warn("patterns", released.Patterns, func(name string) bool {
		if _, defined := r.Patterns[name]; !defined || builtIn.Patterns[name] != nil {
			return false
		}
		delete(r.Patterns, name)
		return true
	})
	r.warn("say", slices.Sorted(maps.Keys(released.Say)), func(name string) bool {
		own, defined := r.Say[name]
		today, kept := builtIn.Say[name]
		if defined && !kept {
			delete(r.Say, name)
		} else if checkSlots(own, today) != nil && checkSlots(own, released.Say[name]) == nil {
			r.Say[name] = today // It has lost a slot.
		}
		return defined && (!kept || r.Say[name] != own)
	})
	r.warn("tables", []string{"opposites"}, func(string) bool { return r.Opposites != nil && builtIn.Opposites == nil })
	return nil
}

// warn gives one warning for the names that dropped reports as retired.
func (r *ruleSet) warn(key string, names []string, dropped func(string) bool) {
	if names = slices.DeleteFunc(names, func(name string) bool { return !dropped(name) }); len(names) > 0 {
		r.warnings = append(r.warnings, fmt.Errorf("drafting rules: %s: Intake no longer uses %s; remove from your draft.yaml", key, strings.Join(names, ", ")))
	}
}
