// Package duplicate finds the earlier items that an item may repeat. It does no I/O and is safe for concurrent use.
package duplicate

import (
	"cmp"
	"strings"
	"sync"
	"time"

	"github.com/cespare/xxhash/v2"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"intake/internal/text"
	"intake/internal/wire"
)

// Entry is an item to compare with others. Source and ID identify it.
type Entry struct {
	ID, Source, Project, URL string
	State                    wire.State
	Resolution               wire.Resolution
	// CreatedAt is its place in time, whenever it is added. Without one it follows its project's items so far.
	CreatedAt time.Time
	// Lasting is set on an item of a project's history. It stays until it is removed, and is not counted against the capacity.
	Lasting bool
	// Sensitive keeps the title from every other item.
	Private, Sensitive bool
	// Alert is set on what a monitor raised, and Complaint on a chat message that tells of a fault.
	Alert, Complaint bool
	Title, Body      string
	// Reading, if set, stands for the text.
	Reading *Reading
}

// EntryOf returns the parts of an Intake that the Index needs. A caller that knows CreatedAt, Resolution or Lasting sets them.
func EntryOf(in *wire.Intake) Entry {
	return Entry{
		ID: in.ID, Source: in.Source, Project: in.Project, URL: in.URL, Title: in.Title, Body: in.Body,
		State: in.State, Private: in.Private, Sensitive: in.Sensitive, Alert: isAlert(in), Complaint: isComplaint(in),
	}
}

// Index holds items' terms and titles, and no more of their text.
type Index struct {
	mu sync.Mutex

	items []*item
	free  []int32
	// slots finds an item's place in items.
	slots map[itemKey]int32
	// passing queues the items that are not lasting. Nothing reads it, so the oldest is the one evicted.
	passing *simplelru.LRU[itemKey, struct{}]
	// added counts every item so far.
	added    int64
	projects map[projectKey]*project

	holders *holders
	// Lasting items are posted apart, so that neither kind crowds the other out of a search.
	history, recent postings
	search          search
}

type itemKey struct{ source, id string }

type item struct {
	id, url, heading string
	state            wire.State
	resolution       wire.Resolution
	project          *project
	moment           moment
	order            int64
	profile
	lasting, private, sensitive, alert, untitled bool
}

// NewIndex returns an index that keeps every lasting item, and the last capacity others.
func NewIndex(capacity int) *Index {
	x := &Index{
		slots: map[itemKey]int32{}, projects: map[projectKey]*project{},
		holders: new(holders), history: postings{}, recent: postings{},
	}
	x.passing, _ = simplelru.NewLRU(max(capacity, 1), func(key itemKey, _ struct{}) { // fails only on a size below 1
		if !x.find(key).lasting {
			x.release(key)
		}
	})
	return x
}

// Add puts e in the index, or brings it up to date. An item that is added again keeps its place in time unless e
// gives one, and one that was lasting stays so.
func (x *Index) Add(e Entry) {
	p, lines := x.profileOf(e)
	x.mu.Lock()
	defer x.mu.Unlock()
	// The clones let go of the message that these strings may be part of.
	key := itemKey{strings.Clone(e.Source), strings.Clone(e.ID)}
	slot, known := x.slots[key]
	if !known {
		slot = x.newSlot(key)
	}
	it := x.items[slot]
	if known && !it.isPlacedAs(e, p) {
		x.unpost(slot)
	}
	if it.project == nil {
		it.profile, it.lasting = p, it.lasting || e.Lasting
		x.post(slot, e)
	}
	it.describe(e)
	if !known {
		it.project.countLines(lines)
	}
	if it.lasting {
		x.passing.Remove(key)
	} else if !known {
		x.passing.Add(key, struct{}{})
	}
}

// isPlacedAs reports whether the item is already posted as e would be.
func (it *item) isPlacedAs(e Entry, p profile) bool {
	sameTime := e.CreatedAt.IsZero() || e.CreatedAt.Unix() == it.moment.seconds()
	return it.digest == p.digest && it.project.name == e.Project && sameTime && (it.lasting || !e.Lasting)
}

func (it *item) describe(e Entry) {
	if e.Resolution != "" || e.State != it.state {
		it.resolution = e.Resolution
	}
	it.url, it.heading = strings.Clone(e.URL), strings.Clone(heading(e.Title, e.Body))
	it.state, it.private, it.sensitive, it.alert, it.untitled = e.State, e.Private, e.Sensitive, e.Alert, e.Title == ""
}

