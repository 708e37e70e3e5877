// Package parts trains and measures the model that says which part of a report says what.
package parts

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// Row is an issue, a message or a reply. A row without Parts or Answers is labelled by its headings and its type.
type Row struct {
	ID      string    `json:"id"`
	Project string    `json:"project"`
	Title   string    `json:"title"`
	Body    string    `json:"body"`
	Label   wire.Type `json:"label"`
	// Parts holds each part's text, verbatim from the body. A part that is null or left out is missing.
	Parts map[string]string `json:"parts"`
	// Headed is set, to either value, on rows whose sentences people labelled.
	Headed *bool `json:"headed"`
	// Removed names a part that was deleted from the body.
	Removed    string `json:"removed"`
	LabelledBy string `json:"labelled_by"`
	// Vague marks a report that does not say what happened, although a sentence complains.
	Vague bool `json:"vague"`
	// Answers is set on a reply, and says whether it is to the point.
	Answers *bool `json:"answers"`
	// Of is set on a row that has no text, and only gives the Roles of another row's sentences, by their checksums.
	Of    string            `json:"of"`
	Roles map[string]string `json:"roles"`
}

// byTemplate reports whether the row's parts are a template's sections, which often say more than their headings asked for.
func (r *Row) byTemplate() bool { return r.Headed == nil && !r.byModel() }

func (r *Row) byModel() bool { return r.LabelledBy == "model" }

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
		if row.Label == "" && row.Parts != nil {
			row.Label = wire.Bug
		}
		rows = append(rows, row)
	}
}

// Without returns the rows that are from none of the projects of heldOut. A project is known by its name, with or without its owner.
func Without(rows, heldOut []Row) []Row {
	projects := map[string]bool{}
	for _, row := range heldOut {
		projects[projectName(row.Project)] = true
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return projects[projectName(row.Project)] })
}

func projectName(project string) string {
	return strings.ToLower(project[strings.LastIndexByte(project, '/')+1:])
}
