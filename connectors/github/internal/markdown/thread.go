package markdown

import (
	"strings"

	"intake/internal/wire"
)

// maxThread is how many bytes of an issue its item's thread may take.
const maxThread = 10_000

// threadOf lists what a thread added. A public issue gets none of it: allow_public covers a report, and not its readers' replies.
func threadOf(remarks []wire.Remark, to Audience) string {
	if len(remarks) == 0 || to.Public {
		return ""
	}
	parts, size := []string{"**Added in the thread**"}, 0
	for _, remark := range remarks {
		who := "Someone else:"
		if remark.ByAuthor {
			who = "The author:"
		}
		said := who + " " + to.Prose(remark.Text, 2*maxLine)
		if strings.Contains(remark.Text, "\n") {
			said = paragraphs(who, fence(remark.Text, 2*maxLine))
		}
		if size += len(said); size > maxThread {
			return paragraphs(append(parts, "The thread has more.")...)
		}
		parts = append(parts, said)
	}
	return paragraphs(parts...)
}
