package text

import (
	"strings"
	"testing"
)

func TestStemJoinsTheFormsOfAWord(t *testing.T) {
	words := map[string]string{}
	for _, forms := range []string{"cache caches cached caching", "policy policies", "stop stops stopped", "cancel cancelled", "retry retried retries", "cart carts", "car cars"} {
		for word := range strings.FieldsSeq(forms) {
			words[Stem(word)] += word + " "
		}
		if got := words[Stem(strings.Fields(forms)[0])]; got != forms+" " {
			t.Errorf("%q share a stem, want %q", got, forms)
		}
	}
}
