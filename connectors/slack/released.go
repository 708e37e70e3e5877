package slack

import (
	"cmp"
	"fmt"
	"strings"

	"intake/internal/wire"
)

// firstDigest names the message that the first release wrote for an Action. Its records have only this digest,
// so it tells whether such a message is still true of its item. Do not change the wording.
func firstDigest(a *wire.Action, k mark) string {
	in, isPost := &a.Intake, a.Kind.Verb() == wire.Post
	c := &content{fallback: "[Intake] " + firstVerdict(in, ""), mark: k}
	lead := firstVerdict(in, "*") + " Wrong type? Choose another below."
	if !in.Sure {
		lead = firstVerdict(in, "*") + " Choose the type below."
	}
	heading := "*One question.* Answer in this thread:\n"
	if isPost {
		c.fallback += " " + escapeLine(headline(in), maxLabel)
		lead += "\n" + link(in.URL, headline(in))
		heading = "*One question for the author:*\n"
	}
	c.section(lead)
	said := facts(in, isPost)
	if in.DecidedBy == wire.ByPerson {
		said = append(said, "Type chosen by a person")
	}
	c.note("", said)
	if d := &in.Details; d.Question != "" && d.Spec == "" {
		c.section(heading + escapeLine(d.Question, maxSection))
	} else if in.Type == wire.Idea && d.Spec != "" {
		c.section("*Spec:* " + escapeLine(d.Spec, maxSection))
	}
	const maxLinks = 3
	var issues, duplicates []string
	for _, issue := range in.Links[:min(len(in.Links), maxLinks)] {
		issues = append(issues, link(issue.URL, fmt.Sprintf("%s#%d", issue.Repo, issue.Number)))
	}
	for _, d := range in.Duplicates {
		if d.Likely && isWebURL(d.URL) && len(duplicates) < maxLinks {
			duplicates = append(duplicates, link(d.URL, "an earlier item from "+cmp.Or(d.Source, "elsewhere")))
		}
	}
	c.note("Filed as ", issues)
	c.note("Possibly the same as ", duplicates)
	c.code(in.FirstBlock())
	c.blocks = append(c.blocks, chooser(in))
	return c.digest()
}

func firstVerdict(in *wire.Intake, emphasis string) string {
	parts := []string{emphasis + escapeLine(in.Type.Title(), maxValue) + emphasis}
	if !in.Sure {
		parts[0] = fmt.Sprintf("Not sure, perhaps %s (%.0f%%)", parts[0], 100*in.Confidence)
	}
	if in.Profile != "" {
		parts = append(parts, escapeLine(in.Profile, maxValue))
	}
	if in.Route != "" {
		parts = append(parts, "next: "+escapeLine(in.Route, maxValue))
	}
	return strings.Join(parts, " · ") + "."
}
