package packtools

import (
	"cmp"
	"maps"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"intake/internal/engine/pack"
)

// Variation is another way to say an example. It is a proposal, for a person to keep or drop.
type Variation struct {
	Intent   string `json:"intent,omitempty"`
	Strategy string `json:"strategy"`
	Text     string `json:"text"`
	From     string `json:"from"`
}

var strategies = []struct {
	name string
	vary func(sentence) []string
}{
	{"ending", sentence.endings},
	{"substitution", sentence.substitutions},
	{"context", sentence.contexts},
	{"typo", sentence.typos},
	{"indirect", sentence.indirect},
	{"entity", sentence.entities},
}

// Vary proposes at most `each` new variations per strategy, drawn from all of
// originals in turn. The intent, which may be empty, lends its slots.
func Vary(p *pack.Pack, intent pack.Intent, originals []string, each int) []Variation {
	seen := map[string]bool{}
	for _, s := range append(textsOf(intent.Examples), originals...) {
		seen[plain(s)] = true
	}
	var all []Variation
	for _, strategy := range strategies {
		var choices [][]string
		most := 0
		for _, original := range originals {
			some := strategy.vary(parse(p, intent, original))
			choices, most = append(choices, some), max(most, len(some))
		}
		taken := 0
		for round := range most {
			for i, some := range choices {
				if taken == each || round >= len(some) {
					continue
				}
				if s := some[(round+i)%len(some)]; !seen[plain(s)] {
					all, seen[plain(s)], taken = append(all, Variation{intent.Name, strategy.name, s, originals[i]}), true, taken+1
				}
			}
		}
	}
	return all
}

// VaryIntent is Vary on an intent's own examples and phrases.
func VaryIntent(p *pack.Pack, intent pack.Intent, each int) []Variation {
	originals := textsOf(intent.Examples)
	for _, pattern := range intent.Patterns {
		if !pattern.Regex && pattern.Signal == "" && pattern.Weight >= pack.StrongWeight {
			originals = append(originals, pattern.Text)
		}
	}
	return Vary(p, intent, originals[:min(len(originals), 10*each)], each)
}

// sentence is an example, taken apart.
type sentence struct {
	pack  *pack.Pack
	slots []pack.Slot
	text  string // without its closing mark
	// form is "request" when core starts with a verb, else "statement" or "korean".
	form               string
	core, verb, object string
}

func parse(p *pack.Pack, intent pack.Intent, original string) sentence {
	s := sentence{pack: p, slots: intent.Slots, text: strings.TrimRight(original, ".?! "), form: "statement"}
	s.core = strings.TrimRight(strings.TrimSuffix(s.text, " please"), ",")
	for _, opener := range variationRules().Openers {
		if n := len(opener) + 1; len(s.core) > n && strings.EqualFold(s.core[:n], opener+" ") {
			s.core, s.form = s.core[n:], "request"
		}
	}
	verb, object, _ := strings.Cut(s.core, " ")
	if s.verb, s.object = strings.ToLower(verb), cmp.Or(object, "it"); slices.Contains(variationRules().Verbs, s.verb) {
		s.form = "request"
	}
	if s.form == "request" {
		s.core = strings.TrimSpace(s.verb + " " + object)
	}
	if strings.ContainsFunc(original, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		s.form = "korean"
	}
	return s
}

func (s sentence) fill(templates []string) []string {
	parts := strings.NewReplacer("{core}", s.core, "{object}", s.object)
	filled := make([]string, len(templates))
	for i, template := range templates {
		filled[i] = parts.Replace(template)
	}
	return filled
}

func (s sentence) endings() []string  { return s.fill(variationRules().Endings[s.form]) }
func (s sentence) contexts() []string { return s.fill(variationRules().Context[s.form]) }

func (s sentence) indirect() []string {
	if own := variationRules().Indirect[s.verb]; own != nil && s.form == "request" {
		return s.fill(own)
	}
	return s.fill(variationRules().Indirect[s.form])
}

