package slack

import (
	"strings"

	"github.com/slack-go/slack"

	"intake/internal/connector"
	"intake/internal/engine/comment"
	"intake/internal/wire"
)

// Preview implements connector.Previewer.
func (c *Connector) Preview(a *wire.Action, written wire.Written) connector.Preview {
	exists := written.Message != ""
	switch unwanted := a.Intake.State == wire.Deleted || a.IsSkipped(); {
	case a.Kind.Verb() == wire.Say:
		return connector.Preview{Text: renderSay(a, c.deps.Wording, markOf(a)).text()}
	case written.Digest == wire.DeletedDigest, !exists && (unwanted || !a.Create):
		return connector.Preview{}
	case unwanted:
		return connector.Preview{Steps: []string{"delete Intake's message"}}
	}
	said := comment.Of(&a.Intake, comment.SettingOf(a, &written, false))
	return connector.Preview{
		Text: render(a, said, c.deps.Wording, markOf(a)).text(), Edits: exists, Unchanged: exists && written.Says(fingerprint(a, said)),
	}
}

// text is the message's mrkdwn, without its buttons.
func (c *content) text() string {
	var parts []string
	for _, block := range c.blocks {
		switch block := block.(type) {
		case *slack.SectionBlock:
			parts = append(parts, block.Text.Text)
		case *slack.ContextBlock:
			if note, ok := block.ContextElements.Elements[0].(*slack.TextBlockObject); ok {
				parts = append(parts, note.Text)
			}
		}
	}
	return strings.Join(parts, "\n\n")
}
