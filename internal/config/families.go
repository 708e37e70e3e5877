package config

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Mode says what Intake does with a family of labels that it has learned, or with assignees.
type Mode string

// The modes. Suggest shows them in the JSON and the console, and Apply also writes the sure ones.
const (
	Off     Mode = "off"
	Suggest Mode = "suggest"
	Apply   Mode = "apply"
)

// Families maps a family's name, or a pattern with *, to its Mode.
type Families map[string]Mode

// Mode is that of the family's own name, or else of the longest pattern that matches it.
func (f Families) Mode(family string) Mode {
	var best string
	for _, pattern := range slices.Sorted(maps.Keys(f)) {
		if strings.EqualFold(pattern, family) {
			return cmp.Or(f[pattern], Suggest)
		}
		if len(pattern) > len(best) && Glob(pattern, family) {
			best = pattern
		}
	}
	return cmp.Or(f[best], Suggest)
}

// With gives f with other's entries on top. A pattern in other also replaces the entries that it matches.
func (f Families) With(other Families) Families {
	if len(other) == 0 {
		return f
	}
	merged := maps.Clone(other)
	for name, mode := range f {
		if !slices.ContainsFunc(slices.Collect(maps.Keys(other)), func(pattern string) bool { return Glob(pattern, name) }) {
			merged[name] = mode
		}
	}
	return merged
}

// Applies reports whether the settings let Intake write anything that it has learned.
func (p Policy) Applies() bool {
	return p.Assign == Apply || slices.Contains(slices.Collect(maps.Values(p.Families)), Apply)
}

// Triages reports whether they let it write that, or an issue type.
func (p Policy) Triages() bool { return p.Applies() || p.IssueTypes.NamesAny() }
