// Package locations trains and measures the model that ranks a repository's files for an issue.
package locations

import (
	"intake/internal/learn/jsonl"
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
	return jsonl.ReadFiles[Row](files...)
}
