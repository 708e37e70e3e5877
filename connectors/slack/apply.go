package slack

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slack-go/slack"

	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/wire"
)

// deletedByPerson takes the place of the digest once someone has removed Intake's message.
const deletedByPerson = "deleted"

// clockSkew is how far Slack's clock is allowed to be behind ours.
const clockSkew = 5 * time.Minute

// Apply carries out a Reply, Post or Say, and records in w what it did.
// It calls save before a post, which is the one write that cannot be repeated.
func (c *Connector) Apply(ctx context.Context, a *wire.Action, w *wire.Written, save func() error) error {
	d := &delivery{Connector: c, place: wire.Place{Connector: connectorName, Channel: a.Place.Channel, Thread: a.Place.Thread}, mark: markOf(a), written: w, save: save}
	switch {
	case c.cfg.BotToken == "":
		return wire.Permanent(errors.New("writing to Slack needs slack.bot_token"))
	case d.place.Channel == "", d.place.Thread == "" && a.Kind.Verb() != wire.Post:
		return wire.Permanent(fmt.Errorf("the %s action names no Slack channel or thread", a.Kind))
	case a.Kind.Verb() == wire.Say:
		return d.say(ctx, a.Text)
	case a.Kind.Verb() == wire.Reply, a.Kind.Verb() == wire.Post:
		return d.keep(ctx, a)
	}
	return wire.Permanent(fmt.Errorf("the Slack connector cannot carry out %q", a.Kind))
}

// Undo deletes Intake's message, as happens when its item is deleted.
func (c *Connector) Undo(ctx context.Context, record *store.Record, _ time.Time, save func() error) (connector.Undone, error) {
	action := &wire.Action{Kind: record.Kind, Place: record.Place, Answers: record.Answers}
	action.Intake = wire.Intake{Source: record.Source, ID: record.ID, State: wire.Deleted}
	if err := c.Apply(ctx, action, &record.Written, save); err != nil {
		return connector.Undone{}, err
	}
	return connector.Undone{Taken: []string{"deleted the message"}}, nil
}

// delivery is one attempt to bring one of Intake's messages up to date.
type delivery struct {
	*Connector
	place   wire.Place
	mark    mark
	written *wire.Written
	save    func() error
}

// keep makes the item's one message say what the Action says.
func (d *delivery) keep(ctx context.Context, a *wire.Action) error {
	w := d.written
	if w.Digest == deletedByPerson {
		return wire.Skip("a person deleted Intake's message")
	}
	deleted := a.Intake.State == wire.Deleted
	unwanted := deleted || a.Intake.Skipped != ""
	wouldPost, inDoubt := a.Create && !unwanted, !w.Trying.IsZero()
	if w.Message == "" && (wouldPost || deleted || inDoubt) {
		if err := d.adopt(ctx); err != nil {
			return err
		}
	}
	switch {
	case w.Message == "" && (unwanted || !a.Create):
		return nil
	case unwanted:
		return d.remove(ctx)
	}

	content := render(a, d.mark)
	digest := content.digest()
	var err error
	switch {
	case w.Message == "":
		err = d.post(ctx, content)
	case w.Digest != digest:
		err = d.update(ctx, content)
	}
	if err == nil && w.Digest == "" {
		err = d.remember(ctx, d.place.Channel, w.Message, d.mark)
	}
	if err == nil {
		w.Digest = digest
	}
	return err
}

// say answers a command once. The record holds the latest answer, and the thread any earlier one.
func (d *delivery) say(ctx context.Context, answer string) error {
	w := d.written
	if answer == "" {
		return wire.Skip("there is nothing to say")
	}
	if w.Digest == d.mark.Key {
		return nil
	}
	w.Message, w.Digest = "", ""
	err := d.adopt(ctx)
	if err == nil && w.Message == "" {
		err = d.post(ctx, renderAnswer(answer, d.mark))
	}
	if err == nil {
		w.Digest = d.mark.Key
	}
	return err
}

