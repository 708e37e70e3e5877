package draft

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/text"
)

var (
	htmlTags = named("html-tag")
	// jiraCode writes Jira's inline code as Markdown's.
	jiraCode = strings.NewReplacer("{{", "`", "}}", "`")
)

// plain strips emphasis, images, link targets and HTML tags from a line. Inline code stays.
func (l *lexicon) plain(line string) string {
	line = l.unmark(line)
	if needsCleaning.In(line) {
		return text.OneLine(ansi.Strip(entities.Replace(line)))
	}
	return strings.TrimSpace(line)
}

var needsCleaning = text.NewPhrases("&", "\x1b", "  ")

var entities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#39;", "'")

// unmark leaves what a reader sees of a line's inline markup.
func (l *lexicon) unmark(line string) string {
	var out strings.Builder
	done := 0
	for i := 0; i < len(line); i++ {
		if text.IsLetter(line[i]) || line[i] == ' ' {
			continue
		}
		length, shown := l.markupAt(line, i)
		if len(shown) < length {
			out.Grow(len(line) - done)
			out.WriteString(line[done:i])
			out.WriteString(strings.ReplaceAll(shown, "**", ""))
			done = i + length
		}
		i += max(length-1, 0)
	}
	if done == 0 {
		return line
	}
	out.WriteString(line[done:])
	return out.String()
}

// markupAt measures the code, image, link, tag or emphasis that starts at line[i], and returns what stays of it.
func (l *lexicon) markupAt(line string, i int) (length int, shown string) {
	switch s := line[i:]; {
	case s[0] == '`':
		length = enclosed(s, "``")
		return length, s[:length]
	case s[0] == '[':
		return linkAt(s)
	case s[0] == '<':
		return l.tagAt(s)
	case strings.HasPrefix(s, "!["):
		if length, _ = linkAt(s[1:]); length > 0 {
			return 1 + length, ""
		}
	case strings.HasPrefix(s, "{html}"):
		return len("{html}"), ""
	case strings.HasPrefix(s, "/**"), strings.HasPrefix(s, "**/"):
		return 3, s[:3]
	case strings.HasPrefix(s, "**"):
		return 2, ""
	case (s[0] == '*' || s[0] == '_') && (i == 0 || !text.IsWordByte(line[i-1])):
		return emphasisAt(s)
	}
	return 0, ""
}

// enclosed measures s from the first of a pair of brackets to the second, if no other of them comes between.
func enclosed(s, pair string) int {
	if s == "" || s[0] != pair[0] {
		return 0
	}
	if end := 1 + strings.IndexAny(s[1:], pair); end > 0 && s[end] == pair[1] {
		return end + 1
	}
	return 0
}

func linkAt(s string) (length int, words string) {
	label := enclosed(s, "[]")
	if target := enclosed(s[label:], "()"); target > 0 {
		return label + target, s[1 : label-1]
	}
	return 0, ""
}

func (l *lexicon) tagAt(s string) (length int, shown string) {
	if name := strings.TrimPrefix(s[1:], "/"); name == "" || !text.IsLower(name[0]) {
		return 0, ""
	}
	tag := s[:enclosed(s, "<>")]
	name, attributes, _ := strings.Cut(strings.Trim(tag, "</>"), " ")
	// A tag with a handler is the payload that a finding quotes.
	if tag != "" && l.holds(htmlTags, name) && !text.ContainsAny(attributes, "onerror=", "onload=") {
		return len(tag), " "
	}
	return len(tag), tag
}

func emphasisAt(s string) (length int, words string) {
	words, rest, closed := strings.Cut(s[1:], s[:1])
	if !closed || words == "" || isSpace(words[0]) || isSpace(words[len(words)-1]) || rest != "" && text.IsWordByte(rest[0]) {
		return 0, ""
	}
	return len(words) + 2, words
}

// isBold spots a line that is all in bold or italics.
func isBold(line string) bool {
	line = strings.TrimRight(line, ":? ")
	opening, closing := len(line)-len(strings.TrimLeft(line, "*")), len(line)-len(strings.TrimRight(line, "*"))
	return (opening == 1 || opening == 2) && closing == opening && strings.Count(line, "*") == 2*opening
}

// isJiraHeading spots "h2. Steps".
func isJiraHeading(line string) bool {
	isMarked := len(line) > 3 && line[0] == 'h' && isOneOf(line[1], "123456") && line[2] == '.'
	return isMarked && (line[3] == ' ' && len(line) > 4 || text.IsUpper(line[3]))
}

// cutBullet removes a list marker that Markdown did not, and a task's box. A lettered item's number is its place in the alphabet.
func cutBullet(line string) (rest string, found bool, number int) {
	length := 0
	isNumbered := func(n int) bool { return text.HasAnyPrefix(line[n:], ". ", ") ") }
	switch digits := digitsAt(line); {
	case digits > 0 && digits <= 3 && isNumbered(digits):
		number, _ = strconv.Atoi(line[:digits]) // they are digits
		length = digits + 2
	case line != "" && isOneOf(line[0], "abcdefgh") && isNumbered(1):
		number, length = int(line[0]-'a')+1, 3
	case strings.HasPrefix(line, "<li>"):
		length = len("<li>")
	case text.HasAnyPrefix(line, "- ", "* ", "● ", "– ", "•", "◦", "▪"):
		_, length = utf8.DecodeRuneInString(line)
	}
	if rest = line; length > 0 {
		rest = strings.TrimLeft(line[length:], " ")
	}
	if box, opens := strings.CutPrefix(rest, "["); opens {
		if _, size := utf8.DecodeRuneInString(box); strings.HasPrefix(box[size:], "] ") {
			rest = box[size+len("] "):]
		}
	}
	return rest, length > 0, number
}

// looksLikeCode spots source, shell and log lines that were pasted with no fence.
func looksLikeCode(line string) bool {
	isStatement := strings.HasSuffix(line, ";") && strings.ContainsAny(line, "(=")
	isFrame := strings.HasPrefix(line, "at ") && strings.HasSuffix(line, ")")
	opensAsCode := text.HasAnyPrefix(line, "$ ", "//", "#", "/*", `File "`, "Traceback (", "{", "}", "<?", "func ", "def ")
	isLogged := len(line) > 19 && text.IsDigits(line[:4]) && line[13] == ':'
	signs := strings.Count(line, "=") + strings.Count(line, "[") + strings.Count(line, `\`)
	isDense := signs > 1 && signs*20 > len(line) && !strings.Contains(line, "`")
	return isStatement || isFrame || opensAsCode || isLogged || isDense || strings.HasSuffix(line, "{")
}

// wraps reports whether next carries on a sentence that line left unfinished.
func wraps(line, next string) bool {
	const fullLine = 55
	if rest, _, _ := cutBullet(next); next == "" || rest != next || isJiraHeading(next) {
		return false
	}
	unfinished := len(line) > fullLine && !text.HasAnySuffix(line, ".", "!", "?", ":", "|", ";", "{") && !looksLikeCode(line)
	lacksNoun := text.HasAnySuffix(line, " the", " a", " an", " of", " to", " and", " in", " for")
	return strings.HasSuffix(line, ",") || unfinished && (lacksNoun || text.IsLower(next[0]))
}

// cells splits a table's row, or returns nil for any other line.
func cells(line string) []string {
	const mostCells = 16
	switch {
	case strings.Count(line, "|") > 1 && (line[0] == '|' || strings.Contains(line, " | ")):
		return strings.SplitN(strings.Trim(line, "|"), "|", mostCells)
	case strings.Contains(line, "\t"):
		return strings.SplitN(line, "\t", mostCells)
	}
	return nil
}
