package code

import (
	"path"
	"slices"
	"strings"

	"intake/internal/text/trace"
)

// mostHolders is how many passages may hold a name, a path or a quote before it points to none of them.
const mostHolders = 60

// matchNames finds the files that define what the item names.
func (s *search) matchNames() {
	s.keys = s.keys[:0]
	for i := range s.names {
		s.keys = append(s.keys, asDefinition.key(s.names[i].term))
	}
	for i, list := range s.lookUp() {
		s.matchDefinition(&s.names[i], list)
	}
	for id := range s.of {
		for f := definesTitle; f <= definesQualified; f++ {
			if s.of[id][f] > 0 {
				s.of[id][f] = log(1 + 2*s.of[id][f])
			}
		}
	}
}

// weight is how much a name counts for where it is said.
func (n *queryName) weight() float32 {
	return min(n.said[inTitle], 1) + 0.5*min(n.said[inProse], 1) + 0.2*min(n.said[inSnippet], 1) + 0.1*min(n.said[inTrace], 1)
}

func (s *search) matchDefinition(name *queryName, list postings) {
	const mostLookedAt = 2000
	if len(list) > mostLookedAt && list.count(mostLookedAt) > mostLookedAt {
		return
	}
	// A file counts once, by its best definition.
	var found []scored
	var total float32
	for id := range list.all() {
		if len(found) > mostHolders && name.qualifier == "" {
			return
		}
		symbol, file := s.definedAt(id), s.passages[id].file
		if symbol == nil {
			if len(name.word) > 4 && strings.EqualFold(name.word[:4], "test") && list.count(2) <= 2 {
				s.note(file, clue{kind: namedClue, strength: 1, text: name.word, passage: id})
			}
			continue
		}
		fit := float32(0.4)
		if symbol.name == name.word {
			fit = 1
		}
		if fit == 1 && name.qualifier != "" && s.qualifies(name.qualifier, symbol, file) {
			s.of[file][definesQualified] += name.weight()
			s.matches.named[id] += 2 * name.weight()
			s.note(file, clue{kind: namedClue, strength: 2 * name.weight(), text: symbol.fullName(), passage: id})
			fit = 3
		}
		if last := len(found) - 1; last < 0 || s.passages[found[last].id].file != file {
			found, total = append(found, scored{id, fit}), total+fit
		} else if fit > found[last].score {
			found[last], total = scored{id, fit}, total+fit-found[last].score
		}
	}
	if len(found) == 0 || len(found) > mostHolders {
		return
	}
	// A name that is used all over says less about where the fault is.
	rare := rarity(s.holders(name.term), s.ranked) / s.rarest
	for _, f := range found {
		s.addDefinition(name, f.id, min(rare, 1)*f.score/max(total, 1))
	}
}

// holders counts the ranked files that have a term, which is most often known by now.
func (s *search) holders(term uint32) int {
	if t := s.term(term); t != nil && t.holders > 0 {
		return t.holders
	}
	return s.gather(s.list(inContent, term))
}

// qualifies reports whether a word is the symbol's type or module, or a variable named after the type.
func (s *search) qualifies(qualifier string, symbol *symbol, file int32) bool {
	module := s.files[file].module
	return strings.EqualFold(symbol.owner, qualifier) || symbol.owner == "" && module[len(module)-1] == qualifier
}

func (s *search) addDefinition(name *queryName, id int32, share float32) {
	symbol, file := s.definedAt(id), s.passages[id].file
	of, said := &s.of[file], name.said
	title, prose := definesTitleWord, definesProseWord
	if name.marked || symbol.name == name.word && symbol.role == container {
		title, prose = definesTitle, definesProse
		s.matches.named[id] += share * name.weight()
		if symbol.name == name.word {
			s.note(file, clue{kind: namedClue, strength: share * name.weight(), text: name.word, passage: id})
		}
	}
	of[title] += share * min(said[inTitle], 1)
	of[prose] += share * saturate(said[inProse], 1)
	of[definesSnippet] += share * saturate(said[inSnippet], 1)
	of[definesTrace] += share * min(said[inTrace], 1)
}

