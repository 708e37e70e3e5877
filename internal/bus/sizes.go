package bus

import (
	"context"
	"errors"
	"fmt"

	"github.com/dustin/go-humanize"

	"intake/internal/config"
	"intake/internal/wire"
)

// The buckets of package store.
const (
	StateBucket  = "INTAKE_STATE"
	WritesBucket = "INTAKE_WRITES"
	NotesBucket  = "INTAKE_NOTES"
	LeasesBucket = "INTAKE_LEASES"
)

// outputMargin is kept free in an OutStream that has a size limit, for the writes that are under way.
const outputMargin = 32 << 20

// Sizes gives the size limit of each stream that has one. An account may require that all do.
func Sizes(keep config.Retention, required bool) map[string]int64 {
	const mib = 1 << 20
	backlog, size := int64(keep.Backlog), int64(keep.Size)
	if !required {
		return map[string]int64{InStream: backlog, DeadStream: backlog}
	}
	return map[string]int64{
		InStream: backlog, DeadStream: backlog,
		OutStream:            size + max(size/8, outputMargin) + outputMargin,
		HistoryStream:        max(size/32, 8*mib),
		attemptsStream:       max(backlog/64, mib),
		"OBJ_" + filesBucket: max(backlog/4, 16*mib),
		"KV_" + StateBucket:  max(backlog/16, 4*mib),
		"KV_" + WritesBucket: max(size/8, 8*mib),
		"KV_" + NotesBucket:  max(size/32, 4*mib),
		"KV_" + LeasesBucket: max(backlog/64, mib),
	}
}

// MaxBytes is the size limit to give a stream, or 0 for none. It is never below
// what the stream holds, because NATS would drop the oldest messages to meet it.
func (b *Bus) MaxBytes(ctx context.Context, stream string) (int64, error) {
	limit := b.sizes[stream]
	if limit == 0 {
		return 0, nil
	}
	info, err := b.StreamInfo(ctx, stream)
	if errors.Is(err, ErrNoStream) {
		return limit, nil
	}
	if stream == OutStream {
		info.Bytes += outputMargin
	}
	return max(limit, int64(info.Bytes)), err
}

// OutputRoom fails if OutStream has a size limit and is too near it to take this many bytes. NATS cannot
// make a stream with scheduled messages refuse writes: at its limit, it would drop the oldest items.
func (b *Bus) OutputRoom(ctx context.Context, bytes int) error {
	if b.sizes[OutStream] == 0 {
		return nil
	}
	info, err := b.StreamInfo(ctx, OutStream)
	if err == nil && info.IsOutputFull(bytes) {
		err = fmt.Errorf("stream %s is near its limit of %s; raise retention.size, or lower retention.items", OutStream, humanize.IBytes(uint64(info.MaxBytes)))
	}
	if err != nil {
		return wire.Later(err, 0)
	}
	return nil
}

// IsOutputFull reports whether OutStream, as described, has no room for this many bytes.
func (s StreamInfo) IsOutputFull(bytes int) bool {
	return s.MaxBytes > 0 && int64(s.Bytes)+int64(bytes)+outputMargin > s.MaxBytes
}
