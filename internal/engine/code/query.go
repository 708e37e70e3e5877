package code

import (
	"path"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/text/trace"
)

// Limits that keep a long item as cheap as a short one.
const (
	longestTitle = 512
	longestText  = 24 << 10
	longestLine  = 2 << 10
	mostTerms    = 400
	mostNames    = 200
	mostPaths    = 64
	mostQuotes   = 1500
)

// place is where in an item something is said.
type place uint8

const (
	inTitle place = iota
	inProse
	inSnippet
	inTrace
	numPlaces
)

// mentions counts how often something is said in each place.
type mentions [numPlaces]float32

// query is what an item says that could point to a file.
type query struct {
	title string
	terms []queryTerm
	names []queryName
	paths []queryPath
	// frames come innermost first.
	frames []trace.Frame
	// lines are those that may quote a message or a line of code.
	lines []queryLine

	termAt text.Table[int]
	nameAt map[[2]string]int
	// quoted has the terms of the lines and phrases that have been looked up.
	quoted text.Table[bool]
}

type queryTerm struct {
	term uint32
	// word is the first word or pair of words that has the term, or is the term if whole is set.
	word  string
	whole bool
	// These are set once the term has been looked up.
	holders int
	rarity  float32
	weight  termWeights
	said    mentions
	// joined is set if the term is only two words run together.
	joined bool
}

// queryName is a word that may be defined somewhere. In Cart.total, Cart is the qualifier.
type queryName struct {
	word, qualifier string
	term            uint32
	said            mentions
	// marked is set if its shape or its punctuation shows it to be code.
	marked bool
}

// queryPath is a file's path or a module's dotted name, in parts.
type queryPath struct {
	text  string
	parts []string
	place place
	// extension is set for a file.
	extension string
}

type queryLine struct {
	text  string
	place place
}

// reset lets go of the item, and keeps the memory.
func (q *query) reset() {
	clear(q.terms)
	clear(q.names)
	clear(q.paths)
	clear(q.lines)
	clear(q.nameAt)
	q.termAt.Clear()
	q.quoted.Clear()
	q.title, q.frames, q.terms, q.names, q.paths, q.lines = "", nil, q.terms[:0], q.names[:0], q.paths[:0], q.lines[:0]
}

func (q *query) read(item *text.Doc) {
	if q.nameAt == nil {
		q.nameAt = map[[2]string]int{}
	}
	q.title = text.Clip(item.Title, longestTitle)
	left := longestText
	for _, block := range item.Blocks {
		if block.Template {
			continue
		}
		for line := range strings.Lines(text.Clip(block.Text, left)) {
			line = text.Clip(strings.TrimSpace(line), longestLine)
			if isVersionLine(line) {
				continue
			}
			q.lines = append(q.lines, queryLine{line, placeOf(line, block.Kind)})
		}
		if left -= len(block.Text) + 1; left <= 0 {
			break
		}
	}
	// A message's first line serves as its title.
	if q.title == "" && len(q.lines) > 0 {
		q.title = text.Clip(q.lines[0].text, longestTitle)
	}
	q.lines = slices.Insert(q.lines, 0, queryLine{q.title, inTitle})
	// The limits cut a log before they cut what the author wrote.
	slices.SortStableFunc(q.lines, func(a, b queryLine) int { return int(a.place) - int(b.place) })
	for _, line := range q.lines {
		q.addPaths(line)
		q.addWords(line)
	}
	if signal := trace.InOpening(item, longestText); signal != nil {
		q.frames = signal.Frames[:min(len(signal.Frames), mostPaths)]
	}
	if len(q.frames) == 0 {
		q.frames = q.looseFrames(strings.Contains(text.Clip(item.Body, longestText), "most recent call last"))
	}
}

// looseFrames are the files of a trace that was cut or reformatted too much to be parsed.
func (q *query) looseFrames(innermostLast bool) (frames []trace.Frame) {
	for _, p := range q.paths {
		if p.place == inTrace && p.extension != "" {
			frames = append(frames, trace.Frame{File: p.text})
		}
	}
	if innermostLast {
		slices.Reverse(frames)
	}
	return frames
}

var versionLike = text.LazyRegexp(`^[\w .*` + "`" + `-]+(?::|==| )[\s*` + "`" + `]*(?:v?\d+\.\d+\S*|None)$`)
var frameLike = text.LazyRegexp(`^File "|^at \S|\.\w{1,5}(?::\d+| in \S+\()`)

// isVersionLine and isFrame spare most lines the patterns.
func isVersionLine(line string) bool {
	mayBe := strings.Contains(line, ".") && text.HasDigit(line) || strings.HasSuffix(line, "None")
	return len(line) < 60 && mayBe && versionLike().MatchString(line)
}

func isFrame(line string) bool {
	mayBe := text.HasAnyPrefix(line, `File "`, "at ") || strings.Contains(line, ".") && text.ContainsAny(line, ":", " in ")
	return mayBe && !strings.Contains(line, "://") && frameLike().MatchString(line)
}

