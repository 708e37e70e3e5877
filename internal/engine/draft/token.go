package draft

import (
	"strings"
	"unicode/utf8"

	"intake/internal/text"
)

// token is a word, number or name, by its place in a sentence's text. Unlike
// the classifier's tokens it keeps paths and identifiers whole, since a draft
// quotes them.
type token struct {
	word       *node // nil if the lexicon lacks it
	start, end int32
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

// figureChunk splits "300ms", "120-second" and "2m30s".
var figureChunk = text.LazyRegexp(`^([\d.,-]*\d)-?(?:([^\d_.:]+)|([hm])\d+(?:s|m|min))$`)

// appendTokens splits one line of plain text.
func appendTokens(toks []token, s string) []token {
	first := len(toks)
	depth, quoted, ticks := 0, false, true
	mark := func(g gap) {
		if n := len(toks); n > first && !quoted && (depth == 0 || g < stop) {
			toks[n-1].after = max(toks[n-1].after, g)
		}
	}
	for i := 0; i < len(s); {
		if s[i] == ' ' {
			i++
			continue
		}
		before, chunk := len(toks), chunkAt(s, i)
		switch {
		case chunk != "":
			toks, i = appendChunk(toks, chunk, i), i+len(chunk)
		case s[i] == '`' && ticks:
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

// appendChunk appends the chunk that starts at an offset; "read-only" and "300ms" give two glued tokens.
func appendChunk(toks []token, chunk string, offset int) []token {
	add := func(from, to int, sh shape, after gap) {
		toks = append(toks, token{start: int32(offset + from), end: int32(offset + to), shape: sh, after: after, upper: text.IsUpper(chunk[from])})
	}
	if isPlainWord(chunk) {
		add(0, len(chunk), plainShape, space)
		return toks
	}
	word, rest, hyphenated := strings.Cut(chunk, "-")
	sh := shapeOf(chunk)
	var m []int
	if sh == plainShape && text.IsDigit(chunk[0]) {
		m = figureChunk().FindStringSubmatchIndex(chunk)
	}
	switch {
	case len(chunk) > longestToken && sh != linkShape:
	case m != nil:
		add(0, m[3], numberShape, glued)
		if m[4] >= 0 {
			add(m[4], m[5], plainShape, space)
			break
		}
		add(m[6], m[7], plainShape, glued)
		return appendChunk(toks, chunk[m[7]:], offset+m[7])
	case hyphenated && word != "" && !strings.ContainsAny(chunk, `0123456789_./:@\#$`):
		add(0, len(word), plainShape, glued)
		return appendChunk(toks, rest, offset+len(word)+1)
	default:
		add(0, len(chunk), sh, space)
	}
	return toks
}

// isPlainWord spots a letter followed by small ones, as most chunks are.
func isPlainWord(chunk string) bool {
	for i := 1; i < len(chunk); i++ {
		if !text.IsLower(chunk[i]) {
			return false
		}
	}
	return text.IsLetter(chunk[0]) && len(chunk) <= longestToken
}

var endpointCode = text.LazyRegexp(`^(?:[A-Z]{3,7} )?/[A-Za-z_]\S*$`)

func codeShape(code string) shape {
	if strings.Contains(code, "/") && endpointCode().MatchString(code) {
		return endpointShape
	}
	return nameShape
}
