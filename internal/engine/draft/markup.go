package draft

import (
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"intake/internal/text"
)

var (
	htmlTags = named("html-tag")
	// inlineMarkup matches code, an image, a link, a tag or emphasis. Its groups are the words that stay.
	inlineMarkup = text.LazyRegexp("`[^`]*`" + `|!\[[^\[\]]*\]\([^()]*\)|\[([^\[\]]*)\]\([^()]*\)|</?[a-z][^<>]*>|\{html\}` +
		`|/\*\*|\*\*/|\*\*|\B\*([^\s*](?:[^*]*[^\s*])?)\*\B|\b_([^\s_](?:[^_]*[^\s_])?)_\b`)
	bullet      = text.LazyRegexp(`^(?:(?:[-*●–] |[•◦▪]|<li>|(\d{1,3})[.)] |([a-h])[.)] ) *)?(\[.\] )?`)
	jiraHeading = text.LazyRegexp(`^h([1-6])\.( .+|[A-Z].*)`)
	boldLine    = text.LazyRegexp(`^(?:\*\*[^*]+\*\*|\*[^*]+\*)[:? ]*$`)
	// jiraCode writes Jira's inline code as Markdown's.
	jiraCode = strings.NewReplacer("{{", "`", "}}", "`")
)

// plain strips emphasis, images, link targets and HTML tags from a line. Inline code stays.
func (l *lexicon) plain(line string) string {
	if strings.ContainsAny(line, "*[<{_") {
		line = inlineMarkup().ReplaceAllStringFunc(line, l.unmark)
	}
	if strings.ContainsAny(line, "&\x1b") || strings.Contains(line, "  ") {
		return text.OneLine(ansi.Strip(entities.Replace(line)))
	}
	return strings.TrimSpace(line)
}

var entities = strings.NewReplacer("&amp;", "&", "&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#39;", "'")

// unmark is what a reader sees of a piece of markup.
func (l *lexicon) unmark(markup string) string {
	name, attributes, _ := strings.Cut(strings.Trim(markup, "</>"), " ")
	switch {
	// A tag with a handler is the payload that a finding quotes.
	case markup[0] == '<' && l.holds(htmlTags, name) && !text.ContainsAny(attributes, "onerror=", "onload="):
		return " "
	case text.HasAnyPrefix(markup, "`", "<", "/", "**/"):
		return markup
	}
	return strings.ReplaceAll(inlineMarkup().ReplaceAllString(markup, "$1$2$3"), "**", "")
}

// cutBullet removes a list marker that Markdown did not, and a task's box. A lettered item's number is its place in the alphabet.
func cutBullet(line string) (rest string, found bool, number int) {
	m := bullet().FindStringSubmatch(line)
	if number, _ = strconv.Atoi(m[1]); m[2] != "" {
		number = int(m[2][0]-'a') + 1
	}
	return line[len(m[0]):], m[0] != m[3], number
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
	if rest, _, _ := cutBullet(next); next == "" || rest != next || jiraHeading().MatchString(next) {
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
