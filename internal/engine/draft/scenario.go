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
	f := &it.found
	for i := 0; i < len(it.rules.Scenarios) && !f.looked && f.scenario == nil; i++ {
		if sc := &it.rules.Scenarios[i]; slices.Contains(sc.Types, it.Type) {
			if f.cause = it.cause(sc); f.cause.ok() || it.implies(sc.Name) {
				f.scenario = sc
			}
		}
	}
	f.looked = true
	return f.scenario, f.cause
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
	if cause.ok() && sc.Criterion != "" && it.Type != wire.PRD {
		// An idea of one sentence is a request, however it is put.
		if r := parseRequest(cause.body()); r.core.len() > 2 && (r.firm || r.form == command || it.Type == wire.Idea && len(it.said) == 1) {
			it.accept(fill(sc.Criterion, "request", quote(r.wording())))
		}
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
	opening := it.said[:min(len(it.said), 3)]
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
	for n, s := range it.said {
		central := s.role == proposal || s.role == requirements || s.role == goals || s.role == summary || s.role == impact || it.Type == wire.PRD && s.place == inItem && len(it.said) <= 3*scenarioReach
		if n >= scenarioReach && (!central || n >= 8*scenarioReach) || s.role == steps && sc.Asked || s.quoted && n > 0 {
			continue
		}
		// The body of a long request weighs options that it does not ask for.
		if sc.Asked && !it.brief && n > 0 && it.Type != wire.PRD && it.Type != wire.Security && (s.has(wavering) || n > 2 && !central || s.place == inItem && !central) {
			continue
		}
		if m := it.triggerIn(sc, s.all(), n == 0); m.ok() {
			return m
		}
	}
	for _, s := range it.reply {
		if m := it.triggerIn(sc, s, true); m.ok() {
			return m
		}
	}
	return span{}
}

func (it *item) triggerIn(sc *scenario, s span, opening bool) span {
	m := sc.when.find(s)
	if !m.ok() && len(it.said) <= briefRequest && len(it.code) == 0 && (it.Type == wire.Idea || !sc.Asked) {
		m = sc.brief.find(s)
	}
	if !m.ok() || m.toks[m.from].aside && !opening || m.leadUp(5, comma).has(denials) || m.has(denials) && sc.Asked && !m.has(demands) || isDeniedAfter(m) {
		return span{}
	}
	// "Zoom" is a product, and "zoom" is not.
	if word := m.find(namesakes); word.ok() && !word.toks[word.from].upper {
		return span{}
	}
	if !sc.Asked {
		if m.leadUp(12, colon).has(hedges) {
			return span{}
		}
		return m
	}
	// Letting users migrate is no migration, but letting them pay with PayPal is an integration.
	if aside := m.leadUp(12, colon).find(asides); m.leadUp(4, comma).has(pastEvents) || aside.ok() && (sc.Name != "Integration" || !aside.has(letVerbs, actors)) {
		return span{}
	}
	r := parseRequest(s.body())
	inRequest := (r.firm || r.form == command) && m.to > r.source.from && m.from < r.source.to
	// A defect's report tells what the user did, so there it takes a plain demand.
	if it.Type == wire.Bug || it.Type == wire.Signal {
		if (r.firm && inRequest || s.has(demands)) && r.form != ability || s.place == inTitle && r.form == command && !s.has(symptoms) {
			return m
		}
		return span{}
	}
	stated := s.role == proposal || s.role == requirements || s.role == goals || it.Type == wire.PRD && (s.role == summary || s.role == noRole && s.place == inItem && len(it.said) <= 3*scenarioReach)
	if opening || inRequest || s.has(demands) || (stated || s.line <= 2 && it.Type != wire.Feedback || it.Type == wire.PRD && s.line <= 4 && s.role == noRole) && len(s.toks) <= 25 {
		return m
	}
	return span{}
}

// isDeniedAfter spots "… is not needed" and a form's "…: no", but not "…, no orders are coming in".
func isDeniedAfter(m span) bool {
	denial := m.rest().opening(denialsAfter)
	return denial.len() > 1 || denial.ok() && m.toks[m.to-1].after != comma && !denial.rest().until(comma).has(actors, loadNouns)
}
