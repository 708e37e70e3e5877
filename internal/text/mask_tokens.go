package text

import "strings"

// shortestToken is the length of the shortest run of token bytes worth a look.
const shortestToken = 16

// maskTokens looks only at long runs of token bytes, which it finds without reading most of the text.
// With sureOnly, it leaves those that could as well be an id.
func maskTokens(s string, sureOnly bool) string {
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
		end := tokenBytes.skip(s, start)
		if from, to := m.tokenIn(start, end, sureOnly); to > from {
			m.hide(from, to)
			end = to
		}
		start = end
	}
	return m.result()
}

// tokenIn finds the first credential that touches the run s[start:end].
func (m *masker) tokenIn(start, end int, sureOnly bool) (from, to int) {
	s := m.s
	if HasAnySuffix(s[:start], credentials().Leads...) && (HasDigit(s[start:end]) || looksGenerated(s[start:end])) {
		return start, dottedEnd(s, start, bearerBytes)
	}
	if isWebhookPath(s[max(0, start-80):start]) {
		return start, end
	}
	const deepest = 64 // a token may follow a name and a dash, but not a whole blob
	for i, afterEscape := start, skipEscape(s, start); i < min(end, start+deepest); i++ {
		if i != start && i != afterEscape && s[i-1] != '-' && s[i-1] != '_' {
			continue
		}
		if from, to = tokenAt(s, i, sureOnly || i != start && i != afterEscape); to > from {
			return from, to
		}
	}
	if !looksGenerated(s[start:end]) {
		return 0, 0
	}
	if from, to = m.patternNear(start, end); to > from || sureOnly {
		return from, to
	}
	if isIntroducedAsSecret(s[max(0, start-64):start]) {
		return start, dottedEnd(s, start, bearerBytes)
	}
	return 0, 0
}

// dottedEnd returns where the run of a's bytes at i ends, without a sentence's full stop.
func dottedEnd(s string, i int, a *alphabet) int {
	return i + len(strings.TrimRight(s[i:a.skip(s, i)], "."))
}

// patternNear finds a token without a prefix around the run s[start:end].
func (m *masker) patternNear(start, end int) (from, to int) {
	const before, after = 48, 72
	offset := max(m.done, start-before)
	near := m.s[offset:min(len(m.s), end+after)]
	for _, p := range credentials().Patterns {
		if !strings.HasSuffix(m.s[:start], p.After) || !strings.Contains(near, p.Keyword) {
			continue
		}
		for _, at := range p.compiled().FindAllStringSubmatchIndex(near, -1) {
			from, to = skipEscape(m.s, offset+at[2]), offset+at[3]
			if from < end && to > start && !isInUnicodeEscape(m.s, from) && !isJSONLiteral(m.s[from:to]) {
				return from, to
			}
		}
	}
	return 0, 0
}

func isInUnicodeEscape(s string, i int) bool { return strings.Contains(s[max(0, i-5):i], `\u`) }

// isIntroducedAsSecret reports whether s ends in words like "my token is " or `setApiKey("`.
func isIntroducedAsSecret(s string) bool {
	name := strings.TrimRight(s, " \t(\\\"'`")
	if len(name) == len(s) || strings.HasSuffix(s, `\`) {
		return false
	}
	if strings.HasSuffix(name, "',") || strings.HasSuffix(name, `",`) && strings.Contains(s[len(name):], " ") { // define('API_KEY', '…')
		name = strings.TrimRight(name, `'"\,`)
	}
	return namesCredential(strings.TrimSuffix(strings.TrimSuffix(name, " is"), " was"))
}

// isWebhookPath reports whether s ends inside the path of a URL that is itself a credential.
func isWebhookPath(s string) bool {
	if !strings.HasSuffix(s, "/") {
		return false
	}
	s = s[strings.LastIndexAny(s, " \n\"]")+1:]
	for _, address := range credentials().Webhooks {
		if strings.Contains(s, address) {
			return true
		}
	}
	return false
}

// tokenAt returns the secret part of the token that starts at s[i], if there is one.
func tokenAt(s string, i int, sureOnly bool) (from, to int) {
	switch rest := s[i:]; {
	case strings.HasPrefix(rest, "eyJ"): // a JWT: two JSON objects and a signature
		if dot := tokenBytes.skip(s, i); strings.HasPrefix(s[dot:], ".ey") {
			return i, dottedEnd(s, i, dottedTokenBytes)
		}
	case strings.HasPrefix(rest, "ZXlKaGJHY2lPaU"): // a JWT in base64
		return i, base64Bytes.skip(s, i)
	case len(rest) >= 58 && rest[0] == 'S' && strings.IndexByte("UAONCX", rest[1]) >= 0: // a NATS seed
		if alphanumericBytes.skip(s, i) == i+58 && strings.Trim(rest[:58], "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "" {
			return i + 2, i + 58
		}
	}
	for _, shape := range credentials().shapes[s[i]] {
		if !strings.HasPrefix(s[i:], shape.prefix) || sureOnly && shape.Uncertain {
			continue
		}
		from = i + len(shape.prefix)
		// Only a bounded part is judged, so that a line of endless prefixes is not read again for each.
		if shape.fits(s[from:dottedEnd(judged(s, from), from, shape.bytes)]) {
			return from, dottedEnd(s, from, shape.bytes)
		}
	}
	return 0, 0
}

func (t *tokenShape) fits(secret string) bool {
	// Lower-case words joined by dashes are a name or a placeholder.
	words := strings.ContainsAny(secret, "-_") && strings.Trim(secret, "abcdefghijklmnopqrstuvwxyz-_") == ""
	return len(secret) >= t.Least && (t.Most == 0 || len(secret) <= t.Most) && !words
}
