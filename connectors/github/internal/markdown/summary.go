package markdown

import (
	"strings"

	"intake/internal/wire"
)

// Summary is the one issue about what was past a route's max_per_hour. In names it, as an item would.
func Summary(o *wire.Overflow, in *wire.Intake, to Audience) (title, body string) {
	code := func(name string) string { return span(name, maxName) }
	var lines []string
	for _, item := range o.Commonest {
		if item.Public || !to.Public {
			lines = append(lines, "- "+to.Link(span(item.Title, maxTitle), item.URL)+item.Facts(code))
		}
	}
	var list, withheld string
	if len(lines) > 0 {
		list = "**" + o.Caption() + "**\n\n" + strings.Join(lines, "\n")
	}
	if len(lines) < len(o.Commonest) {
		withheld = "Some are not named, because this repository is public."
	}
	title, body = o.Headline("issue"), to.finish(paragraphs(o.Explanation("issue"), list, withheld, o.Pointer(code)))
	return title, paragraphs(body, Marker{KindIssue, IssueKey(in), Digest(title), Digest(body)}.String())
}
