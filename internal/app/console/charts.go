package console

import (
	"encoding/json"
	"net/http"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	chartSpan   = 14 * 24 * time.Hour
	chartBudget = 3 * time.Second
	// slot divides every time zone's hour, so the page can group by its own days.
	slot = 15 * time.Minute
)

type tally struct {
	// Volume counts items by the Unix second of a slot, and type.
	Volume map[int64]map[wire.Type]int `json:"volume"`
	// Answers are the items that the model typed, and Sure those that it was sure of.
	Answers int `json:"answers"`
	Sure    int `json:"sure"`
	// Partial is set when time ran out before the span's start.
	Partial bool `json:"partial"`
	// Choices counts by the type that a person chose, and what the model had said.
	Choices map[wire.Type]map[wire.Type]int `json:"choices"`
}

func count[K comparable](counts map[K]map[wire.Type]int, key K, t wire.Type) {
	if counts[key] == nil {
		counts[key] = map[wire.Type]int{}
	}
	counts[key][t]++
}

func (c *Console) charts(r *http.Request) (any, error) {
	w, err := c.everything(r.Context(), chartBudget)
	if err != nil {
		return nil, err
	}
	t := tally{Volume: map[int64]map[wire.Type]int{}, Choices: map[wire.Type]map[wire.Type]int{}}
	start, reached := time.Now().Add(-chartSpan), false
	older, err := c.newestFirst(r.Context(), w, func(item *store.Item, stored time.Time) bool {
		if in := &item.Intake; item.PublishedAt.After(start) && in.State != wire.Deleted {
			count(t.Volume, item.PublishedAt.Truncate(slot).Unix(), in.Type)
			if in.DecidedBy == "" {
				if t.Answers++; in.Sure {
					t.Sure++
				}
			}
		}
		reached = stored.Before(start)
		return !reached
	})
	if err != nil {
		return nil, err
	}
	t.Partial = older != 0 && !reached
	// Retention bounds the examples.
	err = c.Bus.Scan(r.Context(), bus.OutStream, bus.ExamplePrefix+">", 1, func(m *bus.RawMessage) bool {
		var example store.Example
		if json.Unmarshal(m.Data, &example) == nil && example.Label != "" && example.Guess != "" {
			count(t.Choices, example.Label, example.Guess)
		}
		return true
	})
	return t, err
}
