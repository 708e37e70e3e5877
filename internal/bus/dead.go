package bus

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/text"
	"intake/internal/wire"
)

// A dead letter's body is the message itself; these headers say the rest.
const (
	ReasonHeader  = "Intake-Reason"
	subjectHeader = "Intake-Subject"
	versionHeader = "Intake-Version"
	// objectHeader names the object that holds a body too large to share a message with headers.
	objectHeader = "Intake-Object"
	maxReason    = 4 << 10
)

// ErrNoDeadLetter says that no dead letter has a sequence.
var ErrNoDeadLetter = errors.New("there is no dead letter")

// DeadLetter is a message that a stage gave up on.
type DeadLetter struct {
	Sequence uint64    `json:"sequence"`
	Stage    string    `json:"stage"`
	Subject  string    `json:"subject"`
	Reason   string    `json:"reason"`
	At       time.Time `json:"at"`
	Data     []byte    `json:"-"`
	object   string
}

func (b *Bus) storeDeadLetter(ctx context.Context, stage Stage, m *Message) error {
	reason := text.Clip(strings.Join(strings.Fields(text.Mask(b.Redact(m.Err.Error()))), " "), maxReason)
	id := m.id(stage)
	letter := nats.NewMsg(wire.DeadPrefix + wire.Token(stage.Name))
	own := secrets(b.Secrets)
	subject := own.safeSubject(m.Subject)
	letter.Data = own.maskMessage(own.withSafeNames(m.Data))
	letter.Header.Set(ReasonHeader, strings.ToValidUTF8(reason, "?"))
	letter.Header.Set(subjectHeader, subject)
	letter.Header.Set(versionHeader, "1")
	if int64(letter.Size())+128 > b.conn.MaxPayload() {
		if err := b.PutObject(ctx, "dead/"+id, letter.Data); err != nil {
			return err
		}
		letter.Data = nil
		letter.Header.Set(objectHeader, "dead/"+id)
	}
	if _, err := b.js.PublishMsg(ctx, letter, jetstream.WithMsgID(id)); err != nil {
		return err
	}
	b.log.Error("dead letter; see intake dead list", "stage", stage.Name, "subject", subject, "reason", reason)
	if b.OnDeadLetter != nil {
		b.OnDeadLetter(stage.Name)
	}
	return nil
}

// DeadLetters lists up to limit dead letters, the oldest first, without their bodies.
func (b *Bus) DeadLetters(ctx context.Context, limit int) ([]DeadLetter, error) {
	letters := []DeadLetter{}
	if limit <= 0 {
		return letters, nil
	}
	err := b.Scan(ctx, DeadStream, wire.DeadPrefix+">", 1, func(m *RawMessage) bool {
		letters = append(letters, describeDeadLetter(m))
		return len(letters) < limit
	})
	return letters, err
}

func describeDeadLetter(m *RawMessage) DeadLetter {
	return DeadLetter{
		Sequence: m.Sequence, Stage: strings.TrimPrefix(m.Subject, wire.DeadPrefix), At: m.Time,
		Subject: m.Header(subjectHeader), Reason: m.Header(ReasonHeader), object: m.Header(objectHeader),
	}
}

// DeadLetter reads one dead letter with its body.
func (b *Bus) DeadLetter(ctx context.Context, sequence uint64) (DeadLetter, error) {
	m, err := b.askLeader(ctx, DeadStream, query{Sequence: sequence})
	if err != nil {
		return DeadLetter{}, err
	} else if m == nil {
		return DeadLetter{}, fmt.Errorf("%w %d", ErrNoDeadLetter, sequence)
	}
	letter := describeDeadLetter(m)
	letter.Data = m.Data
	if letter.object != "" {
		letter.Data, err = b.Object(ctx, letter.object)
	}
	return letter, err
}

// Retry puts a dead letter back on its subject, and then drops it.
func (b *Bus) Retry(ctx context.Context, letter DeadLetter) error {
	if _, err := b.js.Publish(ctx, letter.Subject, letter.Data); err != nil {
		return fmt.Errorf("send dead letter %d to %s: %w", letter.Sequence, letter.Subject, err)
	}
	return b.Drop(ctx, letter)
}

// Drop deletes a dead letter for good.
func (b *Bus) Drop(ctx context.Context, letter DeadLetter) error {
	if err := b.Erase(ctx, DeadStream, letter.Sequence); err != nil || letter.object == "" {
		return err
	}
	return b.DeleteObject(ctx, letter.object)
}
