package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"intake/internal/bus"
	"intake/internal/text"
	"intake/internal/wire"
)

const modelsName = "lessons"

// Models says what the fleet has learned from corrections.
type Models struct {
	// Live is the adaptation that every worker uses, and Previous the one that it replaced.
	Live     Adaptation  `json:"live"`
	Previous *Adaptation `json:"previous,omitempty"`
	// Considered is the sequence of the last Example that was tried, on the model named Base, and Outcome the result.
	Considered uint64 `json:"considered"`
	Base       string `json:"base"`
	Outcome    string `json:"outcome,omitempty"`
	// SetAside are the ranges of sequences that a restore took back. Each excludes its start and includes its end.
	SetAside [][2]uint64  `json:"set_aside,omitempty"`
	History  TypedHistory `json:"history,omitzero"`
}

// TypedHistory says which projects' histories are examples of the types too.
type TypedHistory struct {
	Projects []string `json:"projects"`
	// Offered grows whenever those examples change. Considered is its value at the last try, and SetAside the one that a restore took back.
	Offered    int `json:"offered"`
	Considered int `json:"considered"`
	SetAside   int `json:"set_aside,omitempty"`
}

// Adaptation is the type model as retrained on corrections. The zero Adaptation is the base model.
type Adaptation struct {
	// Object names the model's added layers in the object store.
	Object      string `json:"object,omitempty"`
	Corrections int    `json:"corrections"`
	Through     uint64 `json:"through"`
	// PastIssues counts its examples from the histories, and History is a hash of them. Offered is TypedHistory's at the time.
	History    string    `json:"history,omitempty"`
	PastIssues int       `json:"past_issues,omitempty"`
	Offered    int       `json:"offered,omitempty"`
	At         time.Time `json:"at,omitzero"`
}

// Models reads what the fleet has learned.
func (s *Store) Models(ctx context.Context) (models Models, err error) {
	_, err = s.Get(ctx, modelsName, &models)
	return models, err
}

// UpdateModels edits the Models, and runs edit again if another process wrote them first.
func (s *Store) UpdateModels(ctx context.Context, edit func(*Models) error) error {
	return update(ctx, s, modelsName, edit)
}

// PutModel stores a model file under a hash of its content.
func (s *Store) PutModel(ctx context.Context, data []byte) (object string, err error) {
	object = "model/" + wire.Hash(string(data))
	return object, asOutage("store a model", s.bus.PutObject(ctx, object, data))
}

// Model reads a stored model file.
func (s *Store) Model(ctx context.Context, object string) ([]byte, error) {
	data, err := s.bus.Object(ctx, object)
	return data, asOutage("read "+object, err)
}

// DeleteModel removes a stored model file.
func (s *Store) DeleteModel(ctx context.Context, object string) error {
	return asOutage("delete "+object, s.bus.DeleteObject(ctx, object))
}

// maxExampleBody is more than the model reads of a text.
const maxExampleBody = 16 << 10

// Example is a person's choice of type for an item, kept to learn from.
// One without a label was taken back, or its item deleted.
type Example struct {
	Version int       `json:"version"`
	ID      string    `json:"id"`
	Source  string    `json:"source"`
	Project string    `json:"project,omitempty"`
	Title   string    `json:"title,omitempty"`
	Body    string    `json:"body,omitempty"`
	Label   wire.Type `json:"label,omitempty"`
	// Guess is what the model had said.
	Guess wire.Type `json:"guess,omitempty"`
	At    time.Time `json:"at,omitzero"`
	// Sequence is where the Example is stored.
	Sequence uint64 `json:"-"`
}

// SaveExample stores the item's Triage as its one Example.
func (c *Change) SaveExample() error {
	item, in := c.Item, &c.Item.Intake
	example := Example{Version: formatVersion, ID: in.ID, Source: in.Source}
	if item.Triage.Type != "" && !item.Triage.Bulk && in.State != wire.Deleted {
		example.Project, example.Title, example.Body = in.Project, in.Title, text.Clip(in.Body, maxExampleBody)
		example.Label, example.Guess, example.At = item.Triage.Type, item.Guess, item.Triage.At
	}
	_, err := c.replace(bus.ExamplePrefix+ItemKey(in.Source, in.ID), example)
	return err
}

// Examples lists the Examples that have a label, the oldest first.
func (s *Store) Examples(ctx context.Context) ([]Example, error) {
	var examples []Example
	var unreadable error
	err := s.bus.Scan(ctx, bus.OutStream, bus.ExamplePrefix+">", 1, func(m *bus.RawMessage) bool {
		example := Example{Sequence: m.Sequence}
		unreadable = errors.Join(json.Unmarshal(m.Data, &example), checkVersion(m.Subject, example.Version))
		if example.Label != "" {
			examples = append(examples, example)
		}
		return unreadable == nil
	})
	return examples, errors.Join(asOutage("read corrections", err), unreadable)
}

// LastExample is the sequence of the latest Example, or 0.
func (s *Store) LastExample(ctx context.Context) (uint64, error) {
	last, err := s.bus.Last(ctx, bus.OutStream, bus.ExamplePrefix+"*")
	if last == nil {
		return 0, asOutage("read corrections", err)
	}
	return last.Sequence, err
}
