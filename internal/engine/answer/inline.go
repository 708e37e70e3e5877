package answer

import (
	"html"
	"strings"

	"intake/internal/text"
)

var (
	codeSpan      = text.LazyRegexp("``[^`].*?``|`[^`]+`")
	image         = text.LazyRegexp(`!\[[^\]]*\](?:\([^)]*\)|\[[^\]]*\])`)
	markdownLink  = text.LazyRegexp(`\[([^\[\]]*)\](?:\([^)]*\)|\[[^\]]*\])`)
	tagOrEmphasis = text.LazyRegexp(`</?[a-zA-Z][a-zA-Z0-9]*(?:\s[^<>]*)?/?>|<!--.*?-->|\*\*|\{#[\w-]+\}|^\[![A-Z]+\]`)
	asciidocLink  = text.LazyRegexp(`(?:link:|xref:|https?://)[^\s\[]*\[([^\]]*)\]|<<[^,>]*,\s*([^>]*)>>`)
	// interpreted matches a literal, text in single backquotes with its role or link mark, and the marks of stress and of a one-word link.
	interpreted = text.LazyRegexp("``.+?``|(?::[\\w:+.-]+:)?`[^`]+`_{0,2}|\\*\\*|[[:alnum:]]_\\b")
)

// plain takes the markup out of a paragraph. Code stays, between single backquotes.
func plain(prose string, kind format) string {
	switch kind {
	case markdown:
		prose = plainMarkdown(prose)
	case asciidoc:
		prose = asciidocLink().ReplaceAllString(prose, "$1$2")
	default:
		if strings.ContainsAny(prose, "`*_") {
			prose = interpreted().ReplaceAllStringFunc(prose, plainInterpreted)
		}
	}
	return text.OneLine(prose)
}

func plainMarkdown(prose string) string {
	if strings.Contains(prose, "]") {
		prose = markdownLink().ReplaceAllString(image().ReplaceAllString(prose, ""), "$1")
	}
	if !strings.ContainsAny(prose, "<*{&[") {
		return prose
	}
	var out strings.Builder
	from := 0
	for _, span := range append(codeSpan().FindAllStringIndex(prose, -1), []int{len(prose), len(prose)}) {
		out.WriteString(html.UnescapeString(tagOrEmphasis().ReplaceAllString(prose[from:span[0]], "")))
		out.WriteString(prose[span[0]:span[1]])
		from = span[1]
	}
	return out.String()
}

func plainInterpreted(written string) string {
	role, rest, isQuoted := strings.Cut(written, "`")
	if !isQuoted {
		return strings.Trim(written, "*_")
	}
	inner := strings.Trim(strings.TrimRight(rest, "_"), "`")
	if strings.HasPrefix(written, "``") {
		return "`" + inner + "`"
	}
	if label, _, hasTarget := strings.Cut(inner, "<"); hasTarget && label != "" && strings.HasSuffix(inner, ">") {
		return strings.TrimSpace(label)
	}
	if strings.HasSuffix(written, "_") || text.HasAnySuffix(role, ":ref:", ":doc:", ":term:") {
		return inner
	}
	if strings.HasPrefix(inner, "~") {
		inner = inner[strings.LastIndexByte(inner, '.')+1:]
	}
	return "`" + strings.TrimLeft(inner, "~.!") + "`"
}
