package store

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/wire"
)

// historyBatch is how many issues share one read and one flush to disk.
const historyBatch = 256

// PastIssue is one issue in a project's history. It outlives the issue's Item, and most never have one.
// One whose State is deleted holds nothing else but its names, and keeps an old copy from coming back.
type PastIssue struct {
	Version int    `json:"version"`
	Source  string `json:"source,omitempty"`
	ID      string `json:"id,omitempty"`
	// MovedTo is the id under which a transferred issue is kept.
	MovedTo string `json:"moved_to,omitempty"`

	Project string `json:"project,omitempty"`
	Number  int    `json:"number,omitempty"`
	URL     string `json:"url,omitempty"`
	Author  string `json:"author,omitempty"`
	// Title and Body are masked, and Body is clipped.
	Title      string          `json:"title,omitempty"`
	Body       string          `json:"body,omitempty"`
	State      wire.State      `json:"state"`
	Resolution wire.Resolution `json:"resolution,omitempty"`
	Private    bool            `json:"private,omitempty"`
	// Sensitive is set once the issue may have been a vulnerability, and stays.
	Sensitive bool      `json:"sensitive,omitempty"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	UpdatedAt time.Time `json:"updated_at,omitzero"`

	Labels []Label `json:"labels,omitempty"`
	// Type is the tracker's own type for the issue, such as Task.
	Type      string   `json:"type,omitempty"`
	Assignees []string `json:"assignees,omitempty"`
	// OwnAssignee is whom Intake assigned, if anyone.
	OwnAssignee string `json:"own_assignee,omitempty"`
}

// Label is a label on an issue. By and At are empty while it is not known who applied it.
type Label struct {
	Name string    `json:"name"`
	By   Applier   `json:"by,omitempty"`
	At   time.Time `json:"at,omitzero"`
}

// Applier is who put a label on.
type Applier string

// The appliers.
const (
	ByPerson Applier = "person"
	ByBot    Applier = "bot"
	ByForm   Applier = "form"
	ByIntake Applier = "intake"
)

// Exists reports whether the history holds the issue.
func (p *PastIssue) Exists() bool { return p.State != "" && !p.IsRemoved() }

// IsRemoved reports whether the issue has left the history for good.
func (p *PastIssue) IsRemoved() bool { return p.State == wire.Deleted }

// Remove drops all that is known of the issue.
func (p *PastIssue) Remove() {
	*p = PastIssue{Source: p.Source, ID: p.ID, MovedTo: p.MovedTo, State: wire.Deleted}
}

// Key is the ItemKey of the id that the item is stored under.
func (i *Item) Key() string { return i.Subject[strings.LastIndexByte(i.Subject, '.')+1:] }

// Issue is nil unless the item is a tracker's issue. Of one that an earlier release stored, only the number is known.
func (i *Item) Issue() *wire.IssueFacts {
	if i.Origin.Issue == nil && i.Origin.Place.Number != 0 {
		return &wire.IssueFacts{Number: i.Origin.Place.Number}
	}
	return i.Origin.Issue
}

// UpdateHistory calls edit for each of the ItemKeys in turn, with an empty PastIssue where there is none, and
// stores those that changed. It calls edit again if another process wrote first.
func (s *Store) UpdateHistory(ctx context.Context, keys []string, edit func(i int, issue *PastIssue)) error {
	for start := 0; start < len(keys); {
		batch := keys[start:min(start+historyBatch, len(keys))]
		err := s.updateHistory(ctx, batch, func(i int, issue *PastIssue) { edit(start+i, issue) })
		switch {
		case err == nil:
			start += len(batch)
		case !isConflict(err):
			return asOutage("store the history", err)
		case !bus.Sleep(ctx, 50*time.Millisecond):
			return ctx.Err()
		}
	}
	return nil
}

func (s *Store) updateHistory(ctx context.Context, keys []string, edit func(int, *PastIssue)) error {
	subjects := make([]string, len(keys))
	for i, key := range keys {
		subjects[i] = bus.HistoryPrefix + key
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(subjects)))
	found, err := s.bus.LatestIn(ctx, bus.HistoryStream, distinct)
	if err != nil {
		return err
	}
	before, issues := map[string]bus.RawMessage{}, map[string]*PastIssue{}
	for _, m := range found {
		if issues[m.Subject], err = decodePastIssue(m); err != nil {
			return err
		}
		before[m.Subject] = *m
	}
	for i, subject := range subjects {
		issues[subject] = cmp.Or(issues[subject], new(PastIssue))
		edit(i, issues[subject])
	}

	var changed []*nats.Msg
	for _, subject := range distinct {
		issue, was := issues[subject], before[subject]
		issue.Version = formatVersion
		data, err := wire.Encode(issue)
		if err != nil {
			return err
		}
		if issue.State != "" && !bytes.Equal(data, was.Data) {
			guard := nats.Header{jetstream.ExpectedLastSubjSeqHeader: {strconv.FormatUint(was.Sequence, 10)}}
			changed = append(changed, &nats.Msg{Subject: subject, Data: data, Header: guard})
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return s.commit(ctx, changed)
}

// decodePastIssue reads a damaged one as empty, so that the next copy replaces it.
func decodePastIssue(m *bus.RawMessage) (*PastIssue, error) {
	issue := new(PastIssue)
	if err := json.Unmarshal(m.Data, issue); err != nil {
		issue = &PastIssue{Version: issue.Version}
	}
	return issue, checkVersion(m.Subject, issue.Version)
}

// RemoveFromHistory takes issues out for good, whether or not the history has them yet.
func (s *Store) RemoveFromHistory(ctx context.Context, source string, ids ...string) error {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = ItemKey(source, id)
	}
	return s.UpdateHistory(ctx, keys, func(i int, issue *PastIssue) {
		issue.Source, issue.ID = source, ids[i]
		issue.Remove()
	})
}

// EachPastIssue visits the issues of every project that changed after a position, removals included, in
// the order of their last change. It returns the position to go on from, even with an error. The first is 0.
func (s *Store) EachPastIssue(ctx context.Context, after uint64, visit func(*PastIssue)) (position uint64, _ error) {
	var unreadable error
	err := s.bus.Scan(ctx, bus.HistoryStream, bus.HistoryPrefix+"*", after+1, func(m *bus.RawMessage) bool {
		var issue *PastIssue
		if issue, unreadable = decodePastIssue(m); unreadable != nil {
			return false
		}
		if after = m.Sequence; issue.ID != "" {
			visit(issue)
		}
		return true
	})
	return after, cmp.Or(asOutage("read the history", err), unreadable)
}

// HistoryEnd is the position after which EachPastIssue visits only what changes from now on.
func (s *Store) HistoryEnd(ctx context.Context) (uint64, error) {
	stream, err := s.bus.StreamInfo(ctx, bus.HistoryStream)
	return stream.LastSequence, asOutage("read the history", err)
}

// ChangedItems reads some of a source's items that changed after a position, and returns the position
// to go on from. The pointers that transfers leave are among them. Damaged items are passed over.
func (s *Store) ChangedItems(ctx context.Context, source string, after uint64) (items []*Item, position uint64, _ error) {
	var tooNew error
	err := s.bus.Scan(ctx, bus.OutStream, ItemSubjects(source), after+1, func(m *bus.RawMessage) bool {
		item, err := DecodeItem(m)
		switch {
		case err != nil && !wire.IsPermanent(err):
			tooNew = fmt.Errorf("read items: %w", err)
			return false
		case err == nil && (item.Intake.Source == source || item.MovedTo != ""):
			items = append(items, item)
		}
		after = m.Sequence
		return len(items) < historyBatch
	})
	return items, after, cmp.Or(asOutage("read items", err), tooNew)
}
