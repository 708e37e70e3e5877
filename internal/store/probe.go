package store

import (
	"context"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
)

// AnswerProbe stores a probe's answer as an item is stored: read first, and then replaced in a guarded atomic batch.
func (s *Store) AnswerProbe(ctx context.Context, probe *bus.Message) error {
	subject := bus.AnswerSubject(probe.Subject)
	earlier, err := s.bus.Latest(ctx, []string{subject})
	if err != nil {
		return asOutage("read the last probe", err)
	}
	var sequence uint64
	for _, m := range earlier {
		sequence = m.Sequence
	}
	replacing := func(subject string) *nats.Msg {
		return &nats.Msg{Subject: subject, Data: probe.Data, Header: nats.Header{jetstream.MsgRollup: {jetstream.MsgRollupSubject}}}
	}
	answer := replacing(subject)
	answer.Header.Set(jetstream.ExpectedLastSubjSeqHeader, strconv.FormatUint(sequence, 10))
	err = s.commit(ctx, []*nats.Msg{replacing(subject + ".batch"), answer})
	if isConflict(err) && s.bus.IsDamaged(ctx, subject) {
		// Nothing in the last answer is worth keeping.
		_, err = s.js.PublishMsg(ctx, replacing(subject))
	}
	return asOutage("answer a probe", err)
}
