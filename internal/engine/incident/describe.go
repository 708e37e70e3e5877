package incident

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// gap stands in a title for the words that differ.
	gap = "…"
	// A member's name has at most maxNameLabels, and maxName bytes.
	maxNameLabels = 3
	maxName       = 120
	// nameLabel is the label that holds an alert's name.
	nameLabel = "alertname"
)

// describe gives a title that fits all the members, and for each what tells it from the others.
func describe(members []*wire.Intake, areErrors bool) (title string, names []string) {
	titles, labels := make([]string, len(members)), make([]map[string]string, len(members))
	for i, m := range members {
		line, _, _ := strings.Cut(strings.TrimSpace(cmp.Or(m.Title, m.Body)), "\n")
		titles[i], labels[i] = text.Clip(line, 4*maxName), labelsOf(m)
	}
	title, words := compareTitles(titles)
	isOneAlert := !areErrors && labels[0][nameLabel] != "" && isShared(labels, nameLabel)
	// An alert's labels are its identity, where its title may differ only in a measurement.
	known := make([]string, len(members))
	if !isOneAlert {
		known = words
	}
	telling := tellingLabels(labels, known, titles)
	for i := range members {
		names = append(names, nameOf(words[i], labels[i], telling))
	}
	if title == "" {
		title = titleFromLabels(titles, labels, isOneAlert)
	}
	return title, names
}

func labelsOf(in *wire.Intake) map[string]string {
	labels := make(map[string]string, len(in.Labels))
	for _, label := range in.Labels {
		if name, value, ok := strings.Cut(label, "="); ok {
			labels[name] = value
		}
	}
	return labels
}

func isShared(labels []map[string]string, name string) bool {
	return !slices.ContainsFunc(labels, func(l map[string]string) bool { return l[name] != labels[0][name] })
}

// compareTitles gives what the titles have in common, and the rest of each. If they share too little, the rest is all of it.
func compareTitles(titles []string) (common string, rest []string) {
	rows := make([][]string, len(titles))
	for i, title := range titles {
		rows[i] = strings.Fields(title)
	}
	rows = align(rows)
	var shared []string
	own, same := make([][]string, len(rows)), 0
	for column, word := range rows[0] {
		if !slices.ContainsFunc(rows, func(row []string) bool { return row[column] != word }) {
			shared, same = append(shared, word), same+1
			continue
		}
		shared = append(shared, gap+commonMark(rows, column))
		for i, row := range rows {
			own[i] = append(own[i], strings.Trim(row[column], `:,;'"`))
		}
	}
	if same == 0 || 3*same < len(shared) {
		return "", titles
	}
	for _, words := range own {
		rest = append(rest, strings.TrimSpace(strings.Join(words, " ")))
	}
	return strings.Join(slices.CompactFunc(shared, func(a, b string) bool { return a == gap && b == gap }), " "), rest
}

// commonMark is the colon or comma that ends a column's word in every row, if one does.
func commonMark(rows [][]string, column int) string {
	for _, mark := range []string{":", ","} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return !strings.HasSuffix(row[column], mark) }) {
			return mark
		}
	}
	return ""
}

// align gives rows of different lengths one length, by joining what lies between their common start and end.
func align(rows [][]string) [][]string {
	first, shortest := rows[0], len(slices.MinFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	all := func(holds func(row []string) bool) bool {
		return !slices.ContainsFunc(rows, func(row []string) bool { return !holds(row) })
	}
	if all(func(row []string) bool { return len(row) == shortest }) {
		return rows
	}
	head, tail := 0, 0
	for head < shortest && all(func(row []string) bool { return row[head] == first[head] }) {
		head++
	}
	for head+tail < shortest && all(func(row []string) bool { return row[len(row)-1-tail] == first[len(first)-1-tail] }) {
		tail++
	}
	aligned := make([][]string, len(rows))
	for i, row := range rows {
		aligned[i] = slices.Concat(row[:head], []string{strings.Join(row[head:len(row)-tail], " ")}, row[len(row)-tail:])
	}
	return aligned
}

// tellingLabels picks the fewest labels that tell apart the members that known does not.
func tellingLabels(labels []map[string]string, known, titles []string) (telling []string) {
	candidates := readableFirst(labels, titles)
	with := func(name string) []string {
		extended := make([]string, len(known))
		for i := range known {
			extended[i] = known[i] + "\x00" + labels[i][name]
		}
		return extended
	}
	for len(telling) < maxNameLabels {
		best, most := "", distinct(known)
		for _, name := range candidates {
			if n := distinct(with(name)); n > most {
				best, most = name, n
			}
		}
		if best == "" {
			break
		}
		telling, known = append(telling, best), with(best)
	}
	return telling
}

func distinct(values []string) int { return len(slices.Compact(slices.Sorted(slices.Values(values)))) }

// readableFirst orders the labels' names: first those whose values the titles quote, then by
// their values' share of digits, so that a pod's name comes before its address or uid.
func readableFirst(labels []map[string]string, titles []string) []string {
	quoted, digits, length := map[string]int{}, map[string]int{}, map[string]int{}
	for i, own := range labels {
		for name, value := range own {
			if strings.Contains(titles[i], value) {
				quoted[name]++
			}
			length[name] += len(value)
			for _, r := range value {
				if r >= '0' && r <= '9' {
					digits[name]++
				}
			}
		}
	}
	return slices.SortedFunc(maps.Keys(length), func(a, b string) int {
		return cmp.Or(quoted[b]-quoted[a], digits[a]*length[b]-digits[b]*length[a], strings.Compare(a, b))
	})
}

// nameOf joins a member's telling labels and the words of its title that do not repeat them.
func nameOf(words string, labels map[string]string, telling []string) string {
	var parts []string
	rest := strings.Fields(words)
	for _, name := range telling {
		if value := labels[name]; value != "" {
			parts = append(parts, name+"="+value)
			rest = slices.DeleteFunc(rest, func(word string) bool { return word == value || strings.HasSuffix(word, "/"+value) })
		}
	}
	if len(rest) > 0 {
		parts = append(parts, strings.Join(rest, " "))
	}
	name := strings.Join(parts, ", ")
	if len(name) > maxName {
		return text.Clip(name, maxName) + gap
	}
	return name
}

// titleFromLabels is for members whose titles have little in common.
func titleFromLabels(titles []string, labels []map[string]string, isOneAlert bool) string {
	if isOneAlert {
		return labels[0][nameLabel]
	}
	var shared []string
	for _, name := range slices.Sorted(maps.Keys(labels[0])) {
		if name != "severity" && len(shared) < maxNameLabels && isShared(labels, name) {
			shared = append(shared, name+"="+labels[0][name])
		}
	}
	if len(shared) == 0 {
		return titles[0] + ", and more"
	}
	return fmt.Sprintf("%s, and more in %s", titles[0], strings.Join(shared, ", "))
}
