package draft

import (
	"cmp"
	"slices"
	"strings"
)

var (
	meansWords      = named("means")
	securityWords   = named("security")
	securityNotices = named("security-notice")
	vectorCues      = named("vector-cue")
	inputs          = named("input")
	craftedWords    = named("crafted")
	attackers       = named("attacker")
	assets          = named("asset")
	victims         = named("victim")
	unchecked       = named("unchecked")
	payloads        = named("payload")
	trespasses      = named("trespass")
	harms           = named("harm")
	exposedSecret   = triggered("exposed-secret")
	owasp           = named("owasp")
	protections     = named("protection")
	entrances       = named("entrance")
	doors           = named("door")
	systems         = named("exposed-system")
	damages         = named("damage")
	attackKinds     = named("attack-kind")
	secrets         = named("secret")
	leakPlaces      = named("leak-place")
	unnamed         = named("unnamed")
	discoveries     = named("discovery")
)

func (it *item) security() {
	d := &it.out.Details
	d.IDs = advisoryIDs(it.Doc)
	advisories := slices.DeleteFunc(slices.Clone(d.IDs), func(id string) bool { return strings.HasPrefix(id, "CWE") })
	d.IDs = it.withOWASP(d.IDs)
	weakness, headline := it.weakness(), it.headline()

	// With no weakness and no advisory, an issue is as often a request as a finding, and has no way in.
	tellsOfAttack := it.title == nil && it.brief && !headline.has(shoulds) || headline.has(attackers, harms, trespasses)
	isFinding := weakness.Name != "" || len(d.IDs) > 0 || tellsOfAttack && !isImperative(headline)
	var vector, wayIn span
	var reach []span
	if isFinding {
		vector, wayIn, reach = it.vector(), it.wayIn(), it.reach()
	}
	d.Vulnerability = orUnknown(weakness.Name)
	d.Vector = orUnknown(vector.or(wayIn).short(clauseBytes))
	d.BlastRadius = orUnknown(joinSentences(reach))

	endpoint := bare(it.endpoint())
	slots := []string{
		"subject", cmp.Or(endpoint, it.say("affected-code")), "vulnerability", weakness.Name, "vector", quote(vector),
		"ids", strings.Join(advisories[:min(len(advisories), 3)], ", "),
	}
	switch {
	case weakness.Name == "":
	case endpoint != "" && vector.ok():
		it.accept(it.say("security-vector", slots...))
	case endpoint != "":
		it.accept(it.say("security-weakness", slots...))
	case vector.ok():
		it.accept(it.say("security-via", slots...))
	}
	it.accept(fill(weakness.Criterion, slots...))
	if len(advisories) > 0 {
		it.accept(it.say("security-advisory", slots...))
	}
	if i := slices.IndexFunc(reach, func(s span) bool { return tellsHarm(s) && s.sentence != headline.sentence }); i >= 0 {
		it.accept(it.say("security-harm", "harm", quote(reach[i])))
	}
}

// weakness is the kind that the text names first. A cause, such as an overflow,
// is preferred to an effect that many causes share, such as denial of service.
func (it *item) weakness() (effect entry) {
	for n, s := range it.lead(2 * scenarioReach) {
		for s := s.all(); s.ok() && it.mayNameWeakness(n); {
			e, m := earliest(it.rules.Weaknesses, s)
			if e == nil {
				break
			}
			s = s.after(m)
			denied := m.leadUp(3, comma).has(denials) && !m.all().has(protections, unchecked)
			switch {
			case denied, n > 1 && s.starts(protections):
			case !e.Effect:
				return *e
			case effect.Name == "":
				effect = *e
			}
		}
		if effect.Name != "" && (n > 0 || s.place == inTitle) {
			break
		}
	}
	if effect.Name != "" {
		return effect
	}
	return it.described()
}

// mayNameWeakness judges the nth sentence. Further down, a request or a long thread names weaknesses that are not its subject.
func (it *item) mayNameWeakness(n int) bool {
	if n == 0 || it.brief || len(it.out.Details.IDs) > 0 {
		return true
	}
	if it.headline().has(securityWords) {
		return n == 1 || !isImperative(it.headline())
	}
	return n <= 2 && !isRequest(it.headline())
}

// briefFinding is how many sentences a finding may have for all of it to be about the one weakness.
const briefFinding = 5

// described is the weakness that a brief finding's words add up to.
func (it *item) described() entry {
	if len(it.said) > briefFinding || isImperative(it.headline()) && !it.firstOf(securityWords).ok() {
		return entry{}
	}
	for _, sign := range it.rules.Signs {
		if !it.touches(sign).ok() {
			continue
		}
		if i := slices.IndexFunc(it.rules.Weaknesses, func(e entry) bool { return e.Name == sign.Name }); i >= 0 {
			return it.rules.Weaknesses[i]
		}
		return sign
	}
	// A kind that the table lacks is named as the author names it: "cache poisoning".
	if m := it.headline().findOpen(attackKinds); m.ok() && nounEndingAt(m).len() > 1 && m.rest().starts(prepositions) {
		return entry{Name: it.inline(nounEndingAt(m))}
	}
	return entry{}
}
