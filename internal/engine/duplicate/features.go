package duplicate

import (
	"math"
	"math/bits"
	"unicode"
)

// Features say how alike two items are, each on a scale of about 0 to 1. None is particular to a language or a project.
type Features [len(FeatureNames)]float32

const (
	textAlike   = iota // the cosine of the whole texts
	bodyShared         // how much the bodies have in common, rare terms counting most
	titleTerms         // how many terms both titles have
	titleMost          // how much of one title the other item has, for the title where that is more
	titleLeast         // and for the other title
	titleWithin        // how much the titles share, if one has all the other's subject
	titleSame          // the titles have one subject, of several terms, and no other title has it
	titleStock         // many titles are the same, as a form's default is, and the bodies differ
	sameError          // the errors have one fingerprint
	bothErrors         // each has an error
	swappedTerm        // the titles differ in one place, as those of sibling tasks do
	ownWords           // each title has words that the other item lacks
	ownName            // one title has a long identifier that the other lacks
	otherNumber        // like titles have different numbers or versions
	copiedBody         // the body was copied under another title
	narrower           // the later title adds to the subject of the earlier, as that of a follow-up does
	citesIssue         // the later item refers to an issue, so its author has looked
	margin             // the lead over the next best item
	age                // how many items have come since
)

// FeatureNames are as a model's file has them.
var FeatureNames = [...]string{
	textAlike: "text_alike", bodyShared: "body_shared", titleTerms: "title_terms", titleMost: "title_most", titleLeast: "title_least",
	titleWithin: "title_within", titleSame: "title_same", titleStock: "title_stock", sameError: "same_error", bothErrors: "both_errors",
	swappedTerm: "swapped_term", ownWords: "own_words", ownName: "own_name", otherNumber: "other_number", copiedBody: "copied_body",
	narrower: "narrower", citesIssue: "cites_issue", margin: "margin", age: "age",
}

// pair is an earlier item as the query sees it.
type pair struct {
	*item
	cosines            fields
	features           Features
	score, probability float32
}

// fields holds a figure for each of the three vectors of a text.
type fields struct{ text, title, body float32 }

// add adds the product of one term's weights in two texts.
func (f *fields) add(a, b term, rarity float32) {
	square := rarity * rarity
	f.text += a.weights().text * b.weights().text * square
	f.body += a.weights().body * b.weights().body * square
	if a.inTitle() && b.inTitle() {
		f.title += square
	}
}

func (f fields) cosines(a, b fields) fields {
	const tiny = 1e-9
	return fields{f.text / sqrt(a.text*b.text+tiny), f.title / sqrt(a.title*b.title+tiny), f.body / sqrt(a.body*b.body+tiny)}
}

type counts [kinds]int

// words counts pairs of letters too. One word that is put in or changed makes three new pairs.
func (c *counts) words() int { return c[word] + c[letters]/3 }

func (c *counts) subjects() int { return c.words() + c[name] + c[number] + c[version] }

func (c *counts) all() int { return c.subjects() + c[generic] }

// titleMatch sums up how much of one title the other item has.
type titleMatch struct {
	// These are sums of rarities: of all its terms, of those in the other's text, and of those in the other's title.
	total, inText, inTitle float32
	// shared and own count the terms that the other title has and lacks, and lone those that the other item lacks.
	shared, own, lone counts
}

// add takes in a term of the title. Other is the same term in the other item, or 0.
func (m *titleMatch) add(t, other term, rarity float32) {
	m.total += rarity
	if other != 0 {
		m.inText += rarity
	} else {
		m.lone[t.kind()]++
	}
	if other.inTitle() {
		m.inTitle += rarity
		m.shared[t.kind()]++
	} else {
		m.own[t.kind()]++
	}
}

func (m *titleMatch) covered() float32 { return m.inText / max(m.total, 1e-9) }

func (m *titleMatch) hasOwnSubject() bool { return m.own.subjects() > 0 }

