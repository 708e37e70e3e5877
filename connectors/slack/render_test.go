package slack

import (
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"pgregory.net/rapid"

	"intake/internal/engine/comment"
	"intake/internal/testkit"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

// awkward is text made of what Slack acts on, at times far past its limits.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{
		"<!channel>", "<@U0ANA>", "@everyone", "@Here", "@", "ana", "<", ">", "&", "&amp;", ";", "|", "`", "```", "*", " ", "\n", "😀", "é",
		"<https://a.example|b>",
	}), 0, 8).Draw(t, "pieces")
	return strings.Repeat(strings.Join(pieces, ""), rapid.SampledFrom([]int{1, 1, 40, 700}).Draw(t, "times"))
})

func TestEscape(t *testing.T) {
	equal(t, escape("a < b", 8), "a &lt; b")
	equal(t, escape("a < b", 5), "a …")
	equal(t, escape("@hereafter", 7), "@"+invisible+"here…")
	testkit.Property(t, func(t *rapid.T) {
		limit := rapid.IntRange(1, 200).Draw(t, "limit")
		got := escape(awkward.Draw(t, "text"), limit)
		bare := strings.NewReplacer("&amp;", "", "&lt;", "", "&gt;", "").Replace(got)
		if len(utf16.Encode([]rune(got))) > limit || !utf8.ValidString(got) || strings.ContainsAny(bare, "<>&") || strings.Contains(got, "``") {
			t.Fatalf("got %q", got)
		}
	})
}

func TestNoInputPingsOrBreaksALimit(t *testing.T) {
	fake := slackfake.New(t)
	c := connect(t, configFor(fake), nil, nil)
	testkit.Property(t, func(t *rapid.T) {
		text := func() string { return awkward.Draw(t, "text") }
		a := post()
		a.Kind = rapid.SampledFrom([]wire.Verb{wire.Post, wire.Reply, wire.Say}).Draw(t, "verb").On(connectorName)
		a.Place.Thread, a.Text = "1.1", "a"+text()
		in := &a.Intake
		in.Sure = rapid.Bool().Draw(t, "sure")
		in.Title, in.Body, in.Project, in.Source, in.Severity = text(), text(), text(), text(), text()
		in.Route, in.Profile, in.URL = text(), text(), "https://a.example/"+text()
		in.ACCandidates, in.Details.Question = []string{text()}, text()
		for range 5 {
			in.Links = append(in.Links, wire.Link{Repo: in.Project, URL: in.URL})
			in.Duplicates = append(in.Duplicates, wire.Duplicate{Title: text(), Source: in.Source, URL: in.URL, Likely: true})
		}
		content := render(a, comment.Of(in, comment.Setting{}), comment.BuiltIn(), markOf(a))
		if a.Kind.Verb() == wire.Say {
			content = renderAnswer(a.Text, markOf(a))
		}
		if _, _, err := c.api.PostMessage(bugs, content.options()...); err != nil || len(fake.Violations()) > 0 {
			t.Fatal(err, fake.Violations())
		}
	})
}

func TestWhatAMessageSays(t *testing.T) {
	fake := slackfake.New(t)
	c := connect(t, configFor(fake), nil, nil)
	shown := func(a *wire.Action) string {
		must(t, c.Apply(t.Context(), a, new(wire.Written), noSave))
		writes := fake.Writes()
		text, block, _ := strings.Cut(writes[len(writes)-1].Message.Shown(), "```\n")
		equal(t, block, a.Intake.Block()+fence)
		return text
	}

	a := post()
	a.Intake.Count, a.Intake.State = 12, wire.Resolved
	a.Intake.Links = []wire.Link{{Repo: "acme/shop", Number: 7, URL: "https://git.example/7"}}
	a.Intake.Duplicates = []wire.Duplicate{{Source: "alerts", URL: "https://ops.example/1", Likely: true}, {URL: "https://ops.example/2"}}
	equal(t, shown(a), `*<https://git.example/1|Checkout fails>*
*This may be the same as* <https://ops.example/1|an earlier item from alerts>.

Tracked in <https://git.example/7|acme/shop#7>.

Intake read this as a bug report. You can choose another type below.
State: resolved · From github · acme/shop · Seen 12 times
`)

	a = reply(fake.Say(bugs, ana, "Dark mode?"))
	a.Intake.Verdict = wire.Verdict{Type: wire.Idea, Confidence: 0.55}
	a.Intake.Route, a.Intake.Details.Question = "Explorer", "Which pages?"
	const footer = "\n\nIntake is not sure what kind of message this is; it may be a feature request. You can choose the type below.\n"
	equal(t, shown(a), "Thanks for the idea. *One question:* Which pages? You can answer in this thread."+footer)
	a.Intake.Details.Spec = "Add dark mode to the admin pages."
	equal(t, shown(a), "*As Intake understands it:* Add dark mode to the admin pages."+footer)
}
