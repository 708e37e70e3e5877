// Package spelling helps an error message say what was probably meant.
package spelling

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Advice names the choice nearest to word, or lists them all when none is near.
func Advice(word string, choices []string) string {
	if nearest := Nearest(word, choices); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of " + strings.Join(choices, ", ")
}

// Nearest is the choice that word may be a misspelling of, or "".
func Nearest(word string, choices []string) string {
	nearest, least := "", min(len(word)/3+2, 5)
	for _, choice := range choices {
		if len(word) > len(choice)+least {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(choice)); distance < least {
			nearest, least = choice, distance
		}
	}
	return nearest
}
