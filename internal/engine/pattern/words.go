package pattern

import (
	"fmt"
	"strings"
	"sync"

	"gopkg.in/yaml.v3"

	"intake/internal/text"
	"intake/internal/text/english"
	"intake/rules"
)

// The weights of a word as evidence that its position holds a name. Different values add up.
const (
	fixed    = 0
	possible = 1 // an ordinary word after "table"
	likely   = 4 // an unknown word anywhere, or an ordinary one in quotes
	certain  = 12
)

const maxNames = 64

// part is a word of a title, or what stands between two words.
type part struct {
	text        string
	weight      int
	placeholder string
}

// setting is what stands around a word.
type setting struct {
	// previous is the word before, in lower case.
	previous  string
	gap, rest string
}

type wordSet map[string]bool

func (s *wordSet) UnmarshalYAML(node *yaml.Node) error {
	*s = wordSet{}
	for word := range strings.FieldsSeq(node.Value) {
		(*s)[word] = true
	}
	return nil
}

var lists = sync.OnceValue(func() (l struct{ Kinds, Causes, Codes, Telling, Terms wordSet }) {
	data, err := rules.FS.ReadFile("patterns.yaml")
	if err == nil {
		err = yaml.Unmarshal(data, &l)
	}
	if err != nil {
		panic(fmt.Sprintf("the built-in patterns.yaml: %v", err))
	}
	return l
})

// split cuts a title into parts which, joined, are the title.
func split(title string) []part {
	parts := make([]part, 0, 32)
	var around setting
	names, hasWord := 0, false
	for title != "" {
		start, end := nextWord(title)
		parts = append(parts, part{text: title[:start]})
		word := part{text: title[start:end]}
		around.gap, around.rest = title[:start], title[end:]
		if word.text != "" && names < maxNames {
			word.weight, word.placeholder = weigh(word.text, around)
		}
		if word.weight > 0 {
			names++
		}
		hasWord = hasWord || word.weight == fixed && word.text != ""
		parts = append(parts, word)
		around.previous, title = strings.ToLower(word.text), title[end:]
	}
	if !hasWord { // such errors would have nothing in common
		for i := range parts {
			parts[i].weight = fixed
		}
	}
	return parts
}

// nextWord finds the first word of s. A path, a URL or an address with its port is one word.
func nextWord(s string) (start, end int) {
	const breaks = " \t\r\n\"'`()[]{}<>,;=|"
	start = len(s) - len(strings.TrimLeft(s, breaks+":"))
	end = len(s)
	if i := strings.IndexAny(s[start:], breaks); i >= 0 {
		end = start + i
	}
	if strings.Contains(s[start:end], "://") { // its query may hold = and ,
		if i := strings.IndexAny(s[start:]+" ", " \t\r\n\"'`)]>"); i >= 0 {
			end = start + i
		}
	}
	if word := strings.TrimRight(s[start:end], ".:!?,"); word != "" {
		end = start + len(word)
	}
	return start, end
}

func namesOf(parts []part) []part {
	var names []part
	for _, p := range parts {
		if p.weight > 0 {
			names = append(names, p)
		}
	}
	return names
}

// outline is the title without the words that can be names.
func outline(parts []part) string {
	var b strings.Builder
	for _, p := range parts {
		if p.weight > 0 {
			p.text = "\x00"
		}
		b.WriteString(p.text)
	}
	return b.String()
}

var (
	sourceLine = text.LazyRegexp(`\.(go|py|rb|js|ts|java|kt|rs|cs|php|c|cc|cpp|ex|scala):\d+`)
	errorCode  = text.LazyRegexp(`^([A-Z]{1,5}-?\d{3,5}|HTTP/[\d.]+)$`)
	hostName   = text.LazyRegexp(`^([a-z0-9-]+\.)+(com|net|org|io|dev|co|cloud|app|local|internal|svc|lan|corp|test|example|[a-z]{2})(:\d+)?$|^[\w.-]+:\d+$|^\d+(\.\d+){3}$`)
)

// weigh says how likely a word is to be a name, and what stands for it in a template.
func weigh(word string, around setting) (int, string) {
	switch {
	case isCode(word, around):
		return fixed, ""
	case isPath(word):
		return certain, "<path>"
	case strings.ContainsAny(word, ".:") && hostName().MatchString(word):
		return certain, "<host>"
	case text.IsDigit(word[0]):
		return certain, "<n>"
	case strings.Contains(word, "@"):
		return certain, "<name>"
	}
	return weighName(word, around), "<name>"
}

func isPath(word string) bool {
	slashes := strings.Count(word, "/") + strings.Count(word, `\`)
	if slashes == 1 && word[0] != '/' { // i/o and application/json are words
		return strings.ContainsAny(word, ".:-_0123456789")
	}
	return slashes > 0
}

// isCode reports whether a word names an error or a line of code.
func isCode(word string, around setting) bool {
	if text.IsDigits(word) {
		isStatus := len(word) == 3 && (word[0] == '4' || word[0] == '5') && !countsSomething(around.rest)
		return isStatus && !lists().Kinds[around.previous] && !strings.Contains(around.gap, "=") || len(word) <= 5 && lists().Codes[around.previous]
	}
	if text.HasDigit(word) && (around.previous == "sqlstate" || sourceLine().MatchString(word) || errorCode().MatchString(word) && !lists().Kinds[around.previous]) {
		return true
	}
	return text.HasAnySuffix(word, "Error", "Exception")
}

// countsSomething reports whether the text after a number begins with a unit, as in 512 bytes.
func countsSomething(rest string) bool {
	start, end := nextWord(rest)
	next := rest[start:end]
	return start == 1 && rest[0] == ' ' && (text.HasAnySuffix(next, "s", "B") || next == "of")
}

func weighName(word string, around setting) int {
	l, lower := lists(), strings.ToLower(word)
	if l.Causes[around.previous] && around.gap != ": " || tells(word) {
		return fixed
	}
	quoted := text.HasAnySuffix(around.gap, `"`, "'", "`") && text.HasAnyPrefix(around.rest, `"`, "'", "`", `\"`)
	introduced := l.Kinds[around.previous] && around.gap != ": " && around.gap != ", " || strings.Contains(around.gap, "=")
	ordinary := l.Terms[lower] || l.Kinds[lower] || english.IsWord(lower)
	switch {
	case quoted && introduced:
		return certain
	case ordinary && quoted:
		return likely
	case ordinary && introduced && !isActivity(lower, around.rest):
		return possible
	case ordinary || word[0] >= 0x80:
		return fixed
	case quoted || introduced || text.HasDigit(word) && len(word) > len("sha256"):
		return certain
	case isIdentifier(word):
		return fixed
	}
	return likely
}

// isActivity tells "user import failed" and "table locking stopped" from "table orders is full".
func isActivity(word, rest string) bool {
	return text.HasAnySuffix(word, "ed", "ing", "tion") || text.HasAnyPrefix(rest, " fail", " error")
}

// isIdentifier recognises CrashLoopBackOff, ECONNRESET and OrderService.charge, which say what or where.
func isIdentifier(word string) bool {
	return !text.IsWordByte(word[0]) || word[1:] != strings.ToLower(word[1:])
}

// tells reports whether a word says what went wrong, as card_declined and AccessDenied do.
func tells(word string) bool {
	telling := lists().Telling
	if telling[strings.ToLower(word)] {
		return true
	}
	for rest := word; rest != "" && !text.HasDigit(word); {
		var piece string
		if piece, rest = text.CutPart(rest); len(piece) > 2 && telling[strings.ToLower(piece)] {
			return true
		}
	}
	return false
}
