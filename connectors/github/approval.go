package github

import (
	"context"
	"slices"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/internal/text"
	"intake/internal/wire"
)

// trustQuestion is what an item's approval needs to know of people's rights.
type trustQuestion struct {
	// Association is how the item's author stands to the repository.
	Association string `json:"association,omitempty"`
	// Editor is who made the edit that the Event is news of, if it is.
	Editor *api.User `json:"editor,omitempty"`
	// Labeled is the adding of the approval label.
	Labeled *timeline.Change `json:"labeled,omitempty"`
	Issue   timeline.Issue   `json:"issue,omitzero"`
}

// isInsider is the best guess at a person's right to triage, for when GitHub does not say.
func isInsider(association string) bool {
	return slices.Contains([]string{"OWNER", "MEMBER", "COLLABORATOR"}, association)
}

// checksRights reports whether anything depends on approval, and so whether it is worth a request per author.
func (c *Connector) checksRights() bool { return c.deps.UsesApproval || c.cfg.ApprovalLabel != "" }

// trustQuestionOf is nil for a webhook about an issue that can change nothing of its approval.
func (c *Connector) trustQuestionOf(p *issuePayload, change timeline.Change) *trustQuestion {
	question := &trustQuestion{Association: p.Issue.AuthorAssociation}
	switch {
	case p.Action == "edited":
		question.Editor = &p.Sender
	case p.Action == "labeled" && c.cfg.ApprovalLabel != "" && strings.EqualFold(change.Label, c.cfg.ApprovalLabel):
		question.Labeled, question.Issue = &change, timeline.Of(p.Issue)
	case p.Action != "opened" && p.Action != "reopened":
		return nil
	}
	return question
}

// guessTrust answers a delivery's question from its payload alone.
func (d *delivery) guessTrust() {
	event, question := &d.Event, d.Trust
	d.Trust, event.Origin.ByTriager = nil, isInsider(question.Association) && !event.Origin.Bot
	if question.Editor != nil && question.Editor.Login == event.Author {
		event.Origin.Change.Editor = editorOf(event.Origin.ByTriager)
	}
}

func editorOf(mayTriage bool) wire.Editor {
	if mayTriage {
		return wire.Triager
	}
	return wire.Outsider
}

// addTrust says in an Event whether a triager wrote, edited or approved its item.
func (c *Connector) addTrust(ctx context.Context, event *wire.Event, question *trustQuestion) error {
	if err := c.addAuthorRights(ctx, event, question.Association); err != nil {
		return err
	}
	switch editor := question.Editor; {
	case question.Labeled != nil:
		return c.addApproval(ctx, event, question.Issue, question.Labeled)
	case editor == nil:
	case editor.Login == event.Author || editor.IsBot():
		event.Origin.Change.Editor = editorOf(event.Origin.ByTriager && !editor.IsBot())
	default:
		right, err := c.rightOf(ctx, event.Project, editor.Login)
		event.Origin.Change.Editor = editorOf(right == granted)
		return err
	}
	return nil
}

// addAuthorRights never vouches for a bot, which may repeat anyone's words.
func (c *Connector) addAuthorRights(ctx context.Context, event *wire.Event, association string) (err error) {
	if event.Origin.Bot {
		return nil
	}
	right := untold
	if c.checksRights() {
		right, err = c.rightOf(ctx, event.Project, event.Author)
	}
	event.Origin.ByTriager = err == nil && (right == granted || right == untold && isInsider(association))
	return err
}

// addApproval adds the approval that the label stands for, if a triager put it on. A form, a bot and Intake itself approve nothing.
func (c *Connector) addApproval(ctx context.Context, event *wire.Event, issue timeline.Issue, announced *timeline.Change) error {
	label := c.cfg.ApprovalLabel
	if label == "" || !text.ContainsFold(event.Labels, label) {
		return nil
	}
	line, err := c.timelineOf(ctx, event, issue, announced)
	if err != nil {
		return err
	}
	step := line.AddedBy(label)
	if step.Who != timeline.Person {
		return nil
	}
	right, err := c.rightOf(ctx, event.Project, step.Actor)
	// Where GitHub won't say, its own rule stands in: only triagers can label another's issue.
	if mayTriage := right == granted || right == untold && !strings.EqualFold(step.Actor, event.Author); !mayTriage || err != nil {
		return err
	}
	if event.Update == nil {
		event.Update = &wire.Update{}
	}
	event.Update.Approval = &wire.Approval{By: step.Actor, At: step.At, Label: label}
	return nil
}

// tellsOfTrust reports whether an Event has anything to add to the copy that went ahead of its look-up.
func tellsOfTrust(event *wire.Event) bool {
	return event.Origin.ByTriager || event.Origin.Change.Editor != "" || event.Update != nil
}
