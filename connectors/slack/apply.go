package slack

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slack-go/slack"

	"intake/internal/connector"
	"intake/internal/engine/comment"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// clockSkew is how far Slack's clock is allowed to be behind ours.
	clockSkew = 5 * time.Minute
	// recentFor is how long the record alone is trusted to know of an answer to a message.
	recentFor = 24 * time.Hour
)

// Apply carries out a Reply, Post or Say, and records in w what it did. It calls save before each write.
func (c *Connector) Apply(ctx context.Context, a *wire.Action, w *wire.Written, save func() error) error {
	d, err := c.deliveryOf(a, w, save)
	switch verb := a.Kind.Verb(); {
	case err != nil:
		return err
	case a.Overflow != nil:
		return d.keepSummary(ctx, a)
	case verb == wire.Say:
		return d.say(ctx, a)
	case a.Digest != nil:
		return d.postDigest(ctx, a)
	case verb == wire.Reply, verb == wire.Post:
		if err := d.keep(ctx, a); err != nil {
			return err
		}
		return d.announcePost(ctx, &a.Intake)
	}
	return wire.Permanent(fmt.Errorf("the Slack connector cannot carry out %q", a.Kind))
}

// Undo deletes Intake's reply, post or answer, as happens to the first two when their item is deleted.
func (c *Connector) Undo(ctx context.Context, record *store.Record, _ time.Time, save func() error) (connector.Undone, error) {
	action := &wire.Action{Kind: record.Kind, Place: record.Place, Answers: record.Answers}
	action.Intake = wire.Intake{Source: record.Source, ID: record.ID, State: wire.Deleted}
	d, err := c.deliveryOf(action, &record.Written, save)
	if err == nil {
		err = d.keep(ctx, action)
	}
	if err != nil {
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

func (c *Connector) deliveryOf(a *wire.Action, w *wire.Written, save func() error) (*delivery, error) {
	place := wire.Place{Connector: connectorName, Channel: a.Place.Channel, Thread: a.Place.Thread}
	switch {
	case c.cfg.BotToken == "":
		return nil, wire.Permanent(errors.New("writing to Slack needs slack.bot_token"))
	case place.Channel == "", place.Thread == "" && a.Kind.Verb() != wire.Post:
		return nil, wire.Permanent(fmt.Errorf("the %s action names no Slack channel or thread", a.Kind))
	}
	return &delivery{Connector: c, place: place, mark: markOf(a), written: w, save: save}, nil
}

// keep makes the item's one message say what the Action says.
func (d *delivery) keep(ctx context.Context, a *wire.Action) error {
	w := d.written
	if w.Digest == wire.DeletedDigest {
		return wire.Skip("a person deleted Intake's message")
	}
	deleted := a.Intake.State == wire.Deleted
	unwanted := deleted || a.IsSkipped()
	wouldPost, inDoubt := a.Create && !unwanted, !w.Trying.IsZero()
	if w.Message == "" && (wouldPost || deleted || inDoubt) && d.mayHaveAnswered(d.place.Thread) {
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

	said := comment.Of(&a.Intake, comment.SettingOf(a, w, false))
	inEarlierWords := w.Says(fingerprint(a, said)) || len(said.Asks) == 0 && w.Digest == firstDigest(a, d.mark)
	if w.Message != "" && inEarlierWords {
		return nil
	}
	content := render(a, said, d.deps.Wording, d.mark)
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
		w.Said(fingerprint(a, said), said.AsksAuthor())
	}
	return err
}

// say answers a command once. The record holds the latest answer, and the thread any earlier one.
func (d *delivery) say(ctx context.Context, a *wire.Action) error {
	w := d.written
	if a.Text == "" && a.Digest == nil {
		return wire.Skip("there is nothing to say")
	}
	if w.Digest == d.mark.Key {
		return nil
	}
	w.Message, w.Digest = "", ""
	var err error
	if d.mayHaveAnswered(a.Answers) {
		err = d.adopt(ctx)
	}
	if err == nil && w.Message == "" {
		err = d.post(ctx, renderSay(a, d.deps.Wording, d.mark))
	}
	if err == nil {
		w.Digest = d.mark.Key
	}
	return err
}

func (d *delivery) post(ctx context.Context, content *content) error {
	w := d.written
	if err := d.pace(ctx, postMethod); err != nil {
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
	if content.inChannel {
		options = append(options, slack.MsgOptionBroadcast())
	}
	_, ts, sent, err := d.api.PostMessageWithResponseContext(ctx, d.place.Channel, options...)
	if err == nil && ts == "" {
		err = errNoTS
	}
	if err != nil {
		if refused(err) {
			w.Trying = time.Time{}
		}
		return d.failed(ctx, postMethod, err)
	}
	if unthreaded := d.place.Thread != "" && sent.Timestamp != "" && sent.ThreadTimestamp == ""; unthreaded {
		if _, _, err := d.page(ctx, d.place, ""); isThreadGone(err) {
			return d.abandon(ctx, ts)
		} else if isPassing(err) {
			return err
		}
	}
	w.Message, w.MessageAt, w.Digest, w.Trying = ts, d.deps.Clock.Now(), "", time.Time{}
	return nil
}

func (d *delivery) update(ctx context.Context, content *content) error {
	if err := d.pace(ctx, "chat.update"); err != nil {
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
	if err := d.pace(ctx, "chat.delete"); err != nil {
		return err
	}
	if err := d.save(); err != nil {
		return wire.Later(err, 0)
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
	switch {
	case err == nil:
		return nil
	case code(err) == "message_not_found" && d.written.Message != "":
		d.forget(ctx, d.place.Channel, d.written.Message)
		d.written.Digest = wire.DeletedDigest
		return wire.Skip("a person deleted Intake's message")
	case isGone(err):
		return wire.Skip("the Slack channel or thread takes no more messages: " + code(err))
	}
	d.shareLimit(ctx, method, d.place.Channel, err)
	return fault(method, err)
}

// pace waits for the channel's next slot, unless the method is paused before or after the wait.
func (d *delivery) pace(ctx context.Context, method string) error {
	if err := d.paused(ctx, method, d.place.Channel); err != nil {
		return err
	}
	if err := d.deps.Pacer.Pace(ctx, "slack."+d.place.Channel, d.cfg.WriteInterval); err != nil {
		return err
	}
	return d.paused(ctx, method, d.place.Channel)
}