// adopt looks for a message that an earlier attempt, or an earlier store, left there.
func (d *delivery) adopt(ctx context.Context) error {
	w := d.written
	if err := d.identify(ctx); isPassing(err) {
		return err
	}
	self := d.self.Load()
	var farEnough func(*message) bool
	if d.place.Thread == "" {
		farEnough = func(m *message) bool { return w.Trying.IsZero() || timeOf(m.TS).Before(w.Trying.Add(-clockSkew)) }
	}
	found, err := d.search(ctx, d.place, func(m *message) bool { return d.mark.isOn(m) && self.mayHaveWritten(m) }, farEnough)
	switch {
	case isPassing(err):
		return err
	case found != nil:
		w.Message, w.MessageAt, w.Digest = found.TS, timeOf(found.TS), ""
	case err != nil && !w.Trying.IsZero():
		d.deps.Log.Warn("cannot tell whether an earlier post arrived, so it may appear twice", "channel", d.place.Channel, "error", err)
	}
	w.Trying = time.Time{}
	return nil
}

func (d *delivery) post(ctx context.Context, content *content) error {
	w := d.written
	if err := d.pace(ctx); err != nil {
		return err
	}
	w.Trying = d.deps.Clock.Now()
	if err := d.save(); err != nil {
		w.Trying = time.Time{}
		return wire.Later(err, 0)
	}
	options := content.options()
	if d.place.Thread != "" {
		options = append(options, slack.MsgOptionTS(d.place.Thread))
	}
	_, ts, err := d.api.PostMessageContext(ctx, d.place.Channel, options...)
	if err == nil && ts == "" {
		err = errNoTS
	}
	if err != nil {
		if refused(err) {
			w.Trying = time.Time{}
		}
		return d.failed(ctx, "chat.postMessage", err)
	}
	w.Message, w.MessageAt, w.Digest, w.Trying = ts, d.deps.Clock.Now(), "", time.Time{}
	return nil
}

func (d *delivery) update(ctx context.Context, content *content) error {
	if err := d.pace(ctx); err != nil {
		return err
	}
	if err := d.save(); err != nil {
		return wire.Later(err, 0)
	}
	_, ts, _, err := d.api.UpdateMessageContext(ctx, d.place.Channel, d.written.Message, content.options()...)
	if err == nil && ts == "" {
		err = errNoTS
	}
	return d.failed(ctx, "chat.update", err)
}

// remove deletes the message. Where that is not allowed, it takes the item's text out of it.
func (d *delivery) remove(ctx context.Context) error {
	w := d.written
	emptied := renderAnswer("Withdrawn.", d.mark)
	if w.Digest == emptied.digest() {
		return nil
	}
	if err := d.pace(ctx); err != nil {
		return err
	}
	_, ts, err := d.api.DeleteMessageContext(ctx, d.place.Channel, w.Message)
	if err == nil && ts != "" {
		d.forget(ctx, d.place.Channel, w.Message)
		w.Message, w.MessageAt, w.Digest = "", time.Time{}, ""
		return nil
	}
	if err = d.failed(ctx, "chat.delete", err); err != nil && !wire.IsPermanent(err) {
		return err
	}
	if err = d.update(ctx, emptied); err == nil {
		w.Digest = emptied.digest()
	}
	return err
}

// failed acts on what a write's error says about the channel or the message. It passes nil through.
func (d *delivery) failed(ctx context.Context, method string, err error) error {
	wait, limited := rateLimit(err)
	switch {
	case err == nil:
		return nil
	case code(err) == "message_not_found" && d.written.Message != "":
		d.forget(ctx, d.place.Channel, d.written.Message)
		d.written.Digest = deletedByPerson
		return wire.Skip("a person deleted Intake's message")
	case isGone(err):
		return wire.Skip("the Slack channel or thread takes no more messages: " + code(err))
	case limited:
		if err := d.deps.Pacer.Pause(ctx, d.paceName(), wait); err != nil {
			d.deps.Log.Warn("cannot tell the fleet about Slack's rate limit", "error", err)
		}
	}
	return fault(method, err)
}

func (d *delivery) paceName() string { return "slack." + d.place.Channel }

// pace waits for the channel's next slot.
func (d *delivery) pace(ctx context.Context) error {
	return d.deps.Pacer.Pace(ctx, d.paceName(), d.cfg.WriteInterval)
}
