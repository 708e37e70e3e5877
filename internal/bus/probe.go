package bus

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// A probe is a message that a worker's lane answers with an atomic commit. Its subjects are outside
// intake.in.>, so neither a subscriber nor a worker of an earlier release receives it.
const (
	inProbePrefix = "intake.sys.probe."
	// outProbePrefix is under a subject that OutStream has in every release.
	outProbePrefix = jobPrefix + "probe."
	probeInterval  = 30 * time.Second
)

// Probe is the state of one lane's latest probe.
type Probe struct {
	Lane string
	// Waiting is set while the probe is unanswered, and Wait is its age then.
	Waiting bool
	Wait    time.Duration
	// NoConsumer is set if the lane has none, and Unprobed if only an earlier release has read it.
	NoConsumer, Unprobed bool
	// Position grows as the lane finishes messages.
	Position uint64

	// sequence is the stored probe's, or 0.
	sequence uint64
	answered time.Time
}

// IsProbe reports whether the message is a probe, which its handler answers on AnswerSubject with the same data.
func (m *Message) IsProbe() bool { return isProbe(m.Subject) }

func isProbe(subject string) bool {
	return strings.HasPrefix(subject, inProbePrefix) || strings.HasPrefix(subject, outProbePrefix)
}

// AnswerSubject is where, in OutStream, the answer to a probe's subject is stored.
func AnswerSubject(probe string) string {
	return outProbePrefix + "answer" + probe[strings.LastIndexByte(probe, '.'):]
}

// Probes reads the state of each lane's probe.
func (b *Bus) Probes(ctx context.Context) ([]Probe, error) {
	probes := make([]Probe, len(lanes))
	for i, l := range lanes {
		var err error
		if probes[i], err = b.readProbe(ctx, l); err != nil {
			return nil, fmt.Errorf("read the probe of the %s lane: %w", l.label(), err)
		}
	}
	return probes, nil
}

func (b *Bus) readProbe(ctx context.Context, l lane) (Probe, error) {
	p := Probe{Lane: l.label()}
	consumer, err := b.js.Consumer(ctx, l.stream, l.name)
	if errors.Is(err, jetstream.ErrConsumerNotFound) {
		consumer, err = b.js.Consumer(ctx, l.stream, l.legacyName)
	}
	if p.NoConsumer = errors.Is(err, jetstream.ErrConsumerNotFound); p.NoConsumer {
		return p, nil
	} else if err != nil {
		return p, err
	}
	info := describeConsumer(consumer.CachedInfo())
	if p.Position, p.Unprobed = info.next, !slices.Contains(info.subjects, l.probe); p.Unprobed {
		return p, nil
	}
	sent, err := b.Last(ctx, l.stream, l.probe)
	if err != nil {
		return p, err
	}
	answer, err := b.Last(ctx, OutStream, AnswerSubject(l.probe))
	if answer != nil {
		p.answered = answer.Time
	}
	if sent == nil {
		return p, err
	}
	isAnswered := answer != nil && string(answer.Data) == string(sent.Data)
	// One that the lane has passed will not be answered, and is replaced.
	if p.sequence, p.Waiting = sent.Sequence, !isAnswered && sent.Sequence >= info.next; p.Waiting {
		p.Wait = max(b.Clock.Since(sent.Time), 0)
	}
	return p, err
}

// SendProbes sends a probe down each lane that has none waiting, and has answered none within rest.
func (b *Bus) SendProbes(ctx context.Context, rest time.Duration) error {
	probes, err := b.Probes(ctx)
	for i, p := range probes {
		if p.NoConsumer || p.Unprobed || p.Waiting || rest > 0 && b.Clock.Since(p.answered) < rest {
			continue
		}
		// The guard leaves one probe per lane, however many processes send at once.
		failure := b.writeProbe(ctx, lanes[i].probe, jetstream.WithExpectLastSequencePerSubject(p.sequence))
		if failure != nil && !IsConflict(failure) {
			err = errors.Join(err, fmt.Errorf("store a probe in %s: %w", lanes[i].stream, failure))
		}
	}
	return err
}

func (b *Bus) writeProbe(ctx context.Context, subject string, options ...jetstream.PublishOpt) error {
	ctx, cancel := context.WithTimeout(ctx, publishTimeout)
	defer cancel()
	if err := b.restoreInputSubjects(ctx); err != nil {
		return err
	}
	_, err := b.js.Publish(ctx, subject, []byte(rand.Text()), options...)
	return err
}

// KeepProbing sends probes until ctx ends.
func (b *Bus) KeepProbing(ctx context.Context) error {
	for SleepOn(ctx, b.Clock, probeInterval) {
		round, cancel := context.WithTimeout(ctx, probeInterval)
		if err := b.SendProbes(round, probeInterval/2); err != nil && ctx.Err() == nil {
			b.noteRefusal(err)
			b.log.Warn("cannot probe the workers", "error", err)
		}
		cancel()
	}
	return nil
}

// discountProbes takes waiting probes out of the consumers' counts.
func (b *Bus) discountProbes(ctx context.Context, consumers []ConsumerInfo) {
	for i, c := range consumers {
		for _, l := range lanes {
			if c.Name != l.name || c.Unfinished == 0 {
				continue
			}
			if p, err := b.readProbe(ctx, l); err == nil && p.Waiting {
				consumers[i].Unfinished--
			}
		}
	}
}

// OldestUnfinished gives, per stage of Intake's that has work, the age of its oldest message.
func (b *Bus) OldestUnfinished(ctx context.Context) (map[string]time.Duration, error) {
	ages := map[string]time.Duration{WorkerStage: 0}
	for _, stream := range []string{InStream, OutStream} {
		consumers, err := b.Consumers(ctx, stream)
		if err != nil {
			return nil, err
		}
		if stream == InStream && !hasInputLanes(consumers) {
			// Without its consumers, any stored Event may be unfinished.
			consumers = []ConsumerInfo{{Stage: WorkerStage, Unfinished: 1, subjects: eventSubjects, next: 1}}
		}
		for _, c := range consumers {
			if c.Stage == "" || c.Unfinished == 0 {
				continue
			}
			c.subjects = slices.DeleteFunc(slices.Clone(c.subjects), isProbe)
			if first, err := b.FirstUnfinished(ctx, stream, c); err != nil {
				return nil, err
			} else if first != nil {
				ages[c.Stage] = max(ages[c.Stage], b.Clock.Since(first.Time))
			}
		}
	}
	return ages, nil
}
