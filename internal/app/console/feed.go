package console

import (
	"cmp"
	"net/http"
	"net/url"
	"time"

	"intake/internal/app/index"
	"intake/internal/store"
	"intake/internal/wire"
)

// row is an item in a list.
type row struct {
	Key        string     `json:"key"`
	Source     string     `json:"source"`
	ID         string     `json:"id"`
	Project    string     `json:"project"`
	Number     int        `json:"number,omitempty"`
	Headline   string     `json:"headline"`
	Type       wire.Type  `json:"type"`
	Confidence float64    `json:"confidence"`
	Sure       bool       `json:"sure"`
	DecidedBy  string     `json:"decided_by"`
	Skipped    string     `json:"skipped"`
	State      wire.State `json:"state"`
	Labels     []string   `json:"labels,omitempty"`
	ClaimedBy  string     `json:"claimed_by,omitempty"`
	Count      int        `json:"count"`
	// At is when it arrived, and Position the same as a number, which orders the list.
	At       time.Time `json:"at"`
	Position uint64    `json:"position"`
	// Group is set if the row stands for all the members of an incident that match.
	Group *group `json:"group,omitempty"`
}

func newRow(r *index.Row) row {
	return row{
		Key: r.Key, Source: r.Source, ID: r.ID, Project: r.Project, Number: r.Number, Headline: r.Headline,
		Type: r.Type, Confidence: r.Confidence, Sure: r.Sure, DecidedBy: r.DecidedBy, Skipped: r.Skipped, State: r.State,
		Labels: r.Labels, ClaimedBy: r.ClaimedBy, Count: r.Count, At: r.ArrivedAt, Position: positionOf(r),
	}
}

func (c *Console) rowOf(item *store.Item) row { return newRow(index.NewRow(item, c.Bus.Redact)) }

// positionOf is in microseconds, which JavaScript's numbers hold exactly.
func positionOf(r *index.Row) uint64 { return uint64(max(r.ArrivedAt.UnixMicro(), 1)) }

type page struct {
	Rows []row `json:"rows"`
	// Total counts the items that match on all pages, and Newer those ahead of this page.
	Total int `json:"total"`
	Newer int `json:"newer"`
	// Older is the next page's before, or 0 at the end.
	Older uint64 `json:"older"`
}

// items lists a page of the items that match, the latest arrival first.
func (c *Console) items(r *http.Request) (any, error) {
	query := r.URL.Query()
	matches, err := c.matching(r.Context(), query)
	if err != nil {
		return nil, err
	}
	p := page{Rows: []row{}, Total: len(matches)}
	p.fill(matches, query)
	return p, c.describeGroups(r.Context(), p.Rows, matches)
}

// fill may go past the limit, since a page cannot end between two items with one position.
func (p *page) fill(matches []*index.Row, query url.Values) {
	before, limit := number(query, "before"), cmp.Or(number(query, "limit"), index.DefaultLimit)
	grouping, grouped := query.Get("group") == "incident", map[string]bool{}
	var last uint64
	for _, match := range matches {
		switch position := positionOf(match); {
		case before != 0 && position >= before:
			p.Newer++
		case grouped[match.Incident]:
		case uint64(len(p.Rows)) >= limit && position != last:
			p.Older = last
			return
		default:
			r := newRow(match)
			if grouping && match.Incident != "" {
				r.Group, grouped[match.Incident] = &group{ID: match.Incident}, true
			}
			p.Rows, last = append(p.Rows, r), position
		}
	}
}
