package duplicate

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

// A complaint and an alert share few words, so they are matched by subject: the service, or what the alert's title is about.
const (
	// firingBoost favours a firing alert when items are chosen to compare.
	firingBoost = 10
	// leastSubject is the share of an alert's subject that a complaint must name.
	leastSubject = 1.0 / 3
	// The best match gets firingProbability, and any gets firingScore or more.
	firingProbability = 0.75
	firingScore       = 0.4
)

// isAlert tells what a monitor raised, which it grades or counts.
func isAlert(in *wire.Intake) bool { return in.Title != "" && (in.Severity != "" || in.Count > 0) }

// isComplaint tells a chat message about a fault. One is often put as a question, which then leans a little that way.
func isComplaint(in *wire.Intake) bool {
	const lean = 0.1
	isFault := func(t wire.Type) bool { return t == wire.Bug || t == wire.Signal || t == wire.Performance }
	leansToFault := slices.ContainsFunc(in.Alternatives, func(a wire.Alternative) bool { return isFault(a.Type) && a.Confidence >= lean })
	return in.Title == "" && (isFault(in.Type) || in.Type == wire.Question && leansToFault)
}

// readJoinedVerbs adds "checkout" for "check out", and "login" for "log in": people write the verb, and monitors the noun.
func (s *termSet) readJoinedVerbs(message string) {
	fields := strings.FieldsFunc(strings.ToLower(message), func(r rune) bool { return !isInWord(r) })
	for i := 1; i < len(fields); i++ {
		if slices.Contains([]string{"in", "out", "up"}, fields[i]) {
			s.addStem(fields[i-1]+fields[i], inProse)
		}
	}
}

func (it *item) isFiring() bool { return it.alert && it.state == wire.Open }

// raiseFiring lifts the firing alerts whose subject the query names, and makes the best of them likely.
func (s *search) raiseFiring(pairs []pair) {
	var best *pair
	for i := range pairs {
		p := &pairs[i]
		if !p.isFiring() {
			continue
		}
		if named := s.namedShare(p.item); named >= leastSubject {
			p.score = max(p.score, firingScore+(1-firingScore)*(named+p.score)/3)
			if best == nil || byScore(p, best) < 0 {
				best = p
			}
		}
	}
	if best != nil {
		best.probability = max(best.probability, firingProbability)
	}
}

// namedShare is how much of an alert's subject the query has. The name of its service is enough.
func (s *search) namedShare(alert *item) float32 {
	var service termSet
	service.read(alert.project.name, titleBit)
	var subjects, named, least float32
	for _, t := range alert.title() {
		if k := t.kind(); k == generic || k == number || k == version || notSubjects()[t.key()] {
			continue
		}
		subjects++
		if s.set.index(t) >= 0 {
			named++
			least = max(least, flag(service.index(t) >= 0)*leastSubject)
		}
	}
	return max(named/max(subjects, 1), least)
}
