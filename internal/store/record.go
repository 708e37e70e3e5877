package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/text"
	"intake/internal/wire"
)

// Status is how the last Action for a place ended.
type Status string

// The statuses.
const (
	Made    Status = "made"
	Waiting Status = "waiting"
	Failed  Status = "failed"
	Held    Status = "held"
	Skipped Status = "skipped"
	Undone  Status = "undone"
)

// Record is what Intake last wanted for one item in one place, and what it has
// written there. It holds none of the item's text.
type Record struct {
	Version int             `json:"version"`
	Source  string          `json:"source"`
	ID      string          `json:"id"`
	Kind    wire.ActionKind `json:"kind"`
	Place   wire.Place      `json:"place"`
	Answers string          `json:"answers,omitempty"`

	Revision int64     `json:"revision"`
	Summary  string    `json:"summary"`
	Status   Status    `json:"status"`
	Reason   string    `json:"reason,omitempty"`
	At       time.Time `json:"at"`
	// Run names the backfill that made the write, if one did.
	Run string `json:"run,omitempty"`
	// UndoneSince is how far back the writes were taken back, while the Status is Undone.
	UndoneSince time.Time    `json:"undone_since,omitzero"`
	Written     wire.Written `json:"written"`

	stored uint64
}

// Key names the record, and the lease that guards its place. An item's own
// issue or thread has no place in it, so that it survives a rename or transfer.
func (r *Record) Key() string {
	var place string
	if verb := r.Kind.Verb(); verb == wire.OpenIssue || verb == wire.Post {
		place = r.Place.Destination()
	}
	return ItemKey(r.Source, r.ID) + "." + wire.Hash(string(r.Kind), place, r.Answers)[:16]
}

// Conclude notes how an attempt ended.
func (r *Record) Conclude(err error) {
	r.Status, r.Reason = Failed, ""
	switch {
	case err == nil:
		r.Status = Made
		return
	case errors.As(err, new(*wire.SkipError)):
		r.Status = Skipped
	case errors.As(err, new(*wire.LaterError)):
		r.Status = Waiting
	}
	r.Reason = text.Clip(text.Mask(err.Error()), 1<<10)
}

// Unfinished reports whether the last attempt is worth another.
func (r *Record) Unfinished() bool { return r.Status == Waiting || r.Status == Failed }

// NewRecord is the empty record for an Action's place.
func NewRecord(a *wire.Action) *Record {
	return &Record{Source: a.Intake.Source, ID: a.Intake.ID, Kind: a.Kind, Place: a.Place, Answers: a.Answers}
}

// LoadRecord fills r with what is stored under its key, if anything is.
func (s *Store) LoadRecord(ctx context.Context, r *Record) error {
	entry, err := s.entry(ctx, s.writes, r.Key())
	if entry == nil || err != nil {
		return asOutage("read the record of an Action", err)
	}
	return r.decode(r.Key(), entry.Data, entry.Sequence)
}

func (r *Record) decode(key string, data []byte, revision uint64) error {
	*r = Record{stored: revision}
	if err := json.Unmarshal(data, r); err != nil {
		return cmp.Or(checkVersion("record "+key, r.Version), fmt.Errorf("read record %s: %w", key, err))
	}
	return checkVersion("record "+key, r.Version)
}

// SaveRecord stores r, unless it has changed in the store since it was read.
func (s *Store) SaveRecord(ctx context.Context, r *Record) error {
	r.Version, r.At, r.Reason = formatVersion, s.Clock.Now().UTC(), s.bus.Redact(r.Reason)
	data, err := wire.Encode(r)
	if err != nil {
		return err
	}
	revision, err := putGuarded(ctx, s.writes, r.Key(), data, r.stored)
	if err == nil {
		r.stored = revision
	}
	return asOutage("store the record of an Action", err)
}

// Written tells what Intake has done for an item in a place, by any id that the item has had.
func (s *Store) Written(ctx context.Context, source, id string, kind wire.ActionKind, place wire.Place) (wire.Written, error) {
	record := &Record{Source: source, ID: id, Kind: kind, Place: place}
	if err := s.LoadRecord(ctx, record); err != nil || record.stored != 0 {
		return record.Written, err
	}
	pointer, err := s.itemAt(ctx, ItemSubject(source, id))
	if pointer != nil && pointer.MovedTo != "" {
		record.ID = pointer.MovedTo
		err = s.LoadRecord(ctx, record)
	}
	return record.Written, err
}

// Records lists one item's records.
func (s *Store) Records(ctx context.Context, source, id string) ([]*Record, error) {
	return s.records(ctx, ItemKey(source, id)+".*")
}

// AllRecords lists every record, the least recently changed first.
func (s *Store) AllRecords(ctx context.Context) ([]*Record, error) {
	return s.records(ctx, jetstream.AllKeys)
}

func (s *Store) records(ctx context.Context, keys string) ([]*Record, error) {
	watcher, err := s.writes.Watch(ctx, keys, jetstream.IgnoreDeletes())
	if err != nil {
		return nil, asOutage("list the records of Actions", err)
	}
	defer watcher.Stop() //nolint:errcheck // the server drops an idle watcher
	var records []*Record
	for entry := range watcher.Updates() {
		if entry == nil {
			return records, nil
		}
		record := new(Record)
		if err := record.decode(entry.Key(), entry.Value(), entry.Revision()); err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return nil, asOutage("list the records of Actions", errors.Join(errors.New("interrupted"), ctx.Err()))
}
