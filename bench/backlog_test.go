package bench

import (
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// warmUp is how many items a pipeline has handled before it is timed, so that loading its models does not count.
const warmUp = 200

// pipeline is whatever consumes the input stream and writes the routed subjects: Intake's workers, or the relay.
type pipeline struct {
	js      jetstream.JetStream
	workers []*intaketest.Server
	// send stores the inputs from one number up to another.
	send func(from, to int)
	sent int
}

// newPipeline sends real issues straight to an input subject.
func newPipeline(b *testing.B, js jetstream.JetStream, workers ...*intaketest.Server) *pipeline {
	issue := realIssues(b)
	p := &pipeline{js: js, workers: workers, send: func(from, to int) { fill(b, js, issue, from, to) }}
	p.add(warmUp)
	p.awaitRouted(b, warmUp)
	return p
}

func serve(b *testing.B, more settings) *pipeline {
	s := intaketest.Serve(b, intaketest.Local(b).With(more))
	return newPipeline(b, s.Bus.JetStream(), s)
}

func (p *pipeline) add(items int) {
	p.send(p.sent, p.sent+items)
	p.sent += items
}

func (p *pipeline) stop() {
	for _, worker := range p.workers {
		worker.Stop()
	}
}

// drained is how a pipeline did on one backlog.
type drained struct{ perSecond, cpuMicroseconds float64 }

// drain stores a backlog while the consumers are paused. It is timed from their release to the stream's time of the last routed message.
func (p *pipeline) drain(b *testing.B, items int) drained {
	ctx := b.Context()
	consumers := p.consumers(b)
	for _, c := range consumers {
		_, err := p.js.PauseConsumer(ctx, bus.InStream, c.Name, time.Now().Add(time.Hour))
		testkit.Must(b, err)
	}
	before := p.routed(b)
	p.add(items)
	if early := p.routed(b) - before; early > 0 {
		b.Fatalf("%d items were routed during the pause", early)
	}
	start, cpu := time.Now(), cpuTime(b, p.workers...)
	for _, c := range consumers {
		_, err := p.js.ResumeConsumer(ctx, bus.InStream, c.Name)
		testkit.Must(b, err)
	}
	p.awaitHandled(b, 0)
	cpu = cpuTime(b, p.workers...) - cpu
	if routed := p.routed(b) - before; routed != items {
		b.Fatalf("%d of %d were routed", routed, items)
	}
	last, err := p.output(b).GetLastMsgForSubject(ctx, wire.RoutedPrefix+">")
	testkit.Must(b, err)
	return drained{float64(items) / last.Time.Sub(start).Seconds(), cpu.Seconds() * 1e6 / float64(items)}
}

func (p *pipeline) consumers(b *testing.B) (all []*jetstream.ConsumerInfo) {
	stream, err := p.js.Stream(b.Context(), bus.InStream)
	testkit.Must(b, err)
	consumers := stream.ListConsumers(b.Context())
	for info := range consumers.Info() {
		all = append(all, info)
	}
	testkit.Must(b, consumers.Err())
	return all
}

// awaitHandled waits until no consumer has more than a number of inputs left.
func (p *pipeline) awaitHandled(b *testing.B, left int) {
	for busy := true; busy; {
		time.Sleep(100 * time.Millisecond)
		busy = false
		for _, c := range p.consumers(b) {
			busy = busy || int(c.NumPending)+c.NumAckPending > left
		}
	}
}

func (p *pipeline) awaitRouted(b *testing.B, items int) {
	testkit.Eventually(b, "the first items to be routed", func() bool { return p.routed(b) >= items })
	p.awaitHandled(b, 0)
}

func (p *pipeline) output(b *testing.B) jetstream.Stream {
	stream, err := p.js.Stream(b.Context(), bus.OutStream)
	testkit.Must(b, err)
	return stream
}

func (p *pipeline) routed(b *testing.B) (count int) {
	info, err := p.output(b).Info(b.Context(), jetstream.WithSubjectFilter(wire.RoutedPrefix+">"))
	testkit.Must(b, err)
	for _, messages := range info.State.Subjects {
		count += int(messages)
	}
	return count
}

// fill stores the issues from one number up to another on an input subject.
func fill(b *testing.B, js jetstream.JetStream, issue func(int) wire.Event, from, to int) {
	var pending []jetstream.PubAckFuture
	for n := from; n < to; n++ {
		data, _ := wire.Encode(issue(n))
		future, err := js.PublishAsync(wire.InSubject("bench"), data)
		testkit.Must(b, err)
		if pending = append(pending, future); len(pending) < 500 && n < to-1 {
			continue
		}
		for _, future := range pending {
			select {
			case <-future.Ok():
			case err := <-future.Err():
				b.Fatal(err)
			}
		}
		pending = nil
	}
}
