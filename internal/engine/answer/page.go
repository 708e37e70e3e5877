package answer

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"intake/internal/text"
)

// Limits in bytes. What is beyond maxProse or maxCode in one block is not indexed.
const (
	maxHeading = 200
	maxProse   = 1500
	maxCode    = 600
	// maxSection is the size from which a section goes on in another under the same heading.
	maxSection = 2500
)

// A section is the text under one heading. Its fields are stored.
type section struct {
	Path string
	// Anchor is the fragment of its address.
	Anchor string
	// Headings lead from the page's title to the section's own.
	Headings []string
	Passages []passage
	// Line is set in place of Anchor where a host gives the section none.
	Line int `json:",omitempty"`
}

// A passage is a paragraph in plain words, and the example that follows it.
type passage struct {
	Prose, Code string
	// Row is a table's row with the names of its columns, if it has them. It is quoted in place of Prose, and not searched.
	Row string `json:",omitempty"`
}

// A page collects the sections of a file from the reader of its format.
type page struct {
	path     string
	format   format
	sections []section

	headings []string
	levels   []int
	anchor   string
	anchors  map[string]int
	// size is that of the last section, or 0 if the next passage starts a new one.
	size  int
	prose []string
	// columns are the names in the head of the table being read.
	columns []string
	// line is the number of the line being read, and proseLine that of the paragraph's first.
	line, proseLine int
}

func parse(path string, content []byte) []section {
	p := &page{path: path, format: formatOf(path), anchors: map[string]int{}}
	source := strings.ToValidUTF8(strings.TrimPrefix(string(content), "\ufeff"), "")
	lines := strings.Split(strings.ReplaceAll(source, "\r\n", "\n"), "\n")
	switch p.format {
	case markdown:
		p.readMarkdown(lines)
	case asciidoc:
		p.readASCIIDoc(lines)
	case restructured, plainText:
		p.readRestructured(lines)
	}
	p.endParagraph()
	return p.sections
}

// heading starts a section. A host makes its anchor from shown, the heading as it renders it.
func (p *page) heading(level int, written, shown string) {
	p.subheading(level, written)
	p.anchor = slug(shown)
	repeats := p.anchors[p.anchor]
	p.anchors[p.anchor]++
	if repeats > 0 {
		p.anchor += "-" + strconv.Itoa(repeats)
	}
}

// subheading starts a section that has no anchor of its own.
func (p *page) subheading(level int, written string) {
	p.endParagraph()
	kept := 0
	for kept < len(p.levels) && p.levels[kept] < level {
		kept++
	}
	title := strings.ReplaceAll(plain(text.Clip(written, maxHeading), p.format), "`", "")
	p.headings, p.levels = append(p.headings[:kept:kept], title), append(p.levels[:kept], level)
	p.size, p.proseLine, p.columns = 0, p.line, nil
}

// slug is GitHub's anchor for a heading.
func slug(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', r == '_', unicode.IsLetter(r), unicode.IsDigit(r), unicode.IsMark(r):
			return unicode.ToLower(r)
		}
		return -1
	}, strings.TrimSpace(text.Clip(heading, maxHeading)))
}

// addProse takes a line of text. An empty one ends a paragraph, and so does a list's next item.
func (p *page) addProse(line string) {
	if line = strings.TrimSpace(line); line == "" {
		p.endParagraph()
		return
	}
	if text.HasAnyPrefix(line, "- ", "* ") {
		p.endParagraph()
		line = line[2:]
	}
	if p.proseLine == 0 {
		p.proseLine = p.line
	}
	p.prose, p.columns = append(p.prose, line), nil
}

func (p *page) endParagraph() {
	if len(p.prose) == 0 {
		return
	}
	prose := plain(text.Clip(strings.Join(p.prose, " "), 2*maxProse), p.format)
	if strings.ContainsFunc(prose, unicode.IsLetter) {
		p.add(passage{Prose: text.Clip(prose, maxProse)})
	}
	p.prose, p.proseLine = p.prose[:0], 0
}

// addCode takes an example, which belongs to the paragraph before it.
func (p *page) addCode(lines []string) {
	p.endParagraph()
	var code strings.Builder
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" && code.Len() < maxCode {
			code.WriteString(text.Clip(line, maxCode) + "\n")
		}
	}
	if code.Len() == 0 {
		return
	}
	if p.size > 0 {
		passages := p.sections[len(p.sections)-1].Passages
		if last := &passages[len(passages)-1]; last.Code == "" {
			last.Code = code.String()
			return
		}
	}
	p.add(passage{Code: code.String()})
	p.proseLine = 0
}

func (p *page) add(next passage) {
	if p.size == 0 || p.size >= maxSection {
		s := section{Path: p.path, Anchor: p.anchor, Headings: p.headings}
		if isEntry := len(p.levels) > 0 && p.levels[len(p.levels)-1] >= entryLevel; isEntry || p.format == plainText {
			s.Anchor, s.Line = "", cmp.Or(p.proseLine, p.line)
		}
		p.sections, p.size = append(p.sections, s), 0
	}
	last := &p.sections[len(p.sections)-1]
	last.Passages = append(last.Passages, next)
	p.size += len(next.Prose) + len(next.Code)
}

// until gives the lines from the start up to the first that ends them.
func until(lines []string, ends func(line string) bool) []string {
	for i, line := range lines {
		if ends(line) {
			return lines[:i]
		}
	}
	return lines
}

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// isRule reports whether a line is one of the marks, repeated at least three times.
func isRule(line, marks string) bool {
	line = strings.TrimRight(line, " \t")
	return len(line) >= 3 && strings.Contains(marks, line[:1]) && strings.Trim(line, line[:1]) == ""
}