// pairWith compares an item with the query. The features that depend on its rivals come later, from setContext.
func (s *search) pairWith(it *item) pair {
	var dot, squares fields
	var ours, theirs titleMatch
	var matches [maxTerms]term
	s.rarity.touch(it.terms)
	for _, t := range it.terms {
		var match term
		var rarity float32
		if i := s.set.index(t); i >= 0 {
			match, rarity, matches[i] = s.terms[i], s.rarities[i], t
			dot.add(t, match, rarity)
		} else {
			rarity = s.rarity.of(t)
		}
		squares.add(t, t, rarity)
		if t.inTitle() {
			theirs.add(t, match, rarity)
		}
	}
	for i, t := range s.title() {
		ours.add(t, matches[i], s.rarities[i])
	}
	p := pair{item: it, cosines: dot.cosines(s.squares, squares)}
	f, highest := &p.features, s.rarity.all
	f[textAlike] = sqrt(p.cosines.text)
	f[bodyShared] = damp(dot.body/(highest*highest)) / 3
	f[sameError] = flag(s.fingerprint != 0 && s.fingerprint == it.fingerprint)
	f[bothErrors] = flag(s.fingerprint != 0 && it.fingerprint != 0)
	f[copiedBody] = flag(ours.hasOwnSubject() || theirs.hasOwnSubject()) * p.cosines.body * p.cosines.body
	f[citesIssue] = flag(s.citesIssue)
	const halfAge = 200
	since := float32(s.age(it))
	f[age] = since / (since + halfAge)
	f.setTitles(&ours, &theirs, sharedFrame(s.title(), it.title()), highest)
	p.score = s.scoreOf(&p)
	return p
}

func (f *Features) setTitles(a, b *titleMatch, frame, highestRarity float32) {
	const fewestTerms = 3
	f[titleTerms] = log1p(a.shared.all()) / 2
	f[titleMost], f[titleLeast] = max(a.covered(), b.covered()), min(a.covered(), b.covered())
	f[titleWithin] = flag(!a.hasOwnSubject() || !b.hasOwnSubject()) * damp(a.inTitle/highestRarity)
	f[titleSame] = flag(!a.hasOwnSubject() && !b.hasOwnSubject() && a.shared.all() >= fewestTerms)
	f[swappedTerm] = flag(min(a.own.all(), b.own.all()) > 0 && frame == 1)
	f[ownWords] = float32(min(a.lone.words(), b.lone.words(), 2)) / 2
	f[narrower] = flag(a.own.subjects() > 0 && !b.hasOwnSubject())
	f[ownName] = flag(a.own[name]+b.own[name] > 0)
	f[otherNumber] = flag(min(a.own[number], b.own[number])+min(a.own[version], b.own[version]) > 0) * frame * frame
}

// setContext adds what the pairs say of each other.
func setContext(pairs []pair) {
	const alike, clearLead = 0.9, 0.2
	var best, second float32
	twins := 0
	for i := range pairs {
		best, second = max(best, pairs[i].score), max(second, min(best, pairs[i].score))
		if pairs[i].cosines.title > alike {
			twins++
		}
	}
	for i := range pairs {
		p, rival := &pairs[i], best
		if p.score == best {
			rival = second
		}
		p.features[margin] = min(max((p.score-rival)/clearLead, -1), 1)
		if p.cosines.title > alike {
			p.features[titleSame] /= float32(twins)
			p.features[titleStock] = log1p(twins-1) * (1 - p.cosines.body) * (1 - p.features[sameError])
		}
	}
}

// sharedFrame is how much of two titles is alike at the start and at the end. It is 1 if the shorter differs in one term at most.
func sharedFrame(a, b []term) float32 {
	shorter, start, end := min(len(a), len(b)), 0, 0
	for start < shorter && a[start].key() == b[start].key() {
		start++
	}
	for start+end < shorter && a[len(a)-1-end].key() == b[len(b)-1-end].key() {
		end++
	}
	return float32(start+end) / float32(max(shorter-1, start+end, 1))
}

// letterSet holds a title's runs of three letters, which survive a typing error or a missing space.
type letterSet [64]uint64

func (l *letterSet) read(title string) {
	*l = letterSet{}
	var a, b uint32
	for _, r := range title {
		if isInWord(r) {
			c := uint32(unicode.ToLower(r))
			bit := mix(mix(a, b), c) % uint32(64*len(l))
			l[bit/64] |= 1 << (bit % 64)
			a, b = b, c
		}
	}
}

// overlap is Dice's coefficient with another title.
func (l *letterSet) overlap(title string) float32 {
	var other letterSet
	other.read(title)
	var both, sum int
	for i := range l {
		both += bits.OnesCount64(l[i] & other[i])
		sum += bits.OnesCount64(l[i]) + bits.OnesCount64(other[i])
	}
	return 2 * float32(both) / float32(max(sum, 1))
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
func damp(x float32) float32 { return float32(math.Log1p(float64(x))) }

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
