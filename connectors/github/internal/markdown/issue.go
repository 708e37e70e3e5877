package markdown

import (
	"cmp"
	"fmt"
	"strings"

	"intake/internal/engine/chat"
	"intake/internal/wire"
)

// maxTitle leaves room for a code span's delimiters within GitHub's 256 characters.
const maxTitle = 200

// IssueKey is the Key in the marker of the issue opened for an item.
func IssueKey(in *wire.Intake) string { return wire.Hash(in.Source, in.ID) }

// Issue is the issue that Intake opens for an item from elsewhere.
func Issue(in *wire.Intake, to Audience, thread ...wire.Remark) (title, body string) {
	switch {
	case in.State == wire.Deleted:
		title, body = "A report that was deleted", "The report that this issue was opened for has been deleted at its source."
	case to.Public && in.Sensitive:
		title = "A report that needs a private look"
		body = paragraphs("Its text is withheld, because this repository is public.", origin(in))
	case to.WithholdsDraft(in), in.HasMoved():
		title = issueTitle(in)
		body = paragraphs(verdict(in)+".", origin(in), quoted(in, to))
	default:
		title = issueTitle(in)
		body = paragraphs(verdict(in)+".", origin(in), quoted(in, to), threadOf(thread, to), duplicates(in, to), foldedBlock(in.Block()))
	}
	title, body = to.finish(title), to.finish(body)
	return title, paragraphs(body, Marker{KindIssue, IssueKey(in), Digest(title), Digest(body)}.String())
}

func issueTitle(in *wire.Intake) string {
	if in.Title == "" {
		if point := chat.Title(in.Body, in.Type); point != "" {
			return inertTitle(point)
		}
	}
	return literalTitle(in)
}

// literalTitle is the item's title, or else its first line.
func literalTitle(in *wire.Intake) string {
	firstLine, _, _ := strings.Cut(strings.TrimSpace(in.Body), "\n")
	return inertTitle(cmp.Or(in.Title, firstLine))
}

func inertTitle(words string) string {
	title := clip(strings.Join(strings.Fields(printable(words)), " "), maxTitle)
	if strings.ContainsAny(title, "@#`<[") || strings.Contains(title, "://") || strings.Contains(strings.ToLower(title), "gh-") {
		return span(title, maxTitle)
	}
	return cmp.Or(title, "A report without a title")
}

func origin(in *wire.Intake) string {
	source := span(in.Sender(), maxName)
	facts := []string{"From " + cmp.Or(link(source, in.URL), source)}
	if in.Severity != "" {
		facts = append(facts, "severity "+span(in.Severity, maxName))
	}
	if in.Count > 1 {
		facts = append(facts, fmt.Sprintf("seen %d times", in.Count))
	}
	if ended := in.State == wire.Resolved || in.State == wire.Closed; ended && in.Incident == nil {
		facts = append(facts, "now **"+string(in.State)+"** there")
	}
	return strings.Join(facts, ", ") + "."
}
