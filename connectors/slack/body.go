package slack

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// markdown is all that a message says: its text, its blocks and tables, a
// bot's attachments, a message that it forwards, and the start of a snippet.
func (m *message) markdown() string {
	blocks := m.Blocks
	if m.Text != "" && !m.isBot() {
		blocks = slices.DeleteFunc(slices.Clone(blocks), isRichText)
	}
	parts := readBlocks(blocks, m.Text)
	for _, a := range m.Attachments {
		switch unfurled := a.FromURL != "" || a.OriginalURL != "" || a.IsAppUnfurl; {
		case a.IsShare, m.isBot() && !unfurled:
			parts = append(parts, a.read()...)
		case !unfurled:
			// A table that a person pastes arrives as an attachment's block.
			parts = append(parts, readBlocks(a.Blocks, m.Text)...)
		}
	}
	for i, part := range parts {
		parts[i] = toMarkdown(part)
	}
	text := toMarkdown(m.Text)
	// A bot's text is often only a summary of its blocks, for notifications.
	repeats := func(part string) bool { return part == text || m.isBot() && strings.Contains(part, text) }
	if !slices.ContainsFunc(parts, repeats) {
		parts = slices.Insert(parts, 0, text)
	}
	for _, file := range m.Files {
		if file.Mode == "snippet" && file.Preview != "" {
			parts = append(parts, fenced(file.Preview))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// read returns an attachment's pieces in Slack's markup.
func (a *attachment) read() []string {
	title := a.Title
	if title != "" && a.TitleLink != "" && !strings.ContainsAny(title, "<>") {
		title = "<" + a.TitleLink + "|" + title + ">"
	}
	parts := []string{a.Pretext, title, a.Text}
	for _, f := range a.Fields {
		parts = append(parts, strings.Trim(f.Title+": "+f.Value, ": "))
	}
	parts = append(parts, readBlocks(a.Blocks, a.Text)...)
	if strings.Join(parts, "") == "" {
		return []string{a.Fallback}
	}
	return parts
}

// textFields hold text, or blocks with text, in the order that Slack shows them. Most kinds of block share these names.
var textFields = []string{
	"title", "rich_text_title", "subtitle", "caption", "text", "body", "description", "subtext",
	"fields", "details", "output", "elements", "tasks", "child_blocks",
}

// controls are the kinds of block and element whose text is no part of the message.
var controls = []string{"actions", "context_actions", "input", "button", "image"}

func isRichText(b block) bool { return field(b, "type") == "rich_text" }

// readBlocks returns what blocks say in Slack's markup. It leaves out
// a rich_text block that only repeats the text beside it, as Slack's own do.
func readBlocks(blocks []block, beside string) []string {
	known := map[string]bool{}
	for _, word := range words(beside) {
		known[word] = true
	}
	isNew := func(word string) bool { return !known[word] }
	var parts []string
	for _, b := range blocks {
		said := appendBlock(nil, b)
		if !isRichText(b) || beside == "" || slices.ContainsFunc(words(strings.Join(said, " ")), isNew) {
			parts = append(parts, said...)
		}
	}
	return parts
}

func words(s string) []string {
	return strings.FieldsFunc(unescape.Replace(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func appendBlock(parts []string, b block) []string {
	if isRichText(b) {
		return appendRichText(parts, b, "")
	}
	if slices.Contains(controls, field(b, "type")) {
		return parts
	}
	for _, name := range textFields {
		if text := field(b, name); text != "" {
			parts = append(parts, text)
		}
		for _, child := range children(b, name) {
			parts = appendBlock(parts, child)
		}
	}
	if table := readTable(b); table != "" {
		parts = append(parts, table)
	}
	return parts
}

func appendRichText(parts []string, container block, bullet string) []string {
	for _, b := range children(container, "elements") {
		switch field(b, "type") {
		case "rich_text_list":
			parts = appendRichText(parts, b, "- ")
		case "rich_text_preformatted":
			parts = append(parts, fence+readInline(b)+fence)
		case "rich_text_quote":
			parts = append(parts, "&gt; "+readInline(b))
		default:
			parts = append(parts, bullet+readInline(b))
		}
	}
	return parts
}

func readInline(b block) string {
	var line strings.Builder
	for _, e := range children(b, "elements") {
		switch field(e, "type") {
		case "user", "usergroup", "broadcast":
			line.WriteString("@" + cmp.Or(field(e, "user_id"), field(e, "usergroup_id"), field(e, "range")))
		case "channel":
			line.WriteString("#" + field(e, "channel_id"))
		case "emoji":
			line.WriteString(":" + field(e, "name") + ":")
		case "link":
			line.WriteString("<" + entities.Replace(field(e, "url")+"|"+field(e, "text")) + ">")
		default:
			line.WriteString(entities.Replace(field(e, "text")))
		}
	}
	return line.String()
}

func field(b block, name string) string {
	value, _ := b[name].(string)
	return value
}

// children returns the objects under a name, whether alone or in a list.
func children(b block, name string) []block {
	list, ok := b[name].([]any)
	if !ok {
		list = []any{b[name]}
	}
	var found []block
	for _, value := range list {
		if child, ok := value.(block); ok {
			found = append(found, child)
		}
	}
	return found
}
