package store

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/wire"
)

// stored wraps a value with its format, and with the name that its key is the hash of.
type stored[T any] struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Value   T      `json:"value"`
}

// Get reads a named value into a pointer, and reports whether there was one.
func (s *Store) Get(ctx context.Context, name string, into any) (bool, error) {
	revision, err := s.get(ctx, s.state, name, into)
	return revision != 0, err
}

// Put keeps a value under any name, with no expiry. The last write wins, so it suits what a lease guards.
func (s *Store) Put(ctx context.Context, name string, value any) error {
	return put(ctx, s.state, name, value)
}

// Delete forgets a named value, and leaves no marker behind.
func (s *Store) Delete(ctx context.Context, name string) error {
	stream, subject := locate(s.state, wire.Hash(name))
	bucket, err := s.js.Stream(ctx, stream)
	if err == nil {
		err = bucket.Purge(ctx, jetstream.WithPurgeSubject(subject))
	}
	return asOutage("delete "+name, err)
}

// Note is Put for a value that belongs to one outside write. It expires with that write's record.
func (s *Store) Note(ctx context.Context, name string, value any) error {
	return put(ctx, s.notes, name, value)
}

// Noted is Get for a Note.
func (s *Store) Noted(ctx context.Context, name string, into any) (bool, error) {
	revision, err := s.get(ctx, s.notes, name, into)
	return revision != 0, err
}

// DropNote forgets a Note before it expires.
func (s *Store) DropNote(ctx context.Context, name string) error {
	return asOutage("delete "+name, s.notes.Delete(ctx, wire.Hash(name)))
}

func locate(bucket jetstream.KeyValue, key string) (stream, subject string) {
	return "KV_" + bucket.Bucket(), "$KV." + bucket.Bucket() + "." + key
}

// entry reads a key, or nil. The bucket's own Get may reach a replica that lags or is cut off.
func (s *Store) entry(ctx context.Context, bucket jetstream.KeyValue, key string) (*bus.RawMessage, error) {
	stream, subject := locate(bucket, key)
	m, err := s.bus.Last(ctx, stream, subject)
	if m == nil || len(m.Data) == 0 {
		// No value is empty, so that is the marker of a deletion.
		return nil, err
	}
	return m, err
}

func (s *Store) get(ctx context.Context, bucket jetstream.KeyValue, name string, into any) (revision uint64, err error) {
	entry, err := s.entry(ctx, bucket, wire.Hash(name))
	if entry == nil || err != nil {
		return 0, asOutage("read "+name, err)
	}
	var value stored[json.RawMessage]
	if err := json.Unmarshal(entry.Data, &value); err != nil {
		return 0, fmt.Errorf("read %s: %w", name, err)
	}
	if err := checkVersion(name, value.Version); err != nil {
		return 0, err
	}
	return entry.Sequence, json.Unmarshal(value.Value, into)
}

func put(ctx context.Context, bucket jetstream.KeyValue, name string, value any) error {
	data, err := wire.Encode(stored[any]{formatVersion, name, value})
	if err != nil {
		return err
	}
	_, err = bucket.Put(ctx, wire.Hash(name), data)
	return asOutage("store "+name, err)
}

// update edits a named value, and starts over if another process wrote it first.
// An edit that changes nothing writes nothing.
func update[T any](ctx context.Context, s *Store, name string, edit func(*T) error) error {
	return updateIn(ctx, s, s.state, name, edit)
}

func updateIn[T any](ctx context.Context, s *Store, bucket jetstream.KeyValue, name string, edit func(*T) error) error {
	for {
		var value T
		revision, err := s.get(ctx, bucket, name, &value)
		if err != nil {
			return err
		}
		before, _ := wire.Encode(stored[T]{formatVersion, name, value}) // it was just decoded
		if err := edit(&value); err != nil {
			return err
		}
		data, err := wire.Encode(stored[T]{formatVersion, name, value})
		if err != nil || bytes.Equal(data, before) {
			return err
		}
		if _, err = putGuarded(ctx, bucket, wire.Hash(name), data, revision); !isConflict(err) {
			return asOutage("store "+name, err)
		}
	}
}
