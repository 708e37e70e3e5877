package text

import (
	"strconv"
	"strings"
)

// maskValues hides what follows password=, "secret": and the like, cookies, and the credentials in a URL.
func maskValues(s string) string {
	m := masker{s: s}
	cookiesEnd := 0
	for colon, equals := indexFrom(s, ':', 0), indexFrom(s, '=', 0); min(colon, equals) < len(s); {
		i := min(colon, equals)
		from, to := urlCredential(s, i)
		if to == 0 {
			switch kind := kindOfAssignment(s, i); {
			case kind == cookieKey && i >= cookiesEnd:
				cookiesEnd = valueEnd(s, len(s)-len(strings.TrimLeft(s[i+1:], ` \"'`)), "'`")
			case i < cookiesEnd && s[i] == '=' && kind != passwordKey:
				from, to = cookieValue(s, i)
			case kind != ordinaryKey:
				from, to = assignedSecret(s, i, kind)
			}
		}
		if to > from {
			m.hide(from, to)
		}
		if i = max(i+1, to); colon < i {
			colon = indexFrom(s, ':', i)
		}
		if equals < i {
			equals = indexFrom(s, '=', i)
		}
	}
	return m.result()
}

// urlCredential finds the secret in scheme://user:password@host or scheme://token@host, given the scheme's colon.
func urlCredential(s string, colon int) (from, to int) {
	start := colon + len("://")
	if strings.HasPrefix(s[colon:], `:\/\/`) {
		start += 2
	} else if !strings.HasPrefix(s[colon:], "://") {
		return 0, 0
	}
	authority := s[start:valueEnd(s, start, " /'`<>")]
	user, password, _ := strings.Cut(authority, ":")
	at := strings.LastIndexByte(authority, '@')
	if at >= 0 {
		if user = user[:min(at, len(user))]; isToken(user) && standsAlone(authority[len(user):at]) {
			return start, start + len(user)
		}
	} else if isPort := strings.Trim(password, "0123456789") == ""; len(user) < len(authority) && (!isPort || !isWebScheme(s[:colon])) {
		// The password may hold a slash.
		address := s[start:valueEnd(judged(s, start), start, " '`<>[")]
		if at = strings.IndexByte(address, '@'); at <= 0 || address[at-1] == '/' || isPort && strings.Contains(address[:at], "?") {
			return 0, 0
		}
	}
	from, to = start+len(user)+1, start+at
	if to <= from || isPlaceholder(strings.TrimLeft(s[from:to], `\/`)) {
		return 0, 0
	}
	return from, to
}

// isToken tells a token from a user's name in a URL.
func isToken(user string) bool {
	return len(user) >= 10 && !strings.ContainsAny(user, "{$[") && (looksGenerated(user) || HasDigit(user) && !strings.ContainsAny(user, ".-_"))
}

// standsAlone reports whether a URL's password, with its colon, only fills the place after a token.
func standsAlone(password string) bool { return len(password) <= 2 || password == ":x-oauth-basic" }

func isWebScheme(s string) bool { return hasSuffixFold(s, "http") || hasSuffixFold(s, "https") }

// cookieValue finds the value that the = at sep gives a cookie, unless it is an attribute or a short setting.
func cookieValue(s string, sep int) (from, to int) {
	name := s[max(0, sep-32):sep]
	name = name[strings.LastIndexAny(name, " ;")+1:]
	for _, attribute := range []string{"path", "domain", "expires", "max-age", "samesite"} {
		if strings.EqualFold(name, attribute) {
			return 0, 0
		}
	}
	const stops = " ;,'`<>"
	value := s[sep+1 : valueEnd(judged(s, sep), sep+1, stops)]
	isLogin := mentionsFold(name, "sess") || mentionsFold(name, "sid") || kindOfKey(name) != ordinaryKey
	if isPlaceholder(value) || !isLogin && len(value) < 12 {
		return 0, 0
	}
	return sep + 1, wholeValueEnd(s, sep+1, value, stops)
}

// assignedSecret finds the credential that the : or = at sep assigns to a name of the given kind.
func assignedSecret(s string, sep int, kind keyKind) (from, to int) {
	if strings.HasPrefix(s[sep+1:], "=") || strings.HasPrefix(s[sep+1:], ":") {
		return 0, 0
	}
	left := leftOf(s, sep)
	from = valueStart(s, sep)
	tight := s[sep] == '=' && from == sep+1 && s[sep-1] != ' '
	if start, quote := openingQuote(s, from); quote != "" {
		if kind == authorizationKey {
			return authorization(s, start)
		}
		return quotedSecret(s, start, quote, kind)
	} else if start > from || strings.HasSuffix(left, `"`) || left == "" {
		return 0, 0 // a string's end, or a JSON number, literal or object
	}
	if kind == authorizationKey {
		return authorization(s, from)
	}
	stops := " '`&,;<>"
	if kind == passwordKey {
		if to = appPasswordEnd(s, from); to > from {
			return from, to
		}
		stops = passwordStops(s, from, tight && isEnvironmentName(left))
	}
	to = valueEnd(judged(s, from), from, stops)
	value := strings.TrimRight(s[from:to], ".)}]:,;'")
	if !kind.admits(value) || !isBareSecret(value, judged(s, from)[from+len(value):], tight) {
		return 0, 0
	}
	return from, wholeValueEnd(s, from, value, stops)
}

