// Package locations trains and measures the model that ranks a repository's files for an issue.
package locations

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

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
		rows = append(rows, row)
	}
}
