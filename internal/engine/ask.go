package engine

import (
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/text/trace"
)

// explained is how many words of prose show that an author has told what they know.
const explained = 60

var (
	// material is a link, a picture, another issue or quoted code.
	material = text.LazyRegexp("://|<img|#\\d|`")
	// codeName is snake_case, a call, a path through modules, or camelCase of three parts. A product's name often has two.
	codeName = text.LazyRegexp(`\w_\w|\w\(\)|\w::\w|[a-z][A-Z][a-z]+[A-Z][a-z]`)
	// errorName is what a user copies from the screen.
	errorName = text.LazyRegexp(`\w+(?:Error|Exception)\b|\b[A-Z]+(?:_[A-Z]+)+\b`)
	// plansWork is how a developer writes down a fault whose cause they know.
	plansWork = text.LazyRegexp(`(?i)\bwe(?: should|'ll need| need to (?:change|fix|make|add|remove|update|check|clean))\b|^(?:need to|investigate)\b`)
	// citesChange is a pull request or a commit, which says more than a version does.
	citesChange = text.LazyRegexp(`(?i)/(?:pull|commit)/\w|\bthis (?:pr|pull request)\b|^(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):? +#\d`)
)

// worthAsking picks the missing parts that a person would ask this author for. Many reports have
// no steps and need none: they show the case, name the code at fault, or are a developer's own note.
func (r *reading) worthAsking(missing []string, req *Request) []string {
	switch {
	case len(req.AskedFor) > 0:
		return missing
	case r.anyUnit(isDevelopersNote):
		return nil
	}
	showsCase := r.anyUnit(givesMaterial) || r.proseWords() > explained
	if !showsCase {
		return missing
	}
	hasForms := req.Repo.Needs() != nil
	return slices.DeleteFunc(slices.Clone(missing), func(part string) bool {
		return part == report.Step.String() || part == report.Version.String() && !hasForms
	})
}

func (r *reading) anyUnit(is func(report.Unit) bool) bool { return slices.ContainsFunc(r.Units, is) }

func isDevelopersNote(u report.Unit) bool {
	return u.Shape != report.Code && (plansWork().MatchString(u.Text) || citesChange().MatchString(u.Text))
}

// givesMaterial reports whether a unit gives a developer something to try or to look up. A trace does not say how it came about.
func givesMaterial(u report.Unit) bool {
	if u.Shape == report.Code {
		return trace.Find(u.Text) == nil
	}
	return material().MatchString(u.Text) || codeName().MatchString(errorName().ReplaceAllString(u.Text, ""))
}

func (r *reading) proseWords() (n int) {
	for _, u := range r.Units {
		if u.Shape != report.Code && u.Shape != report.Title {
			n += len(strings.Fields(u.Text))
		}
	}
	return n
}
