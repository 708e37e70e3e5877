package pack

// trie maps strings of runes to pattern numbers. Its edges share one hash
// table, so a step is a multiplication and a load whatever the alphabet.
type trie struct {
	edges []edge    // open addressing; the length is a power of two
	ends  [][]int32 // by node; node 0 is the root
}

type edge struct {
	from, to int32
	label    rune
}

func newTrie() trie { return trie{edges: make([]edge, 16), ends: make([][]int32, 1)} }

func (t *trie) slot(from int32, label rune) *edge {
	mask := uint64(len(t.edges) - 1)
	for i := (uint64(from)<<21 ^ uint64(label)) * 0x9E3779B97F4A7C15 >> 36; ; i++ {
		if e := &t.edges[i&mask]; e.to == 0 || e.from == from && e.label == label {
			return e
		}
	}
}

// next returns 0 where no string goes on with label.
func (t *trie) next(from int32, label rune) int32 { return t.slot(from, label).to }

func (t *trie) add(labels []rune, pattern int32) {
	var node int32
	for _, label := range labels {
		if 3*len(t.ends) > len(t.edges) {
			t.grow()
		}
		e := t.slot(node, label)
		if e.to == 0 {
			*e = edge{from: node, to: int32(len(t.ends)), label: label}
			t.ends = append(t.ends, nil)
		}
		node = e.to
	}
	t.ends[node] = append(t.ends[node], pattern)
}

func (t *trie) grow() {
	old := t.edges
	t.edges = make([]edge, 2*len(old))
	for _, e := range old {
		if e.to != 0 {
			*t.slot(e.from, e.label) = e
		}
	}
}
