package answers

import (
	"cmp"
	"flag"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"intake/internal/engine/answer"
	"intake/internal/learn"
	"intake/internal/load/encoder"
	"intake/internal/testkit"
	"intake/internal/text"
)

var distil = flag.String("distil", "", "make the built-in word vectors with the encoder in this directory")

func TestDistilBuiltIn(t *testing.T) {
	if *distil == "" {
		t.Skip("runs with -distil DIR")
	}
	files, err := filepath.Glob(filepath.Join(testkit.Root(), "training/*.jsonl"))
	testkit.Must(t, err)
	for _, name := range []string{"types-train", "types-dev", "nlbse24-train", "parts-train", "located-dev"} {
		files = append(files, testkit.Shared(t, "data/"+name+".jsonl"))
	}
	rows, err := learn.ReadRows(learn.NeedNothing, files...)
	testkit.Must(t, err)
	var texts, titles, fromDocs []string
	for _, row := range rows {
		prose := row.Title
		for _, block := range text.Parse("", text.Clip(row.Body, 8<<10)).Blocks {
			if block.Kind != text.Code {
				prose += "\n" + block.Text
			}
		}
		texts, titles = append(texts, prose), append(titles, row.Title)
	}
	_, docs := asked(t, "tuning")
	for _, tree := range slices.Sorted(maps.Keys(docs)) {
		for section := range docs[tree].Sentences() {
			texts, fromDocs = append(texts, strings.Join(section, " ")), append(fromDocs, section...)
		}
	}
	model, err := encoder.Open(*distil)
	testkit.Must(t, err)
	defer model.Close()
	words, err := Distil(t.Context(), model, texts, append(shortOnes(titles, 10000), shortOnes(fromDocs, 14000)...))
	testkit.Must(t, err)
	testkit.Must(t, os.WriteFile(filepath.Join(testkit.Root(), "internal/engine/answer/words.model"), answer.EncodeWords(words), 0o644))
	t.Logf("%d words from %d texts", len(words), len(texts))
}

// shortOnes picks up to n short sentences of plain words, by their hashes.
func shortOnes(sentences []string, n int) []string {
	sentences = slices.DeleteFunc(sentences, func(s string) bool {
		return len(s) < 20 || len(s) > 110 || strings.ContainsAny(s, "=/\\{[_") || strings.Count(s, "`") > 2
	})
	slices.SortFunc(sentences, func(a, b string) int {
		return cmp.Or(cmp.Compare(crc32.ChecksumIEEE([]byte(a)), crc32.ChecksumIEEE([]byte(b))), cmp.Compare(a, b))
	})
	sentences = slices.Compact(sentences)
	return sentences[:min(len(sentences), n)]
}
