package draft

import (
	"cmp"
	"slices"

	"intake/internal/wire"
)

var (
	trivialWork = triggered("trivial-work")
	wideWork    = triggered("wide-work")
	smallWork   = named("small-work")
	largeWork   = named("large-work")
	narrowWords = named("narrowing")
	additions   = named("addition")
)

// estimate sizes the work: one file is TRIVIAL, up to three with no schema change PATCH.
// The answer knows more than the first wish did, so it is heard first.
func (it *item) estimate() string {
	files := len(it.names(aFile, 4))
	return cmp.Or(it.sizeByAnswer(files), it.sizeByWish(files), wire.Standard)
}

func (it *item) sizeByAnswer(files int) string {
	namesOneFile := func(s span) bool { return files == 1 && s.has(aFile) && !s.has(additions) }
	narrows := func(s span) bool { return s.has(smallWork) || s.all().has(narrowWords) }
	switch {
	case files > 3, it.affirms(wideWork, it.reply...):
		return wire.Standard
	case files <= 1 && it.affirms(trivialWork, it.reply...), slices.ContainsFunc(it.reply, namesOneFile):
		return wire.Trivial
	case slices.ContainsFunc(it.reply, narrows):
		return wire.Patch
	}
	return ""
}

func (it *item) sizeByWish(files int) string {
	wish := it.wish()
	large := it.firstOf(largeWork)
	inOneFile := files == 1 && wish.find(aFile).leadUp(1, comma).is(placeWords) && !wish.has(additions)
	switch {
	case it.affirms(wideWork, it.said[:min(len(it.said), 3)]...), large.ok() && !large.leadUp(4, comma).has(denials):
		return wire.Standard
	case !it.brief:
	case files <= 1 && it.affirms(trivialWork, wish) && !wish.starts(letVerbs), inOneFile && len(it.reply) == 0:
		return wire.Trivial
	case files > 0, wish.has(smallWork), it.hasOnePlace():
		return wire.Patch
	}
	if isImperative(wish) && wish.before(wish.findOpen(prepositions)).last().has(smallWork) {
		return wire.Patch
	}
	return ""
}

// hasOnePlace reports whether the repository's contents leave little doubt which file the work is in.
func (it *item) hasOnePlace() bool {
	locations, _ := it.locate()
	return len(locations) > 0 && locations[0].Sure
}

// affirms reports whether a sentence matches the patterns, and does not deny what they find.
func (it *item) affirms(t trigger, sentences ...span) bool {
	return slices.ContainsFunc(sentences, func(s span) bool {
		m := it.triggers[t].find(s)
		// A "single-file mode" is a feature, and no estimate.
		if !m.ok() || t == trivialWork && m.len() == 2 && m.toks[m.from].after == glued {
			return false
		}
		return !m.leadUp(4, comma).has(denials) && !isDeniedAfter(m)
	})
}
