package learn

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"intake/internal/wire"
)

var update = flag.Bool("update", false, "rewrite everyday.jsonl")

func TestTheEverydayExamplesAreAnEvenSample(t *testing.T) {
	const mostRows = 400
	all := must(ReadRows(NeedType, must(filepath.Glob("../../training/*.jsonl"))...))
	_, sample := split(all, 0, func(i int) int { return i % (1 + len(all)/mostRows) })
	var want []byte
	for _, row := range sample {
		want = append(append(want, must(wire.Encode(row))...), '\n')
	}
	if *update {
		if err := os.WriteFile("everyday.jsonl", want, 0o644); err != nil {
			t.Fatal(err)
		}
	} else if everydayFile != string(want) || len(everydayExamples()) != len(sample) {
		t.Error("everyday.jsonl is out of date; run go test ./internal/learn -run Everyday -update")
	}
}
