// Package duplicates trains and measures the model that gives a duplicate its probability.
package duplicates

import (
	"slices"

	"intake/internal/engine/duplicate"
)

// Row is an issue. A file has them oldest first.
type Row struct {
	ID, Project, Title, Body string
	DuplicateOf              string `json:"duplicate_of"`
}

// Label is a reader's verdict on two rows of a file: 1 if they are about the same thing, 0 if not, and a half if in doubt.
type Label struct {
	File, ID, Earlier string
	Same              float64
}

// Periods is how many stretches of time a file is cut into, for cross-validation.
const Periods = 5

// Example is a row and one of the earlier rows that the search finds for it.
type Example struct {
	File, ID, Earlier string
	Period            int
	Features          duplicate.Features
	// Linked is set if the tracker has both in one group of duplicates.
	Linked bool
	// Read is set if a reader judged the pair, and Same is then the verdict.
	Read bool
	Same float64
}

// Groups gives each row the id of its group's original.
func Groups(rows []Row) map[string]string {
	groups := map[string]string{}
	for _, row := range rows {
		groups[row.ID] = row.ID
		if original, ok := groups[row.DuplicateOf]; ok && row.DuplicateOf != "" {
			groups[row.ID] = original
		}
	}
	return groups
}

// Examples replays a file. It gives the pairs that have a label, and each row's first three if the tracker marks duplicates.
func Examples(file string, rows []Row, labels []Label) []Example {
	const listed = 3
	verdicts := map[[2]string]float64{}
	for _, l := range labels {
		if l.File == file {
			verdicts[[2]string{l.ID, l.Earlier}] = l.Same
		}
	}
	hasLinks := slices.ContainsFunc(rows, func(r Row) bool { return r.DuplicateOf != "" })
	index, groups := duplicate.NewIndex(len(rows)), Groups(rows)
	var examples []Example
	for n, row := range rows {
		entry := duplicate.Entry{ID: row.ID, Project: row.Project, Title: row.Title, Body: row.Body}
		index.Add(entry)
		ids, features := index.Compare(entry)
		for i, id := range ids {
			e := Example{File: file, ID: row.ID, Earlier: id, Period: n * Periods / len(rows), Features: features[i], Linked: groups[id] == groups[row.ID]}
			if e.Same, e.Read = verdicts[[2]string{row.ID, id}]; e.Linked {
				e.Same = 1
			}
			if e.Read || hasLinks && i < listed {
				examples = append(examples, e)
			}
		}
	}
	return examples
}
