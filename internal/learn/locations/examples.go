package locations

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"

	"intake/internal/engine/code"
	"intake/internal/text"
)

// Example is a row's shortlist, and which of its files the fix changed.
type Example struct {
	code.Shortlist
	project string
	right   []bool
	// own holds the signs of the row and of its title alone, and foreign those of another project's row, in this row's tree.
	own, foreign []code.Signs
}

// Examples makes each row's shortlist. It asks for each tree's index once, and holds one at a time.
func Examples(rows []Row, words *code.Model, indexOf func(tree string) (*code.Index, error)) ([]Example, error) {
	if i := slices.IndexFunc(rows, func(r Row) bool { return r.Tree == "" || len(r.Files) == 0 }); i >= 0 {
		return nil, fmt.Errorf("row %d needs a tree and the files that were changed", i+1)
	}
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
		shortlist := func(title, body string) code.Shortlist { return index.Shortlist(text.Parse(title, body), words) }
		e := Example{Shortlist: shortlist(row.Title, row.Body), project: row.Project}
		for _, c := range e.Candidates {
			e.right = append(e.right, slices.Contains(row.Files, c.Path))
		}
		e.own = []code.Signs{e.Signs, shortlist(row.Title, "").Signs}
		if other := rows[(i+len(rows)/2)%len(rows)]; other.Project != row.Project {
			e.foreign = []code.Signs{shortlist(other.Title, other.Body).Signs, shortlist(other.Title, "").Signs}
		}
		examples[i] = e
	}
	return examples, nil
}

// IndexTree indexes the files under a folder.
func IndexTree(tree fs.FS) (*code.Index, error) {
	var builder code.Builder
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		info, err := entry.Info()
		if err != nil || !builder.Wants(path, info.Size()) {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		builder.Add(path, content)
		return err
	})
	return builder.Build(), err
}
