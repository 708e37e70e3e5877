package text

import (
	"strings"
)

// masked stands where a credential was.
const masked = "[masked]"

// Mask hides the credentials in s: the tokens that rules/credentials.yaml knows,
// private keys, and secret values in assignments, headers, URLs and command lines.
// Masking twice changes nothing more, valid JSON stays valid, and text with no
// credential is returned without a copy.
func Mask(s string) string {
	// Hiding one credential can change how its neighbour reads, so what changed is read again.
	const mostPasses = 8
	for range mostPasses {
		before := s
		s = maskValues(maskTokens(maskPuTTYKeys(maskPrivateKeys(s)), false))
		if s = maskByContext(maskPhrases(maskElements(maskFlags(maskDriverAddresses(s))))); s == before {
			break
		}
	}
	return s
}

// HoldsCredential reports whether a name, such as an id, is sure to hold a credential.
// It is stricter than Mask, because ids like "reset-password:4711" are common.
func HoldsCredential(name string) bool {
	if maskTokens(maskPrivateKeys(name), true) != name {
		return true
	}
	for i := range len(name) {
		var from, to int
		if name[i] == ':' {
			from, to = urlCredential(name, i)
		} else if name[i] == '=' && namesCredential(name[:i]) {
			from, to = assignedSecret(name, i, kindOfKey(name[:i]))
		}
		if to > from {
			return true
		}
	}
	return false
}

func namesCredential(key string) bool {
	return kindOfKey(key) != ordinaryKey && !hasSuffixFold(key, "id")
}

// masker rewrites a text from left to right, copying it only once something is hidden.
type masker struct {
	s    string
	out  []byte
	done int
}

// hide replaces s[from:to]. To keep JSON valid, that holds no quote and splits no escape.
func (m *masker) hide(from, to int) {
	m.out = append(append(m.out, m.s[m.done:from]...), masked...)
	m.done = to
}

func (m *masker) result() string {
	if m.out == nil {
		return m.s
	}
	return string(append(m.out, m.s[m.done:]...))
}

// alphabet is a set of bytes.
type alphabet [256]bool

func alphanumericAnd(more string) *alphabet {
	return new(alphabet).with("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" + more)
}

func (a *alphabet) with(letters string) *alphabet {
	for _, c := range []byte(letters) {
		a[c] = true
	}
	return a
}

var (
	alphanumericBytes = alphanumericAnd("")
	tokenBytes        = alphanumericAnd("_-")
	dottedTokenBytes  = alphanumericAnd("_-.")
	base64Bytes       = alphanumericAnd("+/=")
	bearerBytes       = alphanumericAnd("_-.~+/=")
)

// skip returns where the run of a's bytes that starts at i ends.
func (a *alphabet) skip(s string, i int) int {
	for i < len(s) && a[s[i]] {
		i++
	}
	return i
}

func (a *alphabet) allOf(s string) bool { return a.skip(s, 0) == len(s) }

func (a *alphabet) anyIn(s string) bool {
	for i := range len(s) {
		if a[s[i]] {
			return true
		}
	}
	return false
}

// skipEscape steps over the rest of an escape such as \n, \u003c or %20 when s[i] lies just inside one.
func skipEscape(s string, i int) int {
	switch {
	case i == 0 || i >= len(s):
		return i
	case s[i-1] == '\\' && s[i] == 'u':
		return min(i+5, len(s))
	case s[i-1] == '\\' && strings.IndexByte("nrtbf", s[i]) >= 0:
		return i + 1
	case s[i-1] == '%':
		return min(i+2, len(s))
	}
	return i
}

// isJSONLiteral reports whether s could be a value, or a number's part, outside any JSON string.
func isJSONLiteral(s string) bool {
	return s == "true" || s == "false" || s == "null" || strings.Trim(s, "0123456789eE+") == ""
}

// looksGenerated tells random characters from words and numbers, by how often the kind of character changes.
func looksGenerated(s string) bool {
	changes, letters := 0, 0
	for i := range len(s) {
		if IsLower(s[i]) || IsUpper(s[i]) {
			letters++
		}
		if i == 0 || !alphanumericBytes[s[i-1]] || !alphanumericBytes[s[i]] {
			continue
		}
		if IsDigit(s[i-1]) != IsDigit(s[i]) || IsLower(s[i-1]) && IsUpper(s[i]) {
			changes++
		}
	}
	return letters >= 3 && changes >= 3 && (changes*6 >= len(s) && HasDigit(s) || changes*5 >= len(s))
}

func hasSuffixFold(s, suffix string) bool {
	return len(s) >= len(suffix) && strings.EqualFold(s[len(s)-len(suffix):], suffix)
}

// indexFrom returns where c next stands from i on, or len(s).
func indexFrom(s string, c byte, i int) int {
	if n := strings.IndexByte(s[i:], c); n >= 0 {
		return i + n
	}
	return len(s)
}

func maskPrivateKeys(s string) string {
	m := masker{s: s}
	for at := 0; ; {
		i := strings.Index(s[at:], "PRIVATE KEY")
		if i < 0 {
			return m.result()
		}
		label := s[max(0, at+i-24) : at+i]
		at += i + len("PRIVATE KEY")
		rest := strings.TrimPrefix(s[at:], " BLOCK")
		if strings.Contains(label, "BEGIN ") && strings.HasPrefix(rest, "---") {
			at = m.hideKeyLines(len(s) - len(strings.TrimLeft(rest, "-")))
		}
	}
}

func maskPuTTYKeys(s string) string {
	const heading = "Private-Lines: "
	m := masker{s: s}
	for at := 0; ; {
		i := strings.Index(s[at:], heading)
		if i < 0 {
			return m.result()
		}
		at = m.hideKeyLines(at + i + len(heading))
	}
}

// hideKeyLines hides the base64 lines from i on and returns where they end.
// They may be escaped, quoted one by one, or cut off before the END line.
func (m *masker) hideKeyLines(i int) int {
	const fullLine, longestGap = 20, 120 // the gap leaves room for an encrypted key's headers
	s, from, to := m.s, i, i
	for i < len(s) && i-to < longestGap && !strings.HasPrefix(s[i:], "---") && !strings.HasPrefix(s[i:], masked) {
		start := skipEscape(s, i)
		end := base64Bytes.skip(s, start)
		last := to > from && end > start && strings.Contains(s[end:min(end+20, len(s))], "---END")
		if (end-start >= fullLine || last) && !isJSONLiteral(s[start:end]) {
			if start > 0 && s[start-1] == '\\' { // the slash of an escaped slash
				start++
			}
			if to == from || strings.Trim(s[to:start], " \t\r\n\\nr/") != "" {
				if to > from {
					m.hide(from, to)
				}
				from = start
			}
			to = end
		}
		i = max(end, i+1)
	}
	if to > from {
		m.hide(from, to)
	}
	return to
}
