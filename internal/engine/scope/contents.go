package scope

import (
	"cmp"
	"slices"

	"intake/internal/engine/code"
	"intake/internal/text"
	"intake/internal/text/trace"
	"intake/internal/wire"
)

// Locate returns at most limit places that an item is about, the likeliest first, by the files' contents.
// It reports false if those are not known, and Rank must go by their names.
func (r *Repo) Locate(item *text.Doc, limit int) ([]wire.Location, bool) {
	if !r.Code().HasSource() {
		return nil, false
	}
	found := slices.Concat(
		r.code.Locate(item, code.Builtin(), limit),
		r.named(item.Title, code.InTitle),
		r.named(item.Body, code.InBody),
	)
	slices.SortStableFunc(found, func(a, b code.Found) int { return cmp.Compare(b.Standing, a.Standing) })
	var locations []wire.Location
	for _, f := range found {
		listed := slices.ContainsFunc(locations, func(l wire.Location) bool { return l.Path == f.Path })
		if !listed && len(locations) < limit {
			locations = append(locations, f.Location)
		}
	}
	return locations, true
}

// named finds the files that s names and that the model does not rank: configuration, docs, tests and the like.
func (r *Repo) named(s string, standing float64) (found []code.Found) {
	q := Query{Text: text.Clip(s, longestQuery)}
	for _, named := range namedPaths(q) {
		ids := r.locate(r.withSpaces(named, q), !trace.InLibrary(named))
		if len(ids) == 1 && !r.code.Ranks(r.files[ids[0]].path) {
			found = append(found, code.Found{Location: wire.Location{Path: r.files[ids[0]].path, Why: "the text names the file"}, Standing: standing})
		}
	}
	return found
}
