package markdown

import (
	"cmp"
	"fmt"
	"strings"

	"intake/connectors/github/settings"
	"intake/internal/wire"
)

// This file holds the first release's wording, whose records have only a digest of the text.
// It is never written: it tells whether such a text is still true of its item. Do not change it.

// FirstComment is the comment that the first release wrote, or "" if that may not stay.
func FirstComment(in *wire.Intake, to Audience) string {
	marker := Marker{Kind: KindComment}.String()
	if to.Public && in.Sensitive {
		return paragraphs(privateReporting(to), marker)
	}
	if to.WithholdsDraft(in) {
		return ""
	}
	lead := firstSummary(in) + " Wrong? A maintainer can change the label"
	if !to.Standalone {
		lead += ", or comment `/intake this is a …`"
	}
	var formNote string
	if in.FormType != "" && in.FormType != in.Type {
		formNote = fmt.Sprintf("It was filed as %s, and that label stays, but it reads as %s.", in.FormType.Title(), in.Type.Title())
	}
	return paragraphs(lead+".", formNote, firstQuestion(in, to), firstRelated(in, in.Links, to), foldedBlock(in.FirstBlock()), marker)
}

// FirstIssue is the body of the issue that the first release opened, or "" if that may not stay.
func FirstIssue(in *wire.Intake, to Audience) string {
	if in.State == wire.Deleted || to.Public && in.Sensitive || to.WithholdsDraft(in) {
		return ""
	}
	body := paragraphs(firstSummary(in), origin(in), fence(paragraphs(in.Title, in.Body), maxQuote), firstRelated(in, nil, to), foldedBlock(in.FirstBlock()))
	return paragraphs(body, Marker{KindIssue, IssueKey(in), Digest(literalTitle(in)), Digest(body)}.String())
}

func privateReporting(to Audience) string {
	return "If this is about a security vulnerability, please keep the details out of this public issue and report it privately, " +
		"as the repository's " + to.Link("Security page", to.RepoURL+"/security") + " describes."
}

func firstSummary(in *wire.Intake) string {
	line := verdict(in)
	if in.Profile != "" {
		line += ", profile " + span(in.Profile, maxName)
	}
	if in.Route != "" {
		line += ", next step " + span(in.Route, maxName)
	}
	return line + "."
}

func firstQuestion(in *wire.Intake, to Audience) string {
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

func firstRelated(in *wire.Intake, links []wire.Link, to Audience) string {
	const maxLinks = 5
	var opened, duplicates, lines []string
	for _, l := range links {
		if !to.Public && len(opened) < maxLinks {
			opened = append(opened, to.Link(span(fmt.Sprintf("%s#%d", l.Repo, l.Number), maxName), l.URL))
		}
	}
	for _, d := range in.Duplicates {
		name := cmp.Or(strings.TrimSpace(d.Source+" "+d.Project), d.ID)
		if _, number, ok := strings.Cut(d.URL, "/issues/"); ok && d.Source == settings.Name {
			name = d.Project + "#" + number
		}
		if d.Likely && (d.IsPublic() || !to.Public) && len(duplicates) < maxLinks {
			duplicates = append(duplicates, to.Link(span(name, maxName), d.URL))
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
