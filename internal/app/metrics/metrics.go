// Package metrics tells Prometheus what one process has done, and how much
// waits on the bus. No input can make the number of series grow without bound.
package metrics

import (
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/wire"
)

// Any publisher can name a source, so those past these bounds share one label.
const (
	maxSources    = 20
	maxSourceName = 64
	otherSource   = "other"
)

// Metrics counts through its hooks, which are safe for concurrent use.
type Metrics struct {
	registry                                         *prometheus.Registry
	items, answers, corrections, writes, deadLetters *prometheus.CounterVec
	latency                                          prometheus.Histogram

	mu      sync.Mutex
	sources map[string]bool
}

// New starts every count at zero. It asks the bus only when it is scraped.
func New(b *bus.Bus, sources config.Sources) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), newBacklog(b))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m := &Metrics{
		registry:    registry,
		sources:     map[string]bool{},
		items:       counter("intake_items_total", "Items handled. A changed item counts again.", "type", "source"),
		answers:     counter("intake_answers_total", "Handled items whose type the model chose.", "sure"),
		corrections: counter("intake_corrections_total", "People's choices of type.", "outcome"),
		writes:      counter("intake_writes_total", "Attempts to write outside, by how they ended.", "connector", "status"),
		deadLetters: counter("intake_dead_letters_total", "Messages that a stage gave up on.", "stage"),
		latency: promauto.With(registry).NewHistogram(prometheus.HistogramOpts{
			Name: "intake_latency_seconds", Help: "From an Event's arrival until its Intake is stored.",
			Buckets: []float64{.005, .01, .025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 60, 300, 1800},
		}),
	}
	m.startAtZero(sources)
	return m
}

// startAtZero lets rate and increase see the first of anything.
func (m *Metrics) startAtZero(sources config.Sources) {
	for _, source := range sources {
		m.sources[source.Name] = true
		for _, t := range wire.Types {
			m.items.WithLabelValues(string(t), source.Name)
		}
	}
	m.answers.WithLabelValues("true")
	m.answers.WithLabelValues("false")
	for _, outcome := range []string{"changed", "confirmed", "withdrawn"} {
		m.corrections.WithLabelValues(outcome)
	}
	m.deadLetters.WithLabelValues("worker")
	for _, source := range sources {
		if _, writes := source.Section.(config.Writable); !writes {
			continue
		}
		m.deadLetters.WithLabelValues(source.Name)
		for _, status := range []store.Status{store.Made, store.Waiting, store.Failed, store.Held, store.Skipped} {
			m.writes.WithLabelValues(source.Name, string(status))
		}
	}
}

// Handler serves a scrape.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Stored counts a revision that the worker has stored.
func (m *Metrics) Stored(in *wire.Intake, arrived time.Time, corrected bool) {
	m.latency.Observe(max(time.Since(arrived), 0).Seconds())
	m.items.WithLabelValues(string(in.Type), m.sourceLabel(in.Source)).Inc()
	switch {
	case corrected && in.DecidedBy != wire.ByPerson:
		m.corrections.WithLabelValues("withdrawn").Inc()
	case corrected && in.PreviousType != "":
		m.corrections.WithLabelValues("changed").Inc()
	case corrected:
		m.corrections.WithLabelValues("confirmed").Inc()
	case in.DecidedBy == "" && in.Sure:
		m.answers.WithLabelValues("true").Inc()
	case in.DecidedBy == "":
		m.answers.WithLabelValues("false").Inc()
	}
}

func (m *Metrics) sourceLabel(source string) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.sources[source] {
		if len(m.sources) >= maxSources || len(source) > maxSourceName || strings.ToValidUTF8(source, "") != source {
			return otherSource
		}
		m.sources[source] = true
	}
	return source
}

// Recorded counts an attempt to write.
func (m *Metrics) Recorded(r *store.Record) {
	m.writes.WithLabelValues(r.Kind.Connector(), string(r.Status)).Inc()
}

// DeadLetter counts a dead letter.
func (m *Metrics) DeadLetter(stage string) { m.deadLetters.WithLabelValues(stage).Inc() }
