package slack

import (
	"strconv"
	"strings"
)

// cellEscapes keeps a cell's text inside its cell.
var cellEscapes = strings.NewReplacer("|", `\|`, fence, "`")

// readTable gives a table block as a Markdown table, escaped as Slack's markup is. Its first row is the heading.
func readTable(table block) string {
	var rows [][]string
	width := 0
	listed, _ := table["rows"].([]any)
	for _, row := range listed {
		cells, _ := row.([]any)
		var texts []string
		for _, value := range cells {
			cell, _ := value.(block) // an empty cell is null
			texts = append(texts, cellEscapes.Replace(strings.Join(strings.Fields(readCell(cell)), " ")))
		}
		if len(texts) > 0 {
			rows, width = append(rows, texts), max(width, len(texts))
		}
	}
	var lines []string
	for i, row := range rows {
		if lines = append(lines, "| "+strings.Join(row, " | ")+" |"); i == 0 {
			// Markdown drops cells beyond the heading's.
			lines = []string{lines[0] + strings.Repeat(" |", width-len(row)), "|" + strings.Repeat(" --- |", width)}
		}
	}
	return entities.Replace(strings.Join(lines, "\n"))
}

func readCell(cell block) string {
	if field(cell, "type") == "rich_text" {
		return toMarkdown(strings.Join(appendRichText(nil, cell, ""), "\n"))
	}
	if number, ok := cell["value"].(float64); ok && field(cell, "text") == "" {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return field(cell, "text")
}
