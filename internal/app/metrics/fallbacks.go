package metrics

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"

	"intake/internal/store"
)

// fallbacks reads the fleet's at each scrape.
type fallbacks struct {
	store *store.Store
	count *prometheus.Desc
}

// WatchFallbacks adds the count of families that people's removals have set back to suggest.
func (m *Metrics) WatchFallbacks(s *store.Store) {
	const help = "Families of labels that fell back to suggest because people kept taking them off, fleet-wide."
	m.registry.MustRegister(fallbacks{s, prometheus.NewDesc("intake_families_fallen_back", help, nil, nil)})
}

func (f fallbacks) Describe(out chan<- *prometheus.Desc) { out <- f.count }

func (f fallbacks) Collect(out chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	if all, err := f.store.Fallbacks(ctx); err == nil {
		out <- prometheus.MustNewConstMetric(f.count, prometheus.GaugeValue, float64(len(all.InForce())))
	}
}
