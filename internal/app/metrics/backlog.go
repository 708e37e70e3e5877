package metrics

import (
	"context"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"intake/internal/bus"
)

// scrapeTimeout leaves the counters time to reach Prometheus while NATS is away.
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
	if dead, err := b.bus.JS.Stream(ctx, bus.DeadStream); err == nil {
		gauge(b.dead, dead.CachedInfo().State.Msgs)
	}
}

func (b *backlog) stages(ctx context.Context) (map[string]uint64, error) {
	stages := map[string]uint64{"worker": 0}
	for _, name := range []string{bus.InStream, bus.OutStream} {
		stream, err := b.bus.JS.Stream(ctx, name)
		if err != nil {
			return nil, err
		}
		if state := stream.CachedInfo().State; name == bus.InStream && state.Consumers == 0 {
			// No worker has ever run.
			stages["worker"] = state.Msgs
		}
		consumers := stream.ListConsumers(ctx)
		for info := range consumers.Info() {
			count := info.NumPending + uint64(info.NumAckPending)
			stage, own := strings.CutPrefix(info.Name, bus.ConsumerPrefix)
			stage = stage[:max(strings.LastIndexByte(stage, '-'), 0)]
			switch {
			case own && name == bus.OutStream:
				stages[stage] += count
			case own:
				// The worker's lanes overlap, so their sum would count Events twice.
				stages[stage] = max(stages[stage], count)
			case info.Config.Durable != "":
				stages["subscribers"] = max(stages["subscribers"], count)
			}
		}
		if err := consumers.Err(); err != nil {
			return nil, err
		}
	}
	return stages, nil
}
