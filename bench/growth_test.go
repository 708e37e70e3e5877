package bench

import (
	"fmt"
	"strings"
	"testing"

	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/draft"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/text"
	"intake/internal/wire"
)

func newEngine(b *testing.B) *engine.Engine {
	model, err := classify.Builtin()
	testkit.Must(b, err)
	types, err := classify.New(model, classify.Options{})
	testkit.Must(b, err)
	drafter, err := draft.New(nil)
	testkit.Must(b, err)
	return engine.New(types, drafter, configtest.Default())
}

// BenchmarkEngine classifies and drafts one real issue an operation.
func BenchmarkEngine(b *testing.B) {
	issue, e := realIssues(b), newEngine(b)
	for n := 0; b.Loop(); n++ {
		e.Run(engine.Request{Event: new(issue(n))})
	}
}

// BenchmarkGrowth masks and classifies a text and drafts it as every type, at three sizes. The smallest is the baseline.
func BenchmarkGrowth(b *testing.B) {
	e := newEngine(b)
	for _, shape := range []struct{ name, unit string }{
		{"prose", "Checkout must finish in 2 s, but `cart/total.go` fails for 30% of users. It is slow.\n\n"},
		{"endless-line", "a"},
		{"endless-sentence", "the order must not fail and "},
		{"nested-quotes", "> "},
		{"list-items", "- Users must be able to export invoice %d after step 1, and it takes at most 5 seconds in all regions.\n"},
		{"trace", "\tat com.acme.Cart.total(Cart.java:%d)\n"},
	} {
		for _, size := range []int{10_000, 100_000, 1_000_000} {
			var body strings.Builder
			for n := 0; body.Len() < size; n++ {
				body.WriteString(strings.Replace(shape.unit, "%d", fmt.Sprint(n), 1))
			}
			b.Run(fmt.Sprintf("%s/%dKB", shape.name, size/1000), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					for _, chosen := range wire.Types {
						e.Run(engine.Request{Event: &wire.Event{Body: text.Mask(body.String())}, Triage: wire.Triage{Type: chosen}})
					}
				}
			})
		}
	}
}
