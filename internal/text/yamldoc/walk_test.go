package yamldoc

import (
	"slices"
	"strings"
	"testing"
)

func TestPairs(t *testing.T) {
	for source, want := range map[string]string{
		"{a: 1, <<: [{a: 2, <<: {b: 3}}, {b: 4}], c: 5}": "a=1 c=5 a=2 b=3 b=4",
		"{a: 1, A: 2}":      `"A" is already set on line 1`,
		"{<<: text}":        "what << merges must be a mapping",
		"&a {<<: [*a, *a]}": "<< merges a mapping into itself",
		"{<<: [&a {a: 1}" + strings.Repeat(", *a", 50) + "]}": "aliases expand to more than the limit of 50 values",
	} {
		root, fault := Root([]byte(source))
		if fault != nil {
			t.Fatal(fault)
		}
		var causes, pairs []string
		w := Walker{MaxValues: 50, IgnoreCase: true}
		for _, pair := range slices.Concat(w.Pairs(root, func(_ int, cause string) { causes = append(causes, cause) })) {
			pairs = append(pairs, pair.Key.Value+"="+pair.Value.Value)
		}
		if got := strings.Join(append(causes, pairs...), " "); len(causes) > 1 || !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
