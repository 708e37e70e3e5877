package draft

import (
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
)

// MentionsSecurity reports whether doc holds an advisory's id, or security
// words of the author's own: a template's "Security impact: none" is not.
func (d *Drafter) MentionsSecurity(doc *text.Doc) bool {
	if len(advisoryIDs(doc)) > 0 || d.speaksOfSecurity(doc.Title) {
		return true
	}
	return slices.ContainsFunc(doc.Blocks, func(b text.Block) bool {
		return !b.Template && b.Kind != text.Code && d.speaksOfSecurity(b.Text)
	})
}

var securityLabelWords = named("security-label")

// IsSecurityLabel reports whether a label marks a vulnerability.
func (d *Drafter) IsSecurityLabel(label string) bool {
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	o := d.lex.newOutline()
	defer o.release()
	return o.phrase(strings.Join(words, " ")).has(securityLabelWords, securityWords)
}

func (d *Drafter) securitySieve() *sieve {
	lists := []list{securityWords}
	for _, p := range d.triggers[exposedSecret] {
		lists = append(lists, p.steps[0].list)
	}
	return d.lex.sieveFor(lists...)
}

// speaksOfSecurity reads all of prose, a piece at a time: unlike a draft, it may not stop early.
func (d *Drafter) speaksOfSecurity(prose string) bool {
	const overlap = 200
	if !d.mayBeSecurity.passes(prose) {
		return false
	}
	o := d.lex.newOutline()
	defer o.release()
	for from := 0; from < len(prose); from += longestLine - overlap {
		for _, read := range o.read(text.Clip(prose[from:], longestLine), sentence{}) {
			s := read.all()
			if (s.has(securityWords) || d.triggers[exposedSecret].find(s).ok()) && !s.has(securityNotices) {
				return true
			}
		}
	}
	return false
}
