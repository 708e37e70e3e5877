package draft

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// The little grammar that drafting needs.
var (
	determiners   = named("determiner")
	prepositions  = named("preposition")
	conjunctions  = named("conjunction")
	subordinates  = named("subordinate")
	pronouns      = named("pronoun")
	auxiliaries   = named("auxiliary")
	modals        = named("modal")
	negations     = named("negation")
	adverbs       = named("adverb")
	verbs         = named("verb")
	finiteVerbs   = named("finite-verb")
	fillers       = named("filler")
	trailers      = named("trailer")
	conditions    = named("condition")
	actors        = named("actor")
	theProduct    = named("the-product")
	emptyNouns    = named("empty-noun")
	andOr         = named("and-or")
	pastVerbs     = named("past-verb")
	theWordTo     = named("to")
	abilities     = named("ability")
	addVerbs      = named("add-verb")
	backwards     = named("back-reference")
	definites     = named("definite")
	documents     = named("this-document")
	givenWords    = named("given")
	letVerbs      = named("let-verb")
	modifiers     = named("modifier")
	nounMakers    = named("noun-maker")
	obligations   = named("obligation")
	offers        = named("offer")
	onlyWords     = named("only")
	placeWords    = named("place-preposition")
	prohibitions  = named("prohibition")
	purposes      = named("purpose")
	restrictions  = named("restriction")
	speakers      = named("speaker")
	speculations  = named("speculation")
	stateVerbs    = named("state-verb")
	storyOpenings = named("story")
	storyWishes   = named("story-wish")
	sureVerbs     = named("sure-verb")
	thenWords     = named("then")
	whenWords     = named("when")
	widgets       = named("widget")
	workVerbs     = named("work-verb")
)

var functionWords = []list{determiners, prepositions, conjunctions, subordinates, pronouns, auxiliaries, modals, negations, adverbs}

// isContent reports whether token i can be part of a noun phrase.
func (s span) isContent(i int) bool {
	t := &s.toks[i]
	if t.shape == linkShape || t.shape == symbolShape {
		return false
	}
	if t.after == glued || i > 0 && s.toks[i-1].after == glued {
		return true
	}
	for _, h := range s.hits[t.hit:] {
		if int(h.from) != i {
			break
		}
		if slices.Contains(functionWords, h.list) {
			return false
		}
	}
	return true
}

// nounPhrase is the first run of content words in s that names something.
func nounPhrase(s span) span {
	for i := s.from; i < s.to; {
		from := i
		for i < s.to && s.isContent(i) && (i == from || !endsNoun(s, i)) {
			if i++; s.toks[i-1].after >= comma {
				break
			}
		}
		run := s.cut(from, i)
		if run.starts(aNumber) && run.first().whole() && !run.after(run.first()).starts(unitWords) {
			run.from++
		}
		for run.len() > 4 && run.toks[run.from].after != glued {
			run.from++
		}
		if run.ok() && !run.starts(aNumber) && !run.is(emptyNouns, theProduct) {
			return run
		}
		i = max(i, from+1)
	}
	return span{}
}

// endsNoun reports whether token i starts what is said about the noun before it.
func endsNoun(s span, i int) bool {
	t, next := s.toks[i], s.cut(i, i+2).until(comma).cut(i+1, i+2)
	switch {
	case s.toks[i-1].after == glued, t.after == glued && t.shape != numberShape:
		return false
	case t.shape == numberShape, isGerund(s.cut(i, i+1)) && next.is(determiners), participle().MatchString(s.word(i)) && len(stems(next)) == 0:
		return true
	}
	afterPlural := s.at(verbs, i).ok() && isPlural(s.word(i-1)) && !strings.HasSuffix(s.word(i-1), "'s")
	return next.ok() && (afterPlural || s.at(finiteVerbs, i).ok() && !next.is(prepositions, andOr, modals))
}

var participle = text.LazyRegexp(`^[a-z]{2,}(?:[^e]ed|.ly)$`)

