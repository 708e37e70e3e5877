package bus

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/wire"
)

// WorkerStage is the Stage name of all of the worker's lanes.
const WorkerStage = "worker"

// lane is one of the worker's durable consumers.
type lane struct {
	name string
	// legacyName is its name in earlier releases, which ends in a hash of its subjects.
	legacyName string
	// probe is the subject of its probes, in stream.
	stream, probe string
}

func (l lane) label() string { return strings.TrimPrefix(l.name, ConsumerPrefix+WorkerStage+"-") }

// People's reports have a lane of their own, so that a storm of alerts does not delay them.
// A filter cannot exclude a subject, so the others lane receives those too, and skips them.
var (
	peopleLane = lane{ConsumerPrefix + "worker-people", ConsumerPrefix + "worker-ed5480f00657", InStream, inProbePrefix + "people"}
	othersLane = lane{ConsumerPrefix + "worker-others", ConsumerPrefix + "worker-cdb0a0813e16", InStream, inProbePrefix + "others"}
	timersLane = lane{ConsumerPrefix + "worker-timers", ConsumerPrefix + "worker-51040a29677b", OutStream, outProbePrefix + "timers"}
	lanes      = []lane{peopleLane, othersLane, timersLane}
)

const (
	// laneCheckInterval is how often a worker looks for changes that other processes made to the lanes.
	laneCheckInterval = 5 * time.Second
	// addedKey plus a subject is a key in a lane's metadata. It holds the stream's last
	// sequence at the time that the subject was added, or notRecorded until that is known.
	addedKey    = "intake.added."
	notRecorded = "unknown"
)

// ConsumeEvents handles Events and due timers, up to batch at a time per lane, until ctx ends.
// People lists the sources that people write in.
func (b *Bus) ConsumeEvents(ctx context.Context, people []string, batch int, handle Handler) {
	first := Stage{Stream: InStream, lane: peopleLane, Subjects: []string{peopleLane.probe}}
	for _, source := range people {
		first.Subjects = append(first.Subjects, wire.InSubject(source))
	}
	var running sync.WaitGroup
	for _, stage := range []Stage{
		first,
		{Stream: InStream, lane: othersLane, Subjects: append(slices.Clone(eventSubjects), othersLane.probe), yieldsTo: &first},
		{Stream: OutStream, lane: timersLane, Subjects: []string{DueSubject, timersLane.probe}},
		urgentStage,
		dueFirstStage,
	} {
		stage.Name, stage.Batch = WorkerStage, batch
		running.Go(func() { b.Consume(ctx, stage, handle) })
	}
	running.Wait()
}

// openConsumer creates the loop's consumer or brings it up to date.
func (l *loop) openConsumer(ctx context.Context) (jetstream.Consumer, error) {
	if l.stage.lane == (lane{}) {
		return l.createConsumer(ctx, l.stage.Stream, l.stage.config(), l.js.CreateOrUpdateConsumer)
	}
	if l.stage.yieldsTo != nil {
		other, err := l.openLane(ctx, *l.stage.yieldsTo)
		if err != nil {
			return nil, err
		}
		l.skipAfter = coverage(other.CachedInfo().Config)
	}
	return l.openLane(ctx, l.stage)
}

// coverage gives, per subject of a lane, the sequence after which the lane receives every message.
func coverage(config jetstream.ConsumerConfig) map[string]uint64 {
	after := map[string]uint64{}
	for _, subject := range filters(config) {
		sequence, err := strconv.ParseUint(cmp.Or(config.Metadata[addedKey+subject], "0"), 10, 64)
		if err != nil {
			sequence = math.MaxUint64
		}
		after[subject] = sequence
	}
	return after
}

// openLane returns a lane's consumer, and takes over from its legacy consumer if there is one.
// Any number of processes may do this at once.
func (b *Bus) openLane(ctx context.Context, stage Stage) (jetstream.Consumer, error) {
	if stage.lane == peopleLane {
		b.peopleSetup.Lock()
		defer b.peopleSetup.Unlock()
	}
	legacy, err := b.js.Consumer(ctx, stage.Stream, stage.lane.legacyName)
	if err != nil && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return nil, err
	}
	consumer, err := b.js.Consumer(ctx, stage.Stream, stage.lane.name)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		config := stage.config()
		if legacy != nil {
			old := describeConsumer(legacy.CachedInfo())
			config.FilterSubjects, config.DeliverPolicy, config.OptStartSeq = old.subjects, jetstream.DeliverByStartSequencePolicy, old.next
		}
		if consumer, err = b.createConsumer(ctx, stage.Stream, config, b.js.CreateConsumer); errors.Is(err, jetstream.ErrConsumerExists) {
			consumer, err = b.js.Consumer(ctx, stage.Stream, stage.lane.name)
		}
	}
	if err != nil {
		return nil, err
	}
	// An older process that still runs would create its consumer again and repeat every stored Event, so deletion waits for it to stop.
	if legacy != nil && !b.isInUse(legacy.CachedInfo()) {
		_ = b.js.DeleteConsumer(ctx, stage.Stream, stage.lane.legacyName) // the next check tries again
	}
	return b.updateLane(ctx, stage, consumer)
}

func (b *Bus) isInUse(consumer *jetstream.ConsumerInfo) bool {
	last := consumer.Delivered.Last
	return consumer.NumWaiting > 0 || last != nil && b.Clock.Since(*last) < ackWait
}

// updateLane adds the subjects that a lane lacks. It never removes one, because the others lane
// may already have skipped its waiting messages. The lane may be past earlier messages on a new
// subject, so it then records where its coverage begins, and the others lane handles those before.
func (b *Bus) updateLane(ctx context.Context, stage Stage, consumer jetstream.Consumer) (_ jetstream.Consumer, err error) {
	config := consumer.CachedInfo().Config
	metadata := map[string]string{}
	maps.Copy(metadata, config.Metadata)
	// A process that died in reclaim left a short AckWait.
	changed := config.AckWait != ackWait
	config.AckWait, config.Metadata = ackWait, metadata
	for _, subject := range stage.Subjects {
		if have := filters(config); !slices.Contains(have, subject) {
			config.FilterSubject, config.FilterSubjects = "", append(have, subject)
			metadata[addedKey+subject], changed = notRecorded, true
		}
	}
	if changed {
		if consumer, err = b.js.UpdateConsumer(ctx, stage.Stream, config); err != nil {
			return nil, err
		}
	}
	if !slices.Contains(slices.Collect(maps.Values(metadata)), notRecorded) {
		return consumer, nil
	}
	stream, err := b.StreamInfo(ctx, stage.Stream)
	if err != nil {
		return nil, err
	}
	for key, value := range metadata {
		if value == notRecorded {
			metadata[key] = strconv.FormatUint(stream.LastSequence, 10)
		}
	}
	return b.js.UpdateConsumer(ctx, stage.Stream, config)
}

// hasInputLanes reports whether both lanes of InStream exist, under either name.
// Until they do, some Events have no consumer to hold them back from Trim.
func hasInputLanes(consumers []ConsumerInfo) bool {
	has := func(l lane) bool {
		return slices.ContainsFunc(consumers, func(c ConsumerInfo) bool { return c.Name == l.name || c.Name == l.legacyName })
	}
	return has(peopleLane) && has(othersLane)
}
