package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
	urgentLabels     = named("urgent-label")
	urgentSeverities = named("urgent-severity")
	production       = named("production")
	failsForAll      = triggered("fails-for-all")
	notProduction    = named("not-production")
	pastEvents       = named("past-event")
	denials          = named("denial")
	hedges           = named("hedge")
	denialsAfter     = named("denial-after")
	demands          = named("demand")
	namesakes        = named("namesake")
	asides           = named("aside")
)

// scenarioReach is how many sentences into an item a scenario's trigger counts:
// later ones are asides more often than the subject.
const scenarioReach = 8

// briefRequest is how many sentences an item may have for a scenario's looser patterns to count.
const briefRequest = 3

// findScenario is the first scenario of the rules that the item is a case of, with the words that make it so.
func (it *item) findScenario() (*scenario, span) {
	for i := range it.rules.Scenarios {
		if sc := &it.rules.Scenarios[i]; slices.Contains(sc.Types, it.Type) {
			if cause := it.cause(sc); cause.ok() || it.implies(sc.Name) {
				return sc, cause
			}
		}
	}
	return nil, span{}
}

func (it *item) scenario() {
	sc, cause := it.findScenario()
	if sc == nil {
		return
	}
	it.out.Scenario = sc.Name
	it.widen(sc.Profile, sc.Risk)
	if sc.Route != "" {
		it.out.Route = sc.Route
	}
	// A scenario's criterion names what such work puts at risk, so it follows only from a request for that work.
	if sc.Criterion == "" || it.Type == wire.PRD || !cause.ok() {
		return
	}
	if r := readRequirement(cause.body()); r.isCommand() && r.action.len() > 2 {
		it.accept(fill(sc.Criterion, "request", quote(r.action)))
	}
}

// implies reports whether something other than the text makes an item a case of a scenario.
func (it *item) implies(name string) bool {
	switch name {
	case "A":
		return it.urgent() || it.widespread()
	case "D":
		return it.Type == wire.Performance
	case "Greenfield":
		// A review or a defect shows that code exists, wherever it is kept.
		return (it.Type == wire.PRD || it.Type == wire.Idea) && it.Repo.Empty()
	}
	return false
}

// widespread reports whether an item opens by naming production and a failure for everyone, in any of its sentences.
func (it *item) widespread() bool {
	opening := it.lead(3)
	return slices.ContainsFunc(opening, func(s span) bool { return s.all().has(production) }) &&
		slices.ContainsFunc(opening, func(s span) bool { return it.triggers[failsForAll].find(s).ok() && !s.has(hedges) })
}

// urgent reports whether the sender marked an item as an emergency, and not one in staging.
func (it *item) urgent() bool {
	// A finding's severity says how bad an attack would be, not that one is on.
	if it.Type == wire.Security {
		return false
	}
	marked := it.Severity != "" && it.phrase(it.Severity).is(urgentSeverities)
	for _, label := range it.Labels[:min(len(it.Labels), 100)] {
		// "env=staging" and "priority/P0" are judged by their last part.
		value := it.phrase(label[strings.LastIndexAny(label, ":/=")+1:])
		if value.is(notProduction) {
			return false
		}
		marked = marked || value.is(urgentLabels)
	}
	return marked && !it.firstOf(notProduction).ok() && !slices.ContainsFunc(it.sentences, func(s *sentence) bool {
		return s.role == environment && s.all().has(notProduction)
	})
}

// cause finds the words that trigger a scenario.
func (it *item) cause(sc *scenario) span {
	for n, s := range it.saidAndReplied() {
		isReply := n >= len(it.said)
		if !isReply && !it.bearsOn(sc, s, n) {
			continue
		}
		m := sc.when.find(s.all())
		if brief := len(it.said) <= briefRequest && len(it.code) == 0; brief && (it.Type == wire.Idea || !sc.Asked) {
			m = m.or(sc.brief.find(s.all()))
		}
		opening := n == 0 || isReply
		if !m.ok() || isDenied(m, sc) || m.toks[m.from].aside && !opening {
			continue
		}
		if sc.Asked && it.isAsked(sc, m, opening) || !sc.Asked && !m.leadUp(12, colon).has(hedges) {
			return m
		}
	}
	return span{}
}

// states reports whether s stands where an author says what the work is.
func (it *item) states(s span) bool {
	inSpec := it.Type == wire.PRD && (s.role == summary || s.place == inItem && len(it.said) <= 3*scenarioReach)
	return inSpec || s.role == proposal || s.role == requirements || s.role == goals
}

// bearsOn reports whether the nth sentence can say what scenario an item is.
func (it *item) bearsOn(sc *scenario, s span, n int) bool {
	central := it.states(s) || s.role == summary || s.role == impact
	switch {
	case n == 0:
		return true
	case s.quoted, n >= 8*scenarioReach, n >= scenarioReach && !central, s.role == steps && sc.Asked:
		return false
	case !sc.Asked, it.brief, it.Type == wire.PRD, it.Type == wire.Security:
		return true
	}
	// The body of a long request weighs options that it does not ask for.
	return !s.has(wavering) && (central || n <= 2 && s.place != inItem)
}

// isAsked reports whether a trigger is part of the work that the author asks for.
func (it *item) isAsked(sc *scenario, m span, opening bool) bool {
	// Letting users migrate is no migration, but letting them pay with PayPal is an integration.
	aside := m.leadUp(12, colon).find(asides)
	if m.leadUp(4, comma).has(pastEvents) || aside.ok() && (sc.Name != "Integration" || !aside.has(letVerbs, actors)) {
		return false
	}
	s := m.all()
	r := readRequirement(s.body())
	// A defect's report tells what the user did, so there it takes a plain demand.
	if it.Type == wire.Bug || it.Type == wire.Signal {
		ordered := s.place == inTitle && r.isCommand() && !s.has(symptoms)
		return ordered || (r.firm || s.has(demands)) && !r.grants()
	}
	early := s.line <= 2 && it.Type != wire.Feedback || s.line <= 4 && it.Type == wire.PRD
	asks := r.firm || r.isCommand() || s.has(demands)
	return opening || asks || (early || it.states(s)) && s.len() <= 25
}

// isDenied reports whether a trigger is ruled out, or is a common word: "Zoom" is a product, and "zoom" is not.
func isDenied(m span, sc *scenario) bool {
	if word := m.find(namesakes); word.ok() && !word.toks[word.from].upper {
		return true
	}
	within := sc.Asked && m.has(denials) && !m.has(demands)
	return within || m.leadUp(5, comma).has(denials) || isDeniedAfter(m)
}

// isDeniedAfter spots "… is not needed" and a form's "…: no", but not "…, no orders are coming in".
func isDeniedAfter(m span) bool {
	denial := m.rest().opening(denialsAfter)
	return denial.len() > 1 || denial.ok() && m.toks[m.to-1].after != comma && !denial.rest().until(comma).has(actors, loadNouns)
}
