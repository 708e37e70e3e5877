package draft

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// token is a word, number or name, by its place in a sentence's text. Unlike
// the classifier's tokens it keeps paths and identifiers whole, since a draft
// quotes them.
type token struct {
	start, end int32
	word       int32 // its node in the lexicon, or 0
	hit        int32 // the first of the sentence's hits that starts here or later
	shape      shape
	after      gap
	upper      bool // it starts with a capital
	aside      bool // it is inside quotation marks or brackets
}

type shape uint8

const (
	plainShape shape = iota
	numberShape
	versionShape
	nameShape // an identifier, a flag or inline code
	fileShape
	endpointShape
	linkShape
	symbolShape
)

// gap is what follows a token.
type gap uint8

const (
	space gap = iota
	glued     // a hyphen, or nothing as in 300ms
	comma
	colon // also a dash, a semicolon or a table's bar
	stop
	query // a question mark
)

// longestToken bounds a token, so that one endless word cannot fill a draft.
const longestToken = 160

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool  { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool { return isLower(c) || isUpper(c) }

// wordWidth is the size in bytes of the letter or digit at s[i], or 0.
func wordWidth(s string, i int) int {
	if i >= len(s) {
		return 0
	}
	if c := s[i]; c < utf8.RuneSelf {
		if isLetter(c) || isDigit(c) || c == '_' {
			return 1
		}
		return 0
	}
	if r, n := utf8.DecodeRuneInString(s[i:]); unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) {
		return n
	}
	return 0
}

// tokenize appends the tokens of one line of plain text.
func tokenize(toks []token, s string) []token {
	first := len(toks)
	depth, quoted, ticks := 0, false, true
	mark := func(g gap) {
		if n := len(toks); n > first && !quoted && (depth == 0 || g < stop) {
			toks[n-1].after = max(toks[n-1].after, g)
		}
	}
	for i := 0; i < len(s); {
		c, before := s[i], len(toks)
		switch {
		case c == ' ':
			i++
			continue
		case wordWidth(s, i) > 0 || startsName(s, i):
			toks, i = appendChunk(toks, s, i)
		case c == '`' && ticks:
			n := strings.IndexByte(s[i+1:], '`')
			if ticks = n >= 0; n > 0 {
				if n <= longestToken {
					toks = append(toks, token{start: int32(i), end: int32(i + n + 2), shape: codeShape(s[i+1 : i+1+n])})
				}
				i += n + 1
			}
			i++
		default:
			r, n := utf8.DecodeRuneInString(s[i:])
			if strings.HasPrefix(s[i:], "->") || strings.HasPrefix(s[i:], "=>") {
				r, n = '→', 2
			}
			ends := i+n == len(s) || s[i+n] == ' '
			switch r {
			case '<', '>', '≤', '≥', '→', '&', '€', '£', '$', '¥':
				toks = append(toks, token{start: int32(i), end: int32(i + n), shape: symbolShape})
			case '"', '“', '”':
				// An inch mark or a stray quote opens nothing.
				quoted = !quoted && r != '”' && strings.ContainsAny(s[i+n:min(len(s), i+longestToken)], `"”`)
				if !quoted && ends && s[max(i-1, 0)] == '.' {
					mark(stop)
				}
			case '(':
				mark(comma)
				if strings.IndexByte(s[i:min(len(s), i+longestToken)], ')') > 0 {
					depth++
				}
			case ')':
				depth = max(depth-1, 0)
				mark(comma)
			case ',':
				mark(comma)
			case ':', ';', '|', '—', '–', '-', '\t':
				if r != '-' || ends {
					mark(colon)
				}
			case '.', '!', '…', '。':
				if ends || r == '。' {
					mark(stop)
				}
			case '?':
				// The mark in "/files?name=x" asks nothing.
				if word, _, _ := strings.Cut(s[i:min(len(s), i+longestToken)], " "); !strings.Contains(word, "=") {
					mark(query)
				}
			}
			i += n
		}
		for ; before < len(toks); before++ {
			toks[before].aside = quoted || depth > 0
		}
	}
	return toks
}

// startsName spots the first mark of /path, --flag, .env, @name, #12 and $5.
func startsName(s string, i int) bool {
	if i > 0 && s[i-1] != ' ' && s[i-1] != '(' && s[i-1] != '"' && s[i-1] != '\'' {
		return false
	}
	switch s[i] {
	case '/', '.', '@', '#', '$':
		return wordWidth(s, i+1) > 0
	case '-':
		return i+2 < len(s) && s[i+1] == '-' && isLetter(s[i+2])
	}
	return false
}

// chunkEnd finds the end of the word or name at s[i], and whether it holds letters alone.
func chunkEnd(s string, i int) (end int, simple bool) {
	start := i
	for simple = true; i < len(s); {
		c := s[i]
		if isLower(c) {
			i++
			continue
		}
		if n := wordWidth(s, i); n > 0 {
			simple = simple && (n > 1 || i == start && isUpper(c))
			i += n
			continue
		}
		n := joinerWidth(s, i, start)
		if n == 0 {
			break
		}
		simple = simple && (c == '\'' || c >= utf8.RuneSelf)
		i += n
	}
	return i, simple
}

