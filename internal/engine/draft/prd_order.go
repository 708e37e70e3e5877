package draft

import (
	"slices"
	"strconv"
	"strings"
)

var (
	dependsWords = named("depends")
	afterWords   = named("after")
	blocksWords  = named("blocks")
	createVerbs  = named("create-verb")
)

const mostDependencies = 8

// link finds which units wait for which: first as the document says, then by who creates what others use.
func (it *item) link(units []unit) {
	add := func(from, to int) {
		if u := &units[from]; from != to && len(u.dependsOn) < mostDependencies && !slices.Contains(u.dependsOn, to) {
			u.dependsOn = append(u.dependsOn, to)
		}
	}
	for i := range units {
		u := &units[i]
		for _, j := range referred(units, i, u.after, true) {
			add(i, j)
		}
		for _, s := range append([]span{u.text}, u.notes...) {
			for _, cue := range [...]list{dependsWords, afterWords, blocksWords} {
				for m := range s.each(cue) {
					// "Three days before the trial ends" tells a time.
					if m.rest().starts(theWordTo) || m.leadUp(1, comma).is(unitWords) {
						continue
					}
					for _, j := range referred(units, i, clauseAfter(s, m), cue == dependsWords || cue == blocksWords && m.len() > 1) {
						if cue == blocksWords {
							add(j, i)
						} else {
							add(i, j)
						}
					}
				}
			}
		}
	}
	it.linkProse(units, add)
	for j := range units {
		if !units[j].creates() {
			continue
		}
		for i := range units {
			if u := &units[i]; (!u.creates() || shared(units[j].nounWords, u.nounWords) == 0) && shared(units[j].nounWords, u.words) == len(units[j].nounWords) && !reaches(units, j, i) {
				add(i, j)
			}
		}
	}
	for i := range units {
		slices.Sort(units[i].dependsOn)
	}
}

// linkProse reads sentences apart from the units, such as "R3 depends on R1".
func (it *item) linkProse(units []unit, add func(from, to int)) {
	const mostSentences = 100
	read := 0
	for _, s := range it.sentences {
		for _, cue := range [...]list{dependsWords, blocksWords} {
			m := s.all().find(cue)
			if !m.ok() || m.from == 0 || s.place == inRow || slices.ContainsFunc(units, func(u unit) bool { return u.text.line == s.line }) {
				continue
			}
			if read++; read > mostSentences {
				return
			}
			for _, i := range referred(units, -1, m.leadUp(6, stop), cue == dependsWords) {
				for _, j := range referred(units, i, clauseAfter(s.all(), m), cue == dependsWords) {
					if cue == blocksWords {
						add(j, i)
					} else {
						add(i, j)
					}
				}
			}
		}
	}
}

// clauseAfter is the words after a cue, up to the next cue or the end of the clause.
func clauseAfter(s, cue span) span {
	rest := s.after(cue).until(colon)
	return rest.before(rest.find(blocksWords)).cut(rest.from, rest.from+12)
}

func (u *unit) creates() bool {
	return len(u.nounWords) > 0 && !u.negated && u.action.starts(createVerbs) && !u.noun.last().is(actors) &&
		u.noun.sentence == u.action.sentence && u.noun.from > u.action.from && u.noun.from <= u.action.from+3 && !u.action.before(u.noun).has(andOr)
}

