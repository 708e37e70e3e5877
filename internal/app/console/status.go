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
}

func (c *Console) status(r *http.Request) (any, error) {
	dead, err := c.Bus.StreamInfo(r.Context(), bus.DeadStream)
	if err != nil {
		return nil, err
	}
	s := status{Dead: dead.Messages}
	if cause := c.Bus.Stalled(r.Context()); cause != nil {
		s.Paused = cause.Error()
	}
	return s, nil
}

const maxDeadLetters = 100

// deadLetters leaves the bodies out, since one may hold the text of an item that was deleted since.
func (c *Console) deadLetters(r *http.Request) (any, error) {
	return c.Bus.DeadLetters(r.Context(), maxDeadLetters)
}

func (c *Console) retry(r *http.Request) (any, error) {
	var asked struct{ Sequence uint64 }
	if err := decode(r, &asked); err != nil {
		return nil, err
	} else if asked.Sequence == 0 {
		return nil, refuse(http.StatusBadRequest, "name the dead letter's sequence")
	}
	letter, err := c.Bus.DeadLetter(r.Context(), asked.Sequence)
	if err != nil {
		return nil, err
	}
	return struct{}{}, c.Bus.Retry(r.Context(), letter)
}
