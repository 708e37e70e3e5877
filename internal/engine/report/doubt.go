package report

import (
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
	"intake/internal/wire"
)

// trusted is the probability from which a quote is shown to a reader as that part.
const trusted = 0.65

var versionNumber = text.LazyRegexp(`\d\.\d|(?i:version|build|commit|\bv)\W{0,3}\w*\d|\b[0-9a-f]{7,40}\b`)

// doubtful names the parts of out that are only the best guess.
func (r *Report) doubtful(out *wire.Report) (names []string) {
	var steps float32
	for _, step := range r.Steps {
		steps += step.Probability / float32(len(r.Steps))
	}
	for _, part := range []struct {
		name             string
		given, isTrusted bool
	}{
		{"observed", out.Observed != "", r.Observed.Probability >= trusted},
		{"expected", out.Expected != "", r.Expected.Probability >= trusted},
		{"steps", len(out.Steps) > 0, steps >= trusted},
		{"version", out.Version != "", r.Version.Probability >= trusted && namesAVersion(out.Version)},
		{"request", out.Request != "", r.Request.Probability >= trusted || slices.ContainsFunc(r.Request.Units, r.asksForSomething)},
	} {
		if part.given && !part.isTrusted {
			names = append(names, part.name)
		}
	}
	return names
}

// namesAVersion tells a version from a remark, and from a table of figures.
func namesAVersion(quote string) bool {
	isBareList := !strings.ContainsFunc(quote, unicode.IsLetter) && strings.Contains(quote, "|")
	isDotted := holdsVersion(quote) && !strings.Contains(quote, ".x") // as most are, which spares the pattern
	return !isBareList && (isDotted || versionNumber().MatchString(quote))
}

func (r *Report) asksForSomething(unit int) bool { return r.Units[unit].Roles[Wanted] >= trusted }
