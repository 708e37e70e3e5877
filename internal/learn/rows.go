// Package learn makes and judges models: it reads labelled rows, trains,
// calibrates, adapts a model to a project and measures the result. The same
// rows always give the same model.
package learn

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// MaxRowBytes is the longest line of a row file.
const MaxRowBytes = 16 << 20

// Row is one text, with its label if it has one.
type Row struct {
	ID      string `json:"id,omitempty"`
	Title   string `json:"title,omitempty"`
	Body    string `json:"body,omitempty"` // a file may call it text or description
	Label   string `json:"label,omitempty"`
	Project string `json:"project,omitempty"`
	Source  string `json:"source,omitempty"`
	// Dataset groups rows for splitting and weighing; it is never a feature.
	Dataset string `json:"dataset,omitempty"`
	// LabelledBy is "model" on an example that is fit to learn from, but not to calibrate on.
	LabelledBy string `json:"labelled_by,omitempty"`
	// Triage is nil unless the row lists its labels or its assignees.
	Triage *Triage `json:"-"`
	// Line is where the row starts in its file.
	Line int `json:"-"`
	// place counts the rows of a JSON array, which may all be on one line.
	place int
	// badDate matters only to training, so it is reported only there.
	badDate error
}

// Need is what every row of a file must have.
type Need int

// What Rows can insist on.
const (
	NeedNothing      Need = iota
	NeedType              // some text and a label that is a type
	NeedTypeOrTriage      // that, or a list of labels or assignees
)

// RowError is a fault in one row; the rows after it can still be read.
type RowError struct {
	File string
	Line int
	Err  error
}

func (e *RowError) Error() string { return fmt.Sprintf("%s: line %d: %v", e.File, e.Line, e.Err) }
func (e *RowError) Unwrap() error { return e.Err }

// Rows streams the rows of JSON lines, a JSON array or CSV with a header, telling them
// apart by content. It goes on after a *RowError and ends after any other error.
func Rows(name string, r io.Reader, need Need) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		emit := func(row Row, err error) bool {
			if err == nil {
				err = row.check(need)
			}
			if err != nil && row.place > 0 {
				err = fmt.Errorf("row %d: %w", row.place, err)
			}
			if err != nil {
				err = &RowError{name, row.Line, err}
			}
			return yield(row, err)
		}
		input := bufio.NewReader(text.Reader(r))
		if startsArray(input) {
			if err := readArrays(input, emit); err != nil {
				yield(Row{}, fmt.Errorf("%s: %w", name, err))
			}
			return
		}
		lines := bufio.NewScanner(input)
		lines.Split(splitLines())
		lines.Buffer(make([]byte, 64<<10), MaxRowBytes)
		if err := readRows(lines, need, emit); errors.Is(err, bufio.ErrTooLong) {
			yield(Row{}, fmt.Errorf("%s: a line is longer than %d MB", name, MaxRowBytes>>20))
		} else if err != nil {
			yield(Row{}, fmt.Errorf("%s: %w", name, err))
		}
	}
}

// ReadRows reads whole files, and stops at the first bad row.
func ReadRows(need Need, paths ...string) ([]Row, error) {
	rows, _, err := ReadAndCount(need, paths...)
	return rows, err
}

// ReadAndCount is ReadRows, and also counts by label the rows that were skipped because no type stands for them.
func ReadAndCount(need Need, paths ...string) (rows []Row, skipped map[string]int, err error) {
	skipped = map[string]int{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, nil, err
		}
		empty := true
		for row, err := range Rows(path, bytes.NewReader(data), need) {
			empty = false
			if label, ok := errors.AsType[noCounterpartError](err); ok {
				skipped[string(label)]++
			} else if err != nil {
				return nil, nil, err
			} else {
				rows = append(rows, row)
			}
		}
		if empty {
			return nil, nil, fmt.Errorf("%s holds no rows", path)
		}
	}
	return rows, skipped, nil
}

