package draft

import (
	"fmt"
	"strings"
	"testing"

	"intake/internal/text"
	"intake/internal/wire"
)

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		if _, err := New(nil); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkIssues drafts real issues, beside the cost of parsing them.
func BenchmarkIssues(b *testing.B) {
	rows := sharedRows(b, "nlbse24-train.jsonl")
	inputs := make([]Input, len(rows))
	for i, r := range rows {
		inputs[i] = r.input()
	}
	d := builtIn()
	for _, step := range []struct {
		name string
		run  func(i int)
	}{
		{"parse", func(i int) { text.Parse(rows[i].Title, rows[i].Body) }},
		{"draft", func(i int) { d.Draft(inputs[i]) }},
		{"security", func(i int) { d.MentionsSecurity(inputs[i].Doc) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				step.run(i % len(rows))
			}
		})
	}
}

// hostile is text of about size bytes, in the shapes that could make drafting slow or its output large.
func hostile(size int) map[string]string {
	repeat := func(s string) string { return strings.Repeat(s, size/len(s)) }
	var list strings.Builder
	list.WriteString("## Requirements\n")
	for i := 1; list.Len() < size; i++ {
		fmt.Fprintf(&list, "- R%d: The report%d must expire after %d days. Depends on R%d.\n", i, i%7, i, i%50+1)
	}
	return map[string]string{
		"list":     list.String(),
		"line":     repeat("we should move from a to b when it takes 5 s and "),
		"word":     repeat("a"),
		"quotes":   repeat("> "),
		"brackets": repeat(`[("*<a _`),
		"ticks":    repeat("`a` ") + "`",
		"table":    "| Requirement | Priority |\n" + repeat("| Users can pay 5 ms | P0 |\n"),
		"headings": repeat("# a\n**b**\n"),
		"wrapped":  repeat("the user must be able to see a thing that goes on and on and on,\n"),
		"ids":      repeat("CVE-2024-1234 GDPR "),
		"escaped":  "## Requirements\n" + strings.ReplaceAll(list.String(), "must", "must"+strings.Repeat(" < x >", 40))[:size],
	}
}

// BenchmarkHostile drafts each shape as every type. The time a byte must not grow with the size.
func BenchmarkHostile(b *testing.B) {
	for _, size := range []int{10 << 10, 100 << 10, 1 << 20} {
		for name, body := range hostile(size) {
			doc := text.Parse("", body)
			b.Run(fmt.Sprintf("%s/%dKB", name, size>>10), func(b *testing.B) {
				b.SetBytes(int64(size))
				for b.Loop() {
					builtIn().MentionsSecurity(doc)
					for _, typ := range wire.Types {
						builtIn().Draft(Input{Doc: doc, Type: typ})
					}
				}
			})
		}
	}
}
