package answer

import (
	"strings"

	"intake/internal/text"
)

// asciidocMarkup matches a line that shows no text: an attribute, a block's style, a macro or a comment.
var asciidocMarkup = text.LazyRegexp(`^(?::[\w!-]+:.*|\[.*\]|\w+::\S*\[.*\]|//.*|\+|\|===)$`)

func (p *page) readASCIIDoc(lines []string) {
	for i := 0; i < len(lines); i++ {
		p.line = i + 1
		line := strings.TrimSpace(lines[i])
		level := len(line) - len(strings.TrimLeft(line, "="))
		switch {
		case isRule(line, "-./+`"):
			block := until(lines[i+1:], func(l string) bool { return strings.TrimSpace(l) == line })
			if isRule(line, "-.`") {
				p.addCode(block)
			}
			i += len(block) + 1
		case level >= 1 && level <= 6 && strings.HasPrefix(line[level:], " "):
			p.heading(level, line[level:], plain(text.Clip(line[level:], maxHeading), asciidoc))
		case isRule(line, "=*_"), asciidocMarkup().MatchString(line):
			p.endParagraph()
		case strings.HasPrefix(line, "|"):
			p.addRow(line)
		default:
			p.addProse(line)
		}
	}
}
