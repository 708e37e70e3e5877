package text

import "strings"

// IsUpper reports whether c is an ASCII capital.
func IsUpper(c byte) bool { return c >= 'A' && c <= 'Z' }

// IsLower reports whether c is a small ASCII letter.
func IsLower(c byte) bool { return c >= 'a' && c <= 'z' }

// IsDigit reports whether c is an ASCII digit.
func IsDigit(c byte) bool { return c >= '0' && c <= '9' }

// IsLetter reports whether c is an ASCII letter.
func IsLetter(c byte) bool { return IsLower(c | 0x20) }

// IsWordByte reports whether c is an ASCII letter, a digit or an underscore.
func IsWordByte(c byte) bool { return IsLetter(c) || IsDigit(c) || c == '_' }

// IsNameByte reports whether c can be part of a word or an identifier, in any script.
func IsNameByte(c byte) bool { return IsWordByte(c) || c >= 0x80 }

// CutPart cuts the first part off an identifier: HTTP off HTTPServer, order off order_id.
func CutPart(name string) (part, rest string) {
	for i := range len(name) {
		if name[i] == '_' {
			return name[:i], name[i+1:]
		}
		if i > 0 && IsUpper(name[i]) && (IsLower(name[i-1]) || i+1 < len(name) && IsLower(name[i+1]) && name[i+1:] != "s") {
			return name[:i], name[i:]
		}
	}
	return name, ""
}

// Stem reduces a lower-case word so that its forms match: cache and caching, policy and policies, stop and stopped.
func Stem(word string) string {
	word = TrimEndings(word)
	n := len(word)
	if n > 3 && (word[n-1] == 'y' || word[n-1] == 'i' || word[n-1] == word[n-2] && IsLower(word[n-1])) {
		return word[:n-1]
	}
	return word
}

// TrimEndings is the first step of Stem. Cached pack weights and their calibration depend on it.
func TrimEndings(word string) string {
	for _, ending := range [...]string{"'s", "ing", "ed", "s", "e"} {
		if len(word) >= len(ending)+3 {
			word = strings.TrimSuffix(word, ending)
		}
	}
	return word
}

// StopWords are the words that say nothing about a subject.
const StopWords = `
	a about after again all also always an and any are as at be because been before being both but by can cannot could did do does
	doesn don each even every for from had has have how if in into is isn it its just like may me more most must my need never no not
	now of off on once one only or other our out over please same should since so some still such than that the their them then
	there these they this to too two under until up us use used using very via want was way we were what when where which while who why
	will with without would you your`
