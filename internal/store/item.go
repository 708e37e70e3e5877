package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"intake/internal/bus"
	"intake/internal/engine/incident"
	"intake/internal/wire"
)

// Item is all that Intake remembers of one issue, message or alert. Only the worker changes it.
type Item struct {
	Memory
	// Intake is the last revision, with a count and labels that may have moved on since.
	Intake wire.Intake `json:"intake"`

	// Subject and Sequence say where the item was read; Sequence is 0 for a new one.
	Subject  string `json:"-"`
	Sequence uint64 `json:"-"`
	// Unreadable is set by Items in place of the rest, so that one bad item fails no other.
	Unreadable error `json:"-"`
}

// Memory is what an Item holds besides its Intake.
type Memory struct {
	Version int `json:"version"`
	// MovedTo makes this a pointer to the id that the item had before a transfer.
	MovedTo string      `json:"moved_to,omitempty"`
	Origin  wire.Origin `json:"origin,omitzero"`
	// Old marks an issue from before Intake began.
	Old bool `json:"old,omitempty"`
	// ArrivedAt never changes. Read it through Item.Arrived, since the first release did not store it.
	ArrivedAt time.Time `json:"arrived_at,omitzero"`

	// Arrival is the stream sequence of the input that gave the text, which breaks ties in time.
	Arrival uint64 `json:"arrival,omitempty"`
	Tie     Tie    `json:"tie,omitzero"`
	// Inputs, Episodes and Comments are the latest that were applied, so that a repeat adds nothing.
	Inputs   []uint64 `json:"inputs,omitempty"`
	Episodes []string `json:"episodes,omitempty"`
	Comments []string `json:"comments,omitempty"`

	Triage wire.Triage `json:"triage,omitzero"`
	// Offered is what the model or the source had said when a person chose.
	Offered Offer `json:"offered,omitzero"`
	// Decided is nil until a person makes a Decision.
	Decided *Decided `json:"decided,omitempty"`
	// Reviews is nil until the item is reviewed in the console.
	Reviews *Reviews `json:"reviews,omitempty"`
	// Guess is the model's last answer before a person chose.
	Guess   wire.Type `json:"guess,omitempty"`
	Asked   string    `json:"asked,omitempty"`
	Answer  string    `json:"answer,omitempty"`
	Profile string    `json:"profile,omitempty"`
	// Replies are the latest in which a bug report's author added to it.
	Replies []string `json:"replies,omitempty"`
	// Thread is what people have added in a chat. IssueClosed is set once the issue that was opened for the item has closed.
	Thread        []wire.Remark `json:"thread,omitempty"`
	IssueClosed   bool          `json:"issue_closed,omitempty"`
	IssueClosedAt time.Time     `json:"issue_closed_at,omitzero"`
	// IgnoredAt is the time of the latest Event that the configuration said to ignore.
	IgnoredAt time.Time `json:"ignored_at,omitzero"`
	// AskedFor is nil until the author is asked for missing parts. Then it holds those still owed, and only gets shorter.
	AskedFor []string `json:"asked_for,omitzero"`
	// Muted is set by a person who asked Intake to leave the item alone.
	Muted bool `json:"muted,omitempty"`
	// Command marks a message that was only a command to Intake, not a report.
	Command bool `json:"command,omitempty"`
	// Pending is a command that waits for a missing argument.
	Pending *PendingCommand `json:"pending,omitempty"`

	Trust Trust `json:"trust,omitzero"`
	// Claims is nil until an agent asks for the item.
	Claims *Claims `json:"claims,omitempty"`

	// Split is set once a triager or a route has asked for the issue to be split.
	Split *wire.SplitCommands `json:"split,omitempty"`

	// ModelDraft is what the language model was last asked for.
	ModelDraft ModelDraft `json:"model_draft,omitzero"`

	// CodeWait is set while the draft lacks an index of code that is on its way.
	CodeWait CodeWait `json:"code_wait,omitzero"`

	// Incident is the id of the one that the item belongs to, and Pattern is the key of an error's pattern.
	Incident string `json:"incident,omitempty"`
	Pattern  string `json:"pattern,omitempty"`
	// Life is set if the item is an incident. Such an item is no input, so lists and counts leave it out.
	Life *incident.State `json:"life,omitempty"`

	// Subjects are where the last revision belonged; Outlets are where Intake writes about the item.
	Subjects []string      `json:"subjects,omitempty"`
	Outlets  []wire.Outlet `json:"outlets,omitempty"`
	// OwnLabels are those that Intake asked for, so adding or removing them is not a person's change.
	OwnLabels []string `json:"own_labels,omitempty"`

	PublishedAt    time.Time `json:"published_at,omitzero"`
	PublishedCount int       `json:"published_count,omitempty"`
	ExpiresAt      time.Time `json:"expires_at,omitzero"`
	WakeAt         time.Time `json:"wake_at,omitzero"`

	// Copies are the sequences of earlier messages that hold the item's text, and
	// Beside is how many more are stored directly before this one. A deletion erases them.
	Copies []uint64 `json:"copies,omitempty"`
	Beside int      `json:"beside,omitempty"`
}

// Offer is a type that no person had chosen, and whether Intake was sure of it.
type Offer struct {
	Type wire.Type `json:"type"`
	Sure bool      `json:"sure,omitempty"`
}

