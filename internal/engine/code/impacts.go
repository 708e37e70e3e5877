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
	// ranked are the files that go through the model, and files those that get only a score.
	ranked   []fileImpact
	files    []scored
	passages []scored
}

type fileImpact struct {
	file                                    int32
	score, code, comments, likelihood, uses float32
}

func (i *impacts) bytes() int { return 250 + 24*len(i.ranked) + 8*(len(i.files)+len(i.passages)) }

// keptBytes bounds the impacts that a process keeps, for all its indexes together.
const keptBytes = 16 << 20

// impactCache holds the impacts of the terms that were last used. Most items have much the same common ones.
type impactCache struct {
	mu     sync.Mutex
	recent *simplelru.LRU[impactKey, *impacts]
	bytes  int
}

// impactKey has an Index's serial number, since a pointer would keep it in memory.
type impactKey struct {
	index uint32
	field field
	term  uint32
}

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
	kept := &impacts{read.rarity, slices.Clone(read.ranked), slices.Clone(read.files), slices.Clone(read.passages)}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.Remove(key)
	c.recent.Add(key, kept)
	for c.bytes += kept.bytes(); c.bytes > keptBytes; {
		c.recent.RemoveOldest()
	}
}

// impactsOf gives a term's, inContent or inDefinition. They last until the next call and must not be changed.
func (s *search) impactsOf(f field, term uint32, list postings) *impacts {
	// A shorter list is read as quickly as it is looked up.
	const shortestKept = 48
	if len(list) < shortestKept {
		return s.readImpacts(f, list)
	}
	key := impactKey{s.serial, f, term}
	if kept, ok := keptImpacts.get(key); ok {
		return kept
	}
	read := s.readImpacts(f, list)
	keptImpacts.keep(key, read)
	return read
}

func (s *search) readImpacts(f field, list postings) *impacts {
	read := &s.impacts
	*read = impacts{rarity(s.gather(list), s.ranked), read.ranked[:0], read.files[:0], read.passages[:0]}
	if f == inDefinition {
		s.scoreDefinitions(read)
	} else {
		s.scoreContent(read)
	}
	return read
}

// scoreDefinitions leaves out tests and docs, which are ranked by their content and name.
func (s *search) scoreDefinitions(read *impacts) {
	for _, hit := range s.hits {
		if s.outlines[hit.file].ranked {
			read.files = append(read.files, scored{hit.file, read.rarity * saturate(float32(hit.code), 1)})
		}
	}
	for _, hit := range s.inRanked {
		read.passages = append(read.passages, scored{hit.passage, read.rarity})
	}
}

func (s *search) scoreContent(read *impacts) {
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
		bm25 := func(count int32) float32 { return read.rarity * float32(count) / (float32(count) + k) }
		count := hit.code + hit.comment + hit.quoted
		if !file.ranked {
			read.files = append(read.files, scored{hit.file, bm25(count)})
			continue
		}
		density := float32(count) / (file.length + 300)
		read.ranked = append(read.ranked, fileImpact{
			file: hit.file, score: bm25(count), code: bm25(hit.code), comments: bm25(hit.comment),
			likelihood: log(1 + 0.2*density/background), uses: saturate(float32(hit.code+hit.quoted), 2),
		})
	}
}
