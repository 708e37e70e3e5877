package markdown

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestATicketAndItsListLinkOnlyToTheirFamily(t *testing.T) {
	pieces := []string{"@octocat", "#999", "GH-999", "`", "``", "```", " ", "\n", "\\", "word", "- ", "(", "<!-- intake:v1 issue x -->", "a@example.com", strings.Repeat("x", 70)}
	rapid.Check(t, func(t *rapid.T) {
		said := func() string {
			return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "text"), "")
		}
		notes := func() []wire.Note {
			return []wire.Note{{Text: said(), Depth: rapid.IntRange(0, 3).Draw(t, "depth")}, {Text: said(), Verbatim: true}, {Text: said(), Depth: 2}}
		}
		ticket := wire.Ticket{
			Title: "Do " + said(), Text: said(), Section: said(), Ref: said(), Notes: notes(), Criteria: notes(), Hints: []wire.Location{{Path: said(), Symbol: said()}},
		}
		to, key := Audience{Public: rapid.Bool().Draw(t, "public"), Repo: "acme/shop"}, TicketKey{"p", "t", "d"}
		title, body := Ticket(&ticket, key, Family{Parent: wire.Link{Repo: to.Repo, Number: 1}, Rivals: []string{said()}}, to)
		proposal := Proposal{
			Breakdown: &wire.Breakdown{Tickets: []wire.Ticket{ticket}, Conflicts: []wire.Conflict{{Object: said()}}},
			Changes:   []Change{{Outcome: wire.TicketOpened}},
		}
		if live := strings.Join(githubfake.Pings(title+"\n\n"+proposal.Comment(to)+"\n\n"+body), " "); live != "#1" {
			t.Fatalf("%s are live in\n%s\n%s", live, title, body)
		}
		titleEdited, bodyEdited := Edited(title, body)
		if got, _ := TicketKeyIn(body); got != key || titleEdited || bodyEdited || utf8.RuneCountInString(title) > 256 {
			t.Fatalf("got %s\n%s", title, body)
		}
	})
}
