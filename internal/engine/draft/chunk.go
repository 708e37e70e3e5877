package draft

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"intake/internal/text"
)

// chunkAt is the word, number, link or name that starts at s[i], or "". A name is such as /path/{id}, --flag, a::b() or cart.py:12.
func chunkAt(s string, i int) string {
	rest := text.Clip(s[i:], longestPhrase)
	mark := 0
	// The mark of /path or --flag starts a name only after a space, a bracket or a quote.
	if !text.IsNameByte(s[i]) && (i == 0 || isOneOf(s[i-1], ` ("'`)) {
		if strings.HasPrefix(rest, "--") {
			mark = 2
		} else if isOneOf(s[i], "/.@#$") {
			mark = 1
		}
	}
	end := partAfter(rest, mark)
	for n := end; n > 0 && end < len(rest) && rest[end] != ' '; end += n {
		n = sequelAt(rest[end:])
	}
	return rest[:end]
}

// partAfter measures the first skip bytes of s with the letters or the number that follow them. It is 0 if none do.
func partAfter(s string, skip int) int {
	if n := lettersAt(s[skip:]); n > 0 {
		return skip + n
	}
	if n := numberAt(s[skip:]); n > 0 {
		return skip + n
	}
	if r, n := utf8.DecodeRuneInString(s[skip:]); r == '_' || r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)) {
		return skip + n
	}
	return 0
}

// numberAt measures a number such as 1,000, 12:30 or 5%.
func numberAt(s string) int {
	for end := digitsAt(s); end > 0; {
		switch rest := s[end:]; {
		case strings.HasPrefix(rest, ",") && digitsAt(rest[1:]) >= 3:
			end += len(",000")
		case placesAt(rest) > 0:
			end += placesAt(rest)
		case strings.HasPrefix(rest, "%"):
			return end + 1
		default:
			return end
		}
	}
	return 0
}

// placesAt measures a run such as :12:30.
func placesAt(s string) (end int) {
	for strings.HasPrefix(s[end:], ":") && digitsAt(s[end+1:]) > 0 {
		end += 1 + digitsAt(s[end+1:])
	}
	return end
}

// sequelAt measures the next piece of a chunk that has begun.
func sequelAt(s string) int {
	const longestExtension = 5
	switch {
	case strings.HasPrefix(s, "://"):
		return addressAt(s)
	case strings.HasPrefix(s, "()"), strings.HasPrefix(s, "++"):
		return 2
	case strings.HasPrefix(s, "/{"):
		if end := 2 + wordAt(s[2:]); end > 2 && strings.HasPrefix(s[end:], "}") {
			return end + 1
		}
	case s[0] == '.':
		if n := wordAt(s[1:]); n > 0 && n <= longestExtension && placesAt(s[1+n:]) > 0 {
			return 1 + n + placesAt(s[1+n:])
		}
	}
	switch {
	case strings.HasPrefix(s, "::"), strings.HasPrefix(s, "/:"):
		return partAfter(s, 2)
	case strings.HasPrefix(s, "’"):
		return partAfter(s, len("’"))
	case isOneOf(s[0], `./\'@-`):
		return partAfter(s, 1)
	}
	return partAfter(s, 0)
}

// addressAt measures a link from its "://", without the punctuation of the sentence around it.
func addressAt(s string) int {
	end := len("://")
	for i := end; i < len(s) && !isSpace(s[i]); i++ {
		if text.IsNameByte(s[i]) || !isOneOf(s[i], `.,;)>"'!?`) {
			end = i + 1
		}
	}
	if end == len("://") {
		return 0
	}
	return end
}

// shapeOf tells names and numbers from words. Whether a name is a file is the lexicon's to say.
func shapeOf(chunk string) shape {
	switch {
	case strings.Contains(chunk, "://"):
		return linkShape
	case len(chunk) > 1 && chunk[0] == '/' && !text.IsDigit(chunk[1]):
		return endpointShape
	case isVersion(chunk):
		return versionShape
	case isNumber(chunk):
		return numberShape
	case isName(chunk):
		return nameShape
	}
	return plainShape
}

// isVersion spots v2, 1.2.3, 1.x and 1.2rc1.
func isVersion(chunk string) bool {
	major := digitsAt(chunk)
	if major == 0 {
		return text.HasAnyPrefix(chunk, "v", "V") && digitsAt(chunk[1:]) > 0
	}
	rest, dotted := strings.CutPrefix(chunk[major:], ".")
	minor := digitsAt(rest)
	if !dotted || minor == 0 {
		return dotted && text.HasAnyPrefix(rest, "x", "*")
	}
	rest = rest[minor:]
	switch stage := rest[:lettersAt(rest)]; stage {
	case "p", "rc", "a", "b":
		return digitsAt(rest[len(stage):]) > 0
	}
	return strings.HasPrefix(rest, ".")
}

func isNumber(chunk string) bool {
	chunk = strings.TrimSuffix(chunk, "%")
	return chunk != "" && text.IsDigit(chunk[len(chunk)-1]) && strings.Trim(chunk, "0123456789.,-") == ""
}

// isName spots --flag, snake_case, call(), a::b, a/b/c, dotted.name and camelCase.
func isName(chunk string) bool {
	if strings.HasPrefix(chunk, "-") || strings.ContainsAny(chunk, `_(\`) || strings.Contains(chunk, "::") || strings.Count(chunk, "/") > 1 {
		return true
	}
	for i := 2; i+1 < len(chunk); i++ {
		isDotted := chunk[i] == '.' && text.IsLetter(chunk[i+1]) && utf8.RuneCountInString(chunk[:i]) > 1
		if isDotted || text.IsUpper(chunk[i]) && text.IsLower(chunk[i-1]) && text.IsLower(chunk[i+1]) {
			return true
		}
	}
	return false
}

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }
func isSpace(c byte) bool             { return c == ' ' || c == '\t' || c == '\n' || c == '\f' || c == '\r' }

func digitsAt(s string) (n int) {
	for n < len(s) && text.IsDigit(s[n]) {
		n++
	}
	return n
}

func lettersAt(s string) (n int) {
	for n < len(s) && text.IsLetter(s[n]) {
		n++
	}
	return n
}

func wordAt(s string) (n int) {
	for n < len(s) && text.IsWordByte(s[n]) {
		n++
	}
	return n
}
