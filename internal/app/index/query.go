package index

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"time"

	"intake/internal/text"
	"intake/internal/text/spelling"
	"intake/internal/wire"
)

// The sizes of a page.
const (
	DefaultLimit = 50
	MaxLimit     = 500
)

// Order is the direction of a list, by arrival.
type Order string

// The orders.
const (
	Newest Order = "newest"
	Oldest Order = "oldest"
)

// Query selects the items that pass all of its filters; the zero Query selects every item.
// Its JSON names are the parameters of /v1/items.
type Query struct {
	Search      string     `json:"q,omitempty" jsonschema:"Whole words and \"quoted phrases\" in the title, body or author, in any letter case; #12 or owner/repo#12 for an issue."`
	Project     string     `json:"project,omitempty" jsonschema:"The project's whole name, in any letter case."`
	Source      string     `json:"source,omitempty" jsonschema:"The source's name."`
	Type        wire.Type  `json:"type,omitempty" jsonschema:"The item's type."`
	Labels      []string   `json:"label,omitempty" jsonschema:"A label that it has, in any letter case. With several, it has them all."`
	State       wire.State `json:"state,omitempty" jsonschema:"open, closed or resolved."`
	Ready       *bool      `json:"ready,omitempty" jsonschema:"Whether someone could start work without asking anything."`
	Approved    *bool      `json:"approved,omitempty" jsonschema:"Whether a triager wrote or approved its text."`
	Claimed     *bool      `json:"claimed,omitempty" jsonschema:"Whether an agent is working on it."`
	Finished    *bool      `json:"finished,omitempty" jsonschema:"Whether an agent has done the work."`
	NeedsPerson *bool      `json:"needs_person,omitempty" jsonschema:"Whether it waits for a triager."`
	Since       time.Time  `json:"since,omitzero" jsonschema:"It arrived at this time or later."`
	Before      time.Time  `json:"before,omitzero" jsonschema:"It arrived before this time."`

	Order  Order  `json:"order,omitempty" jsonschema:"newest (the default) or oldest first, by arrival."`
	Limit  int    `json:"limit,omitempty" jsonschema:"The most items on a page, up to 500; 50 by default."`
	Cursor string `json:"cursor,omitempty" jsonschema:"The value of next on the page before."`

	// Where is a filter of the caller's own. It must be quick, and not use the Index.
	Where func(*Row) bool `json:"-"`
}

// QueryError is the asker's mistake.
type QueryError string

func (e QueryError) Error() string { return string(e) }

func refuse(format string, args ...any) error { return QueryError(fmt.Sprintf(format, args...)) }

// States are those that a listed item can be in.
var States = []wire.State{wire.Open, wire.Closed, wire.Resolved}

// plan is a Query that was checked, with its search and cursor read.
type plan struct {
	Query
	search search
	// cursor holds only what orders a Row.
	cursor *Row
}

// Check returns the QueryError that List would.
func (q Query) Check() error {
	_, err := q.plan()
	return err
}

func (q Query) plan() (_ *plan, err error) {
	if err := cmp.Or(oneOf("type", &q.Type, wire.Types), oneOf("state", &q.State, States), oneOf("order", &q.Order, []Order{Newest, Oldest})); err != nil {
		return nil, err
	}
	if q.Limit < 0 || q.Limit > MaxLimit {
		return nil, refuse("limit is %d; use 1 to %d", q.Limit, MaxLimit)
	}
	q.Limit = cmp.Or(q.Limit, DefaultLimit)
	p := &plan{Query: q}
	if p.search, err = parseSearch(q.Search); err == nil && q.Cursor != "" {
		p.cursor, err = parseCursor(q.Cursor)
	}
	return p, err
}

// oneOf checks an optional value, and puts it in lower case.
func oneOf[S ~string](name string, value *S, known []S) error {
	if *value = S(strings.ToLower(string(*value))); *value == "" || slices.Contains(known, *value) {
		return nil
	}
	words := make([]string, len(known))
	for i, word := range known {
		words[i] = string(word)
	}
	return refuse("unknown %s %.40q; %s", name, *value, spelling.Advice(text.Clip(string(*value), 40), words))
}

// admits applies every filter but the words of the search.
func (p *plan) admits(row *Row) bool {
	switch {
	case !is(p.Type, row.Type), !is(p.State, row.State), !is(p.Source, row.Source),
		!agrees(p.Ready, row.Ready), !agrees(p.NeedsPerson, row.NeedsPerson),
		!agrees(p.Approved, row.Approved), !agrees(p.Claimed, row.ClaimedBy != ""), !agrees(p.Finished, row.Finished != nil),
		p.Project != "" && !strings.EqualFold(p.Project, row.Project),
		!p.Since.IsZero() && row.ArrivedAt.Before(p.Since),
		!p.Before.IsZero() && !row.ArrivedAt.Before(p.Before):
		return false
	}
	for _, label := range p.Labels {
		if !text.ContainsFold(row.Labels, label) {
			return false
		}
	}
	for _, issue := range p.search.issues {
		if !issue.names(row) {
			return false
		}
	}
	return p.Where == nil || p.Where(row)
}

func is[S ~string](wanted, value S) bool { return wanted == "" || wanted == value }

func agrees(wanted *bool, value bool) bool { return wanted == nil || *wanted == value }

// byArrival is a total order that is the same in every process, so a cursor outlives its item and a restart.
func byArrival(a, b *Row) int {
	if order := a.ArrivedAt.Compare(b.ArrivedAt); order != 0 {
		return order
	}
	return strings.Compare(a.Key, b.Key)
}

func (p *plan) isPastCursor(row *Row) bool {
	switch {
	case p.cursor == nil:
		return true
	case p.Order == Oldest:
		return byArrival(row, p.cursor) > 0
	}
	return byArrival(row, p.cursor) < 0
}

const cursorFormat = "%d %d %s"

// Cursor continues a list after this Row.
func (r *Row) Cursor() string {
	return base64.RawURLEncoding.EncodeToString(fmt.Appendf(nil, cursorFormat, r.ArrivedAt.Unix(), r.ArrivedAt.Nanosecond(), r.Key))
}

func parseCursor(cursor string) (*Row, error) {
	var seconds, nanoseconds int64
	var key string
	plain, err := base64.RawURLEncoding.DecodeString(cursor)
	if err == nil {
		_, err = fmt.Sscanf(string(plain), cursorFormat, &seconds, &nanoseconds, &key)
	}
	if err != nil {
		return nil, refuse("cursor %.40q is not one that a page gave as next", cursor)
	}
	return &Row{ArrivedAt: time.Unix(seconds, nanoseconds), Key: key}, nil
}
