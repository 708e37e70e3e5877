package metrics

import (
	"context"
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"intake/internal/bus"
)

// scrapeTimeout leaves the counters time to reach Prometheus while NATS is unreachable.
const scrapeTimeout = 3 * time.Second

// backlog reads the whole fleet's queues at each scrape.
type backlog struct {
	bus                              *bus.Bus
	up, pending, dead, oldest, probe *prometheus.Desc
}

func newBacklog(b *bus.Bus) *backlog {
	return &backlog{
		bus:     b,
		up:      prometheus.NewDesc("intake_nats_up", "Whether NATS answered during this scrape.", nil, nil),
		pending: prometheus.NewDesc("intake_pending_messages", "Messages that a stage has yet to finish, fleet-wide.", []string{"stage"}, nil),
		oldest:  prometheus.NewDesc("intake_oldest_unfinished_seconds", "The age of the oldest message that a stage has yet to finish, fleet-wide.", []string{"stage"}, nil),
		probe:   prometheus.NewDesc("intake_probe_wait_seconds", "How long the probe of a worker's lane has gone unanswered; +Inf if the lane has no consumer.", []string{"lane"}, nil),
		dead:    prometheus.NewDesc("intake_dead_letters", "Dead letters that wait to be retried, fleet-wide.", nil, nil),
	}
}

func (b *backlog) Describe(out chan<- *prometheus.Desc) {
	out <- b.up
	out <- b.pending
	out <- b.dead
	out <- b.oldest
	out <- b.probe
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
	b.collectWaits(ctx, out)
}

// collectWaits leaves out what it cannot read, and the alert rule fires on that absence.
func (b *backlog) collectWaits(ctx context.Context, out chan<- prometheus.Metric) {
	probes, _ := b.bus.Probes(ctx)
	for _, probe := range probes {
		wait := probe.Wait.Seconds()
		if probe.NoConsumer {
			wait = math.Inf(1)
		}
		out <- prometheus.MustNewConstMetric(b.probe, prometheus.GaugeValue, wait, probe.Lane)
	}
	ages, _ := b.bus.OldestUnfinished(ctx)
	for stage, age := range ages {
		out <- prometheus.MustNewConstMetric(b.oldest, prometheus.GaugeValue, age.Seconds(), stage)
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
