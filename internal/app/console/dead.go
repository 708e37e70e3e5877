package console

import "net/http"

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
