package answer

import (
	"strings"

	"intake/internal/text"
)

var (
	linkDefinition = text.LazyRegexp(`^\[[^\]]+\]:\s`)
	// A line of a table of contents names a section, and would outrank it.
	linkAlone   = text.LazyRegexp(`^(?:[-*+]|\d+\.)\s+\[[^\]]+\]\([^)]*\)$`)
	htmlHeading = text.LazyRegexp(`^<h([1-6])[^>]*>(.+)</h[1-6]>$`)
)

func (p *page) readMarkdown(lines []string) {
	for i := p.frontMatter(lines); i < len(lines); i++ {
		p.line = i + 1
		line := strings.TrimSpace(lines[i])
		level := len(line) - len(strings.TrimLeft(line, "#"))
		switch {
		case text.HasAnyPrefix(line, "```", "~~~") && !strings.Contains(strings.TrimLeft(line, "`"), "`"):
			fence := line[:len(line)-len(strings.TrimLeft(line, line[:1]))]
			code := until(lines[i+1:], func(l string) bool { return strings.HasPrefix(strings.TrimSpace(l), fence) })
			p.addCode(code)
			i += len(code) + 1
		case strings.HasPrefix(line, "<!--"):
			i += len(until(lines[i:], func(l string) bool { return strings.Contains(l, "-->") }))
		case level >= 1 && level <= 6 && strings.HasPrefix(line[level:], " ") && indentOf(lines[i]) < 4:
			p.markdownHeading(level, withoutClosingMarks(line[level:]))
		case strings.HasPrefix(line, "<h") && htmlHeading().MatchString(line):
			parts := htmlHeading().FindStringSubmatch(line)
			p.markdownHeading(int(parts[1][0]-'0'), parts[2])
		case isRule(line, "=-") && len(p.prose) == 1:
			title := p.prose[0]
			p.prose = nil
			p.markdownHeading(1+strings.Count(line[:1], "-"), title)
		case isRule(line, "=-*_"), text.HasAnyPrefix(line, ":::", "!!! "), strings.HasPrefix(line, "[") && linkDefinition().MatchString(line),
			strings.HasSuffix(line, ")") && linkAlone().MatchString(line):
			p.endParagraph()
		case strings.HasPrefix(line, "|") && i+1 < len(lines) && isTableRule(lines[i+1]):
			p.nameColumns(line)
		case strings.HasPrefix(line, "|"):
			p.addRow(line)
		default:
			p.addProse(strings.TrimLeft(line, "> "))
		}
	}
}

func (p *page) markdownHeading(level int, written string) {
	p.heading(level, written, plain(text.Clip(written, maxHeading), markdown))
}

func isTableRule(line string) bool {
	return strings.Contains(line, "|") && strings.Trim(line, "|-: \t") == ""
}

func withoutClosingMarks(heading string) string {
	if open := strings.TrimRight(heading, "#"); strings.HasSuffix(open, " ") {
		return open
	}
	return heading
}

// frontMatter takes the page's title from it, and returns how many lines it has.
func (p *page) frontMatter(lines []string) int {
	if lines[0] != "---" {
		return 0
	}
	fields := until(lines[1:], func(line string) bool { return line == "---" })
	if len(fields) == len(lines)-1 {
		return 0
	}
	for _, field := range fields {
		if title, found := strings.CutPrefix(field, "title:"); found {
			p.subheading(1, strings.Trim(title, ` "'`))
		}
	}
	return len(fields) + 2
}
