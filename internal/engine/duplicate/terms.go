package duplicate

import (
	"math"
	"slices"
	"strings"
	"sync"

	"intake/internal/text"
)

// How a text becomes terms.
const (
	longestTitle = 300
	longestBody  = 2000
	maxTerms     = 128
	// titleBonus is added to the weight of a term that the title has.
	titleBonus = 1
	// partShare is the worth of each part of an identifier, beside the whole.
	partShare = 0.5
)

// term is a word's stem or an identifier, by its hash.
type term struct {
	hash   uint32
	weight float32
}

// counter gathers terms in a small open-addressed table, which is much cheaper than a map.
type counter struct {
	at    [8 * maxTerms]uint8 // an index into terms, plus one
	terms []term
	lower []byte
}

var counters = sync.Pool{New: func() any { return new(counter) }}

// termsOf lists the terms of a text, the title's first, with weights that grow ever slower with repetition.
func termsOf(title, body string) (terms []term, inTitle int) {
	c := counters.Get().(*counter)
	defer counters.Put(c)
	clear(c.at[:])
	c.terms = c.terms[:0]
	c.read(text.Clip(title, longestTitle), 1)
	inTitle = len(c.terms)
	c.read(text.Clip(body, longestBody), 3)
	terms = append(make([]term, 0, len(c.terms)+1), c.terms...) // with room for a fingerprint
	for i := range terms {
		t := &terms[i]
		if t.weight > 1 {
			t.weight = 1 + float32(math.Log(float64(t.weight)))
		}
		if i < inTitle {
			t.weight += titleBonus * min(t.weight, 1)
		}
	}
	return terms, inTitle
}

func (c *counter) add(hash uint32, weight float32) {
	slot := hash % uint32(len(c.at))
	for c.at[slot] != 0 && c.terms[c.at[slot]-1].hash != hash {
		slot = (slot + 1) % uint32(len(c.at))
	}
	if c.at[slot] == 0 {
		if len(c.terms) == maxTerms {
			return
		}
		c.terms = append(c.terms, term{hash: hash})
		c.at[slot] = uint8(len(c.terms))
	}
	c.terms[c.at[slot]-1].weight += weight
}

// read counts the terms of s, leaving out numbers of fewer than minDigits.
func (c *counter) read(s string, minDigits int) {
	c.lower = append(c.lower[:0], s...)
	for i, b := range c.lower {
		if text.IsUpper(b) {
			c.lower[i] = b + 'a' - 'A'
		}
	}
	lower, stopWords := string(c.lower), stopWordHashes()
	for i := 0; i < len(s); i++ {
		start := i
		for i < len(s) && text.IsNameByte(s[i]) {
			i++
		}
		parts := 0
		for rest := s[start:i]; rest != ""; parts++ {
			at := i - len(rest)
			var part string
			part, rest = text.CutPart(rest)
			word := lower[at : at+len(part)]
			if word == "" || text.IsDigit(word[0]) && len(word) < minDigits || !text.IsDigit(word[0]) && len(word) < 2 {
				continue
			}
			hash := hashOf(text.Stem(word))
			if stopWords[hash%uint32(len(stopWords))] == hash {
				continue
			}
			if parts > 0 || rest != "" {
				c.add(hash, partShare)
			} else {
				c.add(hash, 1)
			}
		}
		if parts > 1 { // so ZooKeeper meets Zookeeper, and an identifier counts for more than its parts
			c.add(hashOf(text.Stem(lower[start:i])), 1)
		}
	}
}

// hashOf is FNV-1a, without underscores, and mixed so that its low bits can index a table.
func hashOf(word string) uint32 {
	hash := uint32(2166136261)
	for i := range len(word) {
		if word[i] != '_' {
			hash = (hash ^ uint32(word[i])) * 16777619
		}
	}
	return hash ^ hash>>15
}

// stopWordHashes holds each stop word's hash in its slot. The odd one that loses its slot counts as a common word.
var stopWordHashes = sync.OnceValue(func() *[4096]uint32 {
	var table [4096]uint32
	for _, word := range slices.Backward(strings.Fields(text.StopWords)) {
		hash := hashOf(text.Stem(word))
		table[hash%uint32(len(table))] = hash
	}
	return &table
})
