// Package parts trains and measures the model that says which part of a report says what.
package parts

import (
	"slices"
	"strings"

	"intake/internal/learn/jsonl"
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
	rows, err := jsonl.ReadFiles[Row](files...)
	for i := range rows {
		if rows[i].Label == "" && rows[i].Parts != nil {
			rows[i].Label = wire.Bug
		}
	}
	return rows, err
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
