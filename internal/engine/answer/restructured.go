package answer

import (
	"slices"
	"strings"

	"intake/internal/text"
)

const (
	adornments = "=-~^\"'`#*+.:_"
	// entryLevel is below any heading's. An entry describes one setting, option or function.
	entryLevel = 100
	// maxIndent bounds nesting, since each level reads the lines within it again.
	maxIndent = 32
)

var (
	codeDirectives  = []string{"code", "code-block", "sourcecode", "console", "doctest", "testcode", "ipython", "parsed-literal", "plot", "prompt"}
	proseDirectives = []string{"note", "warning", "tip", "hint", "important", "caution", "admonition", "topic", "tabs", "tab", "group-tab", "glossary"}
	entryDirectives = []string{
		"confval", "data", "option", "cmdoption", "envvar", "attribute", "method", "classmethod", "function", "class", "exception", "directive", "role",
		"django-admin-option",
	}
)

func (p *page) readRestructured(lines []string) {
	// A heading's level is the order in which its adornment first appears.
	var styles []string
	for i := 0; i < len(lines); i++ {
		p.line = i + 1
		line := strings.TrimSpace(lines[i])
		switch {
		case len(p.prose) == 0 && isUnderlined(lines, i):
			style := lines[i+1][:1]
			if i > 0 && isRule(lines[i-1], style) {
				style += style
			}
			if !slices.Contains(styles, style) {
				styles = append(styles, style)
			}
			// GitHub does not know Sphinx's roles, and shows them as they are written.
			p.heading(slices.Index(styles, style), line, line)
			i++
		case strings.HasPrefix(line, ".. "), line == "..":
			i += p.directive(line, indentOf(lines[i]), lines[i+1:])
		case strings.HasPrefix(line, ">>>"):
			code := until(lines[i:], isBlank)
			p.addCode(code)
			i += len(code) - 1
		case strings.HasSuffix(line, "::"):
			code := indented(lines[i+1:], indentOf(lines[i]))
			p.addProse(beforeLiteral(line))
			p.addCode(code)
			i += len(code)
		case line != "" && strings.Trim(line, adornments+" ") == "":
			p.endParagraph()
		case strings.HasPrefix(line, "| ") && i+1 < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[i+1]), "+="):
			p.nameColumns(line)
		case strings.HasPrefix(line, "| "):
			p.addRow(line)
		default:
			p.addProse(line)
		}
	}
}

// beforeLiteral is how a line that ends in "::" is shown: with one colon, or none after a space.
func beforeLiteral(line string) string {
	if shown := strings.TrimSuffix(line, "::"); shown == "" || strings.HasSuffix(shown, " ") {
		return shown
	}
	return strings.TrimSuffix(line, ":")
}

func isUnderlined(lines []string, i int) bool {
	if i+1 == len(lines) || isBlank(lines[i]) || isRule(lines[i], adornments) {
		return false
	}
	return isRule(lines[i+1], adornments)
}

// indented gives the block that is indented by more than indent.
func indented(lines []string, indent int) []string {
	if indent > maxIndent {
		return nil
	}
	return until(lines, func(line string) bool { return !isBlank(line) && indentOf(line) <= indent })
}

// directive reads a directive, comment or target, and returns how many lines of its body need no more reading.
func (p *page) directive(line string, indent int, after []string) int {
	p.endParagraph()
	body := indented(after, indent)
	name, argument, _ := strings.Cut(line[2:], "::")
	name = strings.TrimSpace(name[strings.LastIndexByte(name, ':')+1:])
	options := len(until(body, func(l string) bool { return !strings.HasPrefix(strings.TrimSpace(l), ":") }))
	switch {
	case slices.Contains(codeDirectives, name):
		p.addCode(body[options:])
	case slices.Contains(proseDirectives, name):
		if !text.HasAnySuffix(name, "tab", "topic", "admonition") {
			p.addProse(argument)
		}
		return options
	case slices.Contains(entryDirectives, name):
		entry, _, _ := strings.Cut(argument, "(")
		p.subheading(entryLevel+indent, entry)
		return options
	}
	return len(body)
}
