package code

import (
	"cmp"
	"math"
	"slices"

	"intake/internal/text"
	"intake/internal/wire"
)

// Sure is the confidence from which a location is worth telling people.
const Sure = 0.7

// The least confidence for a file to be listed first, and at all.
const leastFirst, leastListed = 0.05, 0.004

// leastBearing is low, since a poor hint costs its reader less than a missing one.
const leastBearing = 0.35

// Where a file that the model does not rank stands among those that it does, as if it had this confidence.
const (
	// InTitle is for one that the title names, and InBody for one that the rest names or that only matches.
	InTitle, InBody = 0.4, 0.04
)

// Found is a location, and where it stands in the list.
type Found struct {
	wire.Location
	Standing float64
}

// HasSource reports whether any file is in a language that the Index knows.
func (x *Index) HasSource() bool { return x != nil && x.ranked > 0 }

// Ranks reports whether a file is one that the model ranks.
func (x *Index) Ranks(file string) bool {
	return slices.ContainsFunc(x.byModule[nameOf(file)], func(id int32) bool {
		return x.files[id].path == file && x.files[id].kind.ranked()
	})
}

// Locate finds at most limit source files that an item is about, the likeliest first, or none if none
// stands out. After them come any test and page that it is about.
func (x *Index) Locate(item *text.Doc, m *Model, limit int) []Found {
	s := x.search(item, m)
	defer s.release()
	list := s.shortlist()
	var found []Found
	for _, c := range m.Choose(list, limit) {
		at := s.explain(list.Candidates[c.Candidate].id)
		at.Confidence, at.Sure = math.Round(c.Confidence*100)/100, c.Confidence >= Sure
		found = append(found, Found{at, c.Confidence})
	}
	return slices.Concat(found, s.namedTest(), s.meantPage())
}

// Choice is a candidate, by its place in the list, and how likely the fix is to change it.
type Choice struct {
	Candidate  int
	Confidence float64
}

// Choose picks at most limit candidates, the likeliest first, or none if none stands out.
func (m *Model) Choose(list Shortlist, limit int) []Choice {
	bearing := m.bearing(list)
	if bearing < leastBearing {
		return nil
	}
	var chosen []Choice
	for i, share := range m.Shares(list.Candidates) {
		if confidence := bearing * m.Confidence(share); confidence >= leastListed {
			chosen = append(chosen, Choice{i, confidence})
		}
	}
	slices.SortStableFunc(chosen, func(a, b Choice) int { return cmp.Compare(b.Confidence, a.Confidence) })
	if len(chosen) == 0 || chosen[0].Confidence < leastFirst {
		return nil
	}
	return chosen[:min(limit, len(chosen))]
}

// namedTest is the file of a test that the item names, or that is in its stack trace.
func (s *search) namedTest() []Found {
	top := s.bestFiles(1, func(id int32) float32 {
		kind := s.clues[id].kind
		return flag(s.files[id].kind == test && (kind == namedClue || kind == frameClue)) * s.clues[id].strength
	})
	if len(top) == 0 {
		return nil
	}
	found := Found{s.explain(top[0].id), InBody}
	if found.Symbol != "" && text.ContainsAny(s.title, found.Symbol) {
		found.Standing = InTitle
	}
	return []Found{found}
}

var aboutDocs = termsOf("doc documentation readme typo tutorial guide")

// meantPage is the page that matches best, if the title says that the item is about the docs.
func (s *search) meantPage() []Found {
	if !slices.ContainsFunc(termsOf(s.title), func(term uint32) bool { return slices.Contains(aboutDocs, term) }) {
		return nil
	}
	top := s.bestApart(doc, 1)
	if len(top) == 0 {
		return nil
	}
	if s.of[top[0].id][nameCoveredTitle] == 1 {
		return []Found{{s.explain(top[0].id), InTitle}}
	}
	return []Found{{s.explain(top[0].id), InBody}}
}
