package scope

import (
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/text/trace"
)

// Frame is one call of a stack trace.
type Frame = trace.Frame

// Query is what an item says that could point to a file.
type Query struct {
	// Frames come innermost first.
	Frames []Frame
	// Paths are files and folders that the item names. Rank also finds those in Title and Text.
	Paths       []string
	Title, Text string
}

// Limits that keep a long item as cheap as a short one.
const (
	longestQuery = 8 << 10
	maxNamed     = 64
)

// Rank returns at most limit files, the likeliest first: those in the stack, those named by path, those
// named for an identifier, and then, only where the words agree well, those named for the item's nouns.
func (r *Repo) Rank(q Query, limit int) []string {
	if r == nil || len(r.files) == 0 || limit <= 0 {
		return nil
	}
	q.Title, q.Text = text.Clip(q.Title, longestQuery), text.Clip(q.Text, longestQuery)
	var ranked []int32
	add := func(ids []int32) {
		for _, id := range ids {
			if !slices.Contains(ranked, id) {
				ranked = append(ranked, id)
			}
		}
	}
	frames := q.Frames[:min(len(q.Frames), maxNamed)]
	for _, f := range frames {
		add(r.locateFrame(f))
	}
	for _, named := range namedPaths(q) {
		named = r.withSpaces(named, q)
		// The frame says more about a file than its bare name does.
		if slices.ContainsFunc(frames, func(f Frame) bool { return f.File == named }) {
			continue
		}
		add(r.locate(named, !trace.InLibrary(named)))
	}
	for _, name := range identifiers(q) {
		add(r.locateIdentifier(name))
	}
	if len(ranked) < limit && (len(q.Frames) == 0 || len(ranked) == 0) {
		folder, named := r.namedFolder(q)
		add(r.byNouns(q, folder, len(ranked) > 0))
		if named && len(ranked) == 0 {
			add(r.mainFile(folder))
		}
	}
	var paths []string
	for _, id := range ranked[:min(len(ranked), limit)] {
		paths = append(paths, r.files[id].path)
	}
	return paths
}

// namedFolder finds the folder that the item says it is about: by a path, or by a
// title such as "storage: lost writes". Without one, it returns the whole repository.
func (r *Repo) namedFolder(q Query) (folder span, named bool) {
	const shortText = 500 // a longer one names folders in passing
	if len(q.Text) > shortText {
		q.Text = ""
	}
	candidates := slices.DeleteFunc(namedPaths(q), func(p string) bool { return !strings.Contains(p, "/") })
	if area, _, ok := strings.Cut(q.Title, ": "); ok && !commonWords()[nameKey(area)] {
		candidates = append(candidates, area)
	}
	for _, candidate := range candidates {
		if folder, named = r.locateFolder(candidate); named {
			return folder, true
		}
	}
	return span{0, int32(len(r.files))}, false
}

// namedPaths lists what looks like a file or a folder in the query.
func namedPaths(q Query) []string {
	named := slices.Clone(q.Paths[:min(len(q.Paths), maxNamed)])
	for _, s := range []string{q.Title, q.Text} {
		for i := 0; i < len(s) && len(named) < maxNamed; i++ {
			start, marks := i, 0
			for ; i < len(s) && isPathByte(s[i]); i++ {
				if (s[i] == '.' || s[i] == '/') && i+1 < len(s) && text.IsNameByte(s[i+1]) && !text.IsDigit(s[i+1]) {
					marks++
				}
			}
			word := strings.TrimRight(s[start:i], ".-")
			// A link names a file of this repository only when it is to a forge's view of one.
			isLink := strings.HasPrefix(word, "//") && !strings.Contains(word, "/blob/")
			if marks > 0 && !isLink && !slices.Contains(named, word) {
				named = append(named, word)
			}
		}
	}
	return named
}

// identifiers lists the query's names of more than one part, outside stacks and paths.
func identifiers(q Query) []string {
	var found []string
	for _, s := range []string{q.Title, q.Text} {
		for word := range strings.FieldsSeq(s) {
			if strings.ContainsAny(word, `/\`) || len(q.Frames) > 0 && strings.Contains(word, "(") && strings.Contains(word, ":") {
				continue
			}
			for name := range names(word) {
				if part, rest := text.CutPart(name); len(part) > 0 && len(rest) > 1 && len(found) < maxNamed && !slices.Contains(found, name) {
					found = append(found, name)
				}
			}
		}
	}
	return found
}
