// Package index lists, searches and counts the stored items. It holds a Row and
// the positions of the words of each, and no bodies. It reads nothing until it
// is first used, and catches up with the stream before every answer, so a
// writer reads its own write.
package index

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"intake/internal/bus"
)

const (
	// followInterval is how far behind an Index that is in use gets between questions.
	followInterval = 5 * time.Second
	// auditInterval is how long an item that was purged by hand may still be listed.
	auditInterval = 5 * time.Minute
)

// Index is safe for concurrent use. Its errors are outages, except for a QueryError.
type Index struct {
	bus *bus.Bus
	// turn is a lock that a caller can give up waiting for. It guards feed and fresh.
	turn chan struct{}
	feed feed
	// begun numbers the attempts to catch up, and fresh is the last that succeeded.
	begun atomic.Uint64
	fresh uint64
	built atomic.Bool
}

// New reads nothing yet.
func New(b *bus.Bus) *Index {
	return &Index{bus: b, turn: make(chan struct{}, 1), feed: feed{bus: b, table: newTable()}}
}

// Run follows the stream from the first use on, until ctx ends. Without it, each question does that reading.
func (x *Index) Run(ctx context.Context) error {
	for audited := time.Now(); bus.Sleep(ctx, followInterval); {
		switch {
		case x.begun.Load() == 0:
			audited = time.Now()
		case time.Since(audited) < auditInterval:
			_ = x.read(ctx, func(*table) {}) // the next question tries again, and reports the outage
		case x.audit(ctx) == nil:
			audited = time.Now()
		}
	}
	return nil
}

// IsBuilding reports whether the first question still waits for the items to be read.
func (x *Index) IsBuilding() bool { return x.begun.Load() > 0 && !x.built.Load() }

// audit drops the items that were purged from the middle of the stream, of which NATS tells nobody.
func (x *Index) audit(ctx context.Context) error {
	stored, err := x.bus.ItemSubjects(ctx)
	if err != nil {
		return err
	}
	var dropping error
	err = x.read(ctx, func(*table) { dropping = x.feed.dropPurged(ctx, stored) })
	return cmp.Or(err, dropping)
}

// read calls use with a table that holds every write from before the call.
func (x *Index) read(ctx context.Context, use func(*table)) error {
	asked := x.begun.Load()
	select {
	case x.turn <- struct{}{}:
		defer func() { <-x.turn }()
	case <-ctx.Done():
		return fmt.Errorf("the items are still being read: %w", ctx.Err())
	}
	// Callers that waited together share one catching up.
	if x.fresh <= asked {
		attempt := x.begun.Add(1)
		if err := x.feed.catchUp(ctx); err != nil {
			return fmt.Errorf("read the items: %w", err)
		}
		x.fresh = attempt
		x.built.Store(true)
	}
	use(x.feed.table)
	return nil
}

// Page is a stretch of the items that match a Query.
type Page struct {
	Rows  []*Row `json:"items"`
	Total int    `json:"total" jsonschema:"How many items match, on all pages."`
	Next  string `json:"next,omitempty" jsonschema:"The cursor of the next page; absent on the last."`
}

// List answers with one page.
func (x *Index) List(ctx context.Context, q Query) (Page, error) {
	plan, err := q.plan()
	if err != nil {
		return Page{}, err
	}
	page := Page{Rows: []*Row{}}
	err = x.read(ctx, func(t *table) {
		for row := range t.matching(plan) {
			page.Total++
			switch {
			case page.Next != "" || !plan.isPastCursor(row):
			case len(page.Rows) < plan.Limit:
				page.Rows = append(page.Rows, row)
			default:
				page.Next = page.Rows[len(page.Rows)-1].Cursor()
			}
		}
	})
	return page, err
}

// Each visits all that match, in order, as they were at one moment. It ignores the
// Query's Cursor and Limit. visit may be slow, and may use the Index.
func (x *Index) Each(ctx context.Context, q Query, visit func(*Row)) error {
	plan, err := q.plan()
	if err != nil {
		return err
	}
	var rows []*Row
	err = x.read(ctx, func(t *table) { rows = slices.Collect(t.matching(plan)) })
	for _, row := range rows {
		visit(row)
	}
	return err
}

// Rows looks items up by their keys, and gives nil for one that is not there.
func (x *Index) Rows(ctx context.Context, keys ...string) ([]*Row, error) {
	rows := make([]*Row, len(keys))
	return rows, x.read(ctx, func(t *table) {
		for i, key := range keys {
			if e := t.byKey[key]; e != nil {
				rows[i] = e.row
			}
		}
	})
}
