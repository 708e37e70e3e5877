// Package markdown writes what Intake says on GitHub.
//
// It promises that text from outside stays inside code spans and fences that it
// cannot close, so it mentions nobody and links nothing, and that every body
// fits GitHub's limit and ends with a hidden marker that names it.
package markdown

import (
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
)

// span quotes text on one line, in at most limit bytes plus its delimiters.
func span(text string, limit int) string {
	text = clip(strings.Join(strings.Fields(printable(clip(text, 2*limit))), " "), limit)
	if text == "" {
		return ""
	}
	ticks := strings.Repeat("`", longestTicks(text)+1)
	if len(ticks) > 1 {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

// fence quotes text as a block, in at most limit bytes plus its delimiters.
func fence(text string, limit int) string {
	text = clip(strings.Trim(printable(clip(text, 2*limit)), "\n"), limit)
	ticks := strings.Repeat("`", max(3, longestTicks(text)+1))
	return ticks + "text\n" + text + "\n" + ticks
}

// maxTicks bounds a run of backticks, since GitHub's parser takes no delimiter longer than 80.
const maxTicks = 16

// printable drops control characters and breaks up overlong runs of backticks.
func printable(text string) string {
	var out strings.Builder
	run := 0
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		switch {
		case r == '\r':
			r = '\n'
		case r != '\n' && r != '\t' && unicode.IsControl(r):
			continue
		}
		if run++; r != '`' {
			run = 0
		} else if run > maxTicks {
			out.WriteByte(' ')
			run = 1
		}
		out.WriteRune(r)
	}
	return out.String()
}

func longestTicks(text string) int {
	longest := 0
	for strings.Contains(text, strings.Repeat("`", longest+1)) {
		longest++
	}
	return longest
}

func clip(s string, limit int) string {
	if len(s) <= limit {
		return s
	}
	return text.Clip(s, limit-len("…")) + "…"
}

// link points to an address that a source supplied. Anything but a plain web address gives "".
func link(label, address string) string {
	web := strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
	odd := func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("<>`\\()[]\"@", r) }
	if !web || len(address) > 500 || strings.ContainsFunc(address, odd) {
		return ""
	}
	return "[" + label + "](" + address + ")"
}

// paragraphs joins the parts that are not empty.
func paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

func folded(summary, content string) string {
	return "<details><summary>" + summary + "</summary>\n\n" + content + "\n\n</details>"
}

// finish is the last step for every title and body that quotes input, before its marker is added.
func (to Audience) finish(s string) string {
	if !to.Public {
		return s
	}
	return text.MaskPersonal(s)
}
