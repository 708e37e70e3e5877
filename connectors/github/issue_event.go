package github

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/markdown"
	"intake/internal/wire"
)

const commandWord = "/intake"

// itemID prefers the node id, which survives a repository's renaming.
func itemID(nodeID, fallback string) string { return connectorName + ":" + cmp.Or(nodeID, fallback) }

func issueID(repo string, issue *api.Issue) string {
	return itemID(issue.NodeID, fmt.Sprintf("%s#%d", strings.ToLower(repo), issue.Number))
}

// knownPublic and knownPrivate are both false when GitHub does not say, so that each caller errs on its safe side.
func knownPublic(repo api.Repo) bool {
	return !knownPrivate(repo) && (repo.Private != nil || repo.Visibility == "public")
}

func knownPrivate(repo api.Repo) bool {
	return repo.Private != nil && *repo.Private || repo.Visibility == "private" || repo.Visibility == "internal"
}

func issueEvent(repo api.Repo, issue *api.Issue) wire.Event {
	event := wire.Event{
		ID:        issueID(repo.FullName, issue),
		Source:    connectorName,
		Project:   repo.FullName,
		URL:       issue.HTMLURL,
		Author:    issue.User.Login,
		Title:     issue.Title,
		Body:      issue.Body,
		UpdatedAt: issue.UpdatedAt,
		Labels:    issue.LabelNames(),
		Private:   new(!knownPublic(repo)),
		State:     wire.Open,
		Origin: wire.Origin{
			Place:     wire.Place{Connector: connectorName, Repo: repo.FullName, Number: issue.Number},
			CreatedAt: issue.CreatedAt,
			Bot:       issue.User.IsBot(),
			Issue:     issueFacts(issue),
		},
	}
	if issue.IsClosed() {
		event.State = wire.Closed
	}
	return event
}

func issueFacts(issue *api.Issue) *wire.IssueFacts {
	facts := &wire.IssueFacts{Number: issue.Number, CreatedAt: issue.CreatedAt, Type: issue.Type.Name}
	switch reason := wire.Resolution(issue.StateReason); reason {
	case wire.Completed, wire.NotPlanned, wire.Duplicated:
		facts.Resolution = reason
	}
	for _, user := range issue.Assignees {
		facts.Assignees = append(facts.Assignees, user.Login)
	}
	return facts
}

// withoutText is the news that an item has ended.
func withoutText(event wire.Event, state wire.State) wire.Event {
	event.Title, event.Body, event.State = "", "", state
	return event
}

// personsComment is nil for what a bot wrote, and for what Intake wrote under a person's token.
func personsComment(comment *api.Comment) *wire.Comment {
	body := strings.TrimSpace(comment.Body)
	if body == "" || comment.User.IsBot() || markdown.MarkerIn(body).Kind != "" {
		return nil
	}
	said := &wire.Comment{
		ID:     strconv.FormatInt(comment.ID, 10),
		Author: comment.User.Login,
		Text:   body,
		At:     comment.CreatedAt,
	}
	if command, ok := cutCommand(body); ok {
		said.Text, said.Addressed = command, true
	}
	return said
}

// cutCommand finds the first line, outside code, that starts with /intake, and gives the rest of its paragraph.
func cutCommand(body string) (command string, ok bool) {
	var words []string
	fenced := false
	for line := range strings.Lines(body) {
		line = strings.TrimRight(line, " \t\r\n")
		switch {
		case ok && line == "":
			return strings.TrimSpace(strings.Join(words, " ")), true
		case ok:
			words = append(words, line)
		case strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~"):
			fenced = !fenced
		case !fenced && len(line) >= len(commandWord) && strings.EqualFold(line[:len(commandWord)], commandWord):
			rest := line[len(commandWord):]
			if command := strings.TrimLeft(rest, " \t:,"); rest == "" || command != rest {
				words, ok = append(words, command), true
			}
		}
	}
	return strings.TrimSpace(strings.Join(words, " ")), ok
}
