package markdown

import (
	"cmp"
	"fmt"
	"strings"

	"intake/connectors/github/settings"
	"intake/internal/wire"
)

// Limits in bytes. Together they keep a body under 60,000.
const (
	maxName  = 100
	maxLine  = 1000
	maxBlock = 20_000
	maxQuote = 25_000
	maxLinks = 5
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
func Comment(in *wire.Intake, to Audience) string {
	marker := Marker{Kind: KindComment}.String()
	if to.Public && in.Sensitive {
		return paragraphs(privateReporting(to), marker)
	}
	if to.WithholdsDraft(in) {
		return paragraphs(verdict(in)+".", related(in, to), marker)
	}
	lead := summary(in) + " Wrong? A maintainer can change the label"
	if !to.Standalone {
		lead += ", or comment `/intake this is a …`"
	}
	return paragraphs(to.finish(paragraphs(lead+".", formNote(in), question(in, to), related(in, to), block(in))), marker)
}

// Answer replies to the comment whose id is asked.
func Answer(in *wire.Intake, text, asked string, to Audience) string {
	marker := Marker{Kind: KindAnswer, Key: AnswerKey(asked, text)}.String()
	switch {
	case to.Public && in.Sensitive:
		return paragraphs("**Intake:** noted. "+privateReporting(to), marker)
	case to.WithholdsDraft(in):
		return paragraphs("**Intake:** noted.", marker)
	case strings.Contains(strings.TrimSpace(text), "\n") || len(text) > maxLine:
		return paragraphs("**Intake:**", to.finish(fence(text, maxBlock)), marker)
	}
	return paragraphs("**Intake:** "+to.finish(span(text, maxLine)), marker)
}

// AnswerKey is the Key in an Answer's marker.
func AnswerKey(asked, text string) string { return Digest(cmp.Or(asked, text)) }

func privateReporting(to Audience) string {
	const page = "Security page"
	return "If this is about a security vulnerability, please keep the details out of this public issue and report it privately, " +
		"as the repository's " + cmp.Or(link(page, to.RepoURL+"/security"), page) + " describes."
}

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

func summary(in *wire.Intake) string {
	line := verdict(in)
	if in.Profile != "" {
		line += ", profile " + span(in.Profile, maxName)
	}
	if in.Route != "" {
		line += ", next step " + span(in.Route, maxName)
	}
	return line + "."
}

func formNote(in *wire.Intake) string {
	if in.FormType == "" || in.FormType == in.Type {
		return ""
	}
	return fmt.Sprintf("It was filed as %s, and that label stays, but it reads as %s.", in.FormType.Title(), in.Type.Title())
}

func question(in *wire.Intake, to Audience) string {
	asked := "**One question for the author:** " + span(in.Details.Question, maxLine)
	switch {
	case in.Details.Spec != "":
		return "**Spec:** " + span(in.Details.Spec, 2*maxLine)
	case in.Details.Question == "":
		return ""
	case to.Standalone:
		return asked
	}
	return asked + "\nAnswer in a comment, and Intake will draft a spec here."
}

func related(in *wire.Intake, to Audience) string {
	var opened, duplicates, lines []string
	for _, l := range in.Links {
		// A link doesn't say whether its repository is private.
		if name := span(fmt.Sprintf("%s#%d", l.Repo, l.Number), maxName); !to.Public && len(opened) < maxLinks {
			opened = append(opened, cmp.Or(link(name, l.URL), name))
		}
	}
	for _, d := range in.Duplicates {
		if d.Likely && (!d.Private || !to.Public) && len(duplicates) < maxLinks {
			name := span(duplicateName(d), maxName)
			duplicates = append(duplicates, cmp.Or(link(name, d.URL), name))
		}
	}
	if len(opened) > 0 {
		lines = append(lines, "Tracked in "+strings.Join(opened, ", ")+".")
	}
	if len(duplicates) > 0 {
		lines = append(lines, "Possibly the same as "+strings.Join(duplicates, ", ")+".")
	}
	return strings.Join(lines, "\n")
}

func duplicateName(d wire.Duplicate) string {
	if _, number, ok := strings.Cut(d.URL, "/issues/"); ok && d.Source == settings.Name {
		return d.Project + "#" + number
	}
	return cmp.Or(strings.TrimSpace(d.Source+" "+d.Project), d.ID)
}

func block(in *wire.Intake) string {
	// What may be shown of other items is decided by related alone.
	alone := *in
	alone.Duplicates, alone.Links = nil, nil
	return folded("The Intake block", fence(alone.Block(), maxBlock))
}
