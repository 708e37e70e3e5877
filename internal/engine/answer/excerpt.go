package answer

import (
	"strings"

	"intake/internal/text"
)

// Limits in bytes.
const (
	maxExcerpt = 320
	maxExample = 100
)

// excerpt quotes the passage of a section that comes closest to the question, and what follows it if there is room.
func (q *query) excerpt(s *section, a *analysed) string {
	closest := q.closestPassage(s, a)
	if closest < 0 {
		return ""
	}
	p := s.Passages[closest]
	if p.Row != "" {
		return q.closestSentences(p.Row)
	}
	quoted := q.closestSentences(p.Prose)
	if !strings.HasSuffix(p.Prose, quoted) {
		return quoted
	}
	quoted += example(p)
	// The paragraph that states a problem is followed by the one that solves it.
	for _, next := range s.Passages[closest+1:] {
		more := strings.TrimSpace(next.Prose + example(next))
		readsOn := text.HasAnySuffix(quoted, ".", "?", "`") && !strings.HasSuffix(more, ":") && next.Row == ""
		if !readsOn || more == "" || len(quoted)+len(more) > maxExcerpt {
			break
		}
		quoted += " " + more
	}
	if strings.HasSuffix(quoted, ":") {
		quoted += " …"
	}
	return quoted
}

// closestPassage is the one that adds most of the question to the section's headings, or -1 if none has prose.
func (q *query) closestPassage(s *section, a *analysed) int {
	// The more the headings match, the more the question is about the whole section, which its opening sums up.
	// A paragraph with a short example says what to do.
	const meaningWeight, openingBonus, exampleBonus, fewestTerms = 0.4, 0.45, 0.15, 3
	inHeadings := match{}.with(q, a.heading).with(q, a.context)
	closest, bestScore := -1, float32(-1)
	for i, p := range a.passages {
		score := q.covered(inHeadings.with(q, p.prose).with(q, p.code)) + meaningWeight*q.closeness(p.prose)
		if closest < 0 {
			score += openingBonus * q.covered(inHeadings)
		}
		if example(s.Passages[i]) != "" {
			score += exampleBonus
		}
		if len(p.prose) >= fewestTerms && score > bestScore {
			closest, bestScore = i, score
		}
	}
	return closest
}

// example is a passage's code, if that is one short line.
func example(p passage) string {
	code := strings.TrimSpace(p.Code)
	if code == "" || len(code) > maxExample || strings.ContainsAny(code, "\n`") {
		return ""
	}
	return " `" + strings.TrimPrefix(code, "$ ") + "`"
}

// closestSentences gives the run of whole sentences that fits an excerpt and covers most of the question.
func (q *query) closestSentences(prose string) string {
	if len(prose) <= maxExcerpt {
		return prose
	}
	all := sentences(prose)
	var closest string
	bestScore := float32(-1)
	for start := range all {
		run := all[start]
		for _, next := range all[start+1:] {
			if len(run)+len(next) >= maxExcerpt {
				break
			}
			run += " " + next
		}
		if score := q.covered(match{}.with(q, q.search.known(run))); score > bestScore {
			closest, bestScore = run, score
		}
	}
	if len(closest) > maxExcerpt {
		closest = text.Clip(closest, maxExcerpt)
		closest = closest[:max(strings.LastIndexByte(closest, ' '), maxExcerpt/2)] + " …"
	}
	return strings.ToValidUTF8(closest, "")
}

// known gives the terms of a text from the docs.
func (s *search) known(prose string) (ids []int32) {
	EachWord(prose, func(word string) {
		if id, found := s.ids[text.Stem(word)]; found {
			ids = append(ids, id)
		}
	})
	return ids
}

func sentences(prose string) []string {
	var all []string
	prose = strings.TrimSpace(prose)
	start := 0
	for i := 0; i+2 < len(prose); i++ {
		ends := prose[i] == '?' || prose[i] == '!' || prose[i] == '.' && !text.IsLower(prose[i+2]) && !text.HasAnySuffix(prose[:i], "e.g", "i.e")
		if ends && prose[i+1] == ' ' {
			all, start = append(all, prose[start:i+1]), i+2
		}
	}
	return append(all, prose[start:])
}
