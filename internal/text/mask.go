package text

import (
	"strings"
)

// masked stands where a credential was.
const masked = "[masked]"

// Mask hides the credentials in s: tokens of well-known shapes, private keys,
// and the values of passwords, secrets and Authorization headers. Masking twice
// changes nothing more, valid JSON stays valid, and text with no credential is
// returned without a copy.
func Mask(s string) string {
	// Hiding one credential can change how its neighbour reads, so what changed is read again.
	const mostPasses = 4
	for range mostPasses {
		before := s
		if s = maskValues(maskTokens(maskPrivateKeys(s))); s == before {
			break
		}
	}
	return s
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
	var a alphabet
	for _, c := range []byte("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" + more) {
		a[c] = true
	}
	return &a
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

func hasASCIIDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

// isJSONLiteral reports whether s could be a value, or a number's part, outside any JSON string.
func isJSONLiteral(s string) bool {
	return s == "true" || s == "false" || s == "null" || strings.Trim(s, "0123456789eE+") == ""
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

// shortestToken is the length of the shortest run of token bytes worth a look.
const shortestToken = 16

// tokenShape is a credential that its prefix gives away. The prefix stays, so a reader knows what leaked.
type tokenShape struct {
	prefix string
	least  int // bytes after the prefix
	bytes  *alphabet
}

var tokenShapes = []tokenShape{
	{"ghp_", 30, tokenBytes}, {"gho_", 30, tokenBytes}, {"ghu_", 30, tokenBytes}, {"ghs_", 30, tokenBytes},
	{"ghr_", 30, tokenBytes}, {"github_pat_", 30, tokenBytes},
	{"glpat-", 20, dottedTokenBytes}, {"glrt-", 20, dottedTokenBytes}, {"gldt-", 20, tokenBytes}, {"glptt-", 20, tokenBytes},
	{"xoxb-", 11, tokenBytes}, {"xoxp-", 11, tokenBytes}, {"xoxa-", 11, tokenBytes}, {"xoxr-", 11, tokenBytes},
	{"xoxs-", 11, tokenBytes}, {"xoxe-", 11, tokenBytes}, {"xoxc-", 11, tokenBytes}, {"xapp-", 11, tokenBytes},
	{"AKIA", 16, alphanumericBytes}, {"ASIA", 16, alphanumericBytes},
	{"AIza", 30, tokenBytes}, {"GOCSPX-", 20, tokenBytes},
	{"sk_live_", 16, alphanumericBytes}, {"sk_test_", 16, alphanumericBytes}, {"rk_live_", 16, alphanumericBytes},
	{"rk_test_", 16, alphanumericBytes}, {"whsec_", 24, base64Bytes},
	{"sk-ant-", 20, tokenBytes}, {"sk-proj-", 20, tokenBytes}, {"sk-svcacct-", 20, tokenBytes},
	{"sk-admin-", 20, tokenBytes}, {"sk-or-", 20, tokenBytes}, {"sk-", 20, alphanumericBytes},
	{"npm_", 30, alphanumericBytes}, {"pypi-AgE", 30, tokenBytes}, {"hf_", 30, alphanumericBytes},
	{"dckr_pat_", 20, tokenBytes}, {"dop_v1_", 30, alphanumericBytes}, {"shpat_", 30, alphanumericBytes},
	{"glsa_", 30, tokenBytes}, {"sntrys_", 30, bearerBytes}, {"sntryu_", 30, tokenBytes},
}

// tokenLeads are what stands just before a credential that has no prefix of its own.
var tokenLeads = []string{"Bearer ", "bearer ", "ya29.", "SG.", "hvs."}

// maskTokens looks only at long runs of token bytes, which it finds without reading most of the text.
func maskTokens(s string) string {
	m := masker{s: s}
	for start := 0; start+shortestToken <= len(s); {
		i := start + shortestToken - 1
		for i >= start && tokenBytes[s[i]] {
			i--
		}
		if i >= start {
			start = i + 1
			continue
		}
		start = m.hideTokens(start, tokenBytes.skip(s, start))
	}
	return m.result()
}

// hideTokens hides the credentials that start in the run s[start:end], and returns where to go on.
func (m *masker) hideTokens(start, end int) int {
	s := m.s
	for _, lead := range tokenLeads {
		if strings.HasSuffix(s[:start], lead) && hasASCIIDigit(s[start:end]) {
			end = start + len(strings.TrimRight(s[start:bearerBytes.skip(s, end)], "."))
			m.hide(start, end)
			return end
		}
	}
	if isWebhookPath(s[max(0, start-80):start]) && s[start-1] == '/' {
		m.hide(start, end)
		return end
	}
	const deepest = 64 // a token may follow a name and a dash, but not a whole blob
	for i, afterEscape := start, skipEscape(s, start); i < min(end, start+deepest); i++ {
		if i != start && i != afterEscape && s[i-1] != '-' && s[i-1] != '_' {
			continue
		}
		if from, to := tokenAt(s, i); to > from {
			m.hide(from, to)
			return to
		}
	}
	return end
}

// isWebhookPath reports whether s ends inside the path of a URL that is itself a credential.
func isWebhookPath(s string) bool {
	if !strings.HasSuffix(s, "/") {
		return false
	}
	s = s[strings.LastIndexAny(s, " \n\"]")+1:]
	return strings.Contains(s, "hooks.slack.com") || strings.Contains(s, "discord.com/api/webhooks")
}

// tokenAt returns the secret part of the token that starts at s[i], if there is one.
func tokenAt(s string, i int) (from, to int) {
	switch rest := s[i:]; {
	case strings.HasPrefix(rest, "eyJ"): // a JWT: two JSON objects and a signature
		if dot := tokenBytes.skip(s, i); strings.HasPrefix(s[dot:], ".ey") {
			return i, i + len(strings.TrimRight(s[i:dottedTokenBytes.skip(s, dot)], "."))
		}
	case len(rest) >= 58 && rest[0] == 'S' && strings.IndexByte("UAONCX", rest[1]) >= 0: // a NATS seed
		if alphanumericBytes.skip(s, i) == i+58 && strings.Trim(rest[:58], "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "" {
			return i + 2, i + 58
		}
	}
	for _, shape := range tokenShapes {
		if s[i] != shape.prefix[0] || !strings.HasPrefix(s[i:], shape.prefix) {
			continue
		}
		from = i + len(shape.prefix)
		secret := strings.TrimRight(s[from:shape.bytes.skip(s, from)], ".")
		// Lower-case words joined by dashes are a name or a placeholder.
		words := strings.ContainsAny(secret, "-_") && strings.Trim(secret, "abcdefghijklmnopqrstuvwxyz-_") == ""
		if len(secret) >= shape.least && !words {
			return from, from + len(secret)
		}
	}
	return 0, 0
}
