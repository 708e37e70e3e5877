package config

import (
	"maps"
	"slices"
	"strings"

	"intake/internal/text/spelling"
	"intake/internal/wire"
)

// NeedsTriage is the key in labels, and the default name, of the label for an unsure item.
const NeedsTriage = "needs-triage"

// NeedsInfo is the key in labels of the label for a report whose author Intake has asked for more. It has no default name.
const NeedsInfo = "needs-info"

// Labels maps a type, NeedsTriage or NeedsInfo to a label's name; "" is no label.
type Labels map[string]string

var defaultLabels = Labels{
	"prd": "prd", "idea": "enhancement", "bug": "bug", "signal": "bug", "performance": "performance",
	"security": "security", "compliance": "compliance", "feedback": "feedback", "question": "question",
	"chatter": "", NeedsTriage: NeedsTriage, NeedsInfo: "",
}

// TypeOf tells which type a label stands for. Of types that share a label, it
// gives the one that people mean by it: bug before signal.
func (l Labels) TypeOf(label string) (wire.Type, bool) {
	for _, t := range slices.Concat([]wire.Type{wire.Bug, wire.Idea}, wire.Types) {
		if label != "" && strings.EqualFold(l[string(t)], label) {
			return t, true
		}
	}
	return "", false
}

// Has reports whether a label is one of these.
func (l Labels) Has(label string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(l)), func(name string) bool { return strings.EqualFold(name, label) })
}

// NamesAny reports whether any key has a name.
func (l Labels) NamesAny() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(l)), func(name string) bool { return name != "" })
}

// DefaultLabels gives Intake's own name for every key.
func DefaultLabels() Labels { return maps.Clone(defaultLabels) }

// Override applies other's names. Signal follows a renamed bug label unless it has its own.
func (l Labels) Override(other Labels) {
	if name, ok := other["bug"]; ok && l["signal"] == l["bug"] {
		l["signal"] = name
	}
	maps.Copy(l, other)
}

// Check complains of unknown keys.
func (l Labels) Check(complain Complaint, key string) {
	for _, name := range slices.Sorted(maps.Keys(l)) {
		if _, known := defaultLabels[name]; !known {
			complain(key+"."+name, "unknown type; %s", spelling.Advice(name, slices.Sorted(maps.Keys(defaultLabels))))
		}
	}
}
