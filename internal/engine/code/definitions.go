package code

import (
	"strings"

	"intake/internal/text"
)

// role is what a name is defined as.
type role uint8

const (
	noRole role = iota
	function
	container // a class, type or module
	value     // a constant or variable outside any function
	modifier  // a keyword that may come before a definition
	statement // a keyword that starts no definition
)

var keywords = func() map[string]role {
	roles := map[string]role{}
	for r, list := range map[role]string{
		function:  "def defp defmacro defn cdef cpdef func fn fun function sub proc rpc macro_rules",
		container: "class struct interface enum trait type module defmodule object impl record protocol extension union message service",
		value:     "const let var val define",
		modifier: `pub public private protected internal static final abstract async export default override open sealed data inline
			virtual extern unsafe suspend partial readonly declare local typedef synchronized mut`,
		statement: `if else elif elsif for foreach while do switch case when match try catch except finally return throw raise new delete await
			yield import from package using use namespace include require with assert goto sizeof defer go select end super pragma`,
	} {
		for word := range strings.FieldsSeq(list) {
			roles[word] = r
		}
	}
	return roles
}()

// definition is a name that a line defines. Owner is set where the line itself names the type, as a Go method does.
type definition struct {
	name, owner string
	role        role
}

// define reads a line of code, without its indentation, comments and strings, that lies directly within a definition of that role.
func (s *syntax) define(line string, within role) definition {
	word, rest := cutWord(strings.TrimLeft(line, "#("))
	for keywords[word] == modifier && rest != "" {
		next, after := cutWord(strings.TrimPrefix(strings.TrimPrefix(rest, "(crate) "), "(super) "))
		if next == "" {
			break
		}
		word, rest = next, after
	}
	if next, after := cutWord(rest); keywords[next] == function && word == "const" || next == "class" && word == "enum" {
		word, rest = next, after
	}
	switch r := keywords[word]; {
	case word == "" || r == statement:
		return definition{}
	case r == function || r == container:
		if d := afterKeyword(rest, r, s.bareFunctions); d.name != "" {
			return d
		}
	case r == value:
		word, rest = cutWord(rest)
	}
	if s.bareFunctions {
		if d := bareFunction(line, within); d.name != "" {
			return d
		}
	}
	if strings.HasPrefix(line, "#define ") && within == noRole {
		return definition{name: word, role: value}
	}
	return assigned(word, rest, within)
}

// afterKeyword reads what follows func or class.
func afterKeyword(rest string, r role, typesInSignatures bool) definition {
	d := definition{role: r}
	if receiver, after, ok := strings.Cut(rest, ") "); ok && rest[0] == '(' && r == function {
		receiver, _, _ = strings.Cut(receiver, "[")
		d.owner = receiver[strings.LastIndexAny(receiver, "( *")+1:]
		if d.name, rest = cutWord(after); !strings.HasPrefix(rest, "(") {
			return definition{}
		}
		return d
	}
	if strings.HasPrefix(rest, "<") {
		_, rest, _ = strings.Cut(rest, "> ")
	}
	if _, implementer, ok := strings.Cut(rest, " for "); ok && r == container {
		rest = implementer
	}
	d.name, rest = cutWord(strings.TrimLeft(rest, "*! "))
	for d.name != "" && strings.HasPrefix(rest, ".") {
		d.owner = d.name
		d.name, rest = cutWord(rest[1:])
	}
	if d.owner == "self" {
		d.owner = ""
	}
	// In C, "struct node *next;" only uses the type.
	if typesInSignatures && r == container && (strings.HasPrefix(rest, "*") || strings.HasSuffix(rest, ";") && !strings.Contains(rest, "=")) {
		return definition{}
	}
	return d
}

// bareFunction finds the name in "static int total(cart c) {" or, in a class, "total(cart) {".
func bareFunction(line string, within role) definition {
	head, _, ok := strings.Cut(line, "(")
	if !ok || within == function || strings.HasSuffix(line, ";") || strings.ContainsAny(head, `=."@{}!|+`) {
		return definition{}
	}
	before, name := cutLastWord(strings.TrimSpace(head))
	// With nothing before its name, it is a call unless a body follows. So is one that is handed a function.
	isCall := before == "" && (!text.HasAnySuffix(line, "{", ")") || text.ContainsAny(line, "=>", "function"))
	if isCall || keywords[name] == statement || keywords[name] == function {
		return definition{}
	}
	d := definition{name: name, role: function}
	if class, ok := strings.CutSuffix(before, "::"); ok {
		_, d.owner = cutLastWord(class)
	}
	return d
}

// assigned reads "name = value" and "Name struct {". A type's fields stay in its passage.
func assigned(name, rest string, within role) definition {
	binds := strings.IndexAny(rest, "=:") == 0 && !strings.HasPrefix(rest, "==") && !strings.HasPrefix(rest, "::")
	switch {
	case binds && (strings.Contains(rest, "function") && strings.HasSuffix(rest, "{") || strings.HasSuffix(rest, "=> {") && within != function):
		return definition{name: name, role: function}
	case within == function || within == value || strings.Contains(rest, "require("):
		return definition{}
	case rest == "struct {" || rest == "interface {":
		return definition{name: name, role: container}
	case binds && within == noRole:
		return definition{name: name, role: value}
	}
	return definition{}
}

// cutWord cuts a leading identifier, and the spaces after it, off s.
func cutWord(s string) (word, rest string) {
	end := wordEnd(s, 0)
	if end == 0 || end > longestWord || text.IsDigit(s[0]) {
		return "", s
	}
	return s[:end], strings.TrimLeft(s[end:], " \t")
}

func cutLastWord(s string) (before, word string) {
	start := len(s)
	for start > 0 && text.IsWordByte(s[start-1]) {
		start--
	}
	if len(s)-start > longestWord {
		return s, ""
	}
	return s[:start], s[start:]
}
