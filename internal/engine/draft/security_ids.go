package draft

import (
	"strings"
)

// owaspIDs adds categories such as A03:2021 to the ids, and returns the ids that name one advisory.
func (it *item) owaspIDs() (advisories []string) {
	d := &it.out.Details
	for _, id := range d.IDs {
		if !strings.HasPrefix(id, "CWE") && len(advisories) < 3 {
			advisories = append(advisories, id)
		}
	}
	for _, s := range it.sentences {
		for i := range s.toks {
			word := s.all().word(i)
			category, year, dated := strings.Cut(word, ":")
			digits := strings.TrimPrefix(strings.TrimPrefix(category, "API"), "A")
			if digits != category && digitsAt(digits) == len(digits) && len(digits) > 0 && len(digits) <= 2 && (dated && digitsAt(year) == 4 || s.all().has(owasp)) {
				d.IDs = appendNew(d.IDs, word[:min(len(word), len(category)+1+digitsAt(year))], mostIDs)
			}
		}
	}
	return advisories
}

const mostIDs = 20

// advisoryIDs appends ids such as CVE-2024-3094, GHSA-xxxx-xxxx-xxxx and CWE-79, from anywhere in s.
func advisoryIDs(s string, ids []string) []string {
	for at := 0; len(ids) < mostIDs; at++ {
		n := strings.IndexByte(s[at:], '-')
		if n < 0 {
			break
		}
		at += n
		from := at
		for from > 0 && at-from < len("RUSTSEC") && isLetter(s[from-1]) {
			from--
		}
		if at-from < 2 || at+2 >= len(s) || !isDigit(s[at+1]) && s[from]|0x20 != 'g' {
			continue
		}
		scheme, rest := strings.ToUpper(s[from:at]), s[at+1:]
		if n := idWidth(scheme, rest); n > 0 {
			ids = appendNew(ids, scheme+"-"+rest[:n], mostIDs)
		}
	}
	return ids
}

// idWidth is the length of what follows "CVE-" or another scheme in a well-formed id, or 0.
func idWidth(scheme, rest string) int {
	switch scheme {
	case "CWE":
		if n := digitsAt(rest); n <= 4 {
			return n
		}
	case "CVE", "RUSTSEC", "GO", "PYSEC":
		if digitsAt(rest) == 4 && strings.HasPrefix(rest[4:], "-") {
			if n := digitsAt(rest[5:]); n >= 4 && n <= 9 || scheme == "PYSEC" && n > 0 && n < 4 {
				return 5 + n
			}
		}
	case "GHSA":
		const width = len("xxxx-xxxx-xxxx")
		for i := range width {
			if i >= len(rest) || (i%5 == 4) != (rest[i] == '-') || i%5 != 4 && !isLetter(rest[i]) && !isDigit(rest[i]) {
				return 0
			}
		}
		return width
	}
	return 0
}

func digitsAt(s string) int {
	n := 0
	for n < len(s) && n < 12 && isDigit(s[n]) {
		n++
	}
	return n
}