// leftOf returns the end of what stands before the separator at sep.
func leftOf(s string, sep int) string {
	left := s[max(0, sep-64):sep]
	if s[sep] == '=' {
		left = strings.TrimSuffix(left, ":")
	}
	return strings.TrimRight(left, " \t")
}

func valueStart(s string, sep int) int {
	right := s[sep+1:]
	for _, more := range []string{">", `\u003e `, "** "} { // an arrow, or the end of a bold label
		right = strings.TrimPrefix(right, more)
	}
	right = strings.TrimLeft(right, " \t")
	if strings.HasPrefix(right, "|") || strings.HasPrefix(right, ">") { // a YAML block
		if block := strings.TrimLeft(right[1:], "-\r"); strings.HasPrefix(block, "\n ") {
			right = strings.TrimLeft(block[1:], " ")
		}
	}
	return len(s) - len(right)
}

// openingQuote steps over the quote at i, which may be escaped. It returns no quote for one that closes a string.
func openingQuote(s string, i int) (next int, quote string) {
	rest := strings.TrimLeft(s[i:], `\`)
	if rest == "" || strings.IndexByte("\"'`", rest[0]) < 0 {
		return i, ""
	}
	if next = len(s) - len(rest) + 1; next == len(s) || strings.IndexByte(" ,:}])", s[next]) >= 0 {
		return next, ""
	}
	return next, rest[:1]
}

func quotedSecret(s string, from int, quote string, kind keyKind) (int, int) {
	value := s[from:valueEnd(judged(s, from), from, quote)]
	isLabel := strings.Contains(value, " ") && mentionsFold(value, "password")
	if isLabel || !kind.admits(value) {
		return 0, 0
	}
	return from, wholeValueEnd(s, from, value, quote)
}

// passwordStops returns what ends the unquoted password at from. Punctuation is part of it, unless another setting follows.
func passwordStops(s string, from int, inEnvironment bool) string {
	const spaces, markup, all = " `", " '`<>", " '`&,;<>"
	near := judged(s, from)
	end := valueEnd(near, from, all)
	next := strings.TrimLeft(strings.TrimPrefix(strings.TrimPrefix(near[end:], `\u0026`), "&amp;"), "&,;")
	name := dottedTokenBytes.skip(next, 0)
	if strings.HasPrefix(next[name:], " ") && strings.HasPrefix(near[end:], ";") { // User Id=
		name = alphanumericBytes.skip(next, name+1)
	}
	switch {
	case name > 0 && strings.HasPrefix(next[name:], "="):
		return all
	case inEnvironment:
		return spaces
	}
	return markup
}

// isEnvironmentName reports whether s ends in a name in capitals.
func isEnvironmentName(s string) bool {
	return len(s) >= 2 && IsUpper(s[len(s)-1]) && IsUpper(s[len(s)-2])
}

// judgedBytes of a value decide whether it is a credential, so that a line of endless keys is not read again for each.
const judgedBytes = 128

func judged(s string, from int) string { return s[:min(len(s), from+judgedBytes)] }

// wholeValueEnd returns where a credential ends, given the part of it that was judged.
func wholeValueEnd(s string, from int, part, stops string) int {
	if len(part) < judgedBytes/2 {
		return from + len(part)
	}
	return valueEnd(s, from, stops)
}

// authorization finds a header's credential, after its scheme if it has one.
func authorization(s string, from int) (int, int) {
	least := 16
	for _, scheme := range []string{"Bearer ", "Basic ", "Token ", "Bot ", "ApiKey ", "Negotiate ", "NTLM ", "OAuth ", "Key ", "Api-Key ", "SSWS ", "Splunk ", "GenieKey "} {
		if strings.EqualFold(s[from:min(from+len(scheme), len(s))], scheme) {
			from, least = from+len(scheme), 6
			break
		}
	}
	const stops = " '`,;<>)}"
	value := strings.TrimRight(s[from:valueEnd(judged(s, from), from, stops)], ".")
	if len(value) < least || isPlaceholder(value) || strings.ContainsAny(value, "([") ||
		strings.Trim(value[1:], "abcdefghijklmnopqrstuvwxyz_.") == "" && len(value) < 20 {
		return 0, 0
	}
	return from, wholeValueEnd(s, from, value, stops)
}

// valueEnd returns where a value ends: at a stop, a double quote, a control
// character or an escape, other than those that JSON writes for printable characters.
func valueEnd(s string, i int, stops string) int {
	for ; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\\' && strings.HasPrefix(s[i:], `\/`) && !strings.Contains(stops, "/"):
			i++
		case c == '\\' && strings.HasPrefix(s[i:], `\u`) && alphanumericBytes.skip(s[:min(len(s), i+6)], i+2) == i+6:
			if code, _ := strconv.ParseUint(s[i+2:i+6], 16, 16); code < ' ' || strings.ContainsRune(stops, rune(code)) {
				return i
			}
			i += 5
		case c < ' ' || c == '"' || c == '\\' || !alphanumericBytes[c] && strings.IndexByte(stops, c) >= 0:
			return i
		}
	}
	return i
}
