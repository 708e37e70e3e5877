package text

import (
	"slices"
	"strings"
)

// keyKind is how strongly a name says that its value is a credential.
type keyKind uint8

const (
	ordinaryKey keyKind = iota
	hintedKey           // the name only hints, so the value must look generated
	tokenKey            // parsers have tokens too, so the value must be long and no word
	passwordKey
	authorizationKey
	cookieKey
)

const aroundName = `"'\]*` + "`"

// kindOfAssignment judges the name before the : or = at sep.
func kindOfAssignment(s string, sep int) keyKind {
	key := strings.TrimRight(leftOf(s, sep), aroundName)
	if hasSuffixFold(key, "value") { // name: DB_PASSWORD, value: …
		key = trimBetweenFields(key[:len(key)-len("value")])
	}
	kind := kindOfKey(withoutVariant(key))
	if kind == passwordKey && s[sep] == ':' && isVerdict(key, s[sep+1:]) {
		kind = ordinaryKey
	}
	if kind != ordinaryKey {
		return kind
	}
	// Few values are long enough for a hint to matter, and that is quicker to see.
	from, _ := openingQuote(s, valueStart(s, sep))
	if end := from + shortestToken; end <= len(s) && bearerBytes.skip(s[:end], from) == end && hintsAtSecret(key, s[sep]) {
		return hintedKey
	}
	return ordinaryKey
}

// isVerdict tells "--- PASS: TestSum2" and "all tests pass: `make`" from a setting named pass.
func isVerdict(key, after string) bool {
	if isTight := after != "" && alphanumericBytes[after[0]]; isTight || !isBareWord(key, "pass") {
		return false
	}
	before, spaced := strings.CutSuffix(key[:len(key)-len("pass")], " ")
	return !strings.HasSuffix(key, "pass") || spaced && before != "" && alphanumericBytes[before[len(before)-1]]
}

// withoutVariant drops the _PROD of DB_PASSWORD_PROD.
func withoutVariant(key string) string {
	i := len(key)
	for i > 0 && alphanumericBytes[key[i-1]] {
		i--
	}
	is := func(variant string) bool { return strings.EqualFold(variant, key[i:]) }
	if i > 0 && key[i-1] == '_' && slices.ContainsFunc(credentials().variants, is) {
		return key[:i-1]
	}
	return key
}

func trimBetweenFields(s string) string {
	for {
		trimmed := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(s, " \t\r\n,_"+aroundName), `\n`), `\r`)
		if trimmed == s {
			return s
		}
		s = trimmed
	}
}

// lastName returns the name in which s ends.
func lastName(s string) string {
	i := len(s)
	for i > 0 && dottedTokenBytes[s[i-1]] {
		i--
	}
	return s[skipEscape(s, i):]
}

func isBareWord(key, word string) bool {
	return hasSuffixFold(key, word) && len(lastName(key)) == len(word)
}

// kindOfKey judges a name by its ending.
func kindOfKey(key string) keyKind {
	if key == "" || !alphanumericBytes[key[len(key)-1]] {
		return ordinaryKey
	}
	for _, ending := range credentials().endings[key[len(key)-1]|0x20] {
		if start, ok := ending.startIn(key); ok && (!ending.wholeWord || startsWord(key, start)) {
			return ending.kind
		}
	}
	return ordinaryKey
}

// startIn matches the ending against key's, ignoring case and single separators.
func (e nameEnding) startIn(key string) (int, bool) {
	i := len(key)
	for n := len(e.letters) - 1; n >= 0; n-- {
		if i--; i > 0 && (key[i] == '_' || key[i] == '-' || key[i] == '.' || key[i] == ' ') {
			i--
		}
		if i < 0 || key[i]|0x20 != e.letters[n] {
			return 0, false
		}
	}
	return i, true
}

func startsWord(s string, i int) bool {
	return i == 0 || !alphanumericBytes[s[i-1]] || IsLower(s[i-1]) && IsUpper(s[i]) || skipEscape(s, i-1) == i
}

// hintsAtSecret reports whether the words of the name in which key ends suggest a credential.
func hintsAtSecret(key string, separator byte) bool {
	if separator == ':' && (isBareWord(key, "key") || isBareWord(key, "session")) {
		return false // any map has keys
	}
	r, name, hinted := credentials(), lastName(key), false
	for start, end := 0, 0; start < len(name); start = max(end, start+1) {
		for end = start; end < len(name) && (IsLower(name[end]) || IsUpper(name[end])) && (end == start || !startsWord(name, end)); {
			end++
		}
		is := func(word string) bool { return len(word) == end-start && strings.EqualFold(word, name[start:end]) }
		if slices.ContainsFunc(r.harmless, is) {
			return false
		}
		hinted = hinted || slices.ContainsFunc(r.hints, is) || end == len(name) && slices.ContainsFunc(r.services, is)
	}
	return hinted
}
