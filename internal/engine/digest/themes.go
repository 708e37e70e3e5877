package digest

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"intake/internal/wire"
)

// A shared phrase alone is often chance, and so is a likeness between two texts. A theme needs both:
// a phrase that is commoner than it used to be, in items that the search for duplicates found alike.
const (
	maxThemes = 5
	// leastPeople raise a phrase's theme. Two are enough for likely duplicates.
	leastPeople = 3
	// usualItems is how many earlier titles tell how common a phrase is. A history that is shorter than
	// leastUsual is made up to that with titles that lack the phrase.
	usualItems, leastUsual = 2000, 200
	// maxChance is how often chance may give a phrase so many titles. Two words in items that are all alike need less surprise.
	maxChance, maxChanceIfAlike = 0.01, 0.05
	// Short messages seldom look alike, so a name such as SSO, or two words, may do with surprise alone,
	// if it is leastRise times as common as in the period before.
	maxChanceAlone, leastRise = 0.001, 4
)

// group is the items of the period that may be a theme.
type group struct {
	// phrase is empty for duplicates.
	phrase   phrase
	items    []*Item
	previous int
	chance   float64
}

// findThemes takes the items that people wrote.
func findThemes(items []*Item, period Period) (themes []wire.Theme) {
	var chosen []group
	taken := map[*Item]bool{}
	for _, g := range slices.Concat(phraseGroups(items, period), duplicateGroups(items, period)) {
		if repeated := filter(g.items, func(it *Item) bool { return taken[it] }); 2*len(repeated) >= len(g.items) {
			continue
		}
		for _, it := range g.items {
			taken[it] = true
		}
		chosen = append(chosen, g)
	}
	slices.SortStableFunc(chosen, func(a, b group) int { return voices(b.items) - voices(a.items) })
	for _, g := range chosen[:min(len(chosen), maxThemes)] {
		themes = append(themes, g.theme())
	}
	return themes
}

func (g *group) theme() wire.Theme {
	theme := wire.Theme{Items: len(g.items), Previous: g.previous, Examples: mentions(g.items)}
	theme.Open = len(filter(g.items, func(it *Item) bool { return it.Open }))
	differs := func(it *Item) bool { return !strings.EqualFold(it.Title, g.items[0].Title) }
	if g.phrase != (phrase{}) && slices.ContainsFunc(g.items, differs) {
		theme.Phrase, theme.Examples = spell(g.phrase, g.items), mentions(mostAlikeFirst(g.items))
	}
	if !slices.ContainsFunc(g.items, func(it *Item) bool { return it.Author == "" }) {
		theme.People = voices(g.items)
	}
	return theme
}

// voices counts the authors. An item that names none counts as another's.
func voices(items []*Item) int {
	authors := map[string]bool{}
	for _, it := range items {
		authors[cmp.Or(it.Author, it.Key)] = true
	}
	return len(authors)
}

// phraseGroups gives the most surprising first.
func phraseGroups(items []*Item, period Period) (groups []group) {
	current := filter(items, func(it *Item) bool { return period.Holds(it.ArrivedAt) })
	earlier := filter(items, func(it *Item) bool { return it.ArrivedAt.Before(period.Since) })
	previous := period.Previous()
	earlier = earlier[max(len(earlier)-max(usualItems, countIn(earlier, previous)), 0):]
	now, usually := byPhrase(current), byPhrase(earlier)
	share := float64(len(current)) / float64(len(current)+max(len(earlier), leastUsual))
	for p, holders := range now {
		if voices(holders) < leastPeople {
			continue
		}
		g := group{p, holders, countIn(usually[p], previous), atLeast(len(holders), len(holders)+len(usually[p]), share)}
		if g.isTheme() {
			groups = append(groups, g)
		}
	}
	slices.SortFunc(groups, func(a, b group) int {
		// Of two phrases in the same titles, a pair says more.
		return cmp.Or(cmp.Compare(a.chance, b.chance), cmp.Compare(b.phrase.second, a.phrase.second), cmp.Compare(a.phrase.first, b.phrase.first))
	})
	return groups
}

func byPhrase(items []*Item) map[phrase][]*Item {
	holders := map[phrase][]*Item{}
	for _, it := range items {
		for p := range phrasesOf(it.Title) {
			holders[p] = append(holders[p], it)
		}
	}
	return holders
}

func (g *group) isTheme() bool {
	switch alike := len(likenesses(g.items)); {
	case g.chance <= maxChanceAlone && len(g.items) >= leastRise*g.previous && (g.phrase.isPair() || isName(spell(g.phrase, g.items))):
		return true
	case 2*alike < len(g.items):
		return false
	case g.phrase.isPair():
		return g.chance <= maxChance || alike == len(g.items) && g.chance <= maxChanceIfAlike
	default:
		return g.chance <= maxChance && alike >= leastPeople
	}
}

// likenesses counts, for each item that has any, the others among items that are like it.
func likenesses(items []*Item) map[string]int {
	isMember, counts := map[string]bool{}, map[string]int{}
	for _, it := range items {
		isMember[it.Key] = true
	}
	for _, it := range items {
		for _, other := range it.Similar {
			if isMember[other.Key] {
				counts[it.Key]++
				counts[other.Key]++
			}
		}
	}
	return counts
}

func mostAlikeFirst(items []*Item) []*Item {
	counts := likenesses(items)
	return slices.SortedStableFunc(slices.Values(items), func(a, b *Item) int { return counts[b.Key] - counts[a.Key] })
}

// atLeast is the chance of k or more hits in n tries that each hit with the chance p.
func atLeast(k, n int, p float64) (chance float64) {
	logFactorial := func(n int) float64 {
		value, _ := math.Lgamma(float64(n + 1))
		return value
	}
	for ; k <= n; k++ {
		chance += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) + float64(k)*math.Log(p) + float64(n-k)*math.Log1p(-p))
	}
	return chance
}

// duplicateGroups joins the items that likely repeat one original, which may be from before the period.
func duplicateGroups(items []*Item, period Period) (groups []group) {
	originals, repeats := map[string]*Item{}, map[*Item][]*Item{}
	for _, it := range items {
		original := it
		for _, other := range it.Similar {
			if other.Likely && originals[other.Key] != nil {
				original = originals[other.Key]
				break
			}
		}
		originals[it.Key], repeats[original] = original, append(repeats[original], it)
	}
	for _, it := range items {
		if current := filter(repeats[it], func(it *Item) bool { return period.Holds(it.ArrivedAt) }); voices(current) > 1 {
			groups = append(groups, group{items: current, previous: countIn(repeats[it], period.Previous())})
		}
	}
	return groups
}
