package store

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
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

// Record is what Intake has written for one item in one place, and how its last
// Action there ended. It holds none of the item's text.
type Record struct {
	Version int             `json:"version"`
	Source  string          `json:"source"`
	ID      string          `json:"id"`
	Kind    wire.ActionKind `json:"kind"`
	Place   wire.Place      `json:"place"`
	Answers string          `json:"answers,omitempty"`

	Revision int64 `json:"revision"`
	// Summary is what was written while the Status is Made, and otherwise what was wanted.
	Summary string    `json:"summary"`
	Status  Status    `json:"status"`
	Reason  string    `json:"reason,omitempty"`
	At      time.Time `json:"at"`
	// Run names the backfill that made the write, if one did.
	Run string `json:"run,omitempty"`
	// OnlyTriaged is set if that backfill left the type's label and the comment alone.
	OnlyTriaged bool `json:"only_triaged,omitempty"`
	// UndoneSince is how far back the writes were taken back, while the Status is Undone.
	UndoneSince time.Time    `json:"undone_since,omitzero"`
	Written     wire.Written `json:"written"`
	// Share is set while the item is in a summary, in place of a post or an issue of its own.
	Share Share `json:"share,omitzero"`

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

// nothingToWrite is the Reason of an Action that succeeded and left nothing of Intake's in its place.
const nothingToWrite = "nothing to write: it is already so, or a person has chosen otherwise"

// Attempt has apply carry out an Action on r.Written, and notes how that ended.
// Apply calls save before each write. Wrote says what this attempt wrote, or is "".
func (r *Record) Attempt(a *wire.Action, save func() error, apply func(save func() error) error) (wrote string, err error) {
	before, saved := r.Written, false
	before.Labels, before.Removed = slices.Clone(before.Labels), slices.Clone(before.Removed)
	r.Place, r.Summary, r.Status, r.Reason = a.Place, a.String(), Waiting, ""
	err = apply(func() error {
		err := save()
		saved = saved || err == nil
		return err
	})
	wrote = a.Describe(&before, &r.Written, saved)
	if r.Conclude(err); err != nil {
		return wrote, err
	}
	if summary := cmp.Or(a.Describe(&wire.Written{Removed: r.Written.Removed}, &r.Written, false), wrote); summary != "" {
		r.Summary = summary
	} else {
		r.Conclude(wire.Skip(nothingToWrite))
	}
	return wrote, nil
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
	return s.loadRecordAt(ctx, r.Key(), r)
}

func (s *Store) loadRecordAt(ctx context.Context, key string, r *Record) error {
	entry, err := s.entry(ctx, s.writes, key)
	if entry == nil || err != nil {
		return asOutage("read the record of an Action", err)
	}
	return r.decode(key, entry.Data, entry.Sequence)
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
func (s *Store) Records(ctx context.Context, source, id string) (records []*Record, err error) {
	err = s.eachRecord(ctx, ItemKey(source, id)+".*", func(r *Record) { records = append(records, r) })
	return records, err
}

// EachRecord visits every record, the least recently changed first, without holding them all in memory.
func (s *Store) EachRecord(ctx context.Context, visit func(*Record)) error {
	return s.eachRecord(ctx, jetstream.AllKeys, visit)
}

// ChangedRecords visits the records that changed after a position, and returns the position
// to go on from, even with an error. The first is 0. Those that cannot be read are passed over.
func (s *Store) ChangedRecords(ctx context.Context, after uint64, visit func(*Record)) (position uint64, _ error) {
	stream, subject := locate(s.writes, jetstream.AllKeys)
	err := s.bus.Scan(ctx, stream, subject, after+1, func(m *bus.RawMessage) bool {
		if record := new(Record); record.decode(m.Subject, m.Data, m.Sequence) == nil {
			visit(record)
		}
		after = m.Sequence
		return true
	})
	return after, asOutage("list the records of Actions", err)
}

func (s *Store) eachRecord(ctx context.Context, keys string, visit func(*Record)) error {
	watcher, err := s.writes.Watch(ctx, keys, jetstream.IgnoreDeletes())
	if err != nil {
		return asOutage("list the records of Actions", err)
	}
	defer watcher.Stop() //nolint:errcheck // the server drops an idle watcher
	for entry := range watcher.Updates() {
		if entry == nil {
			return nil
		}
		record := new(Record)
		if err := record.decode(entry.Key(), entry.Value(), entry.Revision()); err != nil {
			return err
		}
		visit(record)
	}
	return asOutage("list the records of Actions", errors.Join(errors.New("interrupted"), ctx.Err()))
}
