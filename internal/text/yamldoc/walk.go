package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// MaxDepth is how deep << may merge mappings into each other.
const MaxDepth = 20

// Fail receives a problem that a Walker found.
type Fail func(line int, cause string)

// Walker follows aliases and merge keys within a budget, since a small file can expand without bound.
type Walker struct {
	// MaxValues bounds the nodes visited. MaxBytes, unless 0, bounds their text.
	MaxValues, MaxBytes int
	// IgnoreCase makes keys that differ only in letter case the same key.
	IgnoreCase bool

	values, bytes int
	stopped       bool
}

// Open counts a node and follows its alias. Past the budget it fails once, and returns nil from then on.
func (w *Walker) Open(n *yaml.Node, fail Fail) *yaml.Node {
	target := cmp.Or(n.Alias, n)
	w.values, w.bytes = w.values+1, w.bytes+len(target.Value)
	switch {
	case w.stopped:
	case w.values > w.MaxValues:
		w.stop(fail, n.Line, "aliases expand to more than the limit of %d values", w.MaxValues)
	case w.MaxBytes > 0 && w.bytes > w.MaxBytes:
		w.stop(fail, n.Line, "aliases expand to more than the limit of %d MB", w.MaxBytes>>20)
	default:
		return target
	}
	return nil
}

func (w *Walker) stop(fail Fail, line int, format string, limit int) {
	w.stopped = true
	fail(line, fmt.Sprintf(format, limit))
}

// Pair is a mapping's key, with its alias followed, and its value.
type Pair struct{ Key, Value *yaml.Node }

// Pairs returns a mapping's own entries, in order, and those that << merges in.
// Where a key is in both lists, or twice in merged, the first has precedence.
func (w *Walker) Pairs(mapping *yaml.Node, fail Fail) (own, merged []Pair) {
	own = w.pairs(mapping, 0, &merged, fail)
	return own, merged
}

func (w *Walker) pairs(mapping *yaml.Node, depth int, merged *[]Pair, fail Fail) (own []Pair) {
	var bases []*yaml.Node
	lines := map[string]int{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		if pair[0].Tag == "!!merge" {
			if list := cmp.Or(pair[1].Alias, pair[1]); list.Kind == yaml.SequenceNode {
				bases = append(bases, list.Content...)
			} else {
				bases = append(bases, pair[1])
			}
			continue
		}
		key := w.Open(pair[0], fail)
		if key == nil {
			return nil
		}
		name := strings.TrimSpace(key.Value)
		if w.IgnoreCase {
			name = strings.ToLower(name)
		}
		if first, repeated := lines[name]; repeated {
			fail(pair[0].Line, fmt.Sprintf("%q is already set on line %d; check the indentation", key.Value, first))
			continue
		}
		lines[name], own = pair[0].Line, append(own, Pair{key, pair[1]})
	}
	if depth > 0 {
		*merged = append(*merged, own...)
	}
	for _, base := range bases {
		switch base = w.Open(base, fail); {
		case base == nil || base.Tag == "!!null":
		case base.Kind != yaml.MappingNode:
			fail(base.Line, "what << merges must be a mapping (key: value); check the indentation")
		case depth == MaxDepth:
			w.stop(fail, base.Line, "<< merges a mapping into itself, or more than %d deep", MaxDepth)
		default:
			w.pairs(base, depth+1, merged, fail)
		}
	}
	return own
}
