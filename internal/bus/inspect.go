package bus

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Errors that callers can match.
var (
	ErrUnauthorized = nats.ErrAuthorization
	ErrNoStream     = jetstream.ErrStreamNotFound
)

// ServerInfo describes the NATS server.
type ServerInfo struct {
	Version    string
	MaxPayload int64
	Clustered  bool
}

// ServerInfo describes the server that the Bus is connected to.
func (b *Bus) ServerInfo() ServerInfo {
	return ServerInfo{b.conn.ConnectedServerVersion(), b.conn.MaxPayload(), b.conn.ConnectedClusterName() != ""}
}

// AccountInfo is the account's JetStream storage in bytes. A Limit below 1 is no limit.
type AccountInfo struct {
	Used, Reserved uint64
	Limit          int64
	// SizesRequired is set if every stream must have a size limit, and StreamLimit is the largest allowed.
	SizesRequired bool
	StreamLimit   int64
}

// CheckVersion fails for a server that cannot store an item: 2.12.0 refuses the guards of an atomic batch.
func CheckVersion(version string) error {
	var major, minor, patch int
	_, err := fmt.Sscanf(version, "%d.%d.%d", &major, &minor, &patch)
	if err != nil || slices.Compare([]int{major, minor, patch}, []int{2, 12, 1}) < 0 {
		return fmt.Errorf("NATS %s lacks working atomic batches; Intake needs 2.12.1 or later", version)
	}
	return nil
}

// AccountInfo fails if the account has no JetStream.
func (b *Bus) AccountInfo(ctx context.Context) (AccountInfo, error) {
	account, err := b.js.AccountInfo(ctx)
	if err != nil {
		return AccountInfo{}, err
	}
	// A hosted account has limits for each number of replicas.
	tier, tiered := account.Tiers[fmt.Sprint("R", max(b.Replicas, 1))]
	if !tiered {
		tier = account.Tier
	}
	return AccountInfo{account.Store, tier.ReservedStore, tier.Limits.MaxStore, tier.Limits.MaxBytesRequired, tier.Limits.StoreMaxStreamBytes}, nil
}

// Reconnects counts the times that the connection to NATS was lost and made again.
func (b *Bus) Reconnects() uint64 { return b.conn.Stats().Reconnects }

// StreamInfo is a stream's size and health.
type StreamInfo struct {
	Messages, Bytes             uint64
	FirstSequence, LastSequence uint64
	MaxBytes                    int64
	Created                     time.Time
	// SilentReplicas names the servers whose replica is offline or has stopped reporting.
	SilentReplicas []string
}

// StreamInfo describes a stream, or returns ErrNoStream.
func (b *Bus) StreamInfo(ctx context.Context, name string) (StreamInfo, error) {
	const longestSilence = 10 * time.Second
	stream, err := b.js.Stream(ctx, name)
	if err != nil {
		return StreamInfo{}, err
	}
	raw := stream.CachedInfo()
	info := StreamInfo{
		Messages: raw.State.Msgs, Bytes: raw.State.Bytes, MaxBytes: raw.Config.MaxBytes,
		FirstSequence: raw.State.FirstSeq, LastSequence: raw.State.LastSeq, Created: raw.Created,
	}
	if raw.Cluster != nil {
		for _, node := range raw.Cluster.Replicas {
			if node.Offline || node.Active > longestSilence {
				info.SilentReplicas = append(info.SilentReplicas, node.Name)
			}
		}
	}
	return info, nil
}

// ConsumerInfo is a durable consumer's progress.
type ConsumerInfo struct {
	Name string
	// Stage is the Stage's name for a consumer of Intake's, and empty for a subscriber's.
	Stage string
	// Unfinished counts the messages that are waiting or in progress.
	Unfinished uint64

	subjects []string
	// next is the first sequence that the consumer may still need.
	next uint64
}

// Consumers lists a stream's durable consumers.
func (b *Bus) Consumers(ctx context.Context, name string) ([]ConsumerInfo, error) {
	stream, err := b.js.Stream(ctx, name)
	if err != nil {
		return nil, err
	}
	consumers, _, err := listConsumers(ctx, stream)
	b.discountProbes(ctx, consumers)
	return consumers, err
}

// listConsumers also reports whether the list is complete. A cluster leaves out a consumer that has no leader.
func listConsumers(ctx context.Context, stream jetstream.Stream) (durable []ConsumerInfo, complete bool, _ error) {
	list, count := stream.ListConsumers(ctx), 0
	for info := range list.Info() {
		if count++; info.Config.Durable != "" {
			durable = append(durable, describeConsumer(info))
		}
	}
	return durable, count >= stream.CachedInfo().State.Consumers, list.Err()
}

func describeConsumer(info *jetstream.ConsumerInfo) ConsumerInfo {
	c := ConsumerInfo{
		Name: info.Name, Unfinished: info.NumPending + uint64(info.NumAckPending),
		subjects: filters(info.Config), next: info.AckFloor.Stream + 1,
	}
	if rest, own := strings.CutPrefix(info.Name, ConsumerPrefix); own {
		c.Stage = cmp.Or(rest[:max(strings.LastIndexByte(rest, '-'), 0)], rest)
	}
	if info.NumAckPending == 0 {
		c.next = max(c.next, info.Delivered.Stream+1)
	}
	// A consumer that starts within the stream has no acknowledgement floor until it acknowledges something.
	c.next = max(c.next, info.Config.OptStartSeq)
	return c
}

func filters(config jetstream.ConsumerConfig) []string {
	if len(config.FilterSubjects) > 0 {
		return config.FilterSubjects
	}
	return []string{cmp.Or(config.FilterSubject, ">")}
}

// FirstUnfinished reads the first message that a consumer still needs, or nil.
// It asks the stream, because a consumer on a lagging replica counts none as pending.
func (b *Bus) FirstUnfinished(ctx context.Context, stream string, c ConsumerInfo) (first *RawMessage, _ error) {
	for _, subject := range c.subjects {
		m, err := b.askLeader(ctx, stream, query{Sequence: c.next, Next: subject})
		if err != nil {
			return nil, fmt.Errorf("find the position of %s: %w", c.Name, err)
		} else if m != nil && (first == nil || m.Sequence < first.Sequence) {
			first = m
		}
	}
	return first, nil
}

// WaitingEvents counts the Events that workers have yet to finish.
func (b *Bus) WaitingEvents(ctx context.Context) (waiting uint64, _ error) {
	stream, err := b.js.Stream(ctx, InStream)
	if err != nil {
		return 0, err
	}
	consumers, _, err := listConsumers(ctx, stream)
	if len(consumers) == 0 {
		// No worker has ever run.
		return stream.CachedInfo().State.Msgs, err
	}
	b.discountProbes(ctx, consumers)
	for _, c := range consumers {
		if c.Stage != "" {
			// The lanes overlap, so their sum would count Events twice.
			waiting = max(waiting, c.Unfinished)
		}
	}
	return waiting, err
}
