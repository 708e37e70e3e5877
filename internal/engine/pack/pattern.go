package pack

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/text"
)

// The weights of a pattern that sets none.
const (
	KeywordWeight = 1 // a hint
	StrongWeight  = 2 // enough to decide alone
)

// Pattern is a keyword or a regex.
//
// A keyword matches whole words in any letter case; a final * lets the last
// word go on, and a space, hyphen or line break in it matches any of those.
// Korean, Chinese and Japanese keywords are stems, and match inside a word.
// A regex ignores case unless it says (?-i), and sees one line at a time.
type Pattern struct {
	Text  string
	Regex bool
	// Intent is the owner's place in Pack.Intents.
	Intent int
	// Signal is the name of the pattern's group under `signals`, or "".
	Signal string
	// Weight is negative for evidence against the intent.
	Weight float64
	Line   int

	literals []string // every match of a regex holds one; nil when unknown
	compiled func() *regexp.Regexp
}

// Keyword returns the pattern for a word or phrase.
func Keyword(text string) *Pattern { return &Pattern{Text: text, Weight: KeywordWeight} }

// NewRegex checks expr. It is compiled when a text first needs it.
func NewRegex(expr string) (*Pattern, error) {
	tree, err := syntax.Parse(expr, syntax.Perl|syntax.FoldCase)
	if err != nil {
		var cause *syntax.Error
		if errors.As(err, &cause) {
			err = fmt.Errorf("%s: `%s`", cause.Code, cause.Expr)
		}
		return nil, fmt.Errorf("bad regex (RE2 syntax: no lookaround or backreference): %w", err)
	}
	return &Pattern{
		Text: expr, Regex: true, Weight: StrongWeight,
		literals: requiredLiterals(tree),
		compiled: text.LazyRegexp("(?i)" + expr),
	}, nil
}

// Regexp returns the compiled form of a pattern that is a regex.
func (p *Pattern) Regexp() *regexp.Regexp { return p.compiled() }

// looksLikeRegex tells the two apart in a list that holds both. "why?" and "c++" are keywords.
func looksLikeRegex(s string) bool {
	return strings.ContainsAny(s, `\|[`) || strings.HasPrefix(s, "^") || strings.HasSuffix(s, "$") ||
		slices.ContainsFunc([]string{".*", ".+", ".?", ".{", "(?", ")?", ")*", ")+"},
			func(operator string) bool { return strings.Contains(s, operator) })
}

// requiredLiterals returns lower-case strings of which every match holds at least one.
func requiredLiterals(re *syntax.Regexp) []string {
	if whole := spellings(re); whole != nil && shortest(whole) > 0 {
		return whole
	}
	switch re.Op {
	case syntax.OpCapture, syntax.OpPlus:
		return requiredLiterals(re.Sub[0])
	case syntax.OpRepeat:
		if re.Min > 0 {
			return requiredLiterals(re.Sub[0])
		}
	case syntax.OpAlternate:
		return union(re.Sub, requiredLiterals)
	case syntax.OpConcat:
		var best []string
		run := []string{""} // the spellings of the fixed parts that end here
		for _, sub := range re.Sub {
			if run = product(run, spellings(sub)); run == nil {
				run = spellings(sub)
			}
			best = rarer(rarer(best, run), requiredLiterals(sub))
			if run == nil {
				run = []string{""}
			}
		}
		return best
	}
	return nil
}

const maxSpellings = 64

// spellings returns every string that re matches, in lower case, or nil if there are too many.
func spellings(re *syntax.Regexp) []string {
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpWordBoundary, syntax.OpBeginLine, syntax.OpBeginText, syntax.OpEndLine, syntax.OpEndText:
		return []string{""}
	case syntax.OpLiteral:
		// The prefilter folds only ASCII.
		if !slices.ContainsFunc(re.Rune, func(r rune) bool { return r >= utf8.RuneSelf && unicode.SimpleFold(r) != r }) {
			return []string{strings.ToLower(string(re.Rune))}
		}
	case syntax.OpCapture:
		return spellings(re.Sub[0])
	case syntax.OpQuest:
		if once := spellings(re.Sub[0]); once != nil {
			return append(once, "")
		}
	case syntax.OpAlternate:
		return union(re.Sub, spellings)
	case syntax.OpConcat:
		all := []string{""}
		for _, sub := range re.Sub {
			all = product(all, spellings(sub))
		}
		return all
	}
	return nil
}

func union(subs []*syntax.Regexp, of func(*syntax.Regexp) []string) []string {
	var all []string
	for _, sub := range subs {
		some := of(sub)
		if some == nil {
			return nil
		}
		all = append(all, some...)
	}
	return all
}

func product(heads, tails []string) []string {
	if len(heads) > 1 && len(tails) > 1 && len(heads)*len(tails) > maxSpellings {
		return nil
	}
	var all []string
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

// rarer picks the set of literals that text is less likely to hold.
func rarer(a, b []string) []string {
	if shortest(b) > shortest(a) {
		return b
	}
	return a
}

func shortest(literals []string) int {
	if literals == nil {
		return 0
	}
	return len(slices.MinFunc(literals, func(a, b string) int { return len(a) - len(b) }))
}