// inline is a name as it reads in the middle of a sentence: a common word loses the capital that only opened it.
func (it *item) inline(s span) string {
	words := s.short(clauseBytes)
	if !s.ok() || s.starts(products, aProper, aName) || s.cut(s.from+1, s.from+2).has(aProper) {
		return words
	}
	word := s.word(s.from)
	lower := strings.ToLower(word)
	isCommon := s.toks[s.from].word != nil || isGerund(s) || strings.Contains(text.Clip(it.Doc.Body, longestLine), " "+lower)
	if isCommon && len(word) > 1 && strings.HasSuffix(lower, word[1:]) {
		return strings.Replace(words, word, lower, 1)
	}
	return words
}

// the is a noun phrase with its article, where it takes one.
func (it *item) the(noun span) string {
	if noun.starts(aNumber) || noun.String() == strings.ToUpper(noun.String()) || noun.has(determiners, aName, aFile, anEndpoint, aVersion, products) {
		return it.inline(noun)
	}
	return it.say("the", "noun", it.inline(noun))
}

func quote(s span) string { return inQuotes(s.short(quoteBytes)) }

// bare is a name without the backticks around it.
func bare(s span) string { return strings.ReplaceAll(s.short(longestToken+2), "`", "") }

// stem folds a word's case and its commonest endings, so that "Invoices" meets "invoice".
func stem(word string) string {
	return text.Stem(strings.TrimSuffix(strings.ToLower(strings.Trim(word, "`")), "’s"))
}

// stems lists the content words of s, without its numbers.
func stems(s span) []string {
	out := make([]string, 0, s.len())
	for i := s.from; i < s.to; i++ {
		if s.isContent(i) && s.toks[i].shape != numberShape {
			if word := stem(s.word(i)); !slices.Contains(out, word) {
				out = append(out, word)
			}
		}
	}
	return out
}

func shared(a, b []string) (n int) {
	for _, word := range a {
		if slices.Contains(b, word) {
			n++
		}
	}
	return n
}

// quotable reports whether a sentence says something away from its page: it
// has a few words, and does not lean on a link or on code that follows.
func quotable(s span) bool {
	return s.len() >= 3 && !s.has(aLink, pointers) && !dangles(s) && !s.leadsOn() && s.place != inRow
}

// leadsOn reports whether s ends its sentence with a colon.
func (s span) leadsOn() bool { return s.ok() && s.to == len(s.toks) && s.toks[s.to-1].after == colon }

var pointers = named("pointer")

func isPlural(word string) bool {
	return strings.HasSuffix(word, "s") && !strings.HasSuffix(word, "ss") && !strings.HasSuffix(word, "us")
}

// isImperative reports whether s opens with a verb, and not with a noun that is spelled like one.
func isImperative(s span) bool {
	verb := s.skip(adverbs).opening(verbs)
	if !verb.ok() || verb.to == s.to || !standsAsVerb(verb) {
		return false
	}
	rest := s.after(verb)
	switch {
	case rest.starts(determiners), verb.is(letVerbs) && rest.starts(actors):
		return true
	// "Support for X" and "Search fails" open with nouns.
	case !verb.is(workVerbs) && rest.starts(nounMakers), rest.starts(finiteVerbs, negations):
		return false
	}
	// In "Export is broken" the clause has a verb of its own.
	clause := rest.before(rest.find(subordinates)).until(comma)
	clause = clause.before(clause.find(conjunctions))
	return !clause.findOpen(modals).or(clause.findOpen(auxiliaries)).or(clause.findOpen(sureVerbs)).ok()
}

// standsAsVerb rules out a word that is part of another, in brackets, a label, or code such as "SELECT".
func standsAsVerb(verb span) bool {
	word := verb.word(verb.from)
	isCode := len(word) > 2 && text.IsUpper(word[1])
	return verb.whole() && !isCode && !verb.toks[verb.from].aside && verb.toks[verb.to-1].after < colon
}
