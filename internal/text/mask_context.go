package text

import (
	"slices"
	"strings"
)

const (
	shortestPassword = 6
	// contextBytes is how far before a word its name or command is looked for.
	contextBytes = 128
)

var (
	passwordLikeBytes = alphanumericAnd("!@#$%^*+_-/")
	lowerCaseBytes    = new(alphabet).with("abcdefghijklmnopqrstuvwxyz")
	snakeCaseBytes    = new(alphabet).with("abcdefghijklmnopqrstuvwxyz0123456789_")
	numberBytes       = new(alphabet).with("0123456789eE+-")
	symbolBytes       = new(alphabet).with("!@#%")
	joiningBytes      = new(alphabet).with("_-/")
)

// maskByContext hides a word that looks like a password, where what stands around it says that it is one.
// It takes the forms that have no plain assignment: typed code, markup, positional arguments and sentences.
func maskByContext(s string) string {
	m := masker{s: s}
	for i := 0; i < len(s); i++ {
		if !passwordLikeBytes[s[i]] {
			continue
		}
		from := skipEscape(s, i)
		to := passwordLikeBytes.skip(s, from)
		if i = max(i, to-1); to-from < shortestPassword || s[from-min(from, 1)] == '\\' || !looksLikePassword(s[from:to]) {
			continue
		}
		before, after := s[max(m.done, from-contextBytes):from], judged(s, to)[to:]
		before = before[strings.LastIndex(before, masked)+1:]
		isTokenPrefix := strings.HasPrefix(strings.TrimPrefix(after, "."), masked)
		if !isTokenPrefix && (followsName(before, s[from:to], after) || fitsForm(before, s[from:to], after)) && !isPlaceholder(s[from:to]) {
			to += restOfQuoted(before, after)
			m.hide(from, to)
			i = to - 1
		}
	}
	return m.result()
}

// restOfQuoted counts the bytes up to the closing quote, for a quoted password that has punctuation in it.
func restOfQuoted(before, after string) int {
	end := strings.IndexAny(after, " \t\r\n\\\"'")
	if end > 0 && HasAnySuffix(before, `"`, "'") && after[end] == before[len(before)-1] {
		return end
	}
	return 0
}

// looksLikePassword leaves out words, numbers, names in code, paths and percent-encoded text.
func looksLikePassword(word string) bool {
	if lowerCaseBytes.skip(word, 1) == len(word) { // most words, so this comes first
		return false
	}
	hasSymbol := symbolBytes.anyIn(word[1:])
	if !hasSymbol && !HasDigit(word) && !hasInnerCapitals(word) || numberBytes.allOf(word) || strings.Contains(word, "%20") {
		return false
	}
	isSnakeCase := strings.Contains(word, "_") && snakeCaseBytes.allOf(word)
	return hasSymbol || !joiningBytes.anyIn(word[1:]) || !isSnakeCase && looksGenerated(word)
}

// followsName reports whether only punctuation and linking words stand between a credential's name and word.
func followsName(before, word, after string) bool {
	const mostLinks, punctuation = 5, " \t\r\n\"'`\\:=<>([]{/,;&*|-“”‘’："
	isCallOrHost := len(after) > 1 && (after[0] == '(' || after[0] == '.' && alphanumericBytes[after[1]])
	if isCallOrHost {
		return false
	}
	quoted := HasAnyPrefix(after, `"`, "'", `\`, "<")
	for range mostLinks {
		name := strings.TrimRight(before, punctuation)
		gap := before[len(name):]
		// A comma may follow a quoted name, and a semicolon may end the entity &quot;.
		endsClause := strings.HasPrefix(gap, ",") || strings.Contains(gap, ";") && !strings.HasSuffix(name, "quot")
		if endsClause || !quoted && strings.Contains(gap, "::") {
			return false
		}
		if isNamedBy(name, word, quoted) {
			return true
		}
		start := len(name)
		for start > 0 && (alphanumericBytes[name[start-1]] || name[start-1] == ')') {
			start--
		}
		link := strings.TrimSuffix(name[start:], ")")
		isEscape := strings.HasSuffix(name[:start], `\`) && len(link) == 1
		isCount := len(link) <= 2 && IsDigits(link) && HasAnySuffix(name[:start], "(", "ey ") // string(10), Key 1
		if !isEscape && !isCount && !ContainsFold(credentials().links, link) {
			return false
		}
		before = strings.TrimSuffix(name[:start], "_")
	}
	return false
}

// isNamedBy reports whether word could be the credential of the name in which s ends.
func isNamedBy(s, word string, quoted bool) bool {
	isToken := len(word) >= shortestToken && looksGenerated(word)
	switch kind := kindOfKey(strings.TrimRight(s, "12")); {
	case kind == passwordKey && !isBareWord(s, "pass") && !isBareWord(s, "pwd"), HasAnySuffix(s, credentials().labels...):
		isChosen := strings.ContainsAny(word, "!@#$%^*") || IsDigits(word[len(word)-3:])
		return looksGenerated(word) || hasInnerCapitals(word) || HasDigit(word) && (quoted || isChosen)
	case kind == tokenKey, kind == authorizationKey:
		return isToken
	}
	return isToken && strings.Contains(lastName(s), "_") && hintsAtSecret(s, ':')
}

// fitsForm reports whether word stands where one of the rules' forms has a password.
func fitsForm(before, word, after string) bool {
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return credentials().formKeywords.In(line) && slices.ContainsFunc(credentials().Forms, func(f *passwordForm) bool {
		fits := strings.HasPrefix(word, f.Prefix) && (!f.Generated || len(word) >= shortestToken && looksGenerated(word))
		return fits && ContainsAny(line, f.Keywords...) && f.before().MatchString(line) && (f.After == "" || f.after().MatchString(after))
	})
}

// appPasswordEnd returns where the four groups of four letters at i end, as Google shows an app's password, or i.
func appPasswordEnd(s string, i int) int {
	const length = len("abcd efgh ijkl mnop")
	if len(s) < i+length || valueEnd(judged(s, i), i, "") != i+length {
		return i
	}
	for n := range length {
		if c := s[i+n]; n%5 == 4 && c != ' ' || n%5 < 4 && !IsLower(c) {
			return i
		}
	}
	return i + length
}
