package code

import (
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"intake/internal/engine/linear"
)

// derived is the part of an Index that is worked out from the rest, and so is not stored.
type derived struct {
	// ranked counts the files that go through the model, and rankedPassages their passages.
	ranked, rankedPassages int
	// The mean lengths are in terms.
	meanFile, meanPassage float32
	// rarest is the rarity of a term that one file holds.
	rarest   float32
	outlines []outline
	// byKey finds a row of termRows.
	byKey linear.Index
	// byModule finds files by the last part of their module.
	byModule map[string][]int32
	// uses holds the passages whose definitions passage i uses, from usesFrom[i] up to usesFrom[i+1].
	uses     []use
	usesFrom []int32

	compounds compounds

	searches *sync.Pool
	// serial tells it from the process's other indexes.
	serial uint32
}

var serials atomic.Uint32

// outline repeats what matching a word needs of a file. It is small, so that a large repository's stay in the processor's cache.
type outline struct {
	end    int32
	length float32
	ranked bool
}

// use is of the name that a passage defines. Its weight is lower the more passages use or define the name.
type use struct {
	passage int32
	weight  float32
}

func (x *Index) derive() {
	x.byKey = linear.NewIndex(x.termRows, termBytes)
	total := 0
	for id, p := range x.passages {
		f := &x.files[p.file]
		if f.end == 0 {
			f.first = int32(id)
		}
		f.end, f.length = int32(id+1), f.length+p.length
		if s := x.definedAt(int32(id)); s != nil && s.role == function {
			f.functions++
		}
		if f.kind.ranked() {
			x.rankedPassages, total = x.rankedPassages+1, total+int(p.length)
		}
	}
	x.byModule = map[string][]int32{}
	for id := range x.files {
		f := &x.files[id]
		if f.kind.ranked() {
			x.ranked++
		}
		f.module = moduleOf(f.path)
		name := f.module[len(f.module)-1]
		f.nameTerms = slices.Compact(termsOf(name))
		x.outlines = append(x.outlines, outline{f.end, float32(f.length), f.kind.ranked()})
		x.byModule[name] = append(x.byModule[name], int32(id))
	}
	x.meanFile, x.meanPassage = float32(total+1)/float32(x.ranked+1), float32(total+1)/float32(x.rankedPassages+1)
	x.rarest = rarity(min(1, x.ranked), x.ranked)
	x.link()
	x.compounds.sort(x.files)
	x.searches, x.serial = &sync.Pool{}, serials.Add(1)
}

// entryFiles stand for their folder.
var entryFiles = strings.Fields("__init__.py mod.rs index.js index.jsx index.mjs index.ts index.tsx index.vue index.md init.lua")

// moduleOf is a file's path in parts, without its extension, or its folder's if the file stands for that.
func moduleOf(file string) []string {
	parts := strings.Split(strings.TrimSuffix(file, path.Ext(file)), "/")
	if len(parts) > 1 && slices.Contains(entryFiles, path.Base(file)) {
		return parts[:len(parts)-1]
	}
	return parts
}

// definedAt is the symbol whose definition opens a passage, or nil.
func (x *Index) definedAt(id int32) *symbol {
	if p := x.passages[id]; p.symbol != noSymbol && x.symbols[p.symbol].line == p.line {
		return &x.symbols[p.symbol]
	}
	return nil
}

// link finds which passages use the names that others define. Only a name of several words, defined in few places, is told from a mere word.
func (x *Index) link() {
	const mostDefinitions, mostUsers = 3, 400
	type edge struct {
		from int32
		use
	}
	var edges []edge
	var terms []uint32
	x.usesFrom = make([]int32, len(x.passages)+2)
	lastUsed := slices.Repeat([]int32{-1}, len(x.files))
	for id, p := range x.passages {
		s := x.definedAt(int32(id))
		if s == nil {
			continue
		}
		if terms = appendTerms(terms[:0], s.name); len(terms) > 2 && x.files[p.file].kind.ranked() {
			x.compounds.add(&x.files[p.file], int32(id), terms[:len(terms)-1])
		}
		if len(terms) == 0 || len(terms) == 1 && s.role != container {
			continue
		}
		whole := terms[len(terms)-1]
		definitions, users := x.list(asDefinition, whole).count(mostDefinitions), x.list(inContent, whole)
		userCount := users.count(mostUsers)
		if definitions > mostDefinitions || userCount > mostUsers {
			continue
		}
		weight := 1 / (float32(max(definitions, 1)) * log(1+float32(userCount)))
		for user, c := range users.all() {
			from := x.passages[user].file
			if c.code() == 0 || from == p.file {
				continue
			}
			edges = append(edges, edge{user, use{int32(id), weight}})
			x.usesFrom[user+2]++
			if lastUsed[from] == p.file {
				continue
			}
			if lastUsed[from] = p.file; x.files[from].kind == test {
				x.files[p.file].testUsers++
			} else if x.files[from].kind != doc {
				x.files[p.file].users++
			}
		}
	}
	for i := 1; i < len(x.usesFrom); i++ {
		x.usesFrom[i] += x.usesFrom[i-1]
	}
	x.uses = make([]use, len(edges))
	for _, e := range edges {
		x.uses[x.usesFrom[e.from+1]] = e.use
		x.usesFrom[e.from+1]++
	}
}

func (x *Index) usedBy(passage int32) []use { return x.uses[x.usesFrom[passage]:x.usesFrom[passage+1]] }

// count is the number of passages, or limit+1 if there are more than limit.
func (p postings) count(limit int) (n int) {
	for range p.all() {
		if n++; n > limit {
			break
		}
	}
	return n
}
