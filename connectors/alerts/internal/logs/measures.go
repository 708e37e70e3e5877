package logs

import (
	"strings"

	"intake/internal/text"
)

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	units = wordSet(`ns us ms s m h d sec secs msec msecs millis min mins hr hrs
		nanosecond nanoseconds microsecond microseconds millisecond milliseconds second seconds minute minutes hour hours day days week weeks month months year years
		b k kb mb gb tb pb kib mib gib tib pib ki mi gi ti byte bytes kilobyte kilobytes megabyte megabytes gigabyte gigabytes bps kbps mbps gbps am pm
		usd eur gbp jpy cny inr cad aud chf sek nok dkk pln brl mxn`)
	zones = wordSet(`UTC GMT UT Z WET WEST CET CEST MET MEST MEZ MESZ EET EEST BST IST IDT MSK TRT EST EDT CST CDT MST MDT PST PDT AKST AKDT HST AST ADT NST NDT
		BRT BRST ART CLT CLST COT JST KST HKT SGT PHT ICT WIB WITA PKT GST SAST WAT CAT EAT AEST AEDT ACST ACDT AWST NZST NZDT`)
	// countedThings lose their plural, so that "1 attempt" and "3 attempts" are one error.
	countedThings = wordSet(`attempts times rows records items files errors messages requests connections jobs tasks nodes`)
	regions       = wordSet(`Africa America Antarctica Asia Atlantic Australia Europe Indian Pacific Etc US`)
	weekdays      = wordSet(`Monday Tuesday Wednesday Thursday Friday Saturday Sunday`)
	months        = wordSet(`January February March April June July August September Sept October November December`)
)

func isUnit(word string) bool {
	return len(word) <= len("milliseconds") && units[strings.ToLower(word)]
}

// measureEnd is the end of the unit, time zone or part of a date that begins with message[start:end], or 0.
// afterFigure says that a number, or a unit of one, came just before.
func measureEnd(message string, start, end int, afterFigure bool) int {
	word, after := message[start:end], message[end:]
	switch {
	case weekdays[word], months[word] && (afterFigure || len(after) > 1 && text.IsDigit(after[1])):
		return end
	case !afterFigure:
		return 0
	case regions[word] && strings.HasPrefix(after, "/"):
		return until(message, end, " \t\n,;)]\"'")
	case isUnit(word), zones[word]:
		return end
	case message[start-1] == '(': // JavaScript's "(Central European Summer Time)"
		if name, _, ok := strings.Cut(after[:min(len(after), 48)], " Time)"); ok {
			return end + len(name) + len(" Time)")
		}
	}
	return 0
}
