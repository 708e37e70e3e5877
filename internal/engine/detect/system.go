package detect

import (
	"strconv"
	"strings"

	"intake/internal/engine/pack"
	"intake/internal/text"
)

var (
	booleanWords = wordsOf(func(v *vocabulary) map[string]int { return v.Booleans })
	numberWords  = wordsOf(func(v *vocabulary) map[string]int { return v.Numbers })

	emailForm = text.LazyRegexp(`[\w.%+-]+@[a-zA-Z0-9-]+(\.[a-zA-Z0-9-]+)+`)
	// A code such as ORD-123 or v1.2.3 is matched whole, so that it can be passed over.
	digitRun   = text.LazyRegexp(`[\w#-]*\d\w*([.,:/-]\d\w*)*`)
	numberForm = text.LazyRegexp(`^(?:x?(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)|(\d+)x)$`)
)

// yesOrNo finds nothing when wordings is nil.
func yesOrNo(wordings *pack.Matcher, s string) []mention {
	if wordings == nil {
		return nil
	}
	var all []mention
	for _, hit := range wordings.All(s) {
		all = append(all, mention{span{hit.Start, hit.End}, hit.Intent == 1})
	}
	return all
}

func emails(s string) []mention {
	if !strings.Contains(s, "@") {
		return nil
	}
	var all []mention
	for _, at := range emailForm().FindAllStringIndex(s, -1) {
		all = append(all, mention{span{at[0], at[1]}, s[at[0]:at[1]]})
	}
	return all
}

// numbers finds 12, 1,200, 2.5, 3x and "twenty-two". It doesn't guess at 1,5.
func numbers(s string) []mention {
	all := spelledNumbers(s)
	if !text.HasDigit(s) {
		return all
	}
	for _, at := range digitRun().FindAllStringIndex(s, -1) {
		if m := numberForm().FindStringSubmatch(s[at[0]:at[1]]); m != nil {
			if value, err := strconv.ParseFloat(strings.ReplaceAll(m[1]+m[2], ",", ""), 64); err == nil {
				all = append(all, mention{span{at[0], at[1]}, value})
			}
		}
	}
	return all
}

func spelledNumbers(s string) []mention {
	var all []mention
	var thousands, rest, last float64
	for _, hit := range numberWords().All(s) {
		word, gap := float64(hit.Intent), "none"
		if n := len(all); n > 0 {
			if hit.Start < all[n-1].end {
				continue
			}
			gap = strings.ToLower(strings.Trim(s[all[n-1].end:hit.Start], " -"))
		}
		multiplies := word == 12 && strings.EqualFold(s[hit.Start:hit.End], "dozen") || word >= 100
		adds := last >= 100 && word < last || last >= 20 && word < 10
		if goesOn := gap == "" && (multiplies && word > last || adds) || gap == "and" && last >= 100 && adds; !goesOn {
			thousands, rest = 0, 0
			all = append(all, mention{span: span{start: hit.Start}})
		}
		switch {
		case word >= 1000:
			thousands, rest = thousands+max(rest, 1)*word, 0
		case multiplies:
			rest = max(rest, 1) * word
		default:
			rest += word
		}
		m := &all[len(all)-1]
		m.end, m.value, last = hit.End, thousands+rest, word
	}
	return all
}
