package pack

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"intake/internal/text/spelling"
	"intake/internal/text/yamldoc"
)

// reader walks YAML nodes. It keeps the first error, and yields nothing after it.
type reader struct {
	file   string
	err    *Error
	walker yamldoc.Walker
}

func (r *reader) failf(line int, format string, args ...any) {
	if r.err == nil {
		r.err = &Error{File: r.file, Line: line, Cause: fmt.Sprintf(format, args...)}
	}
}

func (r *reader) fail(line int, cause string) { r.failf(line, "%s", cause) }

// open follows an alias. It returns nil for an empty value, and after an error.
func (r *reader) open(n *yaml.Node) *yaml.Node {
	if n == nil || r.err != nil {
		return nil
	}
	if n = r.walker.Open(n, r.fail); n == nil || n.Tag == "!!null" {
		return nil
	}
	return n
}

func kindOf(n *yaml.Node) yaml.Kind { return cmp.Or(n.Alias, n).Kind }

// entry is one key of a mapping.
type entry struct {
	key   string
	line  int
	value *yaml.Node
}

// entries returns a mapping's keys in order, with those that << merges in.
func (r *reader) entries(n *yaml.Node, what string) []entry {
	if n = r.open(n); n == nil {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		r.failf(n.Line, "%s must be a mapping (key: value); check the indentation", what)
		return nil
	}
	var all []entry
	seen := map[string]bool{}
	for _, pair := range slices.Concat(r.walker.Pairs(n, r.fail)) {
		if key := r.scalar(pair.Key, "a key"); !seen[key] {
			seen[key], all = true, append(all, entry{key, pair.Key.Line, pair.Value})
		}
	}
	return all
}

var keySpelling = strings.NewReplacer("-", "_", " ", "_")

// canonical lets a key be typed as "Required Slots" or "required-slots".
func canonical(key string) string { return keySpelling.Replace(strings.ToLower(key)) }

// unknown refuses a key. known lists the valid ones, between spaces.
func (r *reader) unknown(e entry, where, known string) {
	r.failf(e.line, "unknown key %q in %s; %s", e.key, where, spelling.Advice(canonical(e.key), strings.Fields(known)))
}

// items yields a list's values. A lone value is a list of one, and empty items are skipped.
func (r *reader) items(n *yaml.Node) iter.Seq[*yaml.Node] {
	return func(yield func(*yaml.Node) bool) {
		list := r.open(n)
		if list == nil {
			return
		}
		if list.Kind != yaml.SequenceNode {
			yield(list)
			return
		}
		for _, item := range list.Content {
			if item = r.open(item); item != nil && !yield(item) {
				return
			}
		}
	}
}

// text returns a scalar as it was typed, so that no, 007 and 1.10 stay text.
func (r *reader) text(n *yaml.Node, what string) string { return r.scalar(r.open(n), what) }

func (r *reader) scalar(n *yaml.Node, what string) string {
	if n == nil || n.Tag == "!!null" {
		return ""
	}
	if n.Kind != yaml.ScalarNode {
		r.failf(n.Line, "%s must be text; put it in quotes if it holds \": \" or starts with [ or {", what)
	}
	return strings.TrimSpace(n.Value)
}

// texts returns a list's values that aren't blank, each with its line.
func (r *reader) texts(n *yaml.Node, what string) []Example {
	var all []Example
	for item := range r.items(n) {
		if s := r.text(item, what); s != "" {
			all = append(all, Example{s, item.Line})
		}
	}
	return all
}

func (r *reader) names(n *yaml.Node, what string) []string {
	var all []string
	for _, item := range r.texts(n, what) {
		all = append(all, item.Text)
	}
	return all
}

func (r *reader) number(e entry, low, high float64) float64 {
	s := r.text(e.value, e.key)
	x, err := strconv.ParseFloat(s, 64)
	if err != nil || math.IsNaN(x) || x < low || x > high {
		r.failf(e.line, "%s must be a number from %g to %g, not %q", e.key, low, high, s)
	}
	return x
}

func (r *reader) flag(e entry) bool {
	s := strings.ToLower(r.text(e.value, e.key))
	if !slices.Contains([]string{"true", "yes", "on", "false", "no", "off"}, s) {
		r.failf(e.line, "%s must be true or false, not %q", e.key, s)
	}
	return s == "true" || s == "yes" || s == "on"
}

func (r *reader) phrase(e entry) Phrase {
	if kindOf(e.value) != yaml.MappingNode {
		return Phrase{English: r.text(e.value, e.key)}
	}
	var p Phrase
	for _, language := range r.entries(e.value, e.key) {
		switch canonical(language.key) {
		case "en":
			p.English = r.text(language.value, e.key)
		case "ko":
			p.Korean = r.text(language.value, e.key)
		default:
			r.failf(e.line, "%s must be text, or a mapping of en and ko; put it in quotes if it starts with {", e.key)
		}
	}
	return p
}

// data returns any value in the shape that JSON can hold.
func (r *reader) data(n *yaml.Node, depth int) any {
	if n = r.open(n); n == nil {
		return nil
	}
	if depth > yamldoc.MaxDepth {
		r.failf(n.Line, "a value holds itself, or is nested more than %d deep", yamldoc.MaxDepth)
		return nil
	}
	switch n.Kind {
	case yaml.MappingNode:
		fields := map[string]any{}
		for _, e := range r.entries(n, "a value") {
			fields[e.key] = r.data(e.value, depth+1)
		}
		return fields
	case yaml.SequenceNode:
		list := []any{}
		for item := range r.items(n) {
			list = append(list, r.data(item, depth+1))
		}
		return list
	}
	if n.Tag == "!!bool" {
		return strings.EqualFold(n.Value, "true")
	}
	// A number that would lose its spelling, such as 007, stays text.
	if x, err := strconv.ParseFloat(n.Value, 64); err == nil && n.Tag != "!!str" && strconv.FormatFloat(x, 'f', -1, 64) == n.Value {
		return x
	}
	return n.Value
}

// patterns reads a list under the key "keywords", "patterns" (phrases and regexes) or "regexes".
func (r *reader) patterns(key string, n *yaml.Node) []*Pattern {
	var all []*Pattern
	for _, item := range r.texts(n, "a pattern") {
		if len(item.Text) > MaxPatternBytes {
			r.failf(item.Line, "a pattern is at most %d bytes", MaxPatternBytes)
			return nil
		}
		pattern := Keyword(item.Text)
		if key != "keywords" && (key != "patterns" || looksLikeRegex(item.Text)) {
			var err error
			if pattern, err = NewRegex(item.Text); err != nil {
				r.failf(item.Line, "%v", err)
				return nil
			}
		}
		if pattern.Line = item.Line; key != "keywords" {
			pattern.Weight = StrongWeight
		}
		all = append(all, pattern)
	}
	return all
}
