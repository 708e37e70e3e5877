package code

import "strings"

// lexer splits a file's lines into code, comments and strings. It knows no grammar, so a
// mistake is kept short: an ordinary string ends with its line.
type lexer struct {
	*syntax
	// closer ends the comment or string that is open, and inComment says which it is.
	closer    string
	inComment bool

	// The pieces of the last line. Code has a pair of quotes in place of each string.
	code             []byte
	comments, quoted []string
}

func (l *lexer) read(line string) {
	l.code, l.comments, l.quoted = l.code[:0], l.comments[:0], l.quoted[:0]
	for line != "" {
		if l.closer != "" {
			line = l.readOpen(line)
			continue
		}
		at := l.nextMark(line)
		l.code = append(l.code, line[:at]...)
		if line = line[at:]; line != "" {
			line = l.readMark(line)
		}
	}
}

// nextMark finds the first byte that could open a comment or string.
func (l *lexer) nextMark(line string) int {
	for i := range len(line) {
		switch line[i] {
		case '"', '\'', '`', '/', '#', '-', '%', ';', '(', '<':
			return i
		}
	}
	return len(line)
}

func (l *lexer) readOpen(line string) (rest string) {
	piece, rest, closed := strings.Cut(line, l.closer)
	if l.inComment {
		l.comments = append(l.comments, piece)
	} else {
		l.quoted = append(l.quoted, piece)
	}
	if closed {
		l.closer = ""
	}
	return rest
}

func (l *lexer) readMark(line string) (rest string) {
	for _, opener := range l.lineComments {
		if strings.HasPrefix(line, opener) {
			l.comments = append(l.comments, line[len(opener):])
			return ""
		}
	}
	switch {
	case l.blockOpen != "" && strings.HasPrefix(line, l.blockOpen):
		l.closer, l.inComment = l.blockClose, true
		return line[len(l.blockOpen):]
	case strings.HasPrefix(line, `"""`), l.docStrings && strings.HasPrefix(line, "'''"):
		l.closer, l.inComment = line[:3], l.docStrings
		return line[3:]
	case strings.IndexByte(l.longQuotes, line[0]) >= 0:
		l.closer, l.inComment = line[:1], false
		return line[1:]
	case l.lifetimes && line[0] == '\'' && len(line) > 2 && line[1] != '\\' && line[2] != '\'':
	case line[0] == '"' || line[0] == '\'':
		if end := closingQuote(line); end > 0 {
			l.quoted, l.code = append(l.quoted, line[1:end]), append(l.code, `""`...)
			return line[end+1:]
		}
	}
	l.code = append(l.code, line[0])
	return line[1:]
}

// closingQuote finds the end of the string that s starts with, or gives 0.
func closingQuote(s string) int {
	const longest = 500
	for i := 1; i < min(len(s), longest); i++ {
		switch s[i] {
		case '\\':
			i++
		case s[0]:
			return i
		}
	}
	return 0
}
