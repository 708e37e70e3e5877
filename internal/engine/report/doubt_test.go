package report

import (
	"slices"
	"strings"
	"testing"

	"intake/internal/wire"
)

func TestABestGuessIsMarkedAndLeftOutOfTheBlock(t *testing.T) {
	r := Report{
		Observed: Quote{Text: "The total is wrong.", Probability: 0.9},
		Expected: Quote{Text: "Tested on a laptop.", Probability: 0.3},
		Version:  Quote{Text: "We will try our best.", Probability: 0.9},
		Steps:    []Quote{{Text: "Open the cart.", Probability: 0.9}, {Text: "Pay.", Probability: 0.6}},
	}
	in := wire.Intake{Verdict: wire.Verdict{Type: wire.Bug}, Report: r.Wire(wire.Bug)}
	if got := in.Report; !slices.Equal(got.Doubtful, []string{"expected", "version"}) || got.Expected != r.Expected.Text {
		t.Errorf("got %+v", got)
	}
	block := in.Block()
	for part, want := range map[string]bool{"observed": true, "steps": true, "expected": false, "version": false} {
		if strings.Contains(block, "  "+part+": ") != want {
			t.Errorf("%s is shown: %v, in\n%s", part, !want, block)
		}
	}
}
