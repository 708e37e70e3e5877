package console

import (
	"net/http"

	"intake/internal/bus"
)

// status is what every view shows at the top.
type status struct {
	Dead uint64 `json:"dead"`
	// Paused says why the workers take no Events, which an idle feed would not show.
	Paused string `json:"paused"`
	// Indexing says why the first lists after a start are slow.
	Indexing bool `json:"indexing,omitempty"`
}

func (c *Console) status(r *http.Request) (any, error) {
	dead, err := c.Bus.StreamInfo(r.Context(), bus.DeadStream)
	if err != nil {
		return nil, err
	}
	s := status{Dead: dead.Messages, Indexing: c.Index.IsBuilding()}
	if cause := c.Bus.Stalled(r.Context()); cause != nil {
		s.Paused = cause.Error()
	}
	return s, nil
}
