package code

import (
	"math"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// BM25's constants: how slowly a repeated term stops counting, and how far length counts against it.
const (
	fileK, fileB       = 1.5, 0.75
	passageK, passageB = 0.7, 0.4
)

// impacts are what a term adds to the files and passages that hold it, before an item weighs the term.
type impacts struct {
	rarity float32
	// ranked are the files that go through the model, and apart the tests and docs.
	ranked   []fileImpact
	apart    []scored
	passages []scored
}

type fileImpact struct {
	file                              int32
	score, code, comments, likelihood float32
}

func (i *impacts) bytes() int { return 250 + 20*len(i.ranked) + 8*(len(i.apart)+len(i.passages)) }

// keptBytes bounds the impacts that a process keeps, for all its indexes together.
const keptBytes = 8 << 20

// impactCache holds the impacts of the terms that were last used. Most items have much the same common ones.
type impactCache struct {
	mu     sync.Mutex
	recent *simplelru.LRU[impactKey, *impacts]
	bytes  int
}

// impactKey has an Index's serial number, since a pointer would keep it in memory.
type impactKey struct{ index, term uint32 }

var keptImpacts = newImpactCache()

func newImpactCache() *impactCache {
	c := &impactCache{}
	c.recent, _ = simplelru.NewLRU(math.MaxInt, func(_ impactKey, old *impacts) { c.bytes -= old.bytes() }) // fails only on a size below 1
	return c
}

func (c *impactCache) get(key impactKey) (*impacts, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.recent.Get(key)
}

// keep stores a copy.
func (c *impactCache) keep(key impactKey, read *impacts) {
	kept := &impacts{read.rarity, slices.Clone(read.ranked), slices.Clone(read.apart), slices.Clone(read.passages)}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.Remove(key)
	c.recent.Add(key, kept)
	for c.bytes += kept.bytes(); c.bytes > keptBytes; {
		c.recent.RemoveOldest()
	}
}

// impactsOf gives a term's, which last until the next call and must not be changed.
func (s *search) impactsOf(term uint32, list postings) *impacts {
	// A shorter list is read as quickly as it is looked up.
	const shortestKept = 48
	if len(list) < shortestKept {
		return s.readImpacts(list)
	}
	key := impactKey{s.serial, term}
	if kept, ok := keptImpacts.get(key); ok {
		return kept
	}
	read := s.readImpacts(list)
	keptImpacts.keep(key, read)
	return read
}

func (s *search) readImpacts(list postings) *impacts {
	rare, read := rarity(s.gather(list), s.ranked), &s.impacts
	*read = impacts{rare, read.ranked[:0], read.apart[:0], read.passages[:0]}
	var total float32
	rareInPassages := rarity(len(s.inRanked), s.rankedPassages)
	for _, hit := range s.inRanked {
		total += float32(hit.count)
		k := passageK * (1 - passageB + passageB*float32(s.passages[hit.passage].length)/s.meanPassage)
		read.passages = append(read.passages, scored{hit.passage, rareInPassages * float32(hit.count) / (float32(hit.count) + k)})
	}
	// likelihood is a language model of the file, smoothed by this one of the repository.
	background := (total + 1) / (s.meanFile * float32(s.ranked))
	for _, hit := range s.hits {
		file := s.outlines[hit.file]
		k := fileK * (1 - fileB + fileB*file.length/s.meanFile)
		bm25 := func(count int32) float32 { return rare * float32(count) / (float32(count) + k) }
		count := hit.code + hit.comment + hit.quoted
		if !file.ranked {
			read.apart = append(read.apart, scored{hit.file, bm25(count)})
			continue
		}
		density := float32(count) / (file.length + 300)
		read.ranked = append(read.ranked, fileImpact{hit.file, bm25(count), bm25(hit.code), bm25(hit.comment), log(1 + 0.2*density/background)})
	}
	return read
}
