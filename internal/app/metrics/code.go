package metrics

import (
	"slices"
	"strings"

	"github.com/prometheus/client_golang/prometheus"

	"intake/internal/load/repofiles"
)

// maxRepos bounds the repositories that have a series of their own.
const maxRepos = 200

var (
	codeState  = prometheus.NewDesc("intake_code_index", "1 for the state of each repository's index of code in this worker.", []string{"repo", "state"}, nil)
	codeMemory = prometheus.NewDesc("intake_code_index_bytes", "The memory that this worker's indexes of code take.", nil, nil)
)

// WatchCode adds the state of a worker's indexes of code.
func (m *Metrics) WatchCode(statuses func() []repofiles.Status) {
	m.registry.MustRegister(prometheus.CollectorFunc(func(out chan<- prometheus.Metric) {
		all := statuses()
		slices.SortFunc(all, func(a, b repofiles.Status) int { return strings.Compare(a.Repo, b.Repo) })
		var memory int64
		for i, status := range all {
			if memory += status.Memory; i < maxRepos {
				out <- prometheus.MustNewConstMetric(codeState, prometheus.GaugeValue, 1, status.Repo, string(status.State))
			}
		}
		out <- prometheus.MustNewConstMetric(codeMemory, prometheus.GaugeValue, float64(memory))
	}))
}
