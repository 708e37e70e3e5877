package llm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
	"intake/internal/wire"
)

// longestLine is in bytes. A spec may be twice as long.
const longestLine = 500

// Draft asks the model, and returns the lines that pass the checks, and why each of the others did not.
// An error is wire.Permanent if asking again would not help.
func (c *Client) Draft(ctx context.Context, p *Prompt) (_ wire.Wording, rejected []error, _ error) {
	answer, err := c.complete(ctx, instructions, p.String(), p.schema())
	if err != nil {
		return wire.Wording{}, nil, err
	}
	// Servers that ignore the schema often put a fence around the object.
	answer = strings.Trim(strings.TrimPrefix(strings.TrimSpace(answer), "```json"), "`")
	var lines map[string]any
	if json.Unmarshal([]byte(answer), &lines) != nil || !slices.ContainsFunc(p.slots, func(s slot) bool { return lines[s.key] != nil }) {
		return wire.Wording{}, nil, wire.Permanent(errors.New("the answer does not fit the schema"))
	}
	wording, rejected := p.accept(lines)
	return wording, rejected, nil
}

// accept reads only the keys that the Prompt asked for.
func (p *Prompt) accept(lines map[string]any) (wording wire.Wording, rejected []error) {
	known := sourceOf(p.texts()...)
	// seen keeps a line from appearing twice.
	seen := map[string]bool{"": true}
	var room int
	for _, s := range p.slots {
		if seen[s.plain] = true; s.kind == criterion && s.plain == "" {
			room++
		}
	}
	wording.Replaced = map[string]string{}
	for _, s := range p.slots {
		line, _ := lines[s.key].(string)
		if line = text.OneLine(line); seen[line] {
			continue
		}
		if err := p.check(known, s, line); err != nil {
			rejected = append(rejected, fmt.Errorf("%s %w", s.key, err))
			continue
		}
		seen[line] = true
		switch {
		case s.kind == summary:
			wording.Summary = line
		case s.kind != criterion || sourceOf(s.plain).shareOf(line) >= leastShare:
			wording.Replaced[s.plain] = line
		case len(wording.Added) < room:
			// A criterion about something else takes no plain one's place, which may be the author's.
			wording.Added = append(wording.Added, line)
		}
	}
	return wording, rejected
}

var (
	criterionForm = text.LazyRegexp(`(?i)^given .+\bwhen .+\bthen .`)
	questionMark  = text.LazyRegexp(`\?(\s|$)`)
	// pingOrLink matches what GitHub, Slack or a page would make a mention, a link or an image of.
	pingOrLink = text.LazyRegexp(`(?i)` + strings.Join([]string{
		`(^|[^\pL\pN])@[\pL\pN]`, `@[\w-]+\.\pL`, `<[!@#]`, `#\d`, `\bGH-\d`, `&#?\w+;`,
		`\w://`, `(^|\W)//\w`, `\b(www\.|mailto:)`, `\]\(`, `\b(href|src)\s*=`,
		`\w\.(com|org|net|io|dev|app|ai|co|me|ly|gg|info|biz|xyz|edu|gov|ru|cn|de|uk)($|[^\w(])`,
	}, "|"))
)

// check says why a line may not be used. Its errors quote no text, because the item may be private.
func (p *Prompt) check(known *source, s slot, line string) error {
	limit := longestLine
	if s.kind == spec {
		limit *= 2
	}
	switch {
	case len(line) > limit:
		return errors.New("is too long")
	case strings.ContainsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return errors.New("has a hidden character")
	case pingOrLink().MatchString(line):
		return errors.New("has a mention or a link")
	case s.kind == criterion && !criterionForm().MatchString(line):
		return errors.New("is not Given, when, then")
	case s.kind == question && len(questionMark().FindAllString(line, -1)) != max(len(questionMark().FindAllString(s.plain, -1)), 1):
		return errors.New("changes the number of questions")
	case (s.kind == summary || s.kind == spec) && strings.HasSuffix(line, "?"):
		return errors.New("asks a question")
	case s.kind == question && sourceOf(s.plain, p.material.Title).shareOf(line) == 0:
		return errors.New("asks something else")
	}
	return known.grounds(line)
}
