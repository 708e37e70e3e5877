package load

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/engine/labels"
	"intake/internal/engine/linear"
	"intake/internal/text"
)

const (
	teamFileKind    = "Intake team model"
	teamFileVersion = 1
)

// ModelFile is what intake train writes. A file that holds only a type model is read as one too.
type ModelFile struct {
	Types  *classify.Model
	Labels labels.Set
	// learned holds a sorted fingerprint of each text that it learned from.
	learned []uint32
}

// teamIndex is the file's first part. The types follow, and then each project's labels.
type teamIndex struct {
	Projects []string `json:"projects"`
	Learned  []uint32 `json:"learned"`
}

// Model reads a model file, or gives the built-in model for "".
func Model(path string) (*ModelFile, error) {
	file := &ModelFile{Labels: labels.Set{}}
	var data []byte
	var err error
	if path == "" {
		file.Types, err = classify.Builtin()
		return file, err
	}
	if data, err = os.ReadFile(path); err != nil {
		return nil, err
	}
	if bytes.HasPrefix(data, []byte(teamFileKind)) {
		if data, err = file.openTeam(data); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	file.Types, err = classify.Open(path, data)
	return file, err
}

// openTeam reads all but the types, whose part it returns.
func (f *ModelFile) openTeam(data []byte) (types []byte, err error) {
	parts, err := linear.Unseal(teamFileKind, teamFileVersion, data)
	if err != nil {
		return nil, err
	}
	var index teamIndex
	if len(parts) < 2 || json.Unmarshal(parts[0], &index) != nil || len(parts) != 2+len(index.Projects) {
		return nil, errors.New("the file is malformed")
	}
	f.learned = index.Learned
	for i, project := range index.Projects {
		if f.Labels[project], err = labels.Open(parts[2+i]); err != nil {
			return nil, err
		}
	}
	return parts[1], nil
}

// Bytes is the file. With nothing but types to hold, it is the type model's own.
func (f *ModelFile) Bytes() []byte {
	if len(f.Labels) == 0 && len(f.learned) == 0 {
		return f.Types.Bytes()
	}
	index := teamIndex{slices.Sorted(maps.Keys(f.Labels)), f.learned}
	head, _ := json.Marshal(index) // names and numbers always encode
	parts := [][]byte{head, f.Types.Bytes()}
	for _, project := range index.Projects {
		parts = append(parts, f.Labels[project].Bytes())
	}
	return linear.Seal(teamFileKind, teamFileVersion, parts...)
}

// Fingerprint stands for a text. It reads only the start of the body, so that it outlasts most edits.
func Fingerprint(title, body string) uint32 {
	return linear.Name(text.OneLine(title) + "\x00" + text.Clip(text.OneLine(text.Clip(body, 400)), 80))
}

// Remember records the Fingerprints of texts that were learned from, so that no report counts them.
func (f *ModelFile) Remember(fingerprints []uint32) {
	f.learned = slices.Compact(slices.Sorted(slices.Values(slices.Concat(f.learned, fingerprints))))
}

// HasLearned reports whether the file is known to have learned from a text.
func (f *ModelFile) HasLearned(title, body string) bool {
	_, found := slices.BinarySearch(f.learned, Fingerprint(title, body))
	return found
}

// ListsItsRows is false for the built-in model, and for a file that does not say what it learned from.
func (f *ModelFile) ListsItsRows() bool { return len(f.learned) > 0 }
