package e2e

import (
	"strings"
	"testing"

	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

const refundsPage = "# Payments\n\n## Refunds\n\nTo refund an order, open it and choose Refund. Ask @acme/billing or <!channel> about #12.\n\n" +
	"## Currencies\n\nPrices are in euros.\n"

func isAnswered(in wire.Intake) bool { return len(in.Answers) > 0 }

func TestAQuestionIsAnsweredFromTheDocs(t *testing.T) {
	t.Parallel()
	const question = "How do I refund an order?"
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Files: map[string]string{"docs/payments.md": refundsPage}})
	w.start(asking.With(settings{
		"github": settings{"repos": []string{repo}},
		"slack":  settings{"channels": []settings{{"id": channel, "project": repo}}},
	}))

	issue := w.hook(w.github.Open(repo, "reporter", question, "A customer sent a parcel back."))
	link := w.Latest(issue.ID, isAnswered).Answers[0].URL
	w.Settle()
	mustHold(t, link, "/acme/shop/blob/", "/docs/payments.md#refunds")
	mustHold(t, w.expectIssue(issue.Number, 1, "question").Comments[0].Body,
		"**The docs may answer this:** [Refunds]("+link+"), in `docs/payments.md`.\n> To refund an order, open it and choose Refund. Ask `@acme/billing` or `<!channel>` about `#12`.")

	thread := w.say(w.slack.Say(channel, "U1", question))
	replies := w.slack.Replies(channel, thread.TS)
	if len(replies) != 1 || strings.Contains(replies[0].Shown(), "[Intake]\n") || strings.Contains(replies[0].Shown(), "<!channel>") {
		t.Fatalf("a one-line question got %+v", replies)
	}
	mustHold(t, replies[0].Shown(), "<"+link+"|Refunds>", "\n> To refund an order")

	w.slack.Guest("U2")
	for user, said := range map[string]string{"U1": "How do I book a meeting room?", "U2": question} {
		if replies := w.slack.Replies(channel, w.say(w.slack.Say(channel, user, said)).TS); len(replies) > 0 {
			t.Errorf("%s asked %q, and got %+v", user, said, replies)
		}
	}
}
