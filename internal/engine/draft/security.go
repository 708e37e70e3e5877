package draft

import (
	"slices"
	"strings"

	"intake/internal/wire"
)

var (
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
	consequences    = named("consequence")
	meansWords      = named("means")
	affecting       = named("affects")
	doors           = named("door")
	systems         = named("exposed-system")
	damages         = named("damage")
	attackKinds     = named("attack-kind")
	secrets         = named("secret")
	leakPlaces      = named("leak-place")
	attackActs      = named("attack-act")
	unnamed         = named("unnamed")
	discoveries     = named("discovery")
)

func (it *item) security() {
	d := &it.out.Details
	d.IDs = advisoryIDs(it.Doc.WithoutUnticked(), advisoryIDs(it.Doc.Title, []string{}))
	advisories := it.owaspIDs()

	weakness, naming := it.weakness()
	vector, place := it.vector(), it.endpoint()
	if !vector.ok() && !place.ok() {
		vector = it.siteOf(naming)
	}
	// With no weakness and no advisory, an issue is as often a request as a finding, and has no way in.
	finding := weakness.Name != "" || len(d.IDs) > 0 || it.Doc.Title == "" && it.brief || it.headline().has(attackers, harms, trespasses) && !isImperative(it.headline())
	if !finding {
		vector, place = span{}, span{}
	}
	d.Vector = orUnknown(vector.short(phraseBytes))
	d.Vulnerability = orUnknown(weakness.Name)
	harm := it.harm()
	d.BlastRadius = wire.Unknown
	if finding || harm.has(attackers) && !harm.has(speakers) {
		d.BlastRadius = orUnknown(it.blastRadius(harm, place))
	}

	headline := it.headline()
	if finding && it.brief {
		place = place.or(it.weakPlace())
	}
	subject := it.say("affected-code")
	if place.has(anEndpoint) {
		subject = bare(place)
	} else if place.ok() {
		subject = it.the(place)
	}
	via := vector.short(phraseBytes)
	if vector.ok() && (vector.last().is(inputs) || vector.starts(craftedWords)) {
		via = it.the(vector)
	}
	if leak := it.match(exposedSecret).or(naming); !vector.ok() && (leak.has(secrets) || !naming.ok() && it.headline().has(secrets) && it.headline().has(leakPlaces)) {
		d.Vector = orUnknown(bare(leakPlace(leak.or(it.headline()).all())))
	} else if !vector.ok() && (place.has(anEndpoint) || place.last().has(surfaces, inputs, entrances) && (weakness.Name != "" || len(it.said) <= 4)) {
		d.Vector = bare(withQuery(place))
	} else if door := afterLabel(headline).find(doors); !vector.ok() && weakness.Name != "" && len(it.said) <= briefFinding {
		d.Vector = orUnknown(door.String())
	}
	slots := []string{"subject", subject, "vulnerability", weakness.Name, "vector", via, "ids", strings.Join(advisories, ", ")}
	switch apart := place.ok() && !strings.EqualFold(subject, via); {
	case weakness.Name == "":
	case apart && vector.ok():
		it.accept(it.say("security-vector", slots...))
	case vector.ok():
		it.accept(it.say("security-via", slots...))
	case apart:
		it.accept(it.say("security-weakness", slots...))
	}
	if weakness.Criterion != "" {
		it.accept(fill(weakness.Criterion, slots...))
	}
	if len(advisories) > 0 {
		it.accept(it.say("security-advisory", slots...))
	}
	if harm.has(attackers) && harm.sentence != headline.sentence && harm.fits(clauseBytes) && !harm.starts(harms) {
		it.accept(it.say("security-harm", "harm", quote(harm)))
	}
}

// siteOf is the "ticket subject" of a brief finding's "XSS in the ticket subject".
func (it *item) siteOf(weakness span) span {
	rest := weakness.rest()
	site := nounPhrase(rest)
	if len(it.said) > briefFinding || !rest.starts(placeWords) || !rest.after(rest.first()).starts(definites) || site.from != rest.from+2 || site.has(aName, aFile, products, codeUnits) {
		return span{}
	}
	return site
}

// withQuery adds to an endpoint the first parameter of its query string.
func withQuery(endpoint span) span {
	if next := endpoint.rest().first(); next.ok() && endpoint.text[endpoint.toks[endpoint.to-1].end:next.toks[next.from].start] == "?" {
		endpoint.to++
	}
	return endpoint
}

// leakPlace is where a sentence says that a secret can be read.
func leakPlace(s span) span {
	file, place := s.find(aFile).or(s.find(anEndpoint)), s.find(leakPlaces)
	if !place.ok() || file.ok() && file.from < place.from {
		return file
	}
	return nounEndingAt(place)
}

// weakPlace is the page, field or file that a finding opens by naming.
func (it *item) weakPlace() span {
	for _, s := range it.said[:min(len(it.said), 2)] {
		for _, id := range [...]list{surfaces, inputs, entrances} {
			for m := range s.each(id) {
				if noun := nounEndingAt(m); m.whole() && noun.len() > m.len() && (nounPhrase(s.cut(m.from, s.to)) == m || noun.from == s.from+1 && strings.HasSuffix(m.rest().first().String(), "s")) && (noun.leadUp(1, comma).is(definites, placeWords) || noun.from == s.from) && !noun.has(securityWords, craftedWords) {
					return noun
				}
			}
		}
		if m := s.find(aFile); m.ok() {
			return m
		}
	}
	return span{}
}

// weakness is the kind that the text names first, with the words that name a cause.
// A cause, such as an overflow, is preferred to an effect that many causes share, such as denial of service.
func (it *item) weakness() (entry, span) {
	var effect entry
	for n, s := range it.said[:min(len(it.said), 2*scenarioReach)] {
		for s := s.all(); s.ok(); {
			e, m := earliest(it.rules.Weaknesses, s)
			if e == nil {
				break
			}
			if s = s.after(m); m.leadUp(3, comma).has(denials) && !m.all().has(protections, unchecked) || n > 1 && s.starts(protections) {
				continue
			}
			if !it.mayNameWeakness(n) {
				continue
			}
			if !e.Effect {
				return *e, m
			}
			if effect.Name == "" && (n < 4 || len(it.out.Details.IDs) > 0) {
				effect = *e
			}
		}
		if effect.Name != "" && (n > 0 || s.place == inTitle) {
			break
		}
	}
	if described := it.described(); effect.Name == "" && described.Name != "" {
		return described, span{}
	}
	// A kind that the table lacks is named as the author names it: "cache poisoning".
	for _, s := range it.said[:min(len(it.said), 2)] {
		if m := s.findOpen(attackKinds); effect.Name == "" && m.ok() && !m.leadUp(1, comma).has(verbs, actors, aName, aFile) && (!m.rest().ok() || m.toks[m.from].after >= comma || m.rest().starts(prepositions, auxiliaries, securityWords)) {
			if kind := s.cut(m.from-1, m.to); nounEndingAt(m).len() > 1 && kind.whole() {
				effect.Name = it.inline(kind, nounBytes)
			}
		}
	}
	return effect, span{}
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
	return entry{}
}