// matchPaths finds the files and modules that the item names.
func (s *search) matchPaths() {
	for _, p := range s.paths {
		files := s.resolve(p)
		f, kind := pathSaid, pathClue
		switch {
		case p.extension != "" && p.place == inTrace:
			f = pathInTrace
		case p.extension == "" && p.place <= inProse:
			f, kind = moduleSaid, moduleClue
		case p.extension == "":
			f, kind = moduleInSnippet, moduleClue
		}
		for _, found := range files {
			s.of[found.id][f] = max(s.of[found.id][f], found.score)
			if p.place <= inProse || f == pathSaid {
				s.note(found.id, clue{kind: kind, strength: found.score, text: p.text, passage: noPassage})
			}
		}
	}
}

// resolve finds the files that a path may mean, and how surely. A module's name may go on into the file, as in shop.cart.Cart.total.
func (s *search) resolve(p queryPath) []scored {
	parts := p.parts
	for end := len(parts); end > 0; end-- {
		if found := s.endingIn(parts[:end], p.extension); found != nil || p.extension != "" {
			return found
		}
	}
	return nil
}

func (s *search) endingIn(parts []string, extension string) (found []scored) {
	const mostNamesakes = 2000
	namesakes := s.byModule[parts[len(parts)-1]]
	most := 1
	if extension == "" {
		most = 2
	}
	for _, id := range namesakes[:min(len(namesakes), mostNamesakes)] {
		f := &s.files[id]
		if extension == "" && !f.kind.ranked() || extension != "" && !sameLanguage(path.Ext(f.path), extension) {
			continue
		}
		shared := 1
		for shared < min(len(parts), len(f.module)) && parts[len(parts)-1-shared] == f.module[len(f.module)-1-shared] {
			shared++
		}
		if shared > most {
			most, found = shared, found[:0]
		}
		// Folders that disagree from the first most often mean another project's file.
		if disagree := shared == 1 && len(parts) > 1 && len(f.module) > 1; shared == most {
			found = append(found, scored{id, 1 - 0.8*flag(disagree)})
		}
	}
	for i := range found {
		found[i].score /= float32(len(found))
	}
	return found
}

// sameLanguage reports whether a file with the first extension is, or is built into, one with the second.
func sameLanguage(source, built string) bool {
	return source == built || built == ".js" && slices.Contains([]string{".ts", ".tsx", ".jsx"}, source)
}

// matchFrames finds the files of the stack trace, innermost first.
func (s *search) matchFrames() {
	var rank float32
	for _, frame := range s.frames {
		files := s.resolve(framePath(frame))
		if len(files) != 1 || files[0].score < 1 {
			continue
		}
		id := files[0].id
		passage := s.passageOf(id, frame)
		if passage != noPassage {
			s.matches.named[passage] += 1 / (1 + rank)
		}
		if s.of[id][inStack] > 0 {
			continue
		}
		s.note(id, clue{kind: frameClue, strength: 0.5 + 1/(1+rank), passage: passage})
		s.of[id][inStack] = 1
		if s.files[id].kind.ranked() {
			s.of[id][stackDepth], s.of[id][innermost] = 1/(1+rank/2), flag(rank == 0)
			rank++
		}
	}
}

// framePath is a frame's file. On the JVM the function's package says which folder that is in.
func framePath(f trace.Frame) queryPath {
	class := strings.Index(f.Function, "."+strings.TrimSuffix(f.File, path.Ext(f.File)))
	if class > 0 && f.File != "" && !strings.ContainsAny(f.File, `/\`) {
		return parsePath(strings.ReplaceAll(f.Function[:class], ".", "/")+"/"+f.File, inTrace)
	}
	return parsePath(f.File, inTrace)
}

// passageOf finds a frame's function by its name. The line only chooses among namesakes, since the trace may be from another version.
func (s *search) passageOf(file int32, frame trace.Frame) int32 {
	name := frame.Function[strings.LastIndexAny(frame.Function, ".:#>")+1:]
	found := int32(noPassage)
	for id := s.files[file].first; id < s.files[file].end; id++ {
		if symbol := s.definedAt(id); symbol != nil && symbol.name == name && (found == noPassage || int(symbol.line) <= frame.Line) {
			found = id
		}
	}
	return found
}
