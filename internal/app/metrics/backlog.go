package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"intake/internal/bus"
)

// scrapeTimeout leaves the counters time to reach Prometheus while NATS is unreachable.
const scrapeTimeout = 3 * time.Second

// backlog reads the whole fleet's queues at each scrape.
type backlog struct {
	bus               *bus.Bus
	up, pending, dead *prometheus.Desc
}

func newBacklog(b *bus.Bus) *backlog {
	return &backlog{
		bus:     b,
		up:      prometheus.NewDesc("intake_nats_up", "Whether NATS answered during this scrape.", nil, nil),
		pending: prometheus.NewDesc("intake_pending_messages", "Messages that a stage has yet to finish, fleet-wide.", []string{"stage"}, nil),
		dead:    prometheus.NewDesc("intake_dead_letters", "Dead letters that wait to be retried, fleet-wide.", nil, nil),
	}
}

func (b *backlog) Describe(out chan<- *prometheus.Desc) {
	out <- b.up
	out <- b.pending
	out <- b.dead
}

func (b *backlog) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	gauge := func(desc *prometheus.Desc, value uint64, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, float64(value), labels...)
	}
	stages, err := b.stages(ctx)
	if err != nil {
		gauge(b.up, 0)
		return
	}
	gauge(b.up, 1)
	for stage, count := range stages {
		gauge(b.pending, count, stage)
	}
	if dead, err := b.bus.StreamInfo(ctx, bus.DeadStream); err == nil {
		gauge(b.dead, dead.Messages)
	}
}

func (b *backlog) stages(ctx context.Context) (map[string]uint64, error) {
	waiting, err := b.bus.WaitingEvents(ctx)
	if err != nil {
		return nil, err
	}
	stages := map[string]uint64{bus.WorkerStage: waiting}
	for _, stream := range []string{bus.InStream, bus.OutStream} {
		consumers, err := b.bus.Consumers(ctx, stream)
		if err != nil {
			return nil, err
		}
		for _, c := range consumers {
			if c.Stage == "" {
				stages["subscribers"] = max(stages["subscribers"], c.Unfinished)
			} else if stream == bus.OutStream {
				stages[c.Stage] += c.Unfinished
			}
		}
	}
	return stages, nil
}
