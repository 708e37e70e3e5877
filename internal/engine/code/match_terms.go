package code

import (
	"cmp"
	"slices"
)

// mostPostings bounds the work on an item's words in a large repository, in bytes. The commonest words are the ones left out.
const mostPostings = 384 << 10

type fileHit struct{ file, code, comment, quoted int32 }

// contentSums are a file's features of the same names, kept close together while they are added up.
type contentSums struct{ title, prose, all, code, comments, covered, likelihood, definitionsTitle, definitionsAll float32 }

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
	s.keys = s.keys[:0]
	order := make([]int, len(s.terms))
	for i := range s.terms {
		term := s.terms[i].term
		s.keys, order[i] = append(s.keys, inContent.key(term), inDefinition.key(term), inName.key(term), inFolder.key(term)), i
	}
	lists := s.lookUp()
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(len(lists[4*a])-len(lists[4*b]), a-b) })
	left := mostPostings
	for _, i := range order {
		t, content, definitions, names, folders := &s.terms[i], lists[4*i], lists[4*i+1], lists[4*i+2], lists[4*i+3]
		t.weight = t.weights(common[t.term])
		w := t.weight
		left -= len(content)
		switch {
		case len(content) == 0:
		case left >= 0 || w.title > 0:
			s.matchContent(s.impactsOf(inContent, t.term, content), t)
			s.matchDefinitions(definitions, t)
		default:
			t.holders, t.rarity = s.ranked/2, rarity(s.ranked/2, s.ranked)
		}
		s.matchPathWord(names, w, nameTitle, nameAll)
		s.matchPathWord(folders, w, folderTitle, folderAll)
	}
	for id, sum := range s.sums {
		of := &s.of[id]
		of[contentTitle], of[contentProse], of[contentAll], of[codeAll], of[commentsAll] = sum.title, sum.prose, sum.all, sum.code, sum.comments
		of[titleCovered], of[likelihood] = sum.covered/(s.titleWeight+1e-6), sum.likelihood
		of[definitionsTitle], of[definitionsAll] = sum.definitionsTitle, sum.definitionsAll
		if of[nameAll] > 0 {
			s.coverName(int32(id))
		}
	}
}

// lookUp gives the postings of each of s.keys, which is quicker than finding them one by one. They last until the next call.
func (s *search) lookUp() []postings {
	s.rows, s.lists = s.byKey.Rows(s.rows, s.keys), s.lists[:0]
	for _, row := range s.rows {
		s.lists = append(s.lists, s.listAt(int(row)))
	}
	return s.lists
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

func (s *search) matchContent(of *impacts, t *queryTerm) {
	w, sums := t.weight, s.sums
	t.holders, t.rarity = len(of.ranked), of.rarity
	if t.holders > 0 {
		s.titleWeight += w.title * t.rarity
	}
	for _, file := range of.files {
		sums[file.id].title += w.title * file.score
		sums[file.id].all += w.all * file.score
	}
	for _, file := range of.ranked {
		sum := &sums[file.file]
		sum.title += w.title * file.score
		sum.all += w.all * file.score
		sum.prose += w.prose * file.score
		sum.code += w.all * file.code
		sum.comments += w.all * file.comments
		sum.covered += w.title * t.rarity
		sum.likelihood += w.all * file.likelihood
	}
	addScores(s.matches.all, of.passages, w.all)
	addScores(s.matches.title, of.passages, w.title)
}

func addScores(sums []float32, scores []scored, weight float32) {
	if weight == 0 {
		return
	}
	for _, s := range scores {
		sums[s.id] += weight * s.score
	}
}

func (s *search) matchDefinitions(list postings, t *queryTerm) {
	if len(list) == 0 {
		return
	}
	of := s.impactsOf(inDefinition, t.term, list)
	for _, file := range of.files {
		s.sums[file.id].definitionsTitle += t.weight.title * file.score
		s.sums[file.id].definitionsAll += t.weight.all * file.score
	}
	addScores(s.matches.symbol, of.passages, t.weight.title)
}

func (s *search) matchPathWord(list postings, w termWeights, title, all feature) {
	if len(list) == 0 {
		return
	}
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
