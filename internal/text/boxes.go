package text

import "strings"

// listMarks may stand before a box on its line.
const listMarks = " \t>-*+•0123456789.)"

// isUnticked reports whether a line opens with an empty box.
func isUnticked(line string) bool {
	return HasAnyPrefix(strings.TrimLeft(line, listMarks), "[ ] ", "[ ]\t", "[] ", "☐")
}

var taskHeadings = NewPhrasesFold("requirements", "acceptance", "tasks", "task list", "todo", "to-do", "to do:", "definition of done", "deliverables", "user stories")

// namesTasks reports whether a heading or prompt announces the author's own list of work.
func namesTasks(heading string) bool {
	return len(heading) <= longestPrompt && taskHeadings.In(heading)
}

// keepTasks gives back to the author the empty boxes that list work to do. The others are a form's options.
func keepTasks(blocks []Block) {
	section := 0 // the level of the heading that announced tasks, or 0
	prompted := false
	for i := range blocks {
		switch block := &blocks[i]; {
		case block.Unticked:
			if section > 0 || prompted {
				block.Unticked, block.Template = false, false
			}
		case block.Kind == Heading:
			if prompted = false; block.Level <= section {
				section = 0
			}
			isTitle := i == 0 && block.Level == 1
			if section == 0 && !isTitle && namesTasks(block.Text) {
				section = block.Level
			}
		case block.Kind == Paragraph && block.Level == 0:
			prompted = isPrompt(block.Text) && namesTasks(block.Text)
		}
	}
}

// WithoutUnticked is Body without the lines of the options that its author did not tick.
func (d *Doc) WithoutUnticked() string {
	key := func(line string) string { return strings.TrimSpace(strings.TrimLeft(line, listMarks)) }
	options := map[string]bool{}
	for _, block := range d.Blocks {
		if block.Template && isUnticked(block.Text) {
			for line := range strings.Lines(block.Text) {
				options[key(line)] = true
			}
		}
	}
	if len(options) == 0 {
		return d.Body
	}
	var kept strings.Builder
	for line := range strings.Lines(d.Body) {
		if !options[key(line)] {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
