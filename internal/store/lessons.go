package store

import (
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/wire"
)

const lessonsName = "lessons"

// Lessons says what the fleet has learned from corrections.
type Lessons struct {
	// Live is the adaptation that every worker uses, and Previous the one that it replaced.
	Live     Lesson  `json:"live"`
	Previous *Lesson `json:"previous,omitempty"`
	// Considered is the sequence of the last Example that was tried, on the model named Base, and Outcome the result.
	Considered uint64 `json:"considered"`
	Base       string `json:"base"`
	Outcome    string `json:"outcome,omitempty"`
	// SetAside are the spans of sequences, after the first up to the second, that a restore took back.
	SetAside [][2]uint64 `json:"set_aside,omitempty"`
}

// Lesson is one adaptation of the type model. The zero Lesson is no adaptation.
type Lesson struct {
	// Object names the model's added layers in the object store.
	Object      string    `json:"object,omitempty"`
	Corrections int       `json:"corrections"`
	Through     uint64    `json:"through"`
	At          time.Time `json:"at,omitzero"`
}

// Lessons reads them.
func (s *Store) Lessons(ctx context.Context) (lessons Lessons, err error) {
	_, err = s.Get(ctx, lessonsName, &lessons)
	return lessons, err
}

// ChangeLessons edits them, and runs edit again if another process was quicker.
func (s *Store) ChangeLessons(ctx context.Context, edit func(*Lessons) error) error {
	return update(ctx, s, lessonsName, edit)
}

// LastExample is the sequence of the latest Example, or 0.
func (s *Store) LastExample(ctx context.Context) (uint64, error) {
	stream, err := s.bus.JS.Stream(ctx, bus.OutStream)
	if err != nil {
		return 0, away("read corrections", err)
	}
	last, err := stream.GetLastMsgForSubject(ctx, bus.ExamplePrefix+"*")
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return 0, nil
	} else if err != nil {
		return 0, away("read corrections", err)
	}
	return last.Sequence, nil
}

// PutModel stores a model file under a name made of its content.
func (s *Store) PutModel(ctx context.Context, data []byte) (object string, err error) {
	object = "model/" + wire.Hash(string(data))
	files, err := s.bus.Files(ctx)
	if err == nil {
		_, err = files.PutBytes(ctx, object, data)
	}
	return object, away("store a model", err)
}

// Model reads a stored model file.
func (s *Store) Model(ctx context.Context, object string) (data []byte, err error) {
	files, err := s.bus.Files(ctx)
	if err == nil {
		data, err = files.GetBytes(ctx, object)
	}
	return data, away("read "+object, err)
}

// DeleteModel removes a stored model file.
func (s *Store) DeleteModel(ctx context.Context, object string) error {
	files, err := s.bus.Files(ctx)
	if err == nil {
		err = files.Delete(ctx, object)
	}
	return away("delete "+object, err)
}