// IsBlank reports whether the row has no text.
func (r Row) IsBlank() bool {
	return strings.TrimSpace(r.Title) == "" && strings.TrimSpace(r.Body) == ""
}

func (r Row) check(need Need) error {
	switch {
	case need == NeedNothing:
		return nil
	case need == NeedTypeOrTriage && r.badDate != nil:
		return r.badDate
	case need == NeedTypeOrTriage && r.Triage != nil && (r.Label == "" || r.IsBlank() || hasNoCounterpart(r.Label)):
		return nil
	case hasNoCounterpart(r.Label):
		return noCounterpartError(r.Label)
	case r.IsBlank():
		return errors.New("the row has no title, body or text")
	case r.Label == "":
		return errors.New("the row has no label")
	}
	if _, ok := r.Type(); !ok {
		return fmt.Errorf("the label %q is not a type; use one of %v", text.Clip(r.Label, 60), wire.Types)
	}
	return nil
}

func readRows(lines *bufio.Scanner, need Need, emit func(Row, error) bool) error {
	isJSON := false
	for number := 1; lines.Scan(); number++ {
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		if isJSON = isJSON || line[0] == '{'; !isJSON {
			return readTable(lines, number, need, emit)
		}
		row, err := decodeRow(line)
		if row.Line = number; !emit(row, err) {
			return nil
		}
	}
	return lines.Err()
}

// splitLines ends a line at LF, CRLF, or the lone CR that spreadsheets on a Mac write.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		rest := data[start:]
		// In steps, so that a file with no LF is not searched to its end for every line.
		for at := 0; at < len(rest); at += 512 {
			step := rest[at:min(at+512, len(rest))]
			end := bytes.IndexByte(step, '\n')
			if cr := bytes.IndexByte(step, '\r'); cr >= 0 && (end < 0 || cr < end) {
				end = cr
			}
			if end >= 0 {
				afterCR = step[end] == '\r'
				return start + at + end + 1, rest[:at+end], nil
			}
		}
		if atEOF && len(rest) > 0 {
			return len(data), rest, nil
		}
		return 0, nil, nil
	}
}

// scalar is a JSON string, or a number or boolean as it was written.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"', 'n':
		return json.Unmarshal(data, (*string)(s))
	case '{', '[':
		return fmt.Errorf("a field holds %s where one value belongs", text.Clip(string(data), 40))
	}
	*s = scalar(data)
	return nil
}

func decodeRow(line []byte) (Row, error) {
	if line[0] != '{' {
		return Row{}, errors.New("not a JSON object; write one {…} per line")
	}
	var fields struct {
		ID, Number, Title, Label, Intent, Project, Source, Dataset scalar
		LabelledBy                                                 scalar `json:"labelled_by"`
		Labels, Assignees                                          json.RawMessage
		Created                                                    json.RawMessage `json:"created_at"`
		CreatedAt                                                  json.RawMessage // as gh spells it
		Body, Text, Description                                    string
	}
	if err := json.Unmarshal(line, &fields); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return Row{}, fmt.Errorf("the field %s must be a string", strings.ToLower(wrong.Field))
		}
		return Row{}, fmt.Errorf("not one JSON object: %s", text.Clip(strings.TrimPrefix(err.Error(), "json: "), 160))
	}
	triage, badDate := decodeTriage(fields.Labels, fields.Assignees, cmp.Or(unquoted(fields.Created), unquoted(fields.CreatedAt)))
	return Row{
		Triage: triage, badDate: badDate,
		ID: string(cmp.Or(fields.ID, fields.Number)), Title: string(fields.Title), Body: cmp.Or(fields.Body, fields.Text, fields.Description),
		Label:   cmp.Or(strings.TrimSpace(string(cmp.Or(fields.Label, fields.Intent))), labelAmong(namesIn(fields.Labels))),
		Project: strings.TrimSpace(string(fields.Project)), Source: string(fields.Source), Dataset: string(fields.Dataset),
		LabelledBy: string(fields.LabelledBy),
	}, nil
}
