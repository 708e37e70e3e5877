package console

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

const maxDeadLetters = 100

// deadLetter leaves the body out, since it may hold the text of an item that was deleted since.
type deadLetter struct {
	bus.DeadLetter
	// Item is nil if the body names none. Stored is set if it has a page.
	Item   *row   `json:"item,omitempty"`
	Stored bool   `json:"stored,omitempty"`
	URL    string `json:"url,omitempty"`
	// Write is what an Action was to do.
	Write string `json:"write,omitempty"`
}

func (c *Console) deadLetters(r *http.Request) (any, error) {
	letters, err := c.Bus.DeadLetters(r.Context(), maxDeadLetters)
	described := []*deadLetter{}
	for i := 0; i < len(letters) && err == nil; i++ {
		var letter *deadLetter
		if letter, err = c.describeLetter(r.Context(), letters[i].Sequence); letter != nil {
			described = append(described, letter)
		}
	}
	return described, err
}

// describeLetter gives nil for one that has just been retried or dropped.
func (c *Console) describeLetter(ctx context.Context, sequence uint64) (*deadLetter, error) {
	whole, err := c.Bus.DeadLetter(ctx, sequence)
	if errors.Is(err, bus.ErrNoDeadLetter) {
		return nil, nil
	} else if err != nil && whole.Sequence == 0 {
		return nil, err
	}
	named, write := readLetter(whole)
	whole.Data = nil
	letter := &deadLetter{DeadLetter: whole, Write: write}
	if named.ID == "" {
		return letter, nil
	}
	// The item's text of today stands before the letter's.
	item, err := c.Store.Item(ctx, named.Source, named.ID)
	if err != nil && !wire.IsPermanent(err) {
		return nil, err
	}
	if letter.Stored = item != nil && item.Intake.Type != ""; item == nil {
		item = &store.Item{Intake: named}
	}
	letter.Item, letter.URL = new(c.rowOf(item)), item.Intake.URL
	return letter, nil
}

// readLetter finds the item in an Action or an Event, however much else is wrong with it.
func readLetter(letter bus.DeadLetter) (named wire.Intake, write string) {
	var action wire.Action
	if json.Unmarshal(letter.Data, &action) == nil && action.Kind != "" && action.Intake.ID != "" {
		return action.Intake, action.String()
	}
	event, _ := wire.DecodeEvent(letter.Data) // what is wrong is the letter's reason
	token := letter.Subject[strings.LastIndexByte(letter.Subject, '.')+1:]
	named.Describe(&event)
	named.ID, named.Source = event.ID, cmp.Or(event.Source, wire.Untoken(token))
	return named, ""
}

func (c *Console) retry(r *http.Request) (any, error) { return c.onLetter(r, c.Bus.Retry) }

func (c *Console) drop(r *http.Request) (any, error) { return c.onLetter(r, c.Bus.Drop) }

func (c *Console) onLetter(r *http.Request, do func(context.Context, bus.DeadLetter) error) (any, error) {
	var asked struct{ Sequence uint64 }
	if err := decode(r, &asked); err != nil {
		return nil, err
	} else if asked.Sequence == 0 {
		return nil, refuse(http.StatusBadRequest, "name the dead letter's sequence")
	}
	letter, err := c.Bus.DeadLetter(r.Context(), asked.Sequence)
	if errors.Is(err, bus.ErrNoDeadLetter) {
		return nil, refuse(http.StatusNotFound, "%w; someone may have retried or dropped it", err)
	} else if err != nil {
		return nil, err
	}
	return struct{}{}, do(r.Context(), letter)
}
