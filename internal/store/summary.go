package store

import (
	"cmp"
	"context"
	"slices"

	"intake/internal/bus"
	"intake/internal/wire"
)

// listed is how many items a summary names.
const listed = 8

// Share is what one record adds to a summary. With a Seen of 0 it adds nothing.
type Share struct {
	Summary  string `json:"summary"`
	Seen     int    `json:"seen,omitempty"`
	Resolved bool   `json:"resolved,omitempty"`
}

// Summary counts the records that were past a budget. It expires as they do.
//
// A count and its record cannot be stored together. So a Share stays in Unrecorded until its
// record is known to hold it, and a repeat after a crash finds there what it has already added.
type Summary struct {
	wire.Overflow
	Revision   int64            `json:"revision"`
	Unrecorded map[string]Share `json:"unrecorded,omitempty"`
	// Public is set once it has held an item that a public place may have.
	Public bool `json:"public,omitempty"`
	// Herald is the record that sends for the next write. Until that write begins, no other need.
	Herald string `json:"herald,omitempty"`
}

// Summarise puts an entry in place of the record's last one in the summary that its Share names, and updates
// the Share. An entry with a Seen of 0 takes the record out. Without describe, no summary is begun.
//
// The caller holds the record's lease, has stored the summary's name in it, and stores it again
// afterwards. If due is set, it first sends for a write of the summary.
func (s *Store) Summarise(ctx context.Context, r *Record, entry wire.Summarised, describe func(*Summary)) (due bool, _ error) {
	entry.Key = r.Key()
	share := Share{Summary: r.Share.Summary, Seen: entry.Seen, Resolved: entry.Resolved && entry.Seen > 0}
	err := updateIn(ctx, s, s.notes, share.Summary, func(summary *Summary) error {
		had, exists := cmp.Or(summary.Unrecorded[entry.Key], r.Share), summary.Revision != 0
		if !exists {
			// It may have expired, with all that it counted.
			had = Share{Summary: share.Summary}
		}
		if describe != nil {
			describe(summary)
		} else if !exists {
			return nil
		}
		if listChanged := summary.list(entry); listChanged || had != share {
			summary.count(had, -1)
			summary.count(share, 1)
			summary.Revision = max(summary.Revision+1, s.Clock.Now().UnixMilli())
			summary.Public = summary.Public || entry.Public
			summary.Herald = cmp.Or(summary.Herald, entry.Key)
			if err := s.replaceUnrecorded(ctx, summary, entry.Key, share); err != nil {
				return err
			}
		}
		due = summary.Herald == entry.Key
		return nil
	})
	if err == nil {
		r.Share = share
	}
	return due, err
}

func (summary *Summary) count(share Share, sign int) {
	if share.Seen > 0 {
		summary.Items, summary.Seen = summary.Items+sign, summary.Seen+sign*share.Seen
	}
	if share.Resolved {
		summary.Resolved += sign
	}
}

// list ranks an entry among the commonest, and reports whether they changed.
func (summary *Summary) list(entry wire.Summarised) bool {
	list := slices.Clone(summary.Commonest)
	if i := slices.IndexFunc(list, func(e wire.Summarised) bool { return e.Key == entry.Key }); i >= 0 {
		list[i] = entry
	} else {
		list = append(list, entry)
	}
	list = slices.DeleteFunc(list, func(e wire.Summarised) bool { return e.Seen == 0 })
	slices.SortStableFunc(list, func(a, b wire.Summarised) int { return cmp.Or(urgency(b)-urgency(a), b.Seen-a.Seen) })
	list = list[:min(len(list), listed)]
	changed := !slices.Equal(list, summary.Commonest)
	summary.Commonest = list
	return changed
}

func urgency(entry wire.Summarised) int {
	if entry.Fatal && !entry.Resolved {
		return 1
	}
	return 0
}

// replaceUnrecorded adds a Share, and drops those that their records now hold.
func (s *Store) replaceUnrecorded(ctx context.Context, summary *Summary, key string, share Share) error {
	kept := map[string]Share{key: share}
	delete(summary.Unrecorded, key)
	for other, pending := range summary.Unrecorded {
		var record Record
		if err := s.loadRecordAt(ctx, other, &record); err != nil {
			return err
		}
		if record.Share.Summary == pending.Summary && record.Share != pending {
			kept[other] = pending
		}
	}
	summary.Unrecorded = kept
	return nil
}

// BeginSummary reads a summary in order to write it, so that the next change sends for another write.
// Its Revision is 0 if it has expired.
func (s *Store) BeginSummary(ctx context.Context, name string) (read Summary, _ error) {
	err := updateIn(ctx, s, s.notes, name, func(summary *Summary) error {
		summary.Herald = ""
		read = *summary
		return nil
	})
	return read, err
}

// SendAction stores an Action that no revision of an item has caused.
func (s *Store) SendAction(ctx context.Context, action *wire.Action) error {
	data, err := wire.Encode(action)
	if err != nil {
		return err
	}
	_, err = s.js.Publish(ctx, bus.ActionSubject(action), data)
	return asOutage("store an Action", err)
}
