package bus

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/jetstreamext"
)

const (
	// latestPage keeps a page of the largest messages within what NATS buffers for a client.
	latestPage = 64
	// longestPage is the most messages that one read asks for.
	longestPage = 8192
	// replicaTimeout is how long a replica, which may be cut off, gets to answer.
	replicaTimeout = 2 * time.Second
	leaderTimeout  = 5 * time.Second
)

// RawMessage is a message that was read from a stream or received by a subscription.
type RawMessage struct {
	Subject string
	Data    []byte
	// Sequence and Time are set for a message from a stream.
	Sequence uint64
	Time     time.Time

	header nats.Header
}

// Header returns a header's value, or "".
func (m *RawMessage) Header(key string) string { return m.header.Get(key) }

// Scan visits a subject's stored messages in order, from a sequence on, until visit reports false.
// On a cluster it may miss the very latest.
func (b *Bus) Scan(ctx context.Context, stream, subject string, from uint64, visit func(*RawMessage) bool) error {
	// NATS goes through all the matching subjects for each page, so a long scan takes longer pages.
	for size := 256; ; size = min(2*size, longestPage) {
		page, err := b.page(ctx, stream, size, jetstreamext.GetBatchSubject(subject), jetstreamext.GetBatchSeq(max(from, 1)))
		if err != nil || len(page) == 0 {
			return err
		}
		for _, m := range page {
			if !visit(m) {
				return nil
			}
			from = m.Sequence + 1
		}
	}
}

func (b *Bus) page(ctx context.Context, stream string, size int, options ...jetstreamext.GetBatchOpt) ([]*RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	page, err := collect(jetstreamext.GetBatch(ctx, b.js, stream, size, append(options, jetstreamext.GetBatchMaxBytes(8<<20))...))
	// An answer that timed out looks like a complete one.
	return page, cmp.Or(err, ctx.Err())
}

// Latest reads the last message of each subject in OutStream that has one. Any
// replica may answer, so what is decided from it needs a guarded write, or Last.
func (b *Bus) Latest(ctx context.Context, subjects []string) ([]*RawMessage, error) {
	return b.LatestIn(ctx, OutStream, subjects)
}

// LatestIn is Latest for any stream.
func (b *Bus) LatestIn(ctx context.Context, stream string, subjects []string) ([]*RawMessage, error) {
	var all []*RawMessage
	for len(subjects) > 0 {
		page, err := b.latestPage(ctx, stream, subjects)
		if err != nil {
			rest, err := b.latestFromLeader(ctx, stream, subjects)
			return append(all, rest...), err
		}
		if all = append(all, page...); len(page) == 0 || page[len(page)-1].Header("Nats-Num-Pending") == "0" {
			break
		}
		subjects = slices.DeleteFunc(slices.Clone(subjects), func(subject string) bool {
			return slices.ContainsFunc(page, func(m *RawMessage) bool { return m.Subject == subject })
		})
	}
	return all, nil
}

func (b *Bus) latestPage(ctx context.Context, stream string, subjects []string) ([]*RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, replicaTimeout)
	defer cancel()
	page, err := collect(jetstreamext.GetLastMsgsFor(ctx, b.js, stream, subjects, jetstreamext.GetLastMsgsBatchSize(latestPage)))
	return page, cmp.Or(err, ctx.Err())
}

func (b *Bus) latestFromLeader(ctx context.Context, stream string, subjects []string) (all []*RawMessage, _ error) {
	for _, subject := range subjects {
		if m, err := b.Last(ctx, stream, subject); err != nil {
			return nil, err
		} else if m != nil {
			all = append(all, m)
		}
	}
	return all, nil
}

func collect(messages func(func(*jetstream.RawStreamMsg, error) bool), err error) ([]*RawMessage, error) {
	if err != nil {
		return nil, err
	}
	var all []*RawMessage
	for m, err := range messages {
		if errors.Is(err, jetstreamext.ErrNoMessages) {
			break
		} else if err != nil {
			return nil, err
		}
		all = append(all, &RawMessage{m.Subject, m.Data, m.Sequence, m.Time, m.Header})
	}
	return all, nil
}

