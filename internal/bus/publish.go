package bus

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/text"
	"intake/internal/wire"
)

// Limits on an Event's fields, in bytes. Longer text is cut, and the Event marked.
const (
	MaxBody           = 256 << 10
	maxTitle          = 2 << 10
	maxField          = 1 << 10
	maxEarlierComment = 2 << 10
	maxComment        = 16 << 10
	maxLabels         = 100
	maxLabel          = 256
	// maxEncodedBody keeps a body of control characters, six bytes each in JSON, inside a message.
	maxEncodedBody = 512 << 10
)

// publishTimeout lets a sender receive 503 before its own deadline passes.
const publishTimeout = 5 * time.Second

// Tidy masks the credentials in an Event and cuts it to the limits.
// An id or source that holds one is renamed.
func Tidy(e *wire.Event) { tidy(e, nil) }

// Tidy also hides the configured secrets.
func (b *Bus) Tidy(e *wire.Event) { tidy(e, b.Secrets) }

func tidy(e *wire.Event, own secrets) {
	for _, name := range []*string{&e.ID, &e.Source, &e.Origin.MovedFrom} {
		*name = own.safeName(*name)
	}
	fit := func(s *string, limit int) {
		// The margin keeps a credential that crosses the limit whole until it is masked.
		*s = own.mask(text.Clip(*s, limit+8<<10))
		if len(*s) > limit {
			*s, e.Truncated = text.Clip(*s, limit), true
		}
	}
	fit(&e.Title, maxTitle)
	fit(&e.Body, MaxBody)
	for len(e.Body)*6 > maxEncodedBody {
		if encoded, _ := wire.Encode(e.Body); len(encoded) <= maxEncodedBody {
			break
		}
		fit(&e.Body, len(e.Body)/2)
	}
	for _, field := range []*string{&e.Project, &e.URL, &e.Author, &e.Channel, &e.Severity} {
		fit(field, maxField)
	}
	e.Labels = slices.Clone(e.Labels[:min(len(e.Labels), maxLabels)])
	for i := range e.Labels {
		fit(&e.Labels[i], maxLabel)
	}
	if e.Update != nil && e.Update.Comment != nil {
		update, comment := *e.Update, *e.Update.Comment
		comment.Text = text.Clip(own.mask(comment.Text), maxComment)
		update.Earlier = slices.Clone(update.Earlier)
		for i := range update.Earlier {
			update.Earlier[i].Text = text.Clip(own.mask(update.Earlier[i].Text), maxEarlierComment)
		}
		update.Comment, e.Update = &comment, &update
	}
}

// Publish tidies Events and returns once all are stored. One that repeats
// another within the duplicate window is dropped.
func (b *Bus) Publish(ctx context.Context, events ...wire.Event) error {
	b.sendAhead(ctx, events)
	// The client stalls past a few thousand unanswered publishes.
	for chunk := range slices.Chunk(events, 256) {
		if err := b.publish(ctx, chunk, false); err != nil {
			if ctx.Err() == nil {
				b.noteRefusal(err)
			}
			return wire.Later(fmt.Errorf("store the Event: %w", err), 0)
		}
	}
	return nil
}

func (b *Bus) publish(ctx context.Context, events []wire.Event, ahead bool) error {
	pending := make([]jetstream.PubAckFuture, len(events))
	for i, event := range events {
		b.Tidy(&event)
		data, err := wire.Encode(&event)
		if err != nil {
			return err
		}
		message := &nats.Msg{Subject: wire.InSubject(event.Source), Data: data}
		var options []jetstream.PublishOpt
		// Without a time, a repeat may be a return to an earlier text, which the worker must see.
		mayDrop := !event.UpdatedAt.IsZero() && event.Origin.Occurrences == 0 && event.Origin.ExpiresAfter == 0
		if ahead {
			message.Subject = urgentSubject
		} else if mayDrop {
			options = append(options, jetstream.WithMsgID(wire.Hash(string(data))))
		}
		if pending[i], err = b.js.PublishMsgAsync(message, options...); err != nil {
			return err
		}
	}
	for _, future := range pending {
		select {
		case <-future.Ok():
		case err := <-future.Err():
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}
