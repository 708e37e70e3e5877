// Package labels learns a team's own labels and assignees from its history, measures
// how well on issues that it has not learned from, and suggests them for a new issue.
package labels

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/text"
)

// The version covers the layout and the meaning of the features.
const (
	fileKind    = "Intake label model"
	fileVersion = 1
)

// Model is what was learned from one project. It never changes once it is made.
type Model struct {
	// Rows is how many issues it learned from, and Tested how many of the newest its reports are about.
	Rows   int `json:"rows"`
	Tested int `json:"tested"`
	// Precision is the share of sure answers that were meant to be right.
	Precision float64 `json:"precision"`
	// Families has the most used first.
	Families []*Family `json:"families"`
	// Assignees is nil if too few issues were assigned. Its Labels are people.
	Assignees *Family `json:"assignees,omitempty"`
	// LeftOut are the labels of workflow, and those that bots and forms apply.
	LeftOut []string `json:"left_out,omitempty"`
}

// Kind is what holds a Family together.
type Kind string

// The kinds of Family.
const (
	Prefixed  Kind = "prefix"
	Exclusive Kind = "exclusive"
	YesOrNo   Kind = "yes-or-no"
	People    Kind = "people"
)

// Family is a set of labels that answer one question about an issue.
type Family struct {
	// Name is the prefix, such as "area/", or else the commonest label.
	Name   string   `json:"name"`
	Kind   Kind     `json:"kind"`
	Labels []string `json:"labels"`
	// Optional is set when having none of the labels is an answer too. Otherwise such an issue was only passed over.
	Optional bool `json:"optional,omitempty"`
	// Cutoff is the least confidence that is sure. It is 0 when nothing is.
	Cutoff float64 `json:"cutoff"`
	Report Report  `json:"report"`

	predictor
}

// Has reports whether a label is one of the family's, be it one that was too rare to learn.
func (f *Family) Has(label string) bool {
	if text.ContainsFold(f.Labels, label) {
		return true
	}
	return f.Kind == Prefixed && slices.ContainsFunc(prefixesOf(label), func(p prefix) bool { return strings.EqualFold(p.text, f.Name) })
}

// CanBeSure reports whether the family has earned sure answers.
func (f *Family) CanBeSure() bool { return f.Cutoff > 0 }

// IsEmpty reports whether the history had nothing to learn. A nil Model is empty.
func (m *Model) IsEmpty() bool { return m == nil || len(m.all()) == 0 }

func (m *Model) all() []*Family {
	if m.Assignees == nil {
		return m.Families
	}
	return append(slices.Clip(m.Families), m.Assignees)
}

// Bytes is the stored form, with a version and a checksum.
func (m *Model) Bytes() []byte {
	parts := [][]byte{mustMarshal(m)}
	for _, f := range m.all() {
		parts = append(parts, mustMarshal(f.fitted), weightBytes(f.which), weightBytes(f.whether))
	}
	return linear.Seal(fileKind, fileVersion, parts...)
}

func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("labels: training gave a figure that is not a number: %v", err))
	}
	return data
}

func weightBytes(weights *linear.Linear) []byte {
	if weights == nil {
		return nil
	}
	return weights.Bytes()
}

var errMalformed = errors.New("the label model is malformed")

// Open reads what Bytes wrote, and keeps data.
func Open(data []byte) (*Model, error) {
	parts, err := linear.Unseal(fileKind, fileVersion, data)
	if err != nil {
		return nil, err
	}
	m := &Model{}
	if len(parts) == 0 || json.Unmarshal(parts[0], m) != nil || len(parts) != 1+3*len(m.all()) {
		return nil, errMalformed
	}
	for i, f := range m.all() {
		if f == nil || !f.open(parts[1+3*i:]) {
			return nil, errMalformed
		}
	}
	return m, nil
}

func (f *Family) open(parts [][]byte) bool {
	if json.Unmarshal(parts[0], &f.fitted) != nil || len(f.Labels) == 0 || len(f.fitted.Recent) != len(f.Labels) {
		return false
	}
	f.names = namesOf(f)
	var okWhich, okWhether bool
	f.which, okWhich = openWeights(parts[1], len(f.Labels))
	f.whether, okWhether = openWeights(parts[2], 2)
	return okWhich && okWhether
}

func openWeights(data []byte, classes int) (*linear.Linear, bool) {
	if len(data) == 0 {
		return nil, true
	}
	weights, err := linear.Load(data)
	return weights, err == nil && weights.Classes() == classes
}

// Set holds a Model for each project, by its name in lower case. The one under "" serves every other project.
type Set map[string]*Model

// For gives a project's Model, or nil. A text that names no project gets the only one, if there is only one.
func (s Set) For(project string) *Model {
	if m := s[strings.ToLower(project)]; m != nil {
		return m
	}
	if project == "" && len(s) == 1 {
		return slices.Collect(maps.Values(s))[0]
	}
	return s[""]
}
