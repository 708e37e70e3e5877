package chat

import (
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
)

// Adds reports whether a reply in a thread adds to what is asked for or known. A vote, thanks and a nudge do not.
func Adds(reply string) bool {
	reply = text.Clip(reply, maxBytes)
	said := text.OneLine(plain(reply))
	onlyEmoji := said == "" && !strings.Contains(reply, "://")
	if onlyEmoji || patterns().courtesy.MatchString(said) {
		return false
	}
	// To lose a requirement is worse than to keep a remark.
	return patterns().requirement.MatchString(said) || report.Answers(reply)
}
