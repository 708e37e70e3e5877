package text

import "iter"

// Table maps the hashes of words to values. It reads one line of memory for a look-up,
// where a map reads three. The zero value is empty, and a table that no longer changes is safe for concurrent use.
type Table[V any] struct {
	slots []slot[V] // open addressing; keys are inverted, so that 0 can be one and still mark a free slot
	used  int
}

type slot[V any] struct {
	key   uint64
	value V
}

// Get returns a key's value, or nil.
func (t *Table[V]) Get(key uint64) *V {
	if t.used == 0 {
		return nil
	}
	if s := t.find(^key); s.key != 0 {
		return &s.value
	}
	return nil
}

// Put returns a key's value, which it adds if need be. The next Put may move it.
func (t *Table[V]) Put(key uint64) *V {
	if 2*t.used >= len(t.slots) {
		t.Grow(max(2*t.used, 32))
	}
	s := t.find(^key)
	if s.key == 0 {
		s.key = ^key
		t.used++
	}
	return &s.value
}

// Grow makes room for so many keys in all.
func (t *Table[V]) Grow(keys int) {
	old := t.slots
	t.slots = make([]slot[V], 2*max(keys, t.used)+1)
	// A new page that is read before it is written costs two faults.
	clear(t.slots)
	for _, s := range old {
		if s.key != 0 {
			*t.find(s.key) = s
		}
	}
}

// Clear empties the table and keeps its memory.
func (t *Table[V]) Clear() {
	clear(t.slots)
	t.used = 0
}

// Values yields every value, in no order.
func (t *Table[V]) Values() iter.Seq[*V] {
	return func(yield func(*V) bool) {
		for i := range t.slots {
			if t.slots[i].key != 0 && !yield(&t.slots[i].value) {
				return
			}
		}
	}
}

func (t *Table[V]) find(key uint64) *slot[V] {
	for i := int(key * 0x9E3779B97F4A7C15 >> 32 * uint64(len(t.slots)) >> 32); ; i++ {
		if i == len(t.slots) {
			i = 0
		}
		if s := &t.slots[i]; s.key == key || s.key == 0 {
			return s
		}
	}
}
