package pack

import "strings"

// prefilter finds the lines on which a regex can match, by the fixed text that
// every match holds. Go's regexp is too slow to run on a whole issue.
type prefilter struct {
	literals trie
	// starts has a bit for the hash of the first three bytes of each literal.
	starts *[1 << 10]uint64
	// short literals are searched for one by one; "" stands for every line.
	short []shortLiteral
}

type shortLiteral struct {
	text    string
	pattern int32
}

func startHash(threeBytes uint32) uint32 { return (threeBytes << 8) * 0x9E3779B1 >> 16 }

func (f *prefilter) add(p *Pattern, pattern int32) {
	if p.literals == nil {
		f.short = append(f.short, shortLiteral{"", pattern})
	}
	for _, literal := range p.literals {
		if len(literal) < 3 {
			if strings.ToUpper(literal) != literal {
				literal = ""
			}
			f.short = append(f.short, shortLiteral{literal, pattern})
			continue
		}
		if f.starts == nil {
			f.starts, f.literals = new([1 << 10]uint64), newTrie()
		}
		labels := make([]rune, len(literal))
		for i := range labels {
			labels[i] = rune(asciiFold[literal[i]])
		}
		h := startHash(uint32(labels[0]<<16 | labels[1]<<8 | labels[2]))
		f.starts[h/64] |= 1 << (h % 64)
		f.literals.add(labels, pattern)
	}
}

func (m *Matcher) findRegexes(s *search) {
	f, text := &m.regexes, s.text
	// tried holds, for each regex, the starts of the lines that it has run on.
	tried := map[[2]int32]bool{}
	try := func(pattern int32, start, end int) {
		if line := [2]int32{pattern, int32(start)}; !s.done(pattern) && !tried[line] {
			tried[line] = true
			m.runRegex(s, pattern, start, end)
		}
	}
	for _, literal := range f.short {
		for from := 0; from < len(text) && !s.done(literal.pattern); {
			at := strings.Index(text[from:], literal.text)
			if at < 0 {
				break
			}
			start, end := lineAround(text, from+at)
			try(literal.pattern, start, end)
			from = end + 1
		}
	}
	if f.starts == nil {
		return
	}
	var window uint32
	start, end := 0, -1
	for i := range len(text) {
		window = window<<8 | uint32(asciiFold[text[i]])
		if h := startHash(window); f.starts[h/64]&(1<<(h%64)) == 0 || i < 2 {
			continue
		}
		var node int32
		for j := i - 2; j < len(text); j++ {
			if node = f.literals.next(node, rune(asciiFold[text[j]])); node == 0 {
				break
			}
			for _, pattern := range f.literals.ends[node] {
				if i-2 > end {
					start, end = lineAround(text, i-2)
				}
				try(pattern, start, end)
			}
		}
	}
}

func lineAround(text string, at int) (start, end int) {
	start = strings.LastIndexByte(text[:at], '\n') + 1
	if end = strings.IndexByte(text[at:], '\n'); end < 0 {
		return start, len(text)
	}
	return start, at + end
}

func (m *Matcher) runRegex(s *search, pattern int32, start, end int) {
	limit := -1
	if s.found != nil {
		limit = 1
	}
	line := strings.TrimSuffix(s.text[start:end], "\r")
	for _, at := range m.patterns[pattern].Regexp().FindAllStringIndex(line, limit) {
		if at[0] < at[1] {
			m.note(s, pattern, start+at[0], start+at[1])
		}
	}
}
