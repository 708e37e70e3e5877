package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/jetstreamext"

	"intake/internal/bus"
	"intake/internal/wire"
)

// MaxBatch is the most messages that NATS takes in one atomic batch.
const MaxBatch = 1000

// WorkerHeader names the process that stored a message.
const WorkerHeader = "Intake-Worker"

const commitTimeout = 8 * time.Second

// maxCopies bounds what an item remembers for erasing; earlier copies go with retention.
const maxCopies = 500

// ErrConflict means that another worker changed an item first. Nothing was stored.
var ErrConflict = errors.New("another worker changed the item first")

// Change is an item's new state and all that follows from it. It is stored whole or not at all.
type Change struct {
	Item *Item
	// Encoded is Item.Intake as JSON, if the caller has that already.
	Encoded []byte
	// Worker, if set, is the WorkerHeader of each revision and Action.
	Worker string
	// copies hold the item's text; extras replace the message on a subject of the item's own.
	copies []*nats.Msg
	extras map[string]*nats.Msg
}

// Size is how many messages the Change stores.
func (c *Change) Size() int { return len(c.copies) + len(c.extras) + 1 }

// Send adds a revision or an Action.
func (c *Change) Send(subject string, data []byte) {
	m := &nats.Msg{Subject: subject, Data: data}
	if c.Worker != "" {
		m.Header = nats.Header{WorkerHeader: {c.Worker}}
	}
	c.copies = append(c.copies, m)
}

// Unsend drops the revisions and Actions added so far.
func (c *Change) Unsend() { c.copies = nil }

func (c *Change) replace(subject string, value any) (*nats.Msg, error) {
	data, err := wire.Encode(value)
	if c.extras == nil {
		c.extras = map[string]*nats.Msg{}
	}
	c.extras[subject] = &nats.Msg{Subject: subject, Data: data, Header: nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}}}
	return c.extras[subject], err
}

// Wake has the worker look at the item again at a time, in place of any earlier timer.
func (c *Change) Wake(at time.Time) error { return c.WakeOn(bus.DueSubject, at) }

// WakeOn is Wake with the subject on which the timer falls due.
func (c *Change) WakeOn(subject string, at time.Time) error {
	in := &c.Item.Intake
	c.Item.WakeAt = at
	// A schedule counts in whole seconds, and must not come early.
	when := at.Add(time.Second).UTC().Format(time.RFC3339)
	message, err := c.replace(bus.WakePrefix+ItemKey(in.Source, in.ID), wire.Event{ID: in.ID, Source: in.Source, Update: &wire.Update{Wake: true}})
	message.Header.Set("Nats-Schedule", "@at "+when)
	message.Header.Set("Nats-Schedule-Target", subject)
	return err
}

// Point makes another id of the item's source lead to the item.
func (c *Change) Point(id string) error {
	in := &c.Item.Intake
	_, err := c.replace(ItemSubject(in.Source, id), Memory{Version: formatVersion, MovedTo: in.ID})
	return err
}

// Batch is one or more Changes, ready to commit. The zero Batch is empty.
type Batch struct{ messages []*nats.Msg }

// Len is how many messages the Batch stores.
func (b *Batch) Len() int { return len(b.messages) }

// Add appends another Batch.
func (b *Batch) Add(other Batch) { b.messages = append(b.messages, other.messages...) }

// Prepare encodes a Change, and fails if NATS would refuse one of its messages for its size.
func (s *Store) Prepare(c *Change) (Batch, error) {
	messages, err := c.messages()
	if err != nil {
		return Batch{}, err
	}
	return Batch{messages}, s.checkSizes(messages)
}

// messages puts the item last, guarded by the sequence at which it was read.
func (c *Change) messages() ([]*nats.Msg, error) {
	item := c.Item
	item.Version, item.Beside = formatVersion, len(c.copies)
	if item.Intake.State == wire.Deleted {
		// The notice of a deletion holds no text, and must outlive the erasing.
		item.Beside = 0
	}
	item.Copies = item.Copies[max(len(item.Copies)-maxCopies, 0):]
	data, err := c.encodeItem()
	if err != nil {
		return nil, err
	}
	state := &nats.Msg{Subject: item.Subject, Data: data, Header: nats.Header{
		jetstream.ExpectedLastSubjSeqHeader: {strconv.FormatUint(item.Sequence, 10)},
	}}
	if item.Sequence != 0 {
		state.Header.Set(jetstream.MsgRollup, jetstream.MsgRollupSubject)
	}
	messages := make([]*nats.Msg, 0, c.Size())
	for _, extra := range c.extras {
		messages = append(messages, extra)
	}
	return append(append(messages, c.copies...), state), nil
}

// encodeItem joins the Intake's JSON to the rest, since encoding it is most of the cost.
func (c *Change) encodeItem() ([]byte, error) {
	if c.Encoded == nil {
		return wire.Encode(c.Item)
	}
	memory, err := wire.Encode(&c.Item.Memory)
	if err != nil {
		return nil, err
	}
	return slices.Concat(memory[:len(memory)-1], []byte(`,"intake":`), c.Encoded, []byte("}")), nil
}

func (s *Store) checkSizes(messages []*nats.Msg) error {
	const headers, small = 512, 32 << 10
	for _, m := range messages {
		// Asking for the limit waits on the connection's lock, which a commit holds.
		if len(m.Data) < small {
			continue
		}
		if limit := s.js.Conn().MaxPayload(); int64(len(m.Data)+headers) > limit {
			return wire.Permanent(fmt.Errorf("the message for %s has %d bytes, past NATS's limit of %d", m.Subject, len(m.Data), limit))
		}
	}
	return nil
}

// Commit stores a Batch atomically.
func (s *Store) Commit(ctx context.Context, batch Batch) error {
	messages := batch.messages
	if len(messages) == 0 {
		return nil
	}
	size := 0
	for _, m := range messages {
		size += m.Size()
	}
	if err := s.bus.OutputRoom(ctx, size); err != nil {
		return err
	}
	err := s.commit(ctx, messages)
	if isConflict(err) {
		return ErrConflict
	} else if err != nil && len(messages) > 1 && s.bus.Replicas <= 1 {
		err = errors.Join(err, s.completePartialBatch(ctx, messages))
	}
	return asOutage("store items", err)
}

func (s *Store) commit(ctx context.Context, messages []*nats.Msg) error {
	limited, cancel := context.WithTimeout(ctx, commitTimeout)
	defer cancel()
	var err error
	if len(messages) == 1 {
		_, err = s.js.PublishMsg(limited, messages[0])
	} else {
		if messages[0].Header == nil {
			messages[0].Header = nats.Header{}
		}
		messages[0].Header.Set(attemptHeader, rand.Text())
		_, err = jetstreamext.PublishMsgBatch(limited, s.js, messages)
	}
	return err
}

// EraseText removes the earlier messages that hold a deleted item's text.
func (s *Store) EraseText(ctx context.Context, item *Item) error {
	return asOutage("erase a deleted item's text", errors.Join(
		s.bus.Erase(ctx, bus.OutStream, item.Copies...), s.bus.Erase(ctx, bus.InStream, item.Inputs...)))
}
