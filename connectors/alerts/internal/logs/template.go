package logs

import (
	"strings"
	"unicode/utf8"

	"intake/internal/text"
	"intake/internal/text/trace"
)

// appendTemplate adds the words of a message that stay the same from one occurrence to the next.
// Fingerprints are made from it, so after a change here stored errors must be read again: see Stored.
func appendTemplate(template []byte, message string) []byte {
	if !strings.Contains(message, "\n") {
		message, _, _ = strings.Cut(message, ", client: ") // nginx goes on with the request
	}
	previous, afterFigure := "", false
	for i := 0; i < len(message); {
		end := i + 1
		switch c := message[i]; {
		case afterFigure && text.HasAnyPrefix(message[i:], "µs", "μs"):
			end = i + len("µs")
		case c == '[' && strings.HasPrefix(message[i:], "[masked]"): // the masker may find a credential in only some occurrences
			end = i + len("[masked]")
		case c >= utf8.RuneSelf:
			template = append(template, c)
		case c == '?' && end < len(message) && text.IsLetter(message[end]): // a URL's query
			end = until(message, end, " \t\n\"'")
		case c == '=' || c == ':':
			if start := valueAfter(message, i); start > 0 && !namesCause(previous) {
				end = valueEnd(message, start)
				afterFigure = text.IsDigit(message[end-1])
			}
		case text.IsWordByte(c):
			for end < len(message) && (text.IsWordByte(message[end]) || message[end] == '-') {
				end++
			}
			if mailbox := mailboxEnd(message, i, end); mailbox > 0 {
				end = mailbox
				break
			}
			word, isKey := message[i:end], strings.HasPrefix(message[end:], "=")
			if measure := measureEnd(message, i, end, afterFigure); measure > 0 && !isKey {
				end, previous = measure, word
				break
			}
			if constant := constantAt(message, i, end, previous); constant != "" {
				template = append(append(template, constant...), ' ')
			}
			previous, afterFigure = word, text.IsDigit(c)
		}
		i = end
	}
	return template
}

// constantAt is constantPart for the word message[start:end], with what stands around it.
func constantAt(message string, start, end int, previous string) string {
	word := message[start:end]
	if text.IsDigit(word[0]) && isStatusAt(message, start, end, previous) {
		return word // a 404 is not a 503
	}
	if text.HasAnyPrefix(message[end:], ".js", ".mjs", ".css") && !strings.HasPrefix(message[end:], ".json") {
		word = trace.WithoutBundleHash(word)
	}
	if constant := constantPart(word, previous); constant != "" && !inAddress(message, start, end) {
		return constant
	}
	return ""
}

// inAddress reports whether message[start:end] is a group of an IPv6 or MAC address.
func inAddress(message string, start, end int) bool {
	const reach = 15
	from, to := start, end
	for from > max(0, start-reach) && (message[from-1] == ':' || isHex(message[from-1:from])) {
		from--
	}
	for to < min(len(message), end+reach) && (message[to] == ':' || isHex(message[to:to+1])) {
		to++
	}
	return isHex(message[start:end]) && strings.Count(message[from:to], ":") >= 2
}

// constantPart is the part of a word that is no number, id or date.
func constantPart(word, previous string) string {
	digit := strings.IndexAny(word, "0123456789")
	if cut := strings.LastIndexAny(word, "_-") + 1; digit < 0 && cut > 0 && isID(word[cut:]) {
		return idPrefix(word, cut)
	}
	switch {
	case hasPodSuffix(word):
		return idPrefix(word, len(word)-podSuffixLength)
	case digit < 0 && (isDateWord(word) || len(word) >= 6 && isHex(word) || looksRandom(word)):
		return ""
	case countedThings[word]:
		return strings.TrimSuffix(word, "s")
	case digit < 0:
		return word
	case len(word) <= 3 && isAnyOf(previous, "status", "code", "status_code", "statuscode", "http", "errno"),
		isAnyOf(previous, "sqlstate"), strings.HasPrefix(word, "ORA-"):
		return word
	}
	if len(word) <= 4 && text.IsDigits(word[digit:]) && !isHex(word) {
		return word[:digit] // s3, utf8
	}
	return idPrefix(word, digit)
}

const podSuffixLength = 5

// hasPodSuffix recognises the ending that Kubernetes draws for a name, from an alphabet with no vowels.
func hasPodSuffix(word string) bool {
	start := len(word) - podSuffixLength
	return start > 1 && word[start-1] == '-' && !text.HasDigit(word[:start]) &&
		strings.Trim(word[start:], "bcdfghjklmnpqrstvwxz2456789") == "" && !isAnyOf(word[start:], "https", "smtps", "pgsql", "mssql", "xhtml")
}

func isID(letters string) bool {
	return len(letters) >= 8 && isHex(letters) || trace.IsGeneratedID(letters)
}

// idPrefix is the name before an id that has begun by word[n]: "checkout-7d9f" is still checkout, and "req_a1b2" a request.
func idPrefix(word string, n int) string {
	name, _, _ := strings.Cut(strings.ReplaceAll(word[:n], "_", "-"), "-")
	if len(name) == n || isHex(name) || name != strings.ToLower(name) {
		return ""
	}
	return name
}

// looksRandom tells a generated id that has no digit from a name in camel case.
func looksRandom(word string) bool {
	upper := 0
	for i := range len(word) {
		if 'A' <= word[i] && word[i] <= 'Z' {
			upper++
		}
	}
	return len(word) >= 12 && upper*3 >= len(word) && upper*5 <= len(word)*4 && !strings.Contains(word, "_") && !text.HasAnySuffix(word, "Error", "Exception")
}

// mailboxEnd is the end of the mail address whose first word is message[start:end], or 0.
func mailboxEnd(message string, start, end int) int {
	const longest = 64
	for ; end < len(message) && end-start < longest; end++ {
		if message[end] == '@' {
			return until(message, end, " \t\n\"'>),;:/")
		}
		if !text.IsWordByte(message[end]) && message[end] != '.' && message[end] != '+' {
			break
		}
	}
	return 0
}

func until(s string, start int, stops string) int {
	if i := strings.IndexAny(s[start:], stops); i >= 0 {
		return start + i
	}
	return len(s)
}

func isHex(word string) bool {
	for i := range len(word) {
		if c := word[i] | 0x20; !text.IsDigit(word[i]) && (c < 'a' || c > 'f') {
			return false
		}
	}
	return true
}

func isAnyOf(word string, choices ...string) bool { return text.ContainsFold(choices, word) }
