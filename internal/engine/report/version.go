package report

import (
	"strings"

	"intake/internal/text"
)

// namesRelease tells "since 2.4", "v2.4" and "2.4.1" from "2.4 seconds" and from an address.
var namesRelease = text.LazyRegexp(`(?i)(^|[\s(])((since|version|release|(upgrad|updat|downgrad)\w+ (\w+ )?(to|from)) \d+\.\d|v\d+\.\d|\d{1,3}\.\d+\.\d{1,3}([\s,)]|\.?$))`)

// versionInPassing returns the first sentence that names a release while it says something else, or else such a title, or else -1.
func (s *Sample) versionInPassing() int {
	found := -1
	for i := range s.Units {
		unit := &s.Units[i]
		if unit.Shape == Code || s.traits[i]&hasVersion == 0 || !namesRelease().MatchString(text.Clip(unit.Text, maxQuote)) {
			continue
		}
		if found = i; unit.Shape != Title {
			break
		}
	}
	return found
}

func (s *Sample) versionReadability(i int) float32 {
	unit := &s.Units[i]
	worth := float32(1)
	switch opening := text.Clip(unit.Text, maxQuote); {
	case s.traits[i]&hasImage != 0, strings.HasSuffix(opening, "?") && !text.HasDigit(opening):
		return 0
	case s.traits[i]&hasVersion == 0 && unit.Announced != Version && strings.Contains(opening, " #"):
		return 0 // its digits are those of an issue
	case !text.HasDigit(opening):
		worth = 0.3 * float32(bit(unit.Scores[Version] >= likely))
	case s.traits[i]&hasVersion == 0:
		worth = 0.75
	}
	// A form asks for the product's own version before those of the system and the tools.
	for before := i - 1; before >= max(0, i-8); before-- {
		if s.Units[before].Label == Version && s.traits[before]&hasVersion != 0 {
			worth *= 0.7
		}
	}
	return worth
}
