package console

import (
	"net/http"
	"strings"
	"time"

	"intake/internal/app/index"
	"intake/internal/wire"
)

const (
	defaultSpan = 14 * 24 * time.Hour
	// slot divides every time zone's hour, so the page can group by its own days.
	slot = 15 * time.Minute
)

// slots counts by the Unix second at which a slot starts, and then by kind.
type slots[Kind comparable] map[int64]map[Kind]int

func (s slots[Kind]) count(at time.Time, kind Kind) { count(s, at.Truncate(slot).Unix(), kind) }

func count[Key, Kind comparable](counts map[Key]map[Kind]int, key Key, kind Kind) {
	if counts[key] == nil {
		counts[key] = map[Kind]int{}
	}
	counts[key][kind]++
}

type tally struct {
	// Volume counts items by when they arrived, and by their type of today.
	Volume slots[wire.Type] `json:"volume"`
	// Answers are those of them that Intake typed before any person did, and Sure those that it was sure of.
	Answers int `json:"answers"`
	Sure    int `json:"sure"`
	// Partial is set if the span alone has about as many items of a source as retention keeps, so that some may be forgotten.
	Partial bool `json:"partial"`
	// Choices counts those that people made in the span, by the type chosen and what Intake had said.
	Choices map[wire.Type]map[wire.Type]int `json:"choices"`
	// Together counts the items that were accepted unread, which Choices leaves out.
	Together int `json:"together"`
}

// spanStart is the page's, which is a midnight in its own time zone.
func (c *Console) spanStart(r *http.Request) (time.Time, error) {
	if r.FormValue("since") == "" {
		return c.Store.Clock.Now().Add(-defaultSpan), nil
	}
	start, err := time.Parse(time.RFC3339, r.FormValue("since"))
	if err != nil {
		return start, refuse(http.StatusBadRequest, "since is %.40q; use a time such as 2026-03-02T09:00:00Z", r.FormValue("since"))
	}
	return start, nil
}

func (c *Console) charts(r *http.Request) (any, error) {
	start, err := c.spanStart(r)
	if err != nil {
		return nil, err
	}
	t := tally{Volume: slots[wire.Type]{}, Choices: map[wire.Type]map[wire.Type]int{}}
	project, arrivals := r.FormValue("project"), map[string]int{}
	err = c.Index.Each(r.Context(), index.Query{}, func(row *index.Row) {
		if !row.ArrivedAt.Before(start) {
			arrivals[row.Source]++
		}
		if project == "" || strings.EqualFold(project, row.Project) {
			t.add(row, start)
		}
	})
	for _, items := range arrivals {
		t.Partial = t.Partial || items >= c.Config.Retention.Items*9/10
	}
	return t, err
}

func (t *tally) add(row *index.Row, start time.Time) {
	answered := row.Offered.Type != ""
	if !row.ArrivedAt.Before(start) {
		t.Volume.count(row.ArrivedAt, row.Type)
		if answered {
			t.Answers++
		}
		if row.Offered.Sure {
			t.Sure++
		}
	}
	switch choice := row.Triage; {
	case choice == nil || choice.Type == "" || choice.At.Before(start) || !answered:
	case choice.Bulk:
		t.Together++
	default:
		count(t.Choices, choice.Type, row.Offered.Type)
	}
}
