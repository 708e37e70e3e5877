package report

import (
	"strings"
	"unicode/utf8"

	"intake/internal/text"
)

var (
	jiraFence   = text.LazyRegexp(`\{(?:code|noformat)(?::[^}\n]{0,80})?\}`)
	jiraHeading = text.LazyRegexp(`(?m)^h[1-6]\. ?`)
)

// fromJira parses a body again as Markdown if it has Jira's code blocks, HTML blocks or headings.
func fromJira(doc *text.Doc) *text.Doc {
	body := doc.Body
	if text.ContainsAny(body, "{code}", "{code:", "{noformat}") && !strings.Contains(body, "```") {
		body = jiraFence().ReplaceAllLiteralString(body, "\n```\n")
	}
	if strings.Contains(body, "{html}") {
		body = strings.ReplaceAll(body, "{html}", "\n")
	}
	if hasJiraHeading(body) {
		body = jiraHeading().ReplaceAllLiteralString(body, "### ")
	}
	if body == doc.Body {
		return doc
	}
	return text.Parse(doc.Title, body)
}

func hasJiraHeading(body string) bool {
	for line := range strings.Lines(body) {
		if len(line) > 3 && line[0] == 'h' && text.IsDigit(line[1]) && line[2] == '.' {
			return true
		}
	}
	return false
}

// cutMarker takes off a list marker that Markdown does not know or did not see, as in "2 Open it", "3.Save" and "• Quit".
func cutMarker(line string) (rest string, numbered, found bool) {
	if rest, found = strings.CutPrefix(line, "• "); found {
		return rest, false, true
	}
	rest = strings.TrimLeft(line, "0123456789")
	if digits := len(line) - len(rest); digits == 0 || digits > 2 || len(rest) < 3 {
		return line, false, false
	}
	marked := strings.TrimLeft(rest, ".)-: ")
	isAttached := len(marked) == len(rest) || rest[0] == '-' && rest[1] != ' '
	if marked == "" || isAttached || !text.IsLetter(marked[0]) {
		return line, false, false
	}
	// "3 users see it" is a sentence, but the first steps of a list are often written so too.
	if rest[0] == ' ' && text.IsLower(marked[0]) && strings.HasSuffix(firstWord(marked), "s") {
		return line, false, false
	}
	return marked, true, true
}

func firstWord(s string) string {
	word, _, _ := strings.Cut(s, " ")
	return word
}

// looksLikeCode spots a line of code, a log or a table that has no fence around it.
func looksLikeCode(line string) bool {
	if text.HasAnyPrefix(line, "$ ", "// ", "|", "}", "#include", ">>> ", "[INFO]", "[ERROR]", "[DEBUG]", "[WARN]", "[TRACE]", `File "`) {
		return true
	}
	switch line[len(line)-1] {
	case '{', '}':
		return true
	case ';':
		return strings.ContainsAny(line, "=(") || strings.Count(line, " ") < 3
	case ')':
		return strings.HasPrefix(line, "at ") && strings.Count(line, " ") < 5
	case '>':
		return line[0] == '<' && !text.HasAnyPrefix(line, "<img", "<http")
	}
	return false
}

// readsAsProse reports whether a block opens with a line of plain words.
func readsAsProse(block string) bool {
	line, _, _ := strings.Cut(strings.TrimSpace(text.Clip(block, longestHeading)), "\n")
	if strings.Count(line, " ") < 5 || !text.IsLetter(line[0]) || isField(line) || looksLikeCode(line) {
		return false
	}
	return text.ContainsAny(" "+line, " I ", " the ", " The ", " is ", " to ", " when ", " a ") && !strings.ContainsAny(line, "={")
}

// wrappedWidth is the shortest line that an editor or a mail program would have wrapped.
const wrappedWidth = 55

// openEndings cannot end a sentence.
var openEndings = []string{
	",", " the", " a", " an", " of", " to", " and", " in", " with", " that", " is", " for", " when",
	" or", " by", " from", " are", " as", " at", " but", " if", " I", " which", " into", " my", " because",
}

// continues reports whether next goes on with the sentence that line leaves open.
func continues(line, next string) bool {
	last := line[len(line)-1]
	endsInName := text.HasAnySuffix(line, "/.", "*.", " .") && text.IsLower(next[0])
	if endsInName {
		return true
	}
	if strings.IndexByte(".!?:", last) >= 0 && !endsInAbbreviation(line[:len(line)-1]) || isField(next) {
		return false
	}
	isInBrackets := strings.LastIndexByte(line, '(') > strings.LastIndexByte(line, ')') && strings.Contains(next, ")")
	if isInBrackets || text.HasAnySuffix(line, openEndings...) {
		return true
	}
	return len(line) >= wrappedWidth && strings.Count(line, " ") >= 6 && !text.IsUpper(next[0]) && !strings.HasPrefix(next, "http")
}

// isField spots a line such as "OS: Linux".
func isField(line string) bool {
	colon := strings.Index(text.Clip(line, 30), ": ")
	return colon > 0 && strings.Count(line[:colon], " ") < 3
}

// cutSentence cuts the first sentence off s. It does not cut inside inline code or after an abbreviation.
func cutSentence(s string) (sentence, rest string) {
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c == '`':
			i += 1 + strings.IndexByte(text.Clip(s[i+1:], longestHeading), '`')
		case c == '.' || c == '!' || c == '?':
			end := i + 1
			if end < len(s) && strings.IndexByte(`")*`, s[end]) >= 0 {
				end++
			}
			if end >= len(s) || s[end] != ' ' && s[end] != '\n' {
				continue
			}
			if rest = strings.TrimLeft(s[end:], " \t\n"); rest != "" && endsSentence(s[:i], s[i:end], rest) {
				return s[:end], rest
			}
		case c >= utf8.RuneSelf && text.HasAnyPrefix(s[i:], "。", "！", "？"):
			return s[:i+len("。")], strings.TrimSpace(s[i+len("。"):])
		}
	}
	return s, ""
}

func endsSentence(before, mark, after string) bool {
	if len(before) < 3 || before[len(before)-1] == ' ' && mark == "." || endsInAbbreviation(before) {
		return false
	}
	// A sentence may start in lower case, but only after a plain word and a plain mark.
	return !text.IsLower(after[0]) || len(mark) == 1 && text.IsLetter(before[len(before)-1])
}

func endsInAbbreviation(s string) bool {
	start := len(s)
	for start > 0 && len(s)-start < 8 && (text.IsLetter(s[start-1]) || s[start-1] == '.') {
		start--
	}
	switch strings.ToLower(s[start:]) {
	case "e.g", "i.e", "eg", "ie", "ex", "vs", "cf", "approx", "incl", "esp", "ver", "resp", "mr", "dr", "fig":
		return true
	}
	return false
}