// referred lists the units that s points to: by id, by number or, if loosely is set, by their words.
func referred(units []unit, self int, s span, loosely bool) []int {
	var found []int
	for i := s.from; i < s.to; i++ {
		word := strings.TrimPrefix(s.word(i), "#")
		// In "after b is done" a letter names an item of a lettered list.
		if len(word) == 1 && 'a' <= word[0] && word[0] <= 'h' && (i+1 == s.to || s.toks[i].after >= comma || s.at(auxiliaries, i+1).ok()) {
			word = strconv.Itoa(int(word[0]-'a') + 1)
			if j := byName(units, self, word); j >= 0 {
				found = append(found, j)
			}
			continue
		}
		if !isDigit(word[len(word)-1]) {
			continue
		}
		// A number with a noun after it, as in "after 3 attempts", counts something else.
		counts := i+1 < s.to && s.toks[i].after < comma && s.isContent(i+1)
		if bareNumber := isDigit(word[0]); bareNumber && (counts || !loosely && i+1 < len(s.toks) && !s.at(auxiliaries, i+1).ok() && word == s.word(i) && !s.cut(i-1, i).is(idPrefixes) && !s.toks[i].aside) {
			continue
		}
		if j := byName(units, self, word); j >= 0 {
			found = append(found, j)
		}
	}
	if len(found) > 0 || !s.ok() {
		return found
	}
	words := stems(s)
	// "Requires Editor" names the unit that is labelled so.
	if j := slices.IndexFunc(units, func(u unit) bool { return u.label.len() == s.len() && slices.Equal(stems(u.label), words) }); loosely && j >= 0 && j != self {
		return []int{j}
	}
	// "Once they have signed in" waits for the unit whose verb that is.
	if j := slices.IndexFunc(units, func(u unit) bool {
		return len(words) == 1 && u.form != noRequest && !u.negated && stem(u.action.first().String()) == words[0]
	}); j >= 0 && j != self && s.has(auxiliaries) {
		return []int{j}
	}
	best, bestScore, tied := -1, 0, false
	for j := range units {
		score := shared(words, units[j].words) + shared(words, units[j].nounWords)
		switch {
		case j == self || !loosely && (len(words) > 4 || shared(words, units[j].words) < max(2, len(words)-1)) || len(words) == 1 && score < 2 || loosely && (score < min(2, len(words)) || 2*shared(words, units[j].words) < len(words)):
		case score > bestScore:
			best, bestScore, tied = j, score, false
		case score == bestScore:
			tied = true
		}
	}
	if best < 0 || tied || !loosely && (units[best].negated || units[best].condition.ok()) {
		return nil
	}
	return []int{best}
}

var idSeparators = strings.NewReplacer("-", "", " ", "", "_", "")

// byName finds a unit by its id, or else by its number in the same list.
func byName(units []unit, self int, name string) int {
	plain := func(id string) string {
		id = strings.ToUpper(idSeparators.Replace(id))
		prefix := strings.TrimRight(id, "0123456789")
		return prefix + strings.TrimLeft(id[len(prefix):], "0")
	}
	name = plain(name)
	n, err := strconv.Atoi(name)
	found := -1
	for j := range units {
		u := &units[j]
		if u.id != "" && plain(u.id) == name {
			return j
		}
		numbered := u.number == n || u.number == 0 && strings.TrimLeft(plain(u.id), "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == name
		if err == nil && n > 0 && numbered && (found < 0 || self >= 0 && u.text.section == units[self].text.section) {
			found = j
		}
	}
	return found
}

// reaches reports whether unit from waits, however indirectly, for unit to.
func reaches(units []unit, from, to int) bool {
	var seen [mostUnits]bool
	var visit func(i int) bool
	visit = func(i int) bool {
		if seen[i] {
			return false
		}
		seen[i] = true
		return slices.Contains(units[i].dependsOn, to) || slices.ContainsFunc(units[i].dependsOn, visit)
	}
	return visit(from)
}

// order is the queue, by units' numbers: each after those it waits for, and
// otherwise by priority. The units of a cycle stay together, in written order.
func order(units []unit) (queue []int, cycles [][]int) {
	byPriority := make([]int, len(units))
	for i := range byPriority {
		byPriority[i] = i
	}
	slices.SortStableFunc(byPriority, func(a, b int) int { return units[a].priority - units[b].priority })

	queue, cycles = make([]int, 0, len(units)), [][]int{}
	var placed [mostUnits]bool
	var place func(i int)
	place = func(i int) {
		if placed[i] {
			return
		}
		group := []int{i}
		if len(units[i].dependsOn) > 0 && reaches(units, i, i) {
			group = slices.DeleteFunc(slices.Sorted(slices.Values(byPriority)), func(j int) bool { return !reaches(units, i, j) || !reaches(units, j, i) })
			cycles = append(cycles, numbered(group))
		}
		for _, j := range group {
			placed[j] = true
		}
		for _, j := range group {
			for _, k := range units[j].dependsOn {
				place(k)
			}
		}
		queue = append(queue, numbered(group)...)
	}
	for _, i := range byPriority {
		place(i)
	}
	return queue, cycles
}
