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
	reasons       = named("reason")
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
		if run.starts(aNumber) && run.toks[run.from].after != glued && !run.cut(from+1, i).starts(unitWords) {
			run = run.cut(from+1, i)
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
	if s.toks[i-1].after == glued || s.toks[i].after == glued && s.toks[i].shape != numberShape {
		return false
	}
	word, last := s.word(i), i+1 == s.to || s.toks[i].after >= comma
	determined := !last && s.at(determiners, i+1).ok()
	return s.toks[i].shape == numberShape || s.toks[i].shape == plainShape && len(word) > 4 &&
		(strings.HasSuffix(word, "ly") && !s.at(verbs, i).ok() || strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed") && (last || !s.isContent(i+1)) || strings.HasSuffix(word, "ing") && determined) ||
		!last && (s.at(finiteVerbs, i).ok() && !s.at(prepositions, i+1).ok() && !s.at(andOr, i+1).ok() && !s.at(modals, i+1).ok() ||
			s.at(verbs, i).ok() && strings.HasSuffix(s.word(i-1), "s") && !strings.HasSuffix(s.word(i-1), "ss") && !strings.HasSuffix(s.word(i-1), "'s") && !strings.HasSuffix(s.word(i-1), "us"))
}

// object is what a verb phrase acts on.
func object(action span) span {
	rest := action.skip(adverbs, negations)
	for rest.ok() {
		verb := rest.opening(verbs).or(rest.first())
		rest = rest.after(verb)
		if next := rest.skip(andOr); next.starts(verbs) && (next.from > rest.from || verb.toks[verb.to-1].after == comma) {
			rest = next
			continue
		}
		break
	}
	noun := nounPhrase(rest)
	if noun.last().is(actors) {
		return nounPhrase(rest.after(noun)).or(noun)
	}
	return noun
}

// inline is s as it reads in the middle of a sentence.
func (it *item) inline(s span, limit int) string {
	text := s.short(limit)
	if !s.ok() || !s.toks[s.from].upper || !isUpper(text[0]) || s.toks[s.from].shape != plainShape || s.starts(products) {
		return text
	}
	word := s.word(s.from)
	lower := strings.ToLower(word)
	opens := s.from == 0 || s.from == s.lead || s.toks[s.from-1].after >= colon || strings.HasSuffix(s.text[:s.toks[s.from].start], "] ")
	titled := s.len() > 1 && s.isContent(s.from) && s.toks[s.from+1].upper && !s.starts(verbs)
	if !opens || titled || word[1:] != lower[1:] || lower == "i" || strings.HasPrefix(lower, "i'") || strings.HasPrefix(lower, "i’") {
		return text
	}
	// Only a word known to be a common one loses its capital.
	if s.toks[s.from].word != 0 || strings.HasSuffix(word, "ing") || strings.Contains(it.Doc.Body[:min(len(it.Doc.Body), longestLine)], " "+lower) {
		return lower[:1] + text[1:]
	}
	return text
}

// the is a noun phrase with its article, where it takes one.
func (it *item) the(noun span) string {
	text := it.inline(noun, phraseBytes)
	if noun.starts(determiners, aNumber) || isGerund(noun) && noun.has(determiners) || noun.last().has(aName, aFile, anEndpoint, aVersion, products) || noun.len() == 1 && isUpper(text[0]) {
		return text
	}
	return it.say("the", "noun", text)
}

// quote keeps a question's mark, and a title's "net/http:" though not its "[Bug]".
func quote(s span) string {
	if !s.ok() {
		return "“”"
	}
	if prefix := s.leadUp(1, stop); s.place == inTitle && s.from == s.lead && prefix.ok() && !prefix.has(titleTags) && s.text[s.toks[prefix.from].end] == ':' && (prefix.has(aName, aFile) || prefix.from == 0) {
		s.from--
	}
	text := s.short(clauseBytes)
	// The sign of "+1", "#[derive]" and "./run" is no token, but it is part of the word.
	if before := strings.TrimSuffix(s.text[:s.toks[s.from].start], "["); before != "" {
		if sign := before[len(strings.TrimRight(before, "+#./~")):]; sign == before[strings.LastIndexByte(before, ' ')+1:] {
			text = sign + text
		}
	}
	if s.to == len(s.toks) && s.asks() && s.fits(clauseBytes) && (s.from == 0 || s.from == s.lead) {
		text += "?"
	}
	return "“" + text + "”"
}

// bare is a name without the backticks around it.
func bare(s span) string { return strings.ReplaceAll(s.short(longestToken+2), "`", "") }

// stem folds a word's case and its commonest endings, so that "Invoices" meets "invoice".
func stem(word string) string {
	return text.Stem(strings.TrimSuffix(strings.ToLower(strings.Trim(word, "`")), "’s"))
}

// stems lists the content words of s, without its numbers.
func stems(s span) []string {
	var out []string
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
	// "Support for X" and "Search box" are nouns.
	case !verb.is(workVerbs) && rest.starts(nounMakers), verb.is(flows) && rest.starts(widgets):
		return false
	case rest.starts(determiners), verb.is(letVerbs) && rest.starts(actors):
		return true
	case rest.starts(finiteVerbs, negations):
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
	isCode := len(word) > 2 && isUpper(word[1])
	return verb.whole() && !isCode && !verb.toks[verb.from].aside && verb.toks[verb.to-1].after < colon
}
