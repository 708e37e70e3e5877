package code

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"

	"intake/internal/text"
)

// couponsIn makes a repository in which one file has the word so often that its impacts are kept.
func couponsIn(file string) *Index {
	var source strings.Builder
	for i := range 40 {
		fmt.Fprintf(&source, "func step%d() {\n\tredeem(coupon)\n}\n\n", i)
	}
	files := map[string]string{"a/one.go": "func idle() {}\n", "b/two.go": "func idle() {}\n", file: source.String()}
	return build("a/one.go", files["a/one.go"], "b/two.go", files["b/two.go"])
}

func TestKeptImpactsChangeNoAnswer(t *testing.T) {
	var searches sync.WaitGroup
	for _, file := range []string{"a/one.go", "b/two.go"} {
		x, item := couponsIn(file), text.Parse("A coupon is redeemed twice", "")
		first := x.Shortlist(item, Builtin())
		if len(first.Candidates) != 1 || first.Candidates[0].Path != file {
			t.Fatalf("the candidates are %v, want only %s", first.Candidates, file)
		}
		if _, kept := keptImpacts.get(impactKey{x.serial, inContent, wholeTerm("coupon")}); !kept {
			t.Fatal("a common term's impacts were not kept")
		}
		for range 4 {
			searches.Go(func() {
				x.Shortlist(text.Parse("idle coupon in `step7`", ""), Builtin())
				if again := x.Shortlist(item, Builtin()); !reflect.DeepEqual(again, first) {
					t.Errorf("a later search gave %v, and the first %v", again, first)
				}
			})
		}
	}
	searches.Wait()
}

func TestKeptImpactsAreBounded(t *testing.T) {
	c, large := newImpactCache(), &impacts{passages: make([]scored, keptBytes/8/3)}
	for _, term := range []uint32{1, 2, 2, 1, 3} {
		c.keep(impactKey{term: term}, large)
	}
	if got := c.recent.Keys(); !reflect.DeepEqual(got, []impactKey{{term: 1}, {term: 3}}) || c.bytes != 2*large.bytes() {
		t.Errorf("kept %v in %d bytes, want the last two", got, c.bytes)
	}
}
