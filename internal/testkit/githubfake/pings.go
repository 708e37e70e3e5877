package githubfake

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

var ping = regexp.MustCompile(`(?i)\B@[a-z0-9][\w/-]*|#\d+\b|\bgh-\d+`)

// Pings lists the mentions and issue references that GitHub would act on in
// Markdown: those outside code spans and code blocks.
func Pings(markdown string) []string {
	source := []byte(markdown)
	var live strings.Builder
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := node.(type) {
		case *ast.Text:
			live.Write(n.Value(source))
			if n.SoftLineBreak() || n.HardLineBreak() {
				live.WriteByte('\n')
			}
			return ast.WalkContinue, nil
		case *ast.HTMLBlock:
			live.WriteByte('\n')
			live.Write(n.Lines().Value(source))
		}
		live.WriteByte('\n')
		if node.Kind() == ast.KindCodeSpan {
			return ast.WalkSkipChildren, nil
		}
		return ast.WalkContinue, nil
	})
	return ping.FindAllString(live.String(), -1)
}
