package answer

import (
	"strings"
	"unicode"

	"intake/internal/text"
)

const cellSeparator = " – "

// cellsOf splits a table's row. A bar after a backslash is text.
func cellsOf(row string) []string {
	const standIn = "\x00" // no page that is indexed has one
	cells := strings.Split(strings.ReplaceAll(text.Clip(row[1:], 2*maxProse), `\|`, standIn), "|")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(strings.ReplaceAll(cell, standIn, "|"))
	}
	return cells
}

// addRow makes a passage of a table's row, which often describes one setting.
func (p *page) addRow(row string) {
	p.endParagraph()
	var cells, named []string
	for i, cell := range cellsOf(row) {
		if cell = plain(cell, p.format); cell == "" {
			continue
		}
		cells = append(cells, cell)
		if i < len(p.columns) && p.columns[i] != "" {
			cell = p.columns[i] + ": " + cell
		}
		named = append(named, cell)
	}
	prose := text.Clip(strings.Join(cells, cellSeparator), maxProse)
	quoted := prose
	if p.columns != nil {
		quoted = text.Clip(asSentences(named), maxProse)
	}
	if strings.ContainsFunc(prose, unicode.IsLetter) {
		p.add(passage{Prose: prose, Row: quoted})
	}
	p.proseLine = 0
}

// asSentences ends each cell with a full stop, unless it has one.
func asSentences(cells []string) string {
	for i, cell := range cells {
		if !text.HasAnySuffix(cell, ".", "?", "!") {
			cells[i] += "."
		}
	}
	return strings.Join(cells, " ")
}

// nameColumns reads a table's head, which answers nothing by itself.
func (p *page) nameColumns(head string) {
	p.endParagraph()
	p.columns = cellsOf(head)
	for i, name := range p.columns {
		p.columns[i] = plain(text.Clip(name, maxHeading), p.format)
	}
}
