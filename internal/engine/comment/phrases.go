package comment

import (
	"slices"
	"strings"
	"unicode"

	"intake/internal/text"
	"intake/internal/text/yamldoc"
	"intake/internal/wire"
	"intake/rules"
)

type phraseLists struct {
	Flaws, Requests, Alarms, Relays []string
	SourceFolders                   []string `yaml:"source-folders"`
	NotFlaws                        []string `yaml:"not-flaws"`
}

var phrases = yamldoc.Embedded[phraseLists](rules.FS, "comment.yaml")

// opening is how many bytes of a text are searched for phrases.
const opening = 1000

func wordsOf(s string) []string {
	return strings.FieldsFunc(strings.ToLower(text.Clip(s, opening)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func mentions(s string, list []string) bool {
	padded := " " + strings.Join(wordsOf(s), " ") + " "
	return slices.ContainsFunc(list, func(phrase string) bool { return strings.Contains(padded, " "+phrase+" ") })
}

// isLikelyVulnerability tells an undisclosed flaw from a request for a security feature, a dependency's update and a public advisory.
func isLikelyVulnerability(in *wire.Intake) bool {
	if in.Type != wire.Security || asksForWork(in.Title) {
		return false
	}
	namesWeakness, namesFlaw := isKnown(in.Details.Vulnerability), mentions(in.Title, phrases().Flaws)
	if slices.ContainsFunc(in.Details.IDs, isAdvisory) {
		// An id that is only mentioned may be reserved, and not yet published.
		return namesWeakness && namesFlaw && !citesAdvisory(in)
	}
	return in.Sure && (namesWeakness || namesFlaw) || namesWeakness && namesFlaw
}

// isAdvisory tells the id of one flaw from that of a class of them.
func isAdvisory(id string) bool { return !text.HasAnyPrefix(id, "CWE", "OWASP", "A0", "A1") }

// citesAdvisory reports whether an advisory's id is in the title, or the text may link to it.
func citesAdvisory(in *wire.Intake) bool {
	inTitle := func(id string) bool { return strings.Contains(strings.ToLower(in.Title), strings.ToLower(id)) }
	return strings.Contains(in.Body, "://") || slices.ContainsFunc(in.Details.IDs, inTitle)
}

func asksForWork(title string) bool {
	startsWithRequest := func(part string) bool {
		words := wordsOf(part)
		return len(words) > 0 && slices.Contains(phrases().Requests, words[0])
	}
	parts := strings.FieldsFunc(title, func(r rune) bool { return r == ':' || r == ']' })
	return slices.ContainsFunc(parts, startsWithRequest) || mentions(title, phrases().NotFlaws)
}

// isEmergency holds for a chat message. The drafter looks for an emergency only in a report of a fault, which an unsure message may be.
func isEmergency(in *wire.Intake) bool {
	if in.Channel == "" && in.Title != "" || in.State != wire.Open {
		return false
	}
	return in.Scenario == "A" || !in.Sure && mentions(in.Body, phrases().Alarms)
}

func isKnown(detail string) bool { return detail != "" && detail != wire.Unknown }
