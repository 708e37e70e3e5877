// Package pattern groups errors that differ only by a name, host or path.
//
// As in Drain, errors are compared word by word, and a position whose values keep changing
// becomes a slot. Unlike Drain, it does not go by the share of equal words, which would merge
// "connection refused" with "connection reset": only a word that can be a name may differ.
//
// A key is a hash of what a pattern's errors have in common, so every process finds the same one.
// Numbers, hosts, paths and plain names are slots at first sight. A doubtful word becomes one after
// a few different values, and the errors before then keep keys of their own.
package pattern

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
	"intake/internal/text/trace"
)

const (
	// remembered is how many shapes, and how many patterns, a generation holds.
	remembered = 10_000
	// maxTitle is how much of a title is compared word by word. The rest must be equal.
	maxTitle = 512
)

// Match is the pattern of an error.
type Match struct {
	// Key is 16 hex digits. It stays the same as the template grows more general.
	Key string
	// Template is the title, with <name>, <host>, <path> or <n> where the pattern's errors have differed.
	Template string
}

// Miner finds patterns, and forgets those that it has not seen for longest. The zero Miner is
// ready, and it is safe for concurrent use.
type Miner struct {
	mu       sync.Mutex
	shapes   recent[shape]
	patterns recent[pattern]
}

type hash = [8]byte

// positions is a set of the first 64 words of a title that can be names.
type positions uint64

// shape is what is known of the errors that are equal but for the words that can be names.
type shape struct {
	// slots holds each set of slots that the shape has had, oldest first.
	slots []positions
	// values holds what has been seen at each position that is not yet a slot.
	values map[int]*evidence
}

type evidence struct {
	seen   []hash
	weight int
}

type pattern struct {
	first  string
	varied positions
}

// Add learns from an error and returns its pattern. Errors of different scopes, such as projects,
// never share one, nor do errors whose bodies hold traces through different code. Adding an error
// again gives the same key, and teaches nothing.
func (m *Miner) Add(scope, title, body string) Match {
	head := text.Clip(title, maxTitle)
	rest := title[len(head):]
	parts := split(head)
	shapeID := hashOf(scope, origin(body), rest, outline(parts))
	names := namesOf(parts)

	m.mu.Lock()
	defer m.mu.Unlock()
	s := m.shapes.obtain(shapeID)
	s.learn(names)
	key := m.keyOf(shapeID, s, names)
	p := m.patterns.obtain(key)
	p.compare(head, names)
	return Match{Key: hex.EncodeToString(key[:]), Template: template(parts, p.varied) + rest}
}

// keyOf prefers the oldest pattern that fits, so that no error changes its key.
func (m *Miner) keyOf(shapeID hash, s *shape, names []part) (key hash) {
	for _, slots := range s.slots {
		common := []string{string(shapeID[:])}
		for i, name := range names {
			if slots.has(i) {
				name.text = ""
			}
			common = append(common, name.text)
		}
		if key = hashOf(common...); m.patterns.has(key) {
			break
		}
	}
	return key
}

func (s *shape) learn(names []part) {
	var slots positions
	if len(s.slots) > 0 {
		slots = s.slots[len(s.slots)-1]
	}
	for i, name := range names {
		if !slots.has(i) && s.convinces(i, name) {
			slots |= 1 << i
			delete(s.values, i)
		}
	}
	if !slices.Contains(s.slots, slots) {
		s.slots = append(s.slots, slots)
	}
}

// convinces counts a value, and reports whether its position has now shown itself to be a slot.
func (s *shape) convinces(position int, name part) bool {
	if name.weight >= certain {
		return true
	}
	if s.values == nil {
		s.values = map[int]*evidence{}
	}
	if s.values[position] == nil {
		s.values[position] = &evidence{}
	}
	e := s.values[position]
	if value := hashOf(name.text); !slices.Contains(e.seen, value) {
		e.seen, e.weight = append(e.seen, value), e.weight+name.weight
	}
	return e.weight >= certain
}

func (p *pattern) compare(title string, names []part) {
	if p.first == "" {
		p.first = strings.Clone(title)
		return
	}
	for i, name := range namesOf(split(p.first)) {
		if i < len(names) && name.text != names[i].text {
			p.varied |= 1 << i
		}
	}
}

func (p positions) has(i int) bool { return p&(1<<i) != 0 }

func template(parts []part, varied positions) string {
	var b strings.Builder
	position := 0
	for _, p := range parts {
		if p.weight > 0 {
			if varied.has(position) {
				p.text = p.placeholder
			}
			position++
		}
		b.WriteString(p.text)
	}
	return b.String()
}

// origin names the class of a body's error and the code that raised it, if it has a trace.
func origin(body string) string {
	if !strings.Contains(body, "\n") {
		return ""
	}
	signal := trace.Find(body)
	if signal == nil {
		return ""
	}
	causes := outline(split(text.Clip(signal.Class+": "+signal.Message, maxTitle)))
	signal.Message, signal.Related = "", nil
	return causes + signal.Fingerprint()
}

func hashOf(fields ...string) hash {
	b := make([]byte, 0, 256)
	for _, field := range fields {
		b = append(binary.AppendUvarint(b, uint64(len(field))), field...)
	}
	sum := sha256.Sum256(b)
	return hash(sum[:8])
}

// recent is a map of two generations: when the young one is full, the old one is dropped.
type recent[T any] struct{ young, old map[hash]*T }

func (r *recent[T]) has(key hash) bool { return r.young[key] != nil || r.old[key] != nil }

func (r *recent[T]) obtain(key hash) *T {
	if value := r.young[key]; value != nil {
		return value
	}
	value := r.old[key]
	if value == nil {
		value = new(T)
	}
	if r.young == nil || len(r.young) >= remembered {
		r.old, r.young = r.young, map[hash]*T{}
	}
	r.young[key] = value
	return value
}