// Last reads a subject's last message, or nil, from the stream's leader, which has every acknowledged write.
func (b *Bus) Last(ctx context.Context, stream, subject string) (*RawMessage, error) {
	return b.askLeader(ctx, stream, query{Last: subject})
}

// MessageAt reads the message with a sequence, or nil, from the stream's leader.
func (b *Bus) MessageAt(ctx context.Context, stream string, sequence uint64) (*RawMessage, error) {
	return b.askLeader(ctx, stream, query{Sequence: sequence})
}

// Next reads a subject's first message from a sequence on, or nil, from the stream's leader.
func (b *Bus) Next(ctx context.Context, stream, subject string, from uint64) (*RawMessage, error) {
	return b.askLeader(ctx, stream, query{Sequence: from, Next: subject})
}

// ItemSubjects counts the messages on each subject that holds an item.
func (b *Bus) ItemSubjects(ctx context.Context) (map[string]uint64, error) {
	return b.subjects(ctx, ItemPrefix+">")
}

// query selects one stored message.
type query struct {
	Sequence uint64 `json:"seq,omitempty"`
	Last     string `json:"last_by_subj,omitempty"`
	// Next is the first on that subject from Sequence on.
	Next string `json:"next_by_subj,omitempty"`
}

// askLeader makes the request itself, since nats.go lets any replica answer where the stream allows that.
func (b *Bus) askLeader(ctx context.Context, stream string, q query) (*RawMessage, error) {
	ctx, cancel := context.WithTimeout(ctx, leaderTimeout)
	defer cancel()
	request, _ := json.Marshal(q) // only strings and numbers
	reply, err := b.conn.RequestWithContext(ctx, jetstream.DefaultAPIPrefix+"STREAM.MSG.GET."+stream, request)
	if err != nil {
		return nil, err
	}
	var answer struct {
		Error   *jetstream.APIError
		Message struct {
			Subject    string
			Seq        uint64
			Hdrs, Data []byte
			Time       time.Time
		}
	}
	switch err := json.Unmarshal(reply.Data, &answer); {
	case err != nil:
		return nil, err
	case answer.Error != nil && answer.Error.ErrorCode == jetstream.JSErrCodeMessageNotFound:
		return nil, nil
	case answer.Error != nil:
		return nil, answer.Error
	}
	stored := answer.Message
	m := &RawMessage{Subject: stored.Subject, Sequence: stored.Seq, Data: stored.Data, Time: stored.Time}
	if len(stored.Hdrs) > 0 {
		m.header, err = nats.DecodeHeadersMsg(stored.Hdrs)
	}
	return m, err
}

// Erase removes messages. One that is gone, or that retention takes meanwhile, is no error.
func (b *Bus) Erase(ctx context.Context, name string, sequences ...uint64) error {
	stream, err := b.js.Stream(ctx, name)
	if err != nil {
		return err
	}
	gone := func(sequence uint64) bool {
		m, err := b.askLeader(ctx, name, query{Sequence: sequence})
		return m == nil && err == nil
	}
	for _, sequence := range sequences {
		if gone(sequence) {
			continue
		}
		if err := stream.SecureDeleteMsg(ctx, sequence); err != nil && !gone(sequence) {
			return fmt.Errorf("erase message %d of %s: %w", sequence, name, err)
		}
	}
	return nil
}

// IsDamaged reports whether OutStream counts a message on a subject that it cannot read, as after a failed checksum.
func (b *Bus) IsDamaged(ctx context.Context, subject string) bool {
	isCounted := func() bool {
		counts, err := b.subjects(ctx, subject)
		return err == nil && counts[subject] > 0
	}
	if !isCounted() {
		return false
	}
	m, err := b.Last(ctx, OutStream, subject)
	// Retention may have removed it meanwhile.
	return m == nil && err == nil && isCounted()
}
