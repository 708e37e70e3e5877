package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// TokenKind is what a Token is.
type TokenKind uint8

// The kinds of Token.
const (
	Word   TokenKind = iota // letters, then letters, digits and inner apostrophes
	Number                  // digits with inner dots and commas; every number hashes alike
	Link                    // a URL; every link hashes alike
	Mark                    // one punctuation mark or symbol
)

// Token is a piece of text with a hash that ignores letter case and apostrophes.
type Token struct {
	Text string
	Hash uint32
	Kind TokenKind
}

// The 32-bit FNV-1a constants. Stored models depend on them.
const (
	hashSeed  = 2166136261
	hashPrime = 16777619
)

// AppendTokens appends at most limit tokens of s to dst. It allocates only to grow dst.
func AppendTokens(dst []Token, s string, limit int) []Token {
	for limit += len(dst); s != "" && len(dst) < limit; {
		r, size := rune(s[0]), 1
		if r >= utf8.RuneSelf {
			r, size = utf8.DecodeRuneInString(s)
		}
		switch {
		case r <= ' ' || r >= utf8.RuneSelf && unicode.IsSpace(r):
		case IsDigit(s[0]):
			size = numberLength(s)
			dst = append(dst, Token{s[:size], '0', Number})
		case r == 'h' && (strings.HasPrefix(s, "https://") || strings.HasPrefix(s, "http://")):
			if size = strings.IndexAny(s, " \t\n)>\"|"); size < 0 {
				size = len(s)
			}
			dst = append(dst, Token{s[:size], 1, Link})
		case unicode.IsLetter(r):
			word := readWord(s)
			size = len(word.Text)
			dst = append(dst, word)
		default:
			dst = append(dst, Token{s[:size], uint32(r), Mark})
		}
		s = s[size:]
	}
	return dst
}

func numberLength(s string) int {
	n := 1
	for n < len(s) && (IsDigit(s[n]) || (s[n] == '.' || s[n] == ',') && n+1 < len(s) && IsDigit(s[n+1])) {
		n++
	}
	return n
}

func readWord(s string) Token {
	hash, n := uint32(hashSeed), 0
	for n < len(s) {
		if c := s[n]; IsLetter(c) || IsDigit(c) {
			hash = (hash ^ uint32(c|0x20)) * hashPrime
			n++
			continue
		}
		r, size := utf8.DecodeRuneInString(s[n:])
		if r >= utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsMark(r)) {
			hash = (hash ^ uint32(unicode.ToLower(r))) * hashPrime
		} else if r != '\'' && r != '’' || n+size == len(s) || !IsLetter(s[n+size]) {
			break
		}
		n += size
	}
	return Token{s[:n], hash, Word}
}
