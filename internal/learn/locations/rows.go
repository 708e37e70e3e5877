// Package locations trains and measures the model that ranks a repository's files for an issue.
package locations

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"intake/internal/engine/code"
	"intake/internal/text"
)

// Row is an issue and the files that its fix changed.
type Row struct {
	Project string `json:"project"`
	Title   string `json:"title"`
	Body    string `json:"body"`
	// Tree is the folder that holds the project as it was before the fix.
	Tree  string   `json:"tree"`
	Files []string `json:"files"`
}

// ReadRows reads JSON-lines files.
func ReadRows(files ...string) ([]Row, error) {
	var rows []Row
	for _, name := range files {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		more, err := decodeRows(file)
		if err = errors.Join(err, file.Close()); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

func decodeRows(r io.Reader) ([]Row, error) {
	var rows []Row
	for decoder := json.NewDecoder(text.Reader(r)); ; {
		var row Row
		if err := decoder.Decode(&row); errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, fmt.Errorf("row %d: %w", len(rows)+1, err)
		}
		if row.Tree == "" || len(row.Files) == 0 {
			return nil, fmt.Errorf("row %d needs a tree and the files that were changed", len(rows)+1)
		}
		rows = append(rows, row)
	}
}

// Example is a row's candidates, and which of them the fix changed.
type Example struct {
	project    string
	candidates []code.Candidate
	right      []bool
}

// Examples finds each row's candidates. It asks for each tree's index once, and holds one at a time.
func Examples(rows []Row, indexOf func(tree string) (*code.Index, error)) ([]Example, error) {
	rows = slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int { return cmp.Compare(a.Tree, b.Tree) })
	examples := make([]Example, len(rows))
	var index *code.Index
	for i, row := range rows {
		if i == 0 || row.Tree != rows[i-1].Tree {
			var err error
			if index, err = indexOf(row.Tree); err != nil {
				return nil, err
			}
			if !index.HasSource() {
				return nil, fmt.Errorf("%s has no source files that can be indexed", row.Tree)
			}
		}
		e := Example{project: row.Project, candidates: index.Candidates(text.Parse(row.Title, row.Body))}
		for _, c := range e.candidates {
			e.right = append(e.right, slices.Contains(row.Files, c.Path))
		}
		examples[i] = e
	}
	return examples, nil
}