// Remove forgets an item, if the index has it.
func (x *Index) Remove(source, id string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if key := (itemKey{source, id}); !x.passing.Remove(key) && x.find(key) != nil {
		x.release(key)
	}
}

// Hide marks an item as private or sensitive, whatever else is known of it.
func (x *Index) Hide(source, id string, private, sensitive bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if it := x.find(itemKey{source, id}); it != nil {
		it.private, it.sensitive = it.private || private, it.sensitive || sensitive
	}
}

func (x *Index) find(key itemKey) *item {
	if slot, ok := x.slots[key]; ok {
		return x.items[slot]
	}
	return nil
}

// profileOf reads e's text, unless the index already has. The reading is done outside the lock.
func (x *Index) profileOf(e Entry) (profile, []line) {
	if e.Reading != nil {
		return e.Reading.unpack()
	}
	body := text.Clip(e.Body, LongestBody)
	if e.Alert { // its service is part of what it is about
		e.Title = heading(e.Title, body) + " " + e.Project
	}
	digest := xxhash.Sum64String(strings.TrimSpace(e.Title))*31 + xxhash.Sum64String(strings.TrimSpace(body))
	x.mu.Lock()
	if it := x.find(itemKey{e.Source, e.ID}); it != nil && it.digest == digest {
		defer x.mu.Unlock()
		return it.profile, nil
	}
	lines := linesOf(body)
	if p := x.projects[projectKey{e.Source, e.Project}]; p != nil {
		p.markTemplates(lines)
	}
	x.mu.Unlock()
	p := readProfile(e.Title, body, lines)
	p.digest = digest
	return p, lines
}

func (x *Index) newSlot(key itemKey) int32 {
	slot := int32(len(x.items))
	if n := len(x.free); n > 0 {
		slot, x.free = x.free[n-1], x.free[:n-1]
	} else {
		x.items = append(x.items, nil)
	}
	x.added++
	x.items[slot], x.slots[key] = &item{id: key.id, order: x.added}, slot
	return slot
}

func (x *Index) release(key itemKey) {
	slot := x.slots[key]
	x.unpost(slot)
	delete(x.slots, key)
	x.items[slot], x.free = nil, append(x.free, slot)
}

// place gives an item its project and its moment. The project is new, and not yet listed, if it has no items.
func (x *Index) place(it *item, e Entry) {
	if it.project = x.projects[projectKey{e.Source, e.Project}]; it.project == nil {
		it.project = newProject(projectKey{strings.Clone(e.Source), strings.Clone(e.Project)})
	}
	if e.CreatedAt.IsZero() {
		it.moment = cmp.Or(it.moment, momentAt(it.project.latest().seconds(), it.order))
	} else {
		it.moment = momentAt(e.CreatedAt.Unix(), it.order)
	}
}

func (x *Index) postingsOf(it *item) postings {
	if it.lasting {
		return x.history
	}
	return x.recent
}

func (x *Index) post(slot int32, e Entry) {
	it := x.items[slot]
	x.place(it, e)
	x.projects[it.project.projectKey] = it.project
	it.project.insert(it.moment)
	x.holders.count(it.terms, it.project, 1)

	// Weights are scaled by the length of the item's vector today, in units of the highest rarity, so that old and new items compare.
	rarity, squares := x.raritiesIn(it.project), float32(1)
	for _, t := range it.terms {
		weight := t.weights().text * rarity.of(t) / rarity.all
		squares += weight * weight
	}
	length, lists := sqrt(squares), x.postingsOf(it)
	for t, weight := range it.finders() {
		lists.add(t, slot, weight/length, x.byAge)
	}
}

// byAge orders two postings of one list. A history arrives newest first, and only its items' moments compare across projects.
func (x *Index) byAge(p, q posting) int {
	a, b := x.items[p.slot()], x.items[q.slot()]
	if a.lasting {
		return cmp.Compare(a.moment, b.moment)
	}
	return cmp.Compare(a.order, b.order)
}

func (x *Index) unpost(slot int32) {
	it := x.items[slot]
	for t := range it.finders() {
		x.postingsOf(it).remove(t, slot)
	}
	x.holders.count(it.terms, it.project, -1)
	if it.project.delete(it.moment); len(it.project.moments) == 0 {
		delete(x.projects, it.project.projectKey)
	}
	it.project = nil
}
