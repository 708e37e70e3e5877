// Package jsonl reads the JSON-lines files that the trainers learn from.
package jsonl

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"intake/internal/text"
)

// ReadFiles gives the rows of each file in turn. An error names the file and the row.
func ReadFiles[Row any](files ...string) ([]Row, error) {
	var rows []Row
	for _, name := range files {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		more, err := decode[Row](file)
		if err = errors.Join(err, file.Close()); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

func decode[Row any](r io.Reader) ([]Row, error) {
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
