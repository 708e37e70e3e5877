package code

// quote is a phrase of one of the item's lines, or the whole line if it ends at 0.
type quote struct {
	line int
	phrase
}

// readQuotes lists each of the item's quotes once, and its key.
func (s *search) readQuotes() {
	s.quotes, s.keys = s.quotes[:0], s.keys[:0]
	add := func(f field, q quote) {
		if seen := s.quoted.Put(uint64(q.term)); !*seen {
			*seen, s.quotes, s.keys = true, append(s.quotes, q), append(s.keys, f.key(q.term))
		}
	}
	for i, line := range s.lines {
		if len(s.quotes) > mostQuotes {
			break
		}
		if term, ok := lineTerm(line.text); ok {
			add(asLine, quote{i, phrase{term: term}})
		}
		for p := range phrases(line.text) {
			add(asPhrase, quote{i, p})
		}
	}
}

// matchQuotes finds the files whose strings hold a message that the item quotes, and those whose lines it quotes.
func (s *search) matchQuotes() {
	const mostQuoters = 8
	s.readQuotes()
	line, runs := 0, map[int32]quoteRun{}
	for i, list := range s.lookUp() {
		if len(list) == 0 || list.count(mostQuoters) > mostQuoters {
			continue
		}
		q, share := s.quotes[i], 1/float32(max(s.gather(list), 1))
		if q.end == 0 {
			s.matchLine(share)
			continue
		}
		if q.line != line {
			line = q.line
			clear(runs)
		}
		for _, hit := range s.inRanked {
			runs[hit.passage] = s.extend(runs[hit.passage], hit.passage, s.lines[line].text, q.phrase, share)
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
	s.matches.quoted[passage] += share / 3
	s.note(file, clue{kind: messageClue, strength: share * float32(run.phrases) / 3, text: line[run.start:run.end], passage: passage})
	return run
}

// matchLine credits what was last gathered.
func (s *search) matchLine(share float32) {
	for _, hit := range s.hits {
		s.of[hit.file][quotesLine] += share
	}
	for _, hit := range s.inRanked {
		s.matches.quoted[hit.passage] += share / 2
		s.note(s.passages[hit.passage].file, clue{kind: lineClue, strength: s.matches.quoted[hit.passage], passage: hit.passage})
	}
}
