// Package duplicate finds the earlier items that an item may repeat. It does no I/O and is safe for concurrent use.
package duplicate

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

// Entry is an item to compare with others. Source and ID identify it.
type Entry struct {
	ID, Source, Project, URL string
	State                    wire.State
	Resolution               wire.Resolution
	// CreatedAt is its place in time, whenever it is added. Without one it follows the items so far.
	CreatedAt time.Time
	// Lasting is set on an item of a project's history. It stays until it is removed, and is not counted against the capacity.
	Lasting bool
	// Sensitive keeps the title from every other item.
	Private, Sensitive bool
	Title, Body        string
}

// Index holds the latest items' terms and titles, and no more of their text.
type Index struct {
	mu       sync.Mutex
	capacity int
	seed     maphash.Seed

	items []item
	free  []int32
	// slots finds an item's place in items. It is only read with Peek, so the oldest item is the one evicted.
	slots   *simplelru.LRU[itemKey, int32]
	lasting map[itemKey]int32
	// added counts every item so far.
	added int64

	// Terms share a fixed number of buckets, so the vocabulary cannot grow without bound.
	buckets  []bucket
	postings [][]posting
	search   search
}

type itemKey struct{ source, id string }

type item struct {
	Entry // without Body
	profile
	order int64
}

// profile is what the index keeps of an item's text.
type profile struct {
	digest uint64
	terms  []term
	// inTitle is how many of the first terms are the title's.
	inTitle int
	// fingerprint is the hash of its error's fingerprint, or 0.
	fingerprint uint32
}

type bucket struct {
	items int32 // that have a term in it
	// query is the place of the query's term in it, plus one, during a search.
	query int32
}

type posting struct {
	slot   int32
	weight float32
}

// longestPostings is how many of the latest items each term can find. It bounds a search, however many items are alike.
const longestPostings = 48

// LongestBody is how many bytes of a body are read. A history need store no more.
const LongestBody = 4 << 10

// keptTitle is how many bytes of a title are kept.
const keptTitle = 512

// NewIndex returns an index that keeps every lasting item, and the last capacity others.
func NewIndex(capacity int) *Index {
	capacity = max(capacity, 1)
	buckets := 1 << min(max(bits.Len(uint(capacity))+5, 16), 20)
	x := &Index{capacity: capacity, seed: maphash.MakeSeed(), buckets: make([]bucket, buckets), postings: make([][]posting, buckets)}
	x.lasting = map[itemKey]int32{}
	x.slots, _ = simplelru.NewLRU(capacity, x.release)
	return x
}

// Add puts e in the index, and drops the oldest item if it is full. An item that is added again keeps its place in time.
func (x *Index) Add(e Entry) {
	p := x.profileOf(e)
	// The clones let go of the message that these strings may be part of.
	e.ID, e.Source, e.Project, e.URL = strings.Clone(e.ID), strings.Clone(e.Source), strings.Clone(e.Project), strings.Clone(e.URL)
	e.Title, e.Body = strings.Clone(text.Clip(e.Title, keptTitle)), ""
	x.mu.Lock()
	defer x.mu.Unlock()
	key := itemKey{e.Source, e.ID}
	if _, ok := x.lasting[key]; e.Lasting && !ok {
		x.slots.Remove(key)
	}
	slot, known := x.slotOf(key)
	switch {
	case known:
	case e.Lasting:
		slot = x.newSlot()
		x.lasting[key] = slot
	default:
		if x.slots.Len() == x.capacity {
			x.slots.RemoveOldest()
		}
		slot = x.newSlot()
		x.slots.Add(key, slot)
	}
	it := &x.items[slot]
	if it.Entry = e; known && it.digest == p.digest {
		return
	}
	x.unpost(slot)
	it.profile = p
	x.post(slot)
}

// Remove forgets an item, if the index has it.
func (x *Index) Remove(source, id string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.remove(itemKey{source, id})
}

