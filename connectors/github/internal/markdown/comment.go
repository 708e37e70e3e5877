package markdown

import (
	"cmp"
	"strings"

	"intake/connectors/github/settings"
	"intake/internal/engine/comment"
	"intake/internal/wire"
)

// Limits in bytes. Together they keep a body under 60,000.
const (
	maxName  = 100
	maxLine  = 1000
	maxBlock = 20_000
	maxQuote = 25_000
)

// Audience is who can read the place that is written to.
type Audience struct {
	Public bool
	// Repo is the repository's name, and RepoURL its page.
	Repo, RepoURL string
	// Standalone is set when no running Intake would read a command or an answer.
	Standalone bool
}

// WithholdsDraft reports whether an item's draft may come from files that the readers cannot see.
// Any part of a draft can name or depend on them, so all of it is left out.
func (to Audience) WithholdsDraft(in *wire.Intake) bool {
	ownPublicFiles := in.Source == settings.Name && !in.Private
	return to.Public && settings.IsRepo(in.Project) && !strings.EqualFold(in.Project, to.Repo) && !ownPublicFiles
}

// Comment is Intake's one comment on an issue.
func Comment(in *wire.Intake, content comment.Content, wording *comment.Template, to Audience) string {
	marker := Marker{Kind: KindComment}.String()
	if to.WithholdsDraft(in) && !content.Withheld {
		return paragraphs(verdict(in)+".", to.finish(duplicates(in, to)), marker)
	}
	place := comment.Place{Markup: to, Listening: !to.Standalone, Repo: to.Repo, RepoURL: to.RepoURL}
	var said []string
	size := 0
	// A cut within a paragraph could open a code span, so whole ones are left out.
	for _, paragraph := range wording.Render(in, content, place) {
		if size += len(paragraph) + len("\n\n"); size <= maxQuote {
			said = append(said, paragraph)
		}
	}
	if !content.Withheld {
		said = append(said, foldedBlock(in.Block()))
	}
	return to.finish(paragraphs(said...)) + "\n\n" + marker
}

// Answer replies to the comment whose id is asked.
func Answer(in *wire.Intake, text, asked string, to Audience) string {
	marker := Marker{Kind: KindAnswer, Key: AnswerKey(asked, text)}.String()
	switch {
	case comment.Of(in, comment.Setting{Public: to.Public}).Vulnerability:
		return paragraphs("**Intake:** noted. "+privateReporting(to), marker)
	case to.Public && in.Sensitive, to.WithholdsDraft(in):
		return paragraphs("**Intake:** noted.", marker)
	case strings.Contains(strings.TrimSpace(text), "\n") || len(text) > maxLine:
		return paragraphs("**Intake:**", to.finish(fence(text, maxBlock)), marker)
	}
	return paragraphs("**Intake:** "+to.finish(to.Prose(text, maxLine)), marker)
}

// Say is an Answer, or a triager's question to the item's author.
func Say(a *wire.Action, wording *comment.Template, to Audience) string {
	switch {
	case a.Neutral:
		return Answer(new(wire.Intake), a.Text, a.Answers, to)
	case a.Inquiry == nil, to.Public && a.Intake.Sensitive:
		return Answer(&a.Intake, a.Text, a.Answers, to)
	}
	words := wording.Inquiry(a.Intake.Author, a.Inquiry, comment.Place{Markup: to, Listening: true})
	return paragraphs(to.finish(words), Marker{Kind: KindAnswer, Key: AnswerKey(a.Answers, a.Text)}.String())
}

// AnswerKey is the Key in an Answer's marker.
func AnswerKey(asked, text string) string { return Digest(cmp.Or(asked, text)) }

func verdict(in *wire.Intake) string {
	line := "**Intake: " + in.Type.Title() + "**"
	switch {
	case in.DecidedBy == wire.ByPerson:
		line += " (chosen by a person)"
	case !in.Sure:
		line += " (not sure)"
	}
	return line
}

// duplicates is the part of a comment that holds nothing of the draft.
func duplicates(in *wire.Intake, to Audience) string {
	return comment.BuiltIn().Duplicates(comment.Of(in, comment.Setting{Public: to.Public}), comment.Place{Markup: to, Repo: to.Repo})
}

func foldedBlock(block string) string { return folded("The Intake block", fence(block, maxBlock)) }
