package code

import "slices"

// mostPostings bounds the work on an item's words, in bytes of postings for each passage of the index.
const mostPostings = 40

// BM25's constants: how slowly a repeated term stops counting, and how far length counts against it.
const (
	fileK, fileB       = 1.5, 0.75
	passageK, passageB = 0.7, 0.4
)

type fileHit struct{ file, code, comment, quoted int32 }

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
	left := mostPostings*len(s.passages) + 1<<16
	for i := range s.terms {
		t := &s.terms[i]
		t.weight = t.weights(common[t.term])
		w := t.weight
		if list := s.list(inContent, t.term); len(list) > 0 && len(list) <= left {
			left -= len(list)
			s.matchContent(list, t)
			s.matchDefinitions(s.list(inDefinition, t.term), w)
		}
		s.matchPathWord(s.list(inName, t.term), w, nameTitle, nameAll)
		s.matchPathWord(s.list(inFolder, t.term), w, folderTitle, folderAll)
	}
	for id := range s.of {
		of := &s.of[id]
		of[titleCovered] /= s.titleWeight + 1e-6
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
			end, ranked = s.files[file].end, s.files[file].kind.ranked()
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
	t.rarity = rare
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
		of := &s.of[hit.file]
		k := fileK * (1 - fileB + fileB*float32(s.files[hit.file].length)/s.meanFile)
		bm25 := func(count int32) float32 { return rare * float32(count) / (float32(count) + k) }
		count := hit.code + hit.comment + hit.quoted
		score := bm25(count)
		of[contentTitle] += w.title * score
		of[contentProse] += w.prose * score
		of[contentAll] += w.all * score
		of[codeAll] += w.all * bm25(hit.code)
		of[commentsAll] += w.all * bm25(hit.comment)
		of[titleCovered] += w.title * rare
		if s.files[hit.file].kind.ranked() {
			density := float32(count) / (float32(s.files[hit.file].length) + 300)
			of[likelihood] += w.all * log(1+0.2*density/background)
		}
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
	terms := slices.Compact(termsOf(nameOf(s.files[id].path)))
	var title, all float32
	for _, term := range terms {
		if i, ok := s.termAt[term]; ok {
			title, all = title+min(s.terms[i].said[inTitle], 1), all+1
		}
	}
	n := float32(max(len(terms), 1))
	s.of[id][nameCoveredTitle], s.of[id][nameCoveredAll] = title/n, all/n
}