func placeOf(line string, block text.Kind) place {
	marks := 0
	for i := range len(line) {
		switch line[i] {
		case '=', '(', ')', '{', '}', '[', ']', '<', '>', ';', '_':
			marks++
		}
	}
	spaces := strings.Count(line, " ")
	switch {
	case spaces < 12 && isFrame(line):
		return inTrace
	case block == text.Code, marks > spaces && !strings.Contains(line, "`"):
		return inSnippet
	}
	return inProse
}

var link = text.LazyRegexp(`https?://\S+`)

func (q *query) addWords(line queryLine) {
	s := line.text
	if strings.Contains(s, "://") {
		// The end of a link often names a page or a function; the rest is a host and an account.
		s = link().ReplaceAllStringFunc(s, path.Base)
	}
	terms := make([]uint32, 0, 16)
	last, lastEnd := "", 0
	for at, word := range words(s) {
		terms = appendTerms(terms[:0], word)
		for i, term := range terms {
			q.addTerm(queryTerm{term: term, word: word, whole: i == len(terms)-1}, line.place)
		}
		name := queryName{word: word, marked: line.place >= inSnippet || len(terms) > 1 || isMarked(s, at, at+len(word))}
		switch gap := s[min(lastEnd, at):at]; {
		case last == "":
		case gap == "." || gap == "::" || gap == "#" || gap == "()." || gap == ").":
			name.qualifier = last
		case (gap == " " || gap == "-") && line.place <= inProse && len(terms) > 0:
			q.addTerm(queryTerm{term: wholeTerm(last, word), word: s[lastEnd-len(last) : at+len(word)], whole: true, joined: true}, line.place)
		}
		if len(word) > 2 && (name.marked || len(terms) > 0) {
			q.addName(name, line.place)
		}
		last, lastEnd = word, at+len(word)
	}
}

// isMarked reports whether the punctuation around a word is that of code.
func isMarked(s string, start, end int) bool {
	before, after := s[:start], s[end:]
	goesOn := len(after) > 1 && after[0] == '.' && text.IsWordByte(after[1])
	return goesOn || text.HasAnySuffix(before, "`", ".", "::", "_") || strings.HasPrefix(after, "(") || strings.HasPrefix(after, "`")
}

// term is what the item says of a term, or nil.
func (q *query) term(term uint32) *queryTerm {
	if i := q.termAt.Get(uint64(term)); i != nil {
		return &q.terms[*i]
	}
	return nil
}

func (q *query) addTerm(t queryTerm, where place) {
	known := q.term(t.term)
	if known == nil {
		if len(q.terms) >= mostTerms && (t.joined || len(q.terms) >= 2*mostTerms) {
			return
		}
		*q.termAt.Put(uint64(t.term)) = len(q.terms)
		q.terms = append(q.terms, t)
		known = &q.terms[len(q.terms)-1]
	}
	known.said[where]++
	if t.whole && (!known.whole || known.joined && !t.joined) {
		known.word, known.whole = t.word, true
	}
	known.joined = known.joined && t.joined
}

func (q *query) addName(name queryName, where place) {
	key := [2]string{name.qualifier, name.word}
	i, ok := q.nameAt[key]
	if !ok {
		if len(q.names) >= mostNames && (!name.marked || len(q.names) >= 2*mostNames) {
			return
		}
		i, q.nameAt[key] = len(q.names), len(q.names)
		name.term = wholeTerm(name.word)
		q.names = append(q.names, name)
	}
	q.names[i].said[where]++
	q.names[i].marked = q.names[i].marked || name.marked
}

func (q *query) addPaths(line queryLine) {
	s := strings.ReplaceAll(line.text, "::", ".")
	var end int
	for start := 0; start < len(s) && len(q.paths) < 2*mostPaths; start = end + 1 {
		parted := false
		for end = start; end < len(s); end++ {
			if c := s[end]; c == '.' || c == '/' || c == '\\' {
				parted = true
			} else if !text.IsNameByte(c) && c != '-' && c != '@' {
				break
			}
		}
		if !parted {
			continue
		}
		word := strings.Trim(s[start:end], "./-")
		isKnown := func(p queryPath) bool { return p.text == word }
		if strings.ContainsAny(word, `./\`) && !text.IsDigit(word[0]) && !slices.ContainsFunc(q.paths, isKnown) {
			q.paths = append(q.paths, parsePath(word, line.place))
		}
	}
}

func parsePath(s string, where place) queryPath {
	const mostParts = 12
	p := queryPath{text: s, place: where}
	if extension := path.Ext(s); syntaxes[extension] != nil || isDocExtension(extension) {
		p.extension, p.parts = extension, moduleOf(strings.ReplaceAll(s, `\`, "/"))
	} else {
		p.parts = strings.FieldsFunc(s, func(r rune) bool { return r == '/' || r == '\\' || r == '.' })
	}
	p.parts = p.parts[max(0, len(p.parts)-mostParts):]
	return p
}
