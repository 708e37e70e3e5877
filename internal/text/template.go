package text

import "strings"

// longestPrompt is the most bytes that a template's "prompt: answer" line has.
const longestPrompt = 120

// decoration surrounds a prompt or an answer without being part of it.
const decoration = " \t*_`.:!|()"

// appendMarked appends block, split so that each line that a template wrote is a block of its own.
func appendMarked(blocks []Block, block Block) []Block {
	switch {
	case block.Text == "":
		return blocks
	case block.Kind == Code || block.Kind == HTML:
		return append(blocks, block)
	case block.Kind == Item && isPledge(block.Text):
		block.Template = true
		return append(blocks, block)
	case block.Kind == Item && isUnticked(block.Text):
		block.Template, block.Unticked = true, true
		return append(blocks, block)
	}
	all := block.Text
	add := func(text string, template bool) {
		if block.Text, block.Template = strings.TrimRight(text, " \t\n"), template; block.Text != "" {
			block.Unticked = template && isUnticked(text)
			blocks = append(blocks, block)
			if block.Kind == Item {
				block.Kind, block.Number = Paragraph, 0
			}
		}
	}
	done, previous, at := 0, 0, 0
	for line := range strings.Lines(all) {
		if start := at; block.Kind != Heading && isUnticked(line) {
			add(all[done:start], false)
			done = at + len(line)
			add(line, true)
		} else if len(line) <= longestPrompt && saysNothing(strings.TrimSpace(line)) {
			if previous >= done && isEmptyAnswer(line) && isPrompt(strings.TrimSpace(all[previous:at])) {
				start = previous
			}
			if !asksForOutcome(all[start:at]) {
				add(all[done:start], false)
				done = at + len(line)
				add(all[start:done], true)
			}
		}
		previous, at = at, at+len(line)
	}
	add(all[done:], false)
	return blocks
}

// isPledge spots a box that a form asks its author to tick.
func isPledge(item string) bool {
	if len(item) < 6 || item[0] != '[' || item[2] != ']' {
		return false
	}
	rest := strings.TrimLeft(item[3:], decoration+"0123456789")
	for _, start := range []string{"I ", "I'", "I’", "Yes", "Make sure ", "This is not ", "This issue "} {
		if strings.HasPrefix(rest, start) {
			return true
		}
	}
	return false
}

// saysNothing reports whether a line is an empty answer, with or without its prompt, or a placeholder left in.
func saysNothing(line string) bool {
	if strings.HasPrefix(line, "A clear and concise description of") || strings.HasPrefix(line, "Add any other context") {
		return true
	}
	if strings.HasPrefix(line, "|") {
		return false
	}
	cut := strings.LastIndexByte(line, ':')
	cut = max(cut, strings.LastIndexByte(line, '?'))
	return isEmptyAnswer(line[cut+1:]) && !asksForOutcome(line[:cut+1])
}

// asksForOutcome spots a prompt to which "none" is a real answer, as in "Actual: None".
func asksForOutcome(prompt string) bool {
	return strings.Contains(prompt, "Error:") || strings.Contains(prompt, "Expected") || strings.Contains(prompt, "Actual")
}

func isEmptyAnswer(answer string) bool {
	answer = strings.Trim(answer, decoration+"\n")
	if len(answer) > len("not applicable") {
		return false
	}
	for _, empty := range []string{"none", "no", "n/a", "na", "nope", "no response", "not applicable", "none known"} {
		if len(answer) == len(empty) && strings.EqualFold(answer, empty) {
			return true
		}
	}
	return false
}

// isPrompt reports whether a line on its own asks for an answer, as a heading does.
func isPrompt(line string) bool {
	if len(line) < 3 || len(line) > longestPrompt || strings.Contains(line, "\n") {
		return false
	}
	return strings.HasPrefix(line, "**") && strings.HasSuffix(line, "**") || strings.HasSuffix(line, ":") || strings.HasSuffix(line, "?")
}

// markUnanswered marks each prompt that has only a template's words under it.
func markUnanswered(blocks []Block) {
	answered := false // whether the author wrote anything between here and the next heading
	nextLevel := 0
	for i := len(blocks) - 1; i >= 0; i-- {
		block := &blocks[i]
		// A bare "no" with nothing above it, or "None" for an outcome, is the author's.
		if block.Template && isEmptyAnswer(block.Text) && !strings.Contains(block.Text, "response") && (i == 0 || asksForOutcome(blocks[i-1].Text)) {
			block.Template = false
		}
		blank := i+1 < len(blocks) && blocks[i+1].Template
		switch {
		case block.Kind == Heading:
			// A heading that opens the text, or stands over subheadings, is a title.
			block.Template = block.Template || !answered && (blank && blocks[i+1].Kind != Heading || i > 0 && nextLevel <= block.Level)
			answered, nextLevel = false, block.Level
		case block.Kind != Code && blank && isPrompt(block.Text) && isEmptyAnswer(blocks[i+1].Text):
			block.Template = true
		case !block.Template:
			answered = true
		}
	}
}
