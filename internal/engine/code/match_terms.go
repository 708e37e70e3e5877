package code

import (
	"cmp"
	"slices"
)

// mostPostings bounds the work on an item's words in a large repository, in bytes. The commonest words are the ones left out.
const mostPostings = 384 << 10

// BM25's constants: how slowly a repeated term stops counting, and how far length counts against it.
const (
	fileK, fileB       = 1.5, 0.75
	passageK, passageB = 0.7, 0.4
)

type fileHit struct{ file, code, comment, quoted int32 }

// contentSums are a file's features of the same names, kept close together while they are added up.
type contentSums struct{ title, prose, all, code, comments, covered, likelihood float32 }

type passageHit struct{ passage, count int32 }

// termWeights is how much a term counts in the title, in the author's prose and in the whole item.
type termWeights struct{ title, prose, all float32 }

// weights is lower for a term that a large share of all issues have, however rare it is in code.
func (t *queryTerm) weights(commonShare float32) termWeights {
	scale := 1 / (1 + 10*commonShare)
	title := min(t.said[inTitle], 1)
	body := saturate(t.said[inProse]+0.8*t.said[inSnippet]+0.4*t.said[inTrace], 1.2)
	return termWeights{title: scale * title, prose: scale * saturate(t.said[inProse], 2), all: scale * (0.8*title + body)}
}

// saturate is BM25's curve: 1 at a count of 1, and never more than k+1.
func saturate(count, k float32) float32 { return count * (k + 1) / (count + k) }

// rarity is BM25's inverse document frequency.
func rarity(holders, of int) float32 {
	return log(1 + (float32(of-holders)+0.5)/(float32(holders)+0.5))
}

func (s *search) matchTerms(common map[uint32]float32) {
	lists, order := make([]postings, len(s.terms)), make([]int, len(s.terms))
	for i, t := range s.terms {
		lists[i], order[i] = s.list(inContent, t.term), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(lists[a]), len(lists[b])) })
	left := mostPostings
	for _, i := range order {
		t, list := &s.terms[i], lists[i]
		t.weight = t.weights(common[t.term])
		w := t.weight
		left -= len(list)
		switch {
		case len(list) == 0:
		case left >= 0 || w.title > 0:
			s.matchContent(list, t)
			s.matchDefinitions(s.list(inDefinition, t.term), w)
		default:
			t.holders, t.rarity = s.ranked/2, rarity(s.ranked/2, s.ranked)
		}
		s.matchPathWord(s.list(inName, t.term), w, nameTitle, nameAll)
		s.matchPathWord(s.list(inFolder, t.term), w, folderTitle, folderAll)
	}
	for id, sum := range s.sums {
		of := &s.of[id]
		of[contentTitle], of[contentProse], of[contentAll], of[codeAll], of[commentsAll] = sum.title, sum.prose, sum.all, sum.code, sum.comments
		of[titleCovered], of[likelihood] = sum.covered/(s.titleWeight+1e-6), sum.likelihood
		if of[nameAll] > 0 {
			s.coverName(int32(id))
		}
	}
}

// gather sums a term's postings by file, and returns how many ranked files hold it.
func (s *search) gather(list postings) (holders int) {
	hits, inRanked := s.hits[:0], s.inRanked[:0]
	end, ranked := int32(0), false
	for id, c := range list.all() {
		if id >= end {
			file := s.passages[id].file
			end, ranked = s.outlines[file].end, s.outlines[file].ranked
			if hits = append(hits, fileHit{file: file}); ranked {
				holders++
			}
		}
		hit := &hits[len(hits)-1]
		hit.code, hit.comment, hit.quoted = hit.code+c.code(), hit.comment+c.comment(), hit.quoted+c.quoted()
		if ranked {
			inRanked = append(inRanked, passageHit{id, c.code() + c.comment() + c.quoted()})
		}
	}
	s.hits, s.inRanked = hits, inRanked
	return holders
}

func (s *search) matchContent(list postings, t *queryTerm) {
	holders, w := s.gather(list), t.weight
	rare := rarity(holders, s.ranked)
	t.holders, t.rarity = holders, rare
	if holders > 0 {
		s.titleWeight += w.title * rare
	}
	var total float32
	for _, hit := range s.inRanked {
		total += float32(hit.count)
	}
	// likelihood is a language model of the file, smoothed by this one of the repository.
	background := (total + 1) / (s.meanFile * float32(s.ranked))
	for _, hit := range s.hits {
		sum, file := &s.sums[hit.file], s.outlines[hit.file]
		k := fileK * (1 - fileB + fileB*file.length/s.meanFile)
		bm25 := func(count int32) float32 { return rare * float32(count) / (float32(count) + k) }
		count := hit.code + hit.comment + hit.quoted
		score := bm25(count)
		sum.title += w.title * score
		sum.all += w.all * score
		if !file.ranked {
			continue
		}
		sum.prose += w.prose * score
		sum.code += w.all * bm25(hit.code)
		sum.comments += w.all * bm25(hit.comment)
		sum.covered += w.title * rare
		density := float32(count) / (file.length + 300)
		sum.likelihood += w.all * log(1+0.2*density/background)
	}
	rare = rarity(len(s.inRanked), s.rankedPassages)
	for _, hit := range s.inRanked {
		k := passageK * (1 - passageB + passageB*float32(s.passages[hit.passage].length)/s.meanPassage)
		score := rare * float32(hit.count) / (float32(hit.count) + k)
		s.matches[hit.passage].title += w.title * score
		s.matches[hit.passage].all += w.all * score
	}
}

func (s *search) matchDefinitions(list postings, w termWeights) {
	rare := rarity(s.gather(list), s.ranked)
	for _, hit := range s.hits {
		score := rare * saturate(float32(hit.code), 1)
		s.of[hit.file][definitionsTitle] += w.title * score
		s.of[hit.file][definitionsAll] += w.all * score
	}
	for _, hit := range s.inRanked {
		s.matches[hit.passage].symbol += w.title * rare
	}
}

func (s *search) matchPathWord(list postings, w termWeights, title, all feature) {
	rare := rarity(s.gather(list), s.ranked)
	for _, hit := range s.hits {
		s.of[hit.file][title] += w.title * rare
		s.of[hit.file][all] += w.all * rare
	}
}

// coverName finds how much of a file's name the item says.
func (s *search) coverName(id int32) {
	terms := s.files[id].nameTerms
	var title, all float32
	for _, term := range terms {
		if t := s.term(term); t != nil {
			title, all = title+min(t.said[inTitle], 1), all+1
		}
	}
	n := float32(max(len(terms), 1))
	s.of[id][nameCoveredTitle], s.of[id][nameCoveredAll] = title/n, all/n
}
