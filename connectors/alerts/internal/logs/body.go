package logs

import (
	"encoding/json"
	"strings"

	"intake/internal/text"
)

// Body reads a whole request: lines, JSON objects in a row or in arrays, or a mix of them.
func (p *Parser) Body(body string) {
	p.values(body)
	p.End()
}

func (p *Parser) values(body string) {
	for inArray := false; body != ""; {
		rest := strings.TrimLeft(body, " \t\r\n")
		if inArray {
			rest = strings.TrimLeft(rest, ", \t\r\n")
		}
		switch {
		case startsArray(rest):
			body, inArray = rest[1:], true
		case inArray && strings.HasPrefix(rest, "]"):
			body, inArray = strings.TrimLeft(rest[1:], " \t\r\n"), false
		case startsObject(rest) || strings.HasPrefix(rest, "{}") || inArray && strings.HasPrefix(rest, `"`):
			end := jsonEnd(rest)
			p.readValue(rest[:end])
			inArray = inArray && text.HasAnySuffix(rest[:end], "}", `"`) // one that was cut off ends here
			body = strings.TrimLeft(rest[end:], ", \t\r")
			body = strings.TrimPrefix(body, "\n")
		case inArray && rest != "":
			p.Lines++
			p.Skipped++
			body = rest[until(rest, 1, ",]\n"):]
			inArray = !strings.HasPrefix(body, "\n") || strings.HasPrefix(strings.TrimLeft(body, " \t\r\n"), "]")
		default:
			// Blank lines are taken in one go, so that they are not looked through again.
			gap := strings.LastIndexByte(body[:len(body)-len(rest)], '\n') + 1
			line, after, _ := strings.Cut(body[gap:], "\n")
			if gap > 0 {
				p.read("")
			}
			p.read(strings.TrimRight(line, "\r"))
			body = after
		}
	}
}

func (p *Parser) readValue(value string) {
	var line string
	switch {
	case len(value) > MaxLine, value[0] == '"' && json.Unmarshal([]byte(value), &line) != nil:
		p.Lines++
		p.Skipped++
	case value[0] == '"':
		p.read(line)
	default:
		p.read(value)
	}
}

// startsArray tells JSON from a line such as "[error] …" or "[2026-01-02] …".
func startsArray(content string) bool {
	return strings.HasPrefix(content, "[") && text.HasAnyPrefix(strings.TrimLeft(content[1:], " \t\r\n"), "{", `"`, "]")
}

// jsonEnd is the length of the object or string that text begins with. A broken
// one ends with its line, so it never takes the next record with it.
func jsonEnd(content string) int {
	depth, quoted := 0, false
	for i := 0; i < len(content); i++ {
		switch c := content[i]; {
		case c == '\n':
			if quoted || !text.HasAnyPrefix(content[i+1:], " ", "\t", `"`, "}", "]", "\r", "\n") {
				return i
			}
		case c == '\\' && quoted && i+1 < len(content) && content[i+1] != '\n':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
		if depth == 0 && !quoted {
			return i + 1
		}
	}
	return len(content)
}
