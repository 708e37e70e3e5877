package draft

import (
	"slices"
	"strconv"
	"strings"

	"intake/internal/text"
)

var (
	dependsWords = named("depends")
	afterWords   = named("after")
	blocksWords  = named("blocks")
	createVerbs  = named("create-verb")
)

const mostDependencies = 8

// link finds which units wait for which: first as the document says, then by who creates what others use.
func link(units []unit) {
	add := func(from, to int) {
		if u := &units[from]; from != to && len(u.dependsOn) < mostDependencies && !slices.Contains(u.dependsOn, to) {
			u.dependsOn = append(u.dependsOn, to)
			slices.Sort(u.dependsOn)
		}
	}
	for i := range units {
		before, after := neighbours(units, i)
		for _, j := range before {
			add(i, j)
		}
		for _, j := range after {
			add(j, i)
		}
	}
	for j, maker := range units {
		for i := 0; i < len(units) && maker.creates(); i++ {
			uses := shared(maker.nounWords, units[i].words) == len(maker.nounWords)
			alsoMakes := units[i].creates() && shared(maker.nounWords, units[i].nounWords) > 0
			if uses && !alsoMakes && !reaches(units, j, i) {
				add(i, j)
			}
		}
	}
}

// neighbours lists the units that unit i is said to wait for, and those said to wait for it.
func neighbours(units []unit, i int) (before, after []int) {
	before = referred(units, i, units[i].after, true)
	for _, s := range append([]span{units[i].text}, units[i].notes...) {
		for _, cue := range [...]list{dependsWords, afterWords, blocksWords} {
			for m := range s.each(cue) {
				clause := s.after(m).until(colon)
				clause = clause.before(clause.find(blocksWords)).cut(clause.from, clause.from+12)
				switch {
				// "Three days before the trial ends" tells a time.
				case clause.starts(theWordTo), m.leadUp(1, comma).is(unitWords):
				case cue == blocksWords:
					after = append(after, referred(units, i, clause, m.len() > 1)...)
				default:
					before = append(before, referred(units, i, clause, cue == dependsWords)...)
				}
			}
		}
	}
	return before, after
}

func (u *unit) creates() bool {
	direct := u.noun.from > u.action.from && u.noun.from <= u.action.from+3 && !u.action.before(u.noun).has(andOr)
	return direct && len(u.nounWords) > 0 && u.action.starts(createVerbs) && !u.noun.last().is(actors)
}

// referred lists the units that s points to, by id, by number or by their words. With loosely, fewer words are enough.
func referred(units []unit, self int, s span, loosely bool) []int {
	var found []int
	for i := s.from; i < s.to; i++ {
		word, next := strings.TrimPrefix(s.word(i), "#"), s.cut(i, i+2).until(comma).cut(i+1, i+2)
		// In "after b is done" a letter names an item of a lettered list.
		if n := strings.Index("abcdefgh", strings.ToLower(word)); len(word) == 1 && n >= 0 && (!next.ok() || next.is(auxiliaries)) {
			word = strconv.Itoa(n + 1)
		}
		// A number with a noun after it, as in "after 3 attempts", counts something else.
		if word == "" || !text.IsDigit(word[len(word)-1]) || text.IsDigit(word[0]) && len(stems(next)) > 0 {
			continue
		}
		if j := byName(units, self, word); j >= 0 {
			found = append(found, j)
		}
	}
	if j := byWords(units, self, s, loosely); len(found) == 0 && j >= 0 {
		return []int{j}
	}
	return found
}

// byWords finds the one unit that s describes best, or returns -1.
func byWords(units []unit, self int, s span, loosely bool) int {
	words := stems(s)
	least := max(2, len(words)-1)
	if loosely {
		least = (len(words) + 1) / 2
	}
	best, top := -1, 1
	for j := 0; j < len(units) && s.ok(); j++ {
		u := &units[j]
		common := shared(words, u.words)
		score := common + shared(words, u.nounWords)
		// "Requires Editor" names a unit by its label, and "once they have signed in" by its verb.
		byLabel := loosely && strings.EqualFold(u.label.String(), s.String())
		byVerb := len(words) == 1 && s.has(auxiliaries) && slices.Equal(stems(u.action.first()), words)
		switch {
		case j == self, !loosely && u.negated:
		case byLabel, byVerb:
			return j
		case common >= least && score > top:
			best, top = j, score
		case common >= least && score == top:
			best = -1
		}
	}
	return best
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
	n, _ := strconv.Atoi(name)
	found := -1
	for j := range units {
		u := &units[j]
		if u.id != "" && plain(u.id) == name {
			return j
		}
		numbered := u.number == n || u.number == 0 && strings.TrimLeft(plain(u.id), "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == name
		if n > 0 && numbered && (found < 0 || u.text.section == units[self].text.section) {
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