// joinerWidth is the size of the punctuation at s[i] if it is part of a name, or 0.
func joinerWidth(s string, i, start int) int {
	rest := s[i:]
	switch c := s[i]; {
	case c == ' ':
		return 0
	case i == start:
		return 1
	case strings.HasPrefix(rest, "://"):
		n, _, _ := strings.Cut(rest, " ")
		return len(strings.TrimRight(n, `.,;)>"'!?`))
	case strings.HasPrefix(rest, "()"), strings.HasPrefix(rest, "++"), strings.HasPrefix(rest, "/{"), strings.HasPrefix(rest, "/:"),
		strings.HasPrefix(rest, "::") && wordWidth(s, i+2) > 0:
		return 2
	case strings.HasPrefix(rest, "’") && wordWidth(s, i+3) > 0:
		return 3
	case c == '%' && isDigit(s[i-1]), c == '}' && s[start] == '/':
		return 1
	case c == ',' && isDigit(s[i-1]) && len(rest) > 3 && isDigit(rest[1]) && isDigit(rest[2]) && isDigit(rest[3]),
		c == ':' && len(rest) > 1 && isDigit(rest[1]) && strings.ContainsAny(s[max(start, i-6):i], ".0123456789"),
		strings.IndexByte(`./\-'@`, c) >= 0 && wordWidth(s, i+1) > 0:
		return 1
	}
	return 0
}

// appendChunk appends the word at s[i]; "read-only" and "300ms" give two glued tokens.
func appendChunk(toks []token, s string, i int) ([]token, int) {
	end, simple := chunkEnd(s, i)
	chunk := s[i:end]
	add := func(from, to int, sh shape, after gap) {
		toks = append(toks, token{start: int32(i + from), end: int32(i + to), shape: sh, after: after, upper: isUpper(chunk[from])})
	}
	switch {
	case strings.Contains(chunk, "://"):
		add(0, len(chunk), linkShape, space)
	case len(chunk) > longestToken:
	case simple:
		add(0, len(chunk), plainShape, space)
	case isDigit(chunk[0]):
		n := len(chunk) - len(strings.TrimLeft(chunk, "0123456789.,-"))
		digits, unit := strings.TrimRight(chunk[:n], "-"), chunk[n:]
		switch {
		case strings.Count(digits, ".") > 1 && !strings.Contains(digits, "-"), strings.HasSuffix(digits, "."), strings.Contains(digits, ".") && isPatchLevel(unit):
			add(0, len(chunk), versionShape, space)
		case unit == "" || unit == "%":
			add(0, len(chunk), numberShape, space)
		case isCompoundTime(unit):
			add(0, len(digits), numberShape, glued)
			add(n, n+1, plainShape, glued)
			return appendChunk(toks, s, i+n+1)
		case strings.ContainsAny(unit, "0123456789_.:"):
			add(0, len(chunk), shapeOf(chunk), space)
		default:
			add(0, len(digits), numberShape, glued)
			add(n, len(chunk), plainShape, space)
		}
	case strings.Contains(chunk[1:], "-") && isLetter(chunk[0]) && !strings.ContainsAny(chunk, `0123456789_./:@\`):
		from := 0
		for part := range strings.SplitSeq(chunk, "-") {
			add(from, from+len(part), plainShape, glued)
			from += len(part) + 1
		}
		toks[len(toks)-1].after = space
	default:
		add(0, len(chunk), shapeOf(chunk), space)
	}
	return toks, end
}

// isPatchLevel reports whether unit ends a version such as "9.8p1" or "2.0rc1".
func isPatchLevel(unit string) bool {
	letters := strings.TrimRight(unit, "0123456789")
	return letters != unit && (letters == "p" || letters == "rc" || letters == "a" || letters == "b")
}

// isCompoundTime reports whether unit is what follows the first number of "2m30s" or "1h20m".
func isCompoundTime(unit string) bool {
	last := strings.TrimLeft(unit[1:], "0123456789.")
	return len(last) < len(unit)-1 && (unit[0] == 'm' && last == "s" || unit[0] == 'h' && (last == "m" || last == "min"))
}

// shapeOf tells names from words. Whether a name is a file is the lexicon's to say.
func shapeOf(chunk string) shape {
	switch {
	case len(chunk) > 1 && chunk[0] == '/' && (isLetter(chunk[1]) || chunk[1] == '_'):
		return endpointShape
	case len(chunk) > 1 && (chunk[0] == 'v' || chunk[0] == 'V') && isDigit(chunk[1]):
		return versionShape
	case chunk[0] == '-', strings.ContainsAny(chunk, `_(\`), strings.Contains(chunk, "::"), strings.Count(chunk, "/") > 1:
		return nameShape
	}
	for i := 2; i+1 < len(chunk); i++ {
		if c := chunk[i]; c == '.' && isLetter(chunk[i+1]) || isUpper(c) && isLower(chunk[i-1]) && isLower(chunk[i+1]) {
			return nameShape
		}
	}
	return plainShape
}

func codeShape(code string) shape {
	if shapeOf(code) == endpointShape && !strings.Contains(code, " ") {
		return endpointShape
	}
	if method, path, ok := strings.Cut(code, " /"); ok && len(method) <= len("OPTIONS") && isUpper(code[0]) && method == strings.ToUpper(method) && !strings.Contains(path, " ") {
		return endpointShape
	}
	return nameShape
}

// fold writes a word as the lexicon keeps it: lower case, with "n't" as "nt".
func fold(buf []byte, word string) []byte {
	for i := 0; i < len(word); i++ {
		c := word[i]
		if c == 0xE2 && strings.HasPrefix(word[i:], "’") {
			c, i = '\'', i+2
		}
		if isUpper(c) {
			c += 'a' - 'A'
		}
		if c != '\'' || i+2 != len(word) || word[i+1]|0x20 != 't' {
			buf = append(buf, c)
		}
	}
	return buf
}
