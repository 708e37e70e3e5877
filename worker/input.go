package worker

import (
	"fmt"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

// maxClockSkew is how far a sender's clock may run ahead and still order an item's inputs.
const maxClockSkew = 5 * time.Minute

// input is an Event and the message that brought it.
type input struct {
	*bus.Message
	event wire.Event
	// item is the subject of its item, once that is loaded.
	item string
	// drafted is the language model's answer. It is no part of the Event, so no publisher can send one.
	drafted store.ModelDraft
	// draftedAfterReply holds its revision to the writes that a reply may cause.
	draftedAfterReply bool
	// historyGrew marks a wake-up that asks for another search for duplicates.
	historyGrew bool
}

func (in *input) failed() bool { return in.Err != nil }

// isWakeUp reports whether the input is a timer's, and so has no news of its own.
func (in *input) isWakeUp() bool { return in.event.Update != nil && in.event.Update.Wake }

// isFuture reports whether a time had not come when the input arrived, and so cannot be right.
func (in *input) isFuture(t time.Time) bool { return t.After(in.Stored.Add(maxClockSkew)) }

func (w *Worker) decode(in *input) {
	in.Err = bus.Guard(func() (err error) {
		if in.event, err = wire.DecodeEvent(in.Data); err != nil {
			return wire.Permanent(err)
		}
		if err := w.checkSender(in); err != nil {
			return wire.Permanent(err)
		}
		in.correctTimes()
		w.Bus.Tidy(&in.event)
		return nil
	})
}

// checkSender takes the source from the subject, and checks what the Event asks for against it.
func (w *Worker) checkSender(in *input) error {
	event := &in.event
	if source, ok := strings.CutPrefix(in.Subject, wire.SubmitPrefix); ok {
		if event.Source = wire.Untoken(source); w.hasConnector(event.Source) {
			return fmt.Errorf("the source %s is a connector's; submit under another name", event.Source)
		}
		return event.CheckPlain()
	}
	if source, ok := strings.CutPrefix(in.Subject, wire.InPrefix); ok {
		event.Source = wire.Untoken(source)
	}
	place := event.Origin.Place
	traits := w.Config.Traits(place.Connector)
	if fits := place.Channel != "" && traits.Chat || place.Channel == "" && traits.Tracker; !fits && place != (wire.Place{}) {
		return fmt.Errorf(`"origin.place" names the connector %q, which has no such place`, place.Connector)
	}
	return nil
}

func (w *Worker) hasConnector(name string) bool {
	for _, source := range w.Config.Sources {
		if source.Name == name {
			return true
		}
	}
	return false
}

// correctTimes puts the time of arrival in place of a missing one, and of a choice's that is in the future.
func (in *input) correctTimes() {
	if in.event.UpdatedAt.IsZero() {
		in.event.UpdatedAt = in.Stored.UTC()
	}
	// Whole seconds, or a later choice from a source that has only those could seem earlier.
	arrived, update := in.Stored.UTC().Truncate(time.Second), in.event.Update
	if update != nil && update.Triage != nil && in.isFuture(update.Triage.At) {
		update.Triage.At = arrived
	}
	if update != nil && update.Comment != nil && in.isFuture(update.Comment.At) {
		update.Comment.At = arrived
	}
}

// correctStored drops what an earlier release stored unchecked.
func (j *job) correctStored(in *input) {
	if in.isFuture(j.Item.Triage.At) {
		j.Item.Triage.At = time.Time{}
	}
	for _, t := range []*wire.Type{&j.Item.Origin.Type, &j.Item.Origin.FormType} {
		if _, known := wire.ParseType(string(*t)); !known {
			*t = ""
		}
	}
}
