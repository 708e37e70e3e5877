package console

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"

	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/wire"
)

// previewSubject is answered by workers, since only they hold the models and the code that a comment is made from.
const previewSubject = "intake.sys.preview"

// outgoing is what a choice would write in one place.
type outgoing struct {
	Place string `json:"place"`
	// Held is set where writes are off.
	Held bool `json:"held"`
	connector.Preview
}

// preview shows what a choice would write. With no type, it shows what Intake writes for the item as it is.
func (c *Console) preview(r *http.Request) (any, error) {
	var ch choice
	if err := decode(r, &ch); err != nil {
		return nil, err
	}
	ch.Review, ch.Revision = rand.Text(), 0
	if err := ch.check(); err != nil {
		return nil, err
	}
	item, err := c.find(r.Context(), ch.Source, ch.ID)
	if err != nil {
		return nil, err
	}
	event, err := wire.Encode(ch.event(item))
	if err != nil {
		return nil, err
	}
	answer, err := c.Bus.Request(r.Context(), previewSubject, event)
	if err != nil {
		return nil, fmt.Errorf("no worker could show what would be written: %w", err)
	}
	return json.RawMessage(answer), nil
}

// Previews answers the consoles of a fleet, in a process that has a worker.
type Previews struct {
	Bus        *bus.Bus
	Store      *store.Store
	Connectors map[string]connector.Connector
	// Rehearse gives the Actions that an encoded Event would cause.
	Rehearse func(context.Context, []byte) ([]wire.Action, error)
}

// Run answers until ctx ends.
func (p *Previews) Run(ctx context.Context) error {
	return p.Bus.Answer(ctx, previewSubject, "Shows the console what a choice would write", func(event []byte) ([]byte, error) {
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		return p.answer(ctx, event)
	})
}

func (p *Previews) answer(ctx context.Context, event []byte) ([]byte, error) {
	actions, err := p.Rehearse(ctx, event)
	if err != nil {
		return nil, err
	}
	all := []outgoing{}
	for _, action := range actions {
		out := outgoing{action.Place.String(), action.Held, connector.Preview{Steps: []string{action.String()}}}
		if sink, ok := p.Connectors[action.Kind.Connector()].(connector.Previewer); ok {
			record := store.NewRecord(&action)
			if err := p.Store.LoadRecord(ctx, record); err != nil {
				return nil, err
			}
			out.Preview = sink.Preview(&action, record.Written)
		}
		all = append(all, out)
	}
	return wire.Encode(all)
}
