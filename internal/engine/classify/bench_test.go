package classify_test

import (
	"testing"

	"intake/internal/engine/classify"
	"intake/internal/learn"
	"intake/internal/testkit"
	"intake/internal/text"
)

// BenchmarkClassify times a real issue through each step, beside tokenising it alone.
func BenchmarkClassify(b *testing.B) {
	rows, err := learn.ReadRows(learn.NeedType, testkit.Shared(b, "data/nlbse24-train.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	docs := make([]*text.Doc, len(rows))
	for i, row := range rows {
		docs[i] = text.Parse(row.Title, row.Body)
	}
	c := newClassifier(b, classify.Options{})
	var tokens []text.Token
	for _, step := range []struct {
		name string
		run  func(doc *text.Doc)
	}{
		{"baseline-tokens", func(doc *text.Doc) { tokens = text.AppendTokens(tokens[:0], doc.Body, len(doc.Body)) }},
		{"parse", func(doc *text.Doc) { text.Parse(doc.Title, doc.Body) }},
		{"type-only", func(doc *text.Doc) { c.Classify(classify.Input{Doc: doc, NoEvidence: true}) }},
		{"evidence", func(doc *text.Doc) { c.Classify(classify.Input{Doc: doc}) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				step.run(docs[i%len(docs)])
			}
		})
	}
}

func BenchmarkLoad(b *testing.B) {
	data := builtin(b).Bytes()
	for b.Loop() {
		m, err := classify.Open("model", data)
		if err == nil {
			_, err = classify.New(m, classify.Options{})
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
