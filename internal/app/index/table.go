package index

import (
	"hash/maphash"
	"iter"
	"slices"
	"strings"

	"intake/internal/store"
)

// entry is one item in the table.
type entry struct {
	// row is nil once the entry is removed.
	row *Row
	// sequence and group say where the stream holds the item.
	sequence uint64
	group    string
	text     textID
	textHash uint64
	names    nameBits
}

// nameBits is a Bloom filter of a project and labels. It spares most Rows the comparing of names, which is the slowest filter.
type nameBits uint64

func bitsOf(project string, labels []string) (bits nameBits) {
	for _, name := range append([]string{project}, labels...) {
		if name != "" {
			hash := maphash.String(wordSeed, strings.ToLower(name))
			bits |= 1<<(hash%64) | 1<<(hash/64%64)
		}
	}
	return bits
}

// table is the Index's data. Changes show in matching only after settle.
type table struct {
	byKey map[string]*entry
	words *postings
	// ordered is oldest first. It may still hold removed entries, and lacks the added ones.
	ordered    []*entry
	added      []*entry
	hasRemoved bool
}

func newTable() *table { return &table{byKey: map[string]*entry{}, words: newPostings()} }

func (t *table) put(item *store.Item, row *Row, group string) {
	fields := [...]string{item.Intake.Title, item.Intake.Author, item.Intake.Body}
	hash := maphash.Comparable(wordSeed, fields)
	e := t.byKey[row.Key]
	if e != nil && !e.row.ArrivedAt.Equal(row.ArrivedAt) {
		// Retention forgot the item, and it has come in again.
		t.remove(row.Key)
		e = nil
	}
	if e == nil {
		e = &entry{group: shared(group), text: t.words.add(fields[:]...)}
		t.byKey[row.Key], t.added = e, append(t.added, e)
	} else if e.textHash != hash {
		t.words.remove(e.text)
		e.text = t.words.add(fields[:]...)
	}
	e.row, e.sequence, e.textHash = row, item.Sequence, hash
	e.names = bitsOf(row.Project, row.Labels)
}

func (t *table) remove(key string) {
	if e := t.byKey[key]; e != nil {
		delete(t.byKey, key)
		t.words.remove(e.text)
		e.row, t.hasRemoved = nil, true
	}
}

// trim removes a group's items that were stored before a sequence.
func (t *table) trim(group string, first uint64) {
	for _, entries := range [][]*entry{t.ordered, t.added} {
		for _, e := range entries {
			if e.sequence < first && e.row != nil && e.group == group {
				t.remove(e.row.Key)
			}
		}
	}
}

// settle puts the changes in their places all at once, which costs one pass at most.
func (t *table) settle() {
	if t.hasRemoved {
		isRemoved := func(e *entry) bool { return e.row == nil }
		t.ordered, t.added = slices.DeleteFunc(t.ordered, isRemoved), slices.DeleteFunc(t.added, isRemoved)
	}
	slices.SortFunc(t.added, func(a, b *entry) int { return byArrival(a.row, b.row) })
	// Merging from the end is short, since most that is added is the newest.
	old, added := len(t.ordered), len(t.added)
	t.ordered = append(t.ordered, t.added...)
	for added > 0 {
		if old > 0 && byArrival(t.ordered[old-1].row, t.added[added-1].row) > 0 {
			old--
			t.ordered[old+added] = t.ordered[old]
		} else {
			added--
			t.ordered[old+added] = t.added[added]
		}
	}
	t.added, t.hasRemoved = nil, false
	if t.words.isWasteful() {
		renumbered := t.words.compact()
		for _, e := range t.ordered {
			e.text = renumbered[e.text]
		}
	}
}

// matching gives the Rows that pass a plan's filters, in its order.
func (t *table) matching(p *plan) iter.Seq[*Row] {
	return func(yield func(*Row) bool) {
		found, wanted := t.words.find(p.search.phrases), uint8(len(p.search.phrases))
		names := bitsOf(p.Project, p.Labels)
		for i := range t.ordered {
			if p.Order != Oldest {
				i = len(t.ordered) - 1 - i
			}
			e := t.ordered[i]
			mayMatch := found[e.text] == wanted && e.names&names == names
			if mayMatch && p.admits(e.row) && !yield(e.row) {
				return
			}
		}
	}
}
