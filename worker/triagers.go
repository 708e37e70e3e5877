package worker

import (
	"fmt"
	"slices"
	"strings"

	"intake/internal/engine/detect"
	"intake/internal/text"
	"intake/internal/wire"
)

var (
	listSeparator = text.LazyRegexp(`\s*,\s*(?:and\s+)?|\s+(?:and|&)\s+`)
	quotedName    = text.LazyRegexp("\"([^\"]+)\"|“([^”]+)”|`([^`]+)`")
)

// isTriage reports whether a command is one that makes a Decision from its arguments.
func (c *command) isTriage() bool { return c.is("label", "unlabel", "priority", "assign", "ask") }

// readDecision turns a triager's command into a Decision, or says why it cannot be carried out.
func (j *job) readDecision(comment *wire.Comment, c *command, place wire.Place) (_ *wire.Decision, refusal string) {
	d := &wire.Decision{ID: comment.ID, By: comment.Author}
	switch *c.Intent {
	case "label":
		d.AddLabels = labelNames(c.slot("labels"))
	case "unlabel":
		d.RemoveLabels = labelNames(c.slot("labels"))
	case "priority":
		d.Priority = c.slot("level")
	case "assign":
		d.Assignee, refusal = j.readAssignee(c.slot("person"), comment, place)
	case "ask":
		d.Ask = true
		d.Parts, refusal = j.readParts(c)
	}
	if issue := j.issuePlace(); !d.Ask && !issue.IsItem() {
		return nil, `This has no issue yet. Say "file this in OWNER/REPO" first.`
	} else if policy := j.Config.Policy(issue); !d.Ask && (!policy.Listed || !policy.Write) && issue != place {
		return nil, fmt.Sprintf("Writing to %s is off; see %s.write.", issue.Repo, issue.Connector)
	}
	if err := d.Check(); err != nil {
		refusal = "I cannot do that: " + err.Error() + "."
	}
	if refusal != "" {
		return nil, refusal
	}
	return d, ""
}

// labelNames splits a list at its quotes, or else its commas. An "and" may be part of a name, which only the tracker can tell.
func labelNames(list string) (names []string) {
	for _, quoted := range quotedName().FindAllStringSubmatch(list, -1) {
		names = append(names, strings.Join(quoted[1:], ""))
	}
	for name := range strings.SplitSeq(quotedName().ReplaceAllString(list, ","), ",") {
		name = strings.TrimPrefix(strings.Trim(name, " '\"`“”")+" ", "and ")
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// readAssignee gives a login in the tracker. A chat's names for people mean nothing there.
func (j *job) readAssignee(person string, comment *wire.Comment, place wire.Place) (login, refusal string) {
	isSelf := text.ContainsFold([]string{"me", "myself"}, person)
	switch {
	case !j.Config.IsIssue(place) && (isSelf || strings.HasPrefix(person, "@")):
		return "", fmt.Sprintf(`I need the %s login, without an @, as in "assign octocat".`, j.Config.Sources.Tracker().Title)
	case isSelf:
		return comment.Author, ""
	}
	return strings.TrimPrefix(person, "@"), ""
}

// readParts gives the parts of a report that a command names. Without any, it asks for whatever is missing.
func (j *job) readParts(c *command) (parts []string, refusal string) {
	if c.slot("what") == "" {
		return nil, ""
	}
	for _, words := range listSeparator().Split(c.slot("what"), len(wire.ReportParts)+1) {
		// A slot holds one value, so each thing that is asked for is read by itself.
		one, _ := j.Engine.Packs()[c.pack].Fill(*c.Intent, nil, words, detect.Options{})
		switch part := detect.Show(one.Slots["part"]); {
		case part == "":
			return nil, "I can ask only for the steps, the version, what happened and what was expected."
		case slices.Contains(wire.ReportParts, part) && !slices.Contains(parts, part):
			parts = append(parts, part)
		}
	}
	return parts, ""
}

// pointToHelp is the answer to a command that was not understood.
func (j *job) pointToHelp(place wire.Place) string {
	if j.Config.IsIssue(place) {
		return `I did not understand that. "/intake help" lists what I can do.`
	}
	return `I did not understand that. Mention me with "help" for what I can do.`
}