// Arrived is when the item came in. For an issue from before Intake began, that is when it was opened.
func (i *Item) Arrived() time.Time {
	switch issue, updated := i.Origin.Issue, i.Intake.UpdatedAt; {
	case !i.ArrivedAt.IsZero():
		return i.ArrivedAt
	case issue != nil && !issue.CreatedAt.IsZero():
		return issue.CreatedAt
	case updated.IsZero(), !i.PublishedAt.IsZero() && i.PublishedAt.Before(updated):
		return i.PublishedAt
	default:
		return updated
	}
}

// ModelDraft is a request to the language model, and its result.
type ModelDraft struct {
	// Key is a hash of the prompt.
	Key string `json:"key"`
	// Wording is nil until the model has answered.
	Wording *wire.Wording `json:"wording,omitempty"`
}

// CodeWait is when an item began to wait for its repository's index, and when it looks again.
type CodeWait struct {
	Since time.Time `json:"since"`
	Next  time.Time `json:"next"`
}

// Tie is what the inputs that share the item's time have changed.
type Tie struct {
	// TextCopied and StateCopied are set while that part is known only from news of another.
	TextCopied  bool `json:"text_copied,omitempty"`
	StateCopied bool `json:"state_copied,omitempty"`
	// From and To are those of the edit that gave the text.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// PendingCommand is a command, so far, and whose answer would complete it.
type PendingCommand struct {
	Author string         `json:"author"`
	Text   string         `json:"text"`
	Pack   string         `json:"pack"`
	Intent string         `json:"intent"`
	Slots  map[string]any `json:"slots,omitempty"`
}

// itemGroups are limited separately, so that a flood from one source does not push out another's.
// They are part of the stored layout, so the source of a later connector stays in "other".
var itemGroups = []string{"github", "slack", "alerts", "other", wire.IncidentSource}

// ItemKey names an item in subjects and keys. Two sources may use the same id.
func ItemKey(source, id string) string { return wire.Hash(source, id) }

// ItemSubject is where an item's state is stored.
func ItemSubject(source, id string) string { return groupPrefix(source) + ItemKey(source, id) }

// SubjectOfKey is ItemSubject for an ItemKey.
func SubjectOfKey(source, key string) string { return groupPrefix(source) + key }

// ItemSubjects matches the items of a source, and of the others in its group.
func ItemSubjects(source string) string { return groupPrefix(source) + "*" }

func groupPrefix(source string) string {
	if !slices.Contains(itemGroups, source) {
		source = "other"
	}
	return bus.ItemPrefix + source + "."
}

// Items reads those of the subjects that hold an item, as they are: a pointer is not followed.
// On a cluster they may be out of date, which Commit finds out.
func (s *Store) Items(ctx context.Context, subjects []string) (map[string]*Item, error) {
	messages, err := s.bus.Latest(ctx, subjects)
	if err != nil {
		return nil, asOutage("read items", err)
	}
	items := make(map[string]*Item, len(subjects))
	for _, m := range messages {
		if len(m.Data) == 0 {
			items[m.Subject] = &Item{Subject: m.Subject, Sequence: m.Sequence}
		} else if items[m.Subject], err = DecodeItem(m); err != nil {
			items[m.Subject] = &Item{Subject: m.Subject, Sequence: m.Sequence, Unreadable: err}
		}
	}
	return items, nil
}

// ForgetDamaged forgets an item that NATS holds and cannot read, and then returns a permanent error that says so.
// NATS cannot purge such a message either, so an empty one is stored after it, which Items reads as a new item.
func (s *Store) ForgetDamaged(ctx context.Context, subject string) error {
	if !s.bus.IsDamaged(ctx, subject) {
		return nil
	}
	if _, err := s.js.Publish(ctx, subject, nil); err != nil {
		return asOutage("forget a damaged item", err)
	}
	return wire.Permanent(fmt.Errorf("NATS cannot read the item on %s, so it is forgotten; an Event with its text recreates it", subject))
}

// DecodeItem reads a stored item.
func DecodeItem(m *bus.RawMessage) (*Item, error) {
	item := &Item{Subject: m.Subject, Sequence: m.Sequence}
	err := json.Unmarshal(m.Data, item)
	if later := checkVersion(m.Subject, item.Version); later != nil {
		return nil, later
	} else if err != nil {
		return nil, wire.Permanent(fmt.Errorf("the item stored on %s is damaged: %w", m.Subject, err))
	}
	for back := item.Beside; back > 0; back-- {
		item.Copies = append(item.Copies, m.Sequence-uint64(back))
	}
	item.Beside = 0
	return item, nil
}

// Item reads one item, by any id that it has had. It is nil when unknown.
func (s *Store) Item(ctx context.Context, source, id string) (*Item, error) {
	item, err := s.itemAt(ctx, ItemSubject(source, id))
	if item != nil && item.MovedTo != "" {
		return s.itemAt(ctx, ItemSubject(source, item.MovedTo))
	}
	return item, err
}

func (s *Store) itemAt(ctx context.Context, subject string) (*Item, error) {
	m, err := s.bus.Last(ctx, bus.OutStream, subject)
	if m == nil || len(m.Data) == 0 || err != nil {
		return nil, asOutage("read an item", err)
	}
	return DecodeItem(m)
}
