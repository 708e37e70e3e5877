package labels

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"intake/internal/text"
)

const (
	// minUses is the fewest issues from which a label is learned, and minFamilyUses a family or a label on its own.
	minUses       = 3
	minFamilyUses = 20
	// The commonest are kept.
	maxFamilies     = 40
	maxFamilyLabels = 100
)

// usage is one label in a history, in whatever letter case.
type usage struct {
	name string
	// rows are those where a person may have applied it.
	rows      []int
	automatic int
}

// findFamilies groups the labels that are worth learning, the most used family first.
func findFamilies(rows []Row, ignore []string) (families []*Family, leftOut []string) {
	var usages []*usage
	for _, u := range countUsage(rows) {
		switch {
		case len(u.rows)+u.automatic < minUses:
		case u.automatic > len(u.rows), isWorkflow(u.name), text.ContainsFold(ignore, u.name):
			leftOut = append(leftOut, u.name)
		case len(u.rows) >= minUses:
			usages = append(usages, u)
		}
	}
	labelled := len(rowsOf(usages))
	uses := map[*Family]int{}
	add := func(name string, kind Kind, members []*usage) {
		members = members[:min(len(members), maxFamilyLabels)]
		f := &Family{Name: name, Kind: kind}
		for _, u := range members {
			f.Labels = append(f.Labels, u.name)
		}
		if uses[f] = len(rowsOf(members)); uses[f] >= minFamilyUses {
			expected := kind == Prefixed && (isUniversal(name) || 2*uses[f] > labelled)
			f.Optional = !expected
			families = append(families, f)
		}
	}
	prefixed, rest := groupByPrefix(usages)
	for _, name := range slices.Sorted(maps.Keys(prefixed)) {
		add(name, Prefixed, prefixed[name])
	}
	for _, group := range groupExclusive(rest, labelled) {
		if len(group) > 1 {
			add(group[0].name, Exclusive, group)
		} else {
			add(group[0].name, YesOrNo, group)
		}
	}
	slices.SortStableFunc(families, func(a, b *Family) int { return uses[b] - uses[a] })
	return families[:min(len(families), maxFamilies)], leftOut
}

// countUsage lists the labels, the commonest first, each under its commonest spelling.
func countUsage(rows []Row) []*usage {
	byKey, spellings := map[string]*usage{}, map[string]int{}
	find := func(name string) *usage {
		key := strings.ToLower(name)
		if byKey[key] == nil {
			byKey[key] = &usage{name: name}
		}
		if spellings[name]++; spellings[name] > spellings[byKey[key].name] {
			byKey[key].name = name
		}
		return byKey[key]
	}
	for i, row := range rows {
		for _, name := range row.Labels {
			if u := find(name); len(u.rows) == 0 || u.rows[len(u.rows)-1] != i {
				u.rows = append(u.rows, i)
			}
		}
		for _, name := range row.Automatic {
			find(name).automatic++
		}
	}
	delete(byKey, "")
	return slices.SortedFunc(maps.Values(byKey), func(a, b *usage) int {
		return cmp.Or(len(b.rows)-len(a.rows), cmp.Compare(a.name, b.name))
	})
}

func rowsOf(usages []*usage) map[int]bool {
	rows := map[int]bool{}
	for _, u := range usages {
		for _, i := range u.rows {
			rows[i] = true
		}
	}
	return rows
}

// groupByPrefix puts each label under the shortest prefix that enough labels share.
func groupByPrefix(usages []*usage) (groups map[string][]*usage, rest []*usage) {
	key := func(p prefix) string { return strings.ToLower(strings.ReplaceAll(p.text, " ", "")) }
	shared, spelling := map[string]int{}, map[string]string{}
	for _, u := range usages {
		for _, p := range prefixesOf(u.name) {
			shared[key(p)]++
			spelling[key(p)] = cmp.Or(spelling[key(p)], p.text)
		}
	}
	groups = map[string][]*usage{}
	for _, u := range usages {
		prefixes := prefixesOf(u.name)
		if i := slices.IndexFunc(prefixes, func(p prefix) bool { return shared[key(p)] >= p.labels }); i >= 0 {
			name := spelling[key(prefixes[i])]
			groups[name] = append(groups[name], u)
		} else {
			rest = append(rest, u)
		}
	}
	return groups, rest
}

// groupExclusive puts each label in the first group that it meets far less often than chance would have it.
func groupExclusive(usages []*usage, labelled int) [][]*usage {
	// With fewer meetings to expect, meeting none shows nothing.
	const minExpected = 4
	var groups [][]*usage
	var covered []map[int]bool
	for _, u := range usages {
		i := slices.IndexFunc(covered, func(rows map[int]bool) bool {
			expected, met := float64(len(u.rows)*len(rows))/float64(labelled), 0.0
			for _, row := range u.rows {
				if rows[row] {
					met++
				}
			}
			return expected >= minExpected && met <= expected/4
		})
		if i < 0 && len(u.rows) < minFamilyUses {
			continue
		}
		if i < 0 {
			i, groups, covered = len(groups), append(groups, nil), append(covered, map[int]bool{})
		}
		groups[i] = append(groups[i], u)
		for _, row := range u.rows {
			covered[i][row] = true
		}
	}
	return groups
}
