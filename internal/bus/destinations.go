package bus

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	scanInterval = 5 * time.Second
	// idleScans is how many scans in a row find a subject empty before its loop ends.
	idleScans = 12
	// idleTimeout is how long the server keeps a consumer that nobody reads.
	// Its messages stay, and a new consumer starts from the first of them.
	idleTimeout = time.Hour
)

// subjectLoop is the loop of one subject.
type subjectLoop struct {
	stop context.CancelFunc
	idle int
}

// ConsumeApart gives each subject that matches pattern in OutStream a consumer
// of its own, so that one whose messages stall holds up no other.
func (b *Bus) ConsumeApart(ctx context.Context, name, pattern string, handle Handler) error {
	// A subscription shows a new subject at once; the scan finds those from before, or missed.
	seen := make(chan *nats.Msg, 4096)
	subscription, err := b.conn.ChanSubscribe(pattern, seen)
	if err != nil {
		return err
	}
	defer subscription.Unsubscribe() //nolint:errcheck // it also ends with the connection

	var running sync.WaitGroup
	defer running.Wait()
	loops := map[string]*subjectLoop{}
	serve := func(subject string) {
		if loops[subject] == nil {
			ctx, stop := context.WithCancel(ctx)
			loops[subject] = &subjectLoop{stop: stop}
			stage := Stage{Name: name, Stream: OutStream, Subjects: []string{subject}, idleTimeout: idleTimeout}
			running.Go(func() { b.Consume(ctx, stage, handle) })
		}
		loops[subject].idle = 0
	}
	for scan := b.Clock.NewTimer(0); ; {
		select {
		case <-ctx.Done():
			return nil
		case message := <-seen:
			serve(message.Subject)
		case <-scan.Chan():
			if subjects, err := b.subjects(ctx, pattern); err == nil {
				for subject := range subjects {
					serve(subject)
				}
				endIdle(loops)
			}
			scan.Reset(scanInterval)
		}
	}
}

func endIdle(loops map[string]*subjectLoop) {
	for subject, l := range loops {
		if l.idle++; l.idle > idleScans {
			l.stop()
			delete(loops, subject)
		}
	}
}

// subjects counts the messages of each subject in OutStream that has any.
func (b *Bus) subjects(ctx context.Context, pattern string) (map[string]uint64, error) {
	stream, err := b.js.Stream(ctx, OutStream)
	if err != nil {
		return nil, err
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(pattern))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}
