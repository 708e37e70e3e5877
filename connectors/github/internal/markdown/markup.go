package markdown

import (
	"cmp"
	"strings"

	"intake/internal/text"
)

var (
	// A word runs on through the spaces of a code span.
	word = text.LazyRegexp("(?:`[^`]+`|\\S)+")
	// GitHub makes nothing of letters, or of a short number. It links "GH-1" and a commit's hash, which mix the two.
	inertWord = text.LazyRegexp(`^(?:\pL+(?:['’/-]\pL+)*|\d{1,6}(?:[.,]\d{1,6})*%?|[-–—/+&→]|e\.g|i\.e|)$`)
)

// Prose reads as a sentence: only the words that GitHub might act on go into code spans.
func (to Audience) Prose(s string, limit int) string {
	s = clip(strings.Join(strings.Fields(printable(to.finish(clip(s, 2*limit)))), " "), limit)
	s = word().ReplaceAllStringFunc(s, func(w string) string {
		opened := strings.TrimLeft(w, `“"‘'(`)
		core := strings.TrimRight(opened, `”"’'.,;:?!…`)
		if !strings.Contains(core, "(") {
			core = strings.TrimRight(core, `”"’').,;:?!…`)
		}
		if inertWord().MatchString(core) {
			return w
		}
		return w[:len(w)-len(opened)] + span(strings.ReplaceAll(core, "`", ""), limit) + opened[len(core):]
	})
	// Neighbouring spans read better as one.
	return strings.ReplaceAll(s, "` `", " ")
}

// Code quotes text in a code span.
func (Audience) Code(s string, limit int) string { return span(s, limit) }

// Bold stresses text that is already inert.
func (Audience) Bold(inert string) string { return "**" + inert + "**" }

// Link is the label alone if the address is not a plain web address.
func (Audience) Link(label, address string) string { return cmp.Or(link(label, address), label) }

// Bullet starts a list's item.
func (Audience) Bullet() string { return "-" }