// replace returns the text with each of others in the place of the first match of a pattern.
func (s sentence) replace(matcher *pack.Matcher, others ...string) []string {
	var all []string
	if hits := matcher.First(s.text); len(hits) > 0 {
		for _, other := range others {
			all = append(all, s.text[:hits[0].Start]+other+s.text[hits[0].End:])
		}
	}
	return all
}

func anyOf(phrases ...string) *pack.Matcher {
	var patterns []*pack.Pattern
	for _, phrase := range phrases {
		patterns = append(patterns, pack.Keyword(phrase))
	}
	return pack.NewMatcher(patterns)
}

func (s sentence) substitutions() []string {
	var all []string
	for _, synonyms := range variationRules().Synonyms {
		all = append(all, s.replace(anyOf(synonyms...), synonyms...)...)
	}
	return all
}

func (s sentence) typos() []string {
	var all []string
	if len(words(s.core)) == 0 {
		return nil
	}
	longest := slices.MaxFunc(words(s.core), func(a, b string) int { return len(a) - len(b) })
	if w := []rune(longest); len(w) >= 4 && s.form != "korean" {
		n := len(w)
		all = s.replace(anyOf(longest), string(w[:n-2])+string(w[n-1])+string(w[n-2]), string(w[:n/2])+string(w[n/2+1:]))
	} else {
		all = []string{strings.Replace(s.text, " ", "", 1)}
	}
	short := variationRules().Abbreviations
	for _, word := range slices.Sorted(maps.Keys(short)) {
		all = slices.Insert(all, min(1, len(all)), s.replace(anyOf(word), short[word])...)
	}
	return all
}

// entities puts other values in the place of a slot's, or adds one.
func (s sentence) entities() []string {
	var swapped, added []string
	for _, slot := range s.slots {
		values := s.samples(slot.Entity)
		if entity := s.pack.Entities[slot.Entity]; entity != nil {
			if others := s.replace(entity.Matcher, values...); others != nil {
				swapped = append(swapped, others...)
				continue
			}
		}
		if len(values) > 0 {
			added = append(added, s.core+", "+values[0])
		}
	}
	if swapped == nil && added == nil {
		return s.fill(variationRules().Samples["any"])
	}
	return append(swapped, added...)
}

func (s sentence) samples(name string) []string {
	entity := s.pack.Entities[name]
	if entity == nil {
		return variationRules().Samples[name]
	}
	samples := slices.Clone(entity.Values[:min(len(entity.Values), 5)])
	for _, pattern := range entity.Matcher.Patterns() {
		if !pattern.Regex {
			continue
		}
		if tree, err := syntax.Parse(pattern.Text, syntax.Perl); err == nil {
			samples = append(samples, string(spell(nil, tree)))
		}
	}
	for _, form := range entity.Forms {
		var parts []string
		for i, part := range form {
			if values := s.samples(part.Entity); len(values) > 0 {
				part.Words = values[i/2%len(values)]
			}
			parts = append(parts, part.Words)
		}
		samples = append(samples, strings.Join(parts, " "))
	}
	return samples
}

// spell appends one string that re matches.
func spell(out []rune, re *syntax.Regexp) []rune {
	times := 1
	switch re.Op {
	case syntax.OpLiteral:
		return append(out, re.Rune...)
	case syntax.OpCharClass:
		if len(re.Rune) == 0 {
			return out
		}
		low, high := re.Rune[len(re.Rune)-2], re.Rune[len(re.Rune)-1]
		return append(out, low+rune(len(out))%min(high-low+1, 10))
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return append(out, 'x')
	case syntax.OpAlternate:
		return spell(out, re.Sub[0])
	case syntax.OpStar, syntax.OpQuest:
		times = 0
	case syntax.OpPlus:
		times = 3
	case syntax.OpRepeat:
		times = re.Min
	}
	for ; times > 0 && len(out) < pack.MaxPatternBytes; times-- {
		for _, sub := range re.Sub {
			out = spell(out, sub)
		}
	}
	return out
}
