package draft

import (
	"html"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

var htmlTags = named("html-tag")

// longestMarkup bounds the search for the end of a link or tag, which keeps plain linear.
const longestMarkup = 400

// plain strips emphasis, images, link targets and HTML tags from a line. Inline code stays.
func (l *lexicon) plain(line string) string {
	if strings.IndexByte(line, '\x1b') >= 0 {
		line = ansi.Strip(line)
	}
	if !hasMarkup(line) {
		return strings.TrimSpace(line)
	}
	out := make([]byte, 0, len(line))
	code, entities, closer := false, false, -1
	for i := 0; i < len(line); i++ {
		c := line[i]
		if !inlineMarks[c] {
			out = append(out, c)
			continue
		}
		switch near := line[i:min(len(line), i+longestMarkup)]; {
		case c == '`':
			code = !code
		case code:
		case c == ' ' && (len(out) == 0 || out[len(out)-1] == ' '):
			continue
		case c == '&':
			entities = true
		case i == closer:
			continue
		case strings.HasPrefix(near, "**") && !strings.HasPrefix(near, "**/") && (i == 0 || line[i-1] != '/'):
			i++
			continue
		case (c == '*' || c == '_') && closer < i && (i == 0 || strings.IndexByte(" (*", line[i-1]) >= 0):
			if n := emphasisWidth(near); n > 0 {
				closer = i + n
				continue
			}
		case c == '{' && strings.HasPrefix(near, "{html}"):
			i += len("{html}") - 1
			continue
		case c == '<':
			if n := l.tagWidth(near); n > 0 {
				i, c = i+n-1, ' '
				if len(out) == 0 || out[len(out)-1] == ' ' {
					continue
				}
			}
		case c == '[' || c == '!' && strings.HasPrefix(near, "!["):
			label, target, isLink := strings.Cut(near[strings.IndexByte(near, '[')+1:], "]")
			if n := strings.IndexByte(target, ')'); isLink && n > 0 && target[0] == '(' && !strings.Contains(label, "[") {
				if c == '[' {
					out = append(out, strings.ReplaceAll(label, "**", "")...)
				}
				i += len(near) - len(target) + n
				continue
			}
		}
		out = append(out, c)
	}
	if entities {
		return strings.Join(strings.Fields(html.UnescapeString(string(out))), " ")
	}
	return strings.TrimSpace(string(out))
}

// emphasisWidth is where the mark that opens s is closed, or 0 as in "2 * 3", "*.go" and "__init__".
func emphasisWidth(s string) int {
	if len(s) < 3 || s[1] == ' ' || s[1] == s[0] {
		return 0
	}
	n := strings.IndexByte(s[1:], s[0]) + 1
	if n == 0 || s[n-1] == ' ' || wordWidth(s, n+1) > 0 || strings.Count(s[:n], "`")%2 == 1 {
		return 0
	}
	return n
}

// tagWidth is the size of the HTML tag that s starts with, or 0 for such text as List<T>.
func (l *lexicon) tagWidth(s string) int {
	tag, _, ok := strings.Cut(s[1:], ">")
	name, _, _ := strings.Cut(strings.Trim(tag, "/"), " ")
	// A tag with a handler is the payload that a finding quotes.
	if !ok || strings.Contains(tag, " onerror=") || strings.Contains(tag, " onload=") || name == "" || !isLower(name[0]) || !l.holds(htmlTags, name) {
		return 0
	}
	return len(tag) + 2
}

// cutBullet removes a list marker that Markdown did not, and a task's box.
func cutBullet(line string) (rest string, bullet bool, number int) {
	for _, mark := range [...]string{"- ", "* ", "•", "◦", "▪", "● ", "– ", "<li>"} {
		if rest, ok := strings.CutPrefix(line, mark); ok {
			line, bullet = strings.TrimSpace(rest), true
			break
		}
	}
	if n := len(line) - len(strings.TrimLeft(line, "0123456789")); !bullet && n > 0 && n < 4 && (strings.HasPrefix(line[n:], ". ") || strings.HasPrefix(line[n:], ") ")) {
		for _, c := range line[:n] {
			number = number*10 + int(c-'0')
		}
		line, bullet = line[n+2:], true
	}
	// A lettered item has its place in the alphabet as its number.
	if !bullet && len(line) > 3 && 'a' <= line[0] && line[0] <= 'h' && (line[1] == '.' || line[1] == ')') && line[2] == ' ' {
		line, bullet, number = line[3:], true, int(line[0]-'a')+1
	}
	if len(line) > 3 && line[0] == '[' && line[2] == ']' && line[3] == ' ' {
		line = line[4:]
	}
	return line, bullet, number
}

// cutJiraHeading reads "h5. Expected" and "h5.Expected". The level is 0 for any other line.
func cutJiraHeading(line string) (heading string, level int) {
	if len(line) < 5 || line[0] != 'h' || line[1] < '1' || line[1] > '6' || line[2] != '.' || line[3] != ' ' && !isUpper(line[3]) {
		return "", 0
	}
	return strings.TrimSpace(line[3:]), int(line[1] - '0')
}

// jiraCode writes Jira's inline code as Markdown's.
var jiraCode = strings.NewReplacer("{{", "`", "}}", "`")

// isBold reports whether a whole line is in bold, as a heading is in chat and older templates.
func isBold(line string) bool {
	line = strings.TrimRight(line, ":? ")
	inner := strings.Trim(line, "*")
	return len(line) > 2 && line[0] == '*' && line[len(line)-1] == '*' && !strings.Contains(inner, "**") && (line[1] == '*' || !strings.Contains(inner, "*"))
}

var (
	codeMarks   = byteSet("`{};=[]\\^~$")
	markupMarks = byteSet("*[<&{_")
	// inlineMarks are the bytes that plain has to look at.
	inlineMarks = byteSet("*[<&{_`! ")
)

func byteSet(members string) (set [256]bool) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

func hasMarkup(line string) bool {
	for i := range len(line) {
		if markupMarks[line[i]] {
			return true
		}
	}
	return strings.Contains(line, "  ")
}

// looksLikeCode spots source, shell and log lines that were pasted with no fence.
func looksLikeCode(line string) bool {
	for _, start := range [...]string{"$ ", "//", "#", "/*", "at java", "at org.", "at com.", "File \"", "Traceback (", "{", "}", "<?", "import ", "func ", "def "} {
		if strings.HasPrefix(line, start) && (start != "import " || strings.Count(line, " ") < 2 || strings.ContainsAny(line, `"'`)) {
			return true
		}
	}
	symbols, code := 0, false
	for i := range len(line) {
		switch c := line[i]; {
		case !codeMarks[c]:
		case c == '`':
			code = !code
		case !code:
			symbols++
		}
	}
	end := line[len(line)-1]
	logged := len(line) > 19 && isDigit(line[0]) && (line[4] == '-' || line[4] == '/') && line[13] == ':'
	return logged || end == '{' || end == ';' && strings.ContainsAny(line, "(=") || symbols > 2 && symbols*10 > len(line) ||
		strings.HasPrefix(line, "at ") && end == ')' && strings.Contains(line, ":") || strings.Contains(line, " := ")
}

// wraps reports whether next carries on a sentence that line left unfinished.
func wraps(line, next string) bool {
	if line == "" || next == "" {
		return false
	}
	for _, s := range [...]string{line, next} {
		if _, level := cutJiraHeading(s); level > 0 {
			return false
		}
	}
	end := line[len(line)-1]
	if end != ',' && end != '`' && end != '=' && end != ')' && end != '*' && end != '"' && !isLetter(end) && !isDigit(end) || line[0] == '*' && isBold(line) {
		return false
	}
	if _, bullet, _ := cutBullet(next); bullet || next[0] == '|' || looksLikeCode(line) {
		return false
	}
	if head, _, labelled := strings.Cut(next[:min(len(next), 24)], ": "); labelled && strings.Count(head, " ") < 2 {
		return false
	}
	lastWord := line[strings.LastIndexByte(line, ' ')+1:]
	// At the usual width of wrapped text, an acronym starts no sentence.
	acronym := len(next) > 2 && isUpper(next[0]) && isUpper(next[1]) && isLower(end) && len(line) >= 70 && len(line) <= 100
	return end == ',' || acronym || strings.Contains(lastWord, "<a") || len(line) > 55 && (!isUpper(next[0]) && next[0] != '*' || len(lastWord) <= 3 && isLower(lastWord[0]))
}

// cells splits a table's row, or returns nil for any other line.
func cells(line string) []string {
	separator := "|"
	if n := strings.Count(line, "|"); n < 2 || line[0] != '|' && !strings.Contains(line, " | ") {
		if separator = "\t"; !strings.Contains(line, separator) {
			return nil
		}
	}
	row := strings.SplitN(strings.Trim(line, "|"), separator, 16)
	for i := range row {
		row[i] = strings.TrimSpace(row[i])
	}
	return row
}
