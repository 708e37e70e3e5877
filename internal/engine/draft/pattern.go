package draft

import (
	"fmt"
	"strconv"
	"strings"
)

// pattern is a row of words and lists within one sentence, such as
// "$move ~4 from ~3 to !$past": ~N allows up to N other words, ^ ties it to the
// start, + names what the sentence must also hold, anywhere, and ! what it must not.
type pattern struct {
	steps    []step
	needs    []list
	vetoes   []list
	anchored bool
}

type step struct {
	list list
	gap  int
}

// patterns match when any of them does.
type patterns []pattern

const widestGap = 20

func (l *lexicon) compile(source string) (pattern, error) {
	var p pattern
	gap := 0
	for field := range strings.FieldsSeq(source) {
		term, veto := strings.CutPrefix(field, "!")
		term, needed := strings.CutPrefix(term, "+")
		id, known := l.lists[strings.TrimPrefix(term, "$")]
		switch {
		case field == "^":
			p.anchored = true
			continue
		case field[0] == '~':
			var err error
			if gap, err = strconv.Atoi(field[1:]); err != nil || gap < 0 || gap > widestGap {
				return p, fmt.Errorf("in %q, %s is not a gap from ~0 to ~%d", source, field, widestGap)
			}
			continue
		case !strings.HasPrefix(term, "$"):
			if id, known = l.lists["="+term]; known {
				break
			}
			id = l.list("=" + term)
			if err := l.add(id, term); err != nil {
				return p, err
			}
		case !known:
			return p, fmt.Errorf("in %q, there is no list of words called %s", source, term[1:])
		}
		switch {
		case veto:
			p.vetoes = append(p.vetoes, id)
		case needed:
			p.needs = append(p.needs, id)
		default:
			p.steps, gap = append(p.steps, step{id, gap}), 0
		}
	}
	if len(p.steps) == 0 {
		return p, fmt.Errorf("pattern %q has no word to look for", source)
	}
	return p, nil
}

// find returns the words of s that the first matching pattern covers.
func (ps patterns) find(s span) span {
	for i := 0; i < len(ps) && s.ok(); i++ {
		if p := &ps[i]; s.mayHold(p.steps[0].list) {
			if m := p.find(s); m.ok() {
				return m
			}
		}
	}
	return span{}
}

func (p *pattern) find(s span) span {
	for _, step := range p.steps {
		if !s.mayHold(step.list) {
			return span{}
		}
	}
	for _, id := range p.needs {
		if !s.has(id) {
			return span{}
		}
	}
	if s.has(p.vetoes...) {
		return span{}
	}
	for i := s.from; i < s.to && (i == s.from || !p.anchored); i++ {
		if first := s.at(p.steps[0].list, i); first.ok() {
			if end := matchSteps(s, p.steps[1:], first.to); end > 0 {
				return s.cut(i, end)
			}
		}
	}
	return span{}
}

// matchSteps returns where the steps end when matched from token at, or 0.
func matchSteps(s span, steps []step, at int) int {
	if len(steps) == 0 {
		return at
	}
	for i := at; i <= at+steps[0].gap && i < s.to; i++ {
		if m := s.at(steps[0].list, i); m.ok() {
			if end := matchSteps(s, steps[1:], m.to); end > 0 {
				return end
			}
		}
	}
	return 0
}
