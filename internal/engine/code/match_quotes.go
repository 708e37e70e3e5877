package code

// matchQuotes finds the files whose strings hold a message that the item quotes, and those whose lines it quotes.
func (s *search) matchQuotes() {
	const mostQuoters = 8
	seen := map[uint32]bool{}
	isNew := func(term uint32) bool {
		was := seen[term]
		seen[term] = true
		return !was
	}
	for _, line := range s.lines {
		if len(seen) > mostQuotes {
			break
		}
		if term, ok := lineTerm(line.text); ok && isNew(term) {
			s.matchLine(s.list(asLine, term), mostQuoters)
		}
		runs := map[int32]quoteRun{}
		for p := range phrases(line.text) {
			list := s.list(asPhrase, p.term)
			if !isNew(p.term) || list.count(mostQuoters) > mostQuoters {
				continue
			}
			share := 1 / float32(max(s.gather(list), 1))
			for _, hit := range s.inRanked {
				runs[hit.passage] = s.extend(runs[hit.passage], hit.passage, line.text, p, share)
			}
		}
	}
	for id := range s.of {
		if of := &s.of[id]; of[quotesMessage]+of[quotesLine] > 0 {
			of[quotesMessage], of[quotesLine] = log(1+of[quotesMessage]), log(1+of[quotesLine])
		}
	}
}

// quoteRun is a stretch of an item's line whose phrases are all in one passage's strings.
type quoteRun struct{ start, end, phrases int }

// extend adds a phrase to a run, or starts another. Three words in a row are often chance, so it takes four to count.
func (s *search) extend(run quoteRun, passage int32, line string, p phrase, share float32) quoteRun {
	if p.start >= run.end {
		return quoteRun{p.start, p.end, 1}
	}
	run.end, run.phrases = p.end, run.phrases+1
	file := s.passages[passage].file
	s.of[file][quotesMessage] += share
	s.matches[passage].quoted += share / 3
	s.note(file, clue{kind: messageClue, strength: share * float32(run.phrases) / 3, text: line[run.start:run.end], passage: passage})
	return run
}

func (s *search) matchLine(list postings, mostQuoters int) {
	if list.count(mostQuoters) > mostQuoters {
		return
	}
	share := 1 / float32(max(s.gather(list), 1))
	for _, hit := range s.hits {
		s.of[hit.file][quotesLine] += share
	}
	for _, hit := range s.inRanked {
		s.matches[hit.passage].quoted += share / 2
		s.note(s.passages[hit.passage].file, clue{kind: lineClue, strength: s.matches[hit.passage].quoted, passage: hit.passage})
	}
}
