package draft

import (
	"slices"
	"strings"

	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

const mostHints = 5

var dullNames = named("dull-name")

// scope fills the hints: paths of the repository, or without one what the text names.
func (it *item) scope() {
	if locations, ok := it.locate(); ok {
		for _, at := range locations {
			it.out.ScopeHints = append(it.out.ScopeHints, at.Path)
		}
		it.out.Locations, it.out.Owners = locations, it.Repo.Owners(it.out.ScopeHints)
		return
	}
	paths := it.paths
	// The rest of a trace names libraries and runtimes.
	if it.Type == wire.Signal && len(paths) > 0 && it.Repo == nil {
		for _, file := range paths {
			it.out.ScopeHints = appendNew(it.out.ScopeHints, portable(file), mostHints)
		}
		return
	}
	for _, file := range it.names(aFile, mostNames) {
		if file, _, _ = strings.Cut(file, ":"); !trace.InLibrary(file) && file[0] != '@' {
			paths = appendNew(paths, file, 2*mostNames)
		}
	}
	if it.Repo != nil {
		query := scope.Query{Frames: it.frames, Paths: paths, Title: it.headline().short(longestLine), Text: it.prose()}
		it.out.ScopeHints = append(it.out.ScopeHints, it.Repo.Rank(query, mostHints)...)
		it.out.Owners = it.Repo.Owners(it.out.ScopeHints)
		return
	}
	for _, hint := range slices.Concat(paths, it.area(), it.names(anEndpoint, mostHints), it.names(aName, mostHints)) {
		if slices.Contains(paths, hint) {
			hint = portable(hint)
		}
		sameName := func(have string) bool { return strings.TrimSuffix(have, "()") == strings.TrimSuffix(hint, "()") }
		if !slices.ContainsFunc(it.out.ScopeHints, sameName) && it.leadsToCode(hint) {
			it.out.ScopeHints = appendNew(it.out.ScopeHints, hint, mostHints)
		}
	}
}

// located is what the repository's contents say of an item, once they have been asked.
type located struct {
	locations    []wire.Location
	asked, known bool
}

// locate finds the places that the item and its author's answer are about. It reports false if the files' contents are not known.
func (it *item) locate() ([]wire.Location, bool) {
	if l := &it.located; !l.asked {
		doc := it.Doc
		if it.Answer != "" {
			doc = &text.Doc{Title: doc.Title, Body: it.Answer + "\n" + doc.Body, Blocks: append(slices.Clip(doc.Blocks), text.Block{Text: it.Answer})}
		}
		l.locations, l.known = it.Repo.Locate(doc, mostHints)
		l.asked = true
	}
	return it.located.locations, it.located.known
}

var (
	machinePath = text.LazyRegexp(`^(?:[A-Za-z]:[\\/]|~/|/?(?:home|Users|tmp|var|opt|mnt|root|private|usr)/)`)
	sourceRoot  = text.LazyRegexp(`[\\/]((?:src|lib|app|pkg|internal|cmd|tests?|packages)[\\/].+)`)
	brandLike   = text.LazyRegexp(`^(?:[A-Z][a-z]+){2,}$`)
	classLike   = text.LazyRegexp(`(?:[eo]r|Service|View|Model|Factory|Impl|Config|Client|Context|Store|Utils?|Test|Job|Dao|Repository|Component)$`)
)

// portable is a path without the folders of the machine that it was on.
func portable(file string) string {
	if !machinePath().MatchString(file) {
		return file
	}
	if m := sourceRoot().FindStringSubmatch(file); m != nil {
		return m[1]
	}
	return file[strings.LastIndexAny(file, `/\`)+1:]
}

// leadsToCode rules out an attachment, a system's folder, and a name such as VirusTotal that nothing marks as code.
func (it *item) leadsToCode(hint string) bool {
	if isAttachment(hint) || machinePath().MatchString(hint) {
		return false
	}
	if it.title == nil || !brandLike().MatchString(hint) || classLike().MatchString(hint) {
		return true
	}
	inCode := slices.ContainsFunc(it.code, func(code string) bool { return strings.Contains(code, hint) })
	return inCode || marksAsCode(it.Doc.Title, hint) || marksAsCode(it.Doc.Body, hint)
}

func marksAsCode(s, name string) bool {
	for {
		before, after, found := strings.Cut(s, name)
		if !found || text.HasAnySuffix(before, "`", "{{", "class ") || text.HasAnyPrefix(after, "(", "::", " class") {
			return found
		}
		s = after
	}
}

func isAttachment(file string) bool {
	name, isText := strings.CutSuffix(strings.ToLower(file), ".txt")
	if !isText {
		return strings.HasSuffix(name, ".log")
	}
	return text.HasAnySuffix(strings.TrimSuffix(name, "s"), "log", "output", "out", "trace", "error", "dump")
}

// area is the package of a title such as "net/http: …".
func (it *item) area() []string {
	if len(it.said) == 0 || it.said[0].place != inTitle || it.said[0].lead == 0 {
		return nil
	}
	prefix := it.said[0].leadUp(1, stop)
	if name := bare(prefix); strings.Contains(name, "/") && text.IsLower(name[0]) {
		return []string{name}
	}
	return nil
}

// names lists the files, endpoints or identifiers of the author's account, in order.
func (it *item) names(id list, limit int) []string {
	var found []string
	for _, s := range it.saidAndReplied() {
		// A flag or a plain word in backticks is a hint only where the item opens with it.
		opening := s.line <= 1 || it.Type == wire.Feedback
		for m := range s.all().each(id) {
			if len(found) == limit {
				return found
			}
			if isEmoji(m) {
				continue
			}
			if name := bare(m); id != aName || it.isIdentifier(name) && (opening || name[0] != '-' && (shapeOf(name) == nameShape || strings.Contains(name, "/"))) {
				found = appendNew(found, name, limit)
			}
		}
	}
	return found
}

// isEmoji spots a short code such as :white_check_mark:.
func isEmoji(m span) bool {
	t := m.toks[m.from]
	return strings.HasSuffix(m.text[:t.start], ":") && strings.HasPrefix(m.text[t.end:], ":")
}

// isIdentifier tells a name worth searching for from a snippet, a literal or a host.
func (it *item) isIdentifier(name string) bool {
	if len(name) < 4 || len(name) > nounBytes {
		return false
	}
	isSnippet := strings.ContainsAny(name, " =\"'<>{}[]*$#@!,;&|\\")
	isAddress := name[0] == '/' || strings.Contains(name, "://")
	if isSnippet || isAddress || text.IsDigit(name[0]) {
		return false
	}
	// An assembler's label, an elision and a generated id lead to no code.
	if name[0] == '.' && !text.IsLower(name[1]) || longestDigitRun(name) > 4 {
		return false
	}
	// "Edge/Firefox" and "create/edit/delete" offer a choice.
	host, rest, nested := strings.Cut(name, "/")
	if nested && rest != "" && (text.IsUpper(host[0]) && text.IsUpper(rest[0]) || it.isChoice(name)) {
		return false
	}
	return !strings.HasPrefix(name, "self.") && !strings.HasSuffix(name, "_") && !strings.HasSuffix(name, ".") && strings.Count(name, "(") == strings.Count(name, "()") && !it.lex.holds(dullNames, name) && !it.lex.holds(products, name) &&
		!it.lex.holds(dullNames, host[strings.LastIndexByte(host, '.')+1:]) && !strings.HasSuffix(name, "Error") && !strings.HasSuffix(name, "Exception")
}

// isChoice reports whether the words between slashes are mostly verbs, as no folders are.
func (it *item) isChoice(name string) bool {
	parts := strings.Split(name, "/")
	return !it.lex.holds(sourceFolders, parts[0]) && len(slices.DeleteFunc(parts, func(part string) bool { return it.lex.holds(verbs, part) })) <= strings.Count(name, "/")/2
}

func longestDigitRun(s string) (longest int) {
	for i := range len(s) {
		longest = max(longest, digitsAt(s[i:]))
	}
	return longest
}

// prose is the opening of the author's account, for ranking.
func (it *item) prose() string {
	var b strings.Builder
	for _, s := range slices.Concat(it.reply, it.said) {
		if b.Len() > 2*longestLine {
			break
		}
		b.WriteString(s.all().short(longestLine))
		b.WriteByte('\n')
	}
	return b.String()
}