// RemoveProject forgets every item of a project.
func (x *Index) RemoveProject(source, project string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for i := range x.items {
		if it := &x.items[i]; it.Source == source && it.Project == project {
			x.remove(itemKey{source, it.ID})
		}
	}
}

func (x *Index) remove(key itemKey) {
	if slot, ok := x.lasting[key]; ok {
		delete(x.lasting, key)
		x.release(key, slot)
	}
	x.slots.Remove(key)
}

func (x *Index) slotOf(key itemKey) (int32, bool) {
	if slot, ok := x.lasting[key]; ok {
		return slot, true
	}
	return x.slots.Peek(key)
}

// profileOf reads e's text, unless the index already has.
func (x *Index) profileOf(e Entry) profile {
	const fingerprintWeight = 10
	body := text.Clip(e.Body, LongestBody)
	digest := maphash.String(x.seed, e.Title)*31 + maphash.String(x.seed, body)
	x.mu.Lock()
	if slot, ok := x.slotOf(itemKey{e.Source, e.ID}); ok && x.items[slot].digest == digest {
		defer x.mu.Unlock()
		return x.items[slot].profile
	}
	x.mu.Unlock()

	title := e.Title
	if title == "" { // a chat message's opening serves
		title, _, _ = strings.Cut(strings.TrimLeft(body, "` \r\n"), "\n")
	}
	p := profile{digest: digest}
	p.terms, p.inTitle = termsOf(title, body)
	if signal := trace.Find(body); signal != nil && (signal.File != "" || signal.Test != "" || len(signal.Message) > 20) {
		p.fingerprint = hashOf(signal.Fingerprint())
		p.terms = append(p.terms, term{hash: p.fingerprint, weight: fingerprintWeight})
	}
	return p
}

func (x *Index) newSlot() int32 {
	slot := int32(len(x.items))
	if n := len(x.free); n > 0 {
		slot, x.free = x.free[n-1], x.free[:n-1]
	} else {
		x.items = append(x.items, item{})
	}
	x.added++
	x.items[slot] = item{order: x.added}
	return slot
}

func (x *Index) release(_ itemKey, slot int32) {
	x.unpost(slot)
	x.items[slot] = item{}
	x.free = append(x.free, slot)
}

func (x *Index) bucketOf(t term) uint32 { return t.hash & uint32(len(x.buckets)-1) }

func (x *Index) post(slot int32) {
	terms := x.items[slot].terms
	length := x.length(terms)
	for _, t := range terms {
		b := x.bucketOf(t)
		x.buckets[b].items++
		// Half go at once, so that a common term does not shift its list for every item.
		if list := x.postings[b]; len(list) >= 2*longestPostings {
			x.postings[b] = slices.Delete(list, 0, longestPostings)
		}
		x.postings[b] = append(x.postings[b], posting{slot, t.weight / length})
	}
}

func (x *Index) unpost(slot int32) {
	for _, t := range x.items[slot].terms {
		b := x.bucketOf(t)
		list := x.postings[b]
		if x.buckets[b].items--; x.buckets[b].items == 0 {
			x.postings[b] = nil
		} else if i := slices.IndexFunc(list, func(p posting) bool { return p.slot == slot }); i >= 0 {
			x.postings[b] = slices.Delete(list, i, i+1)
		}
	}
}

// EntryOf returns the parts of an Intake that the Index needs. A caller that knows CreatedAt, Resolution or Lasting sets them.
func EntryOf(in *wire.Intake) Entry {
	return Entry{
		ID: in.ID, Source: in.Source, Project: in.Project, URL: in.URL, Title: in.Title, Body: in.Body,
		State: in.State, Private: in.Private, Sensitive: in.Sensitive,
	}
}

// titleFor is the title, if whoever can read the other item may see it.
func (e *Entry) titleFor(other *Entry) string {
	sameReaders := other.Private && other.Source == e.Source && other.Project == e.Project
	if e.Sensitive || e.Private && !sameReaders {
		return ""
	}
	return e.Title
}
