package metrics

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/load/repofiles"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func scrape(m *Metrics) string {
	recorder := httptest.NewRecorder()
	m.Handler().ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	return recorder.Body.String()
}

func wantLines(t *testing.T, m *Metrics, lines ...string) {
	t.Helper()
	got := scrape(m)
	for _, line := range lines {
		if !strings.Contains(got, "\n"+line+"\n") {
			t.Errorf("the scrape lacks %s", line)
		}
	}
}

func TestHooksCountWithBoundedSources(t *testing.T) {
	b, _ := storetest.New(t)
	m := New(b, configtest.Kinds.Sources())
	for i := range 100 {
		m.Stored(&wire.Intake{Source: fmt.Sprint("\xff"[:i%2], i), Verdict: wire.Verdict{Type: wire.Bug, Sure: i < 70}}, time.Now(), false)
	}
	m.Stored(&wire.Intake{Source: "github", Verdict: wire.Verdict{Type: wire.Idea}, DecidedBy: wire.ByPerson, PreviousType: wire.Bug}, time.Now(), true)
	m.Recorded(&store.Record{Kind: wire.Annotate.On("github"), Status: store.Failed})
	m.DeadLetter("worker")
	wantLines(t, m,
		`intake_items_total{source="other",type="bug"} 83`, `intake_items_total{source="github",type="idea"} 1`,
		`intake_answers_total{sure="true"} 70`, `intake_answers_total{sure="false"} 30`,
		`intake_corrections_total{outcome="changed"} 1`, `intake_writes_total{connector="github",status="failed"} 1`,
		`intake_dead_letters_total{stage="worker"} 1`, `intake_latency_seconds_count 101`)
}

func TestBacklogIsReadAtEachScrape(t *testing.T) {
	b, _ := storetest.New(t)
	m := New(b, configtest.Kinds.Sources())
	testkit.Must(t, b.Publish(t.Context(), wire.Event{ID: "1", Source: "api", Title: "Waiting"}))
	for range 3 {
		testkit.Must(t, b.Enqueue(t.Context(), "slow-jobs", "acme/shop", []byte("{}")))
	}
	stop := testkit.Background(t, func(ctx context.Context) error {
		return b.Work(ctx, "slow-jobs", func(context.Context, []byte) error { return wire.Later(bus.ErrBusy, time.Hour) })
	})
	testkit.Eventually(t, "the jobs to show", func() bool { return strings.Contains(scrape(m), `{stage="slow-jobs"} 3`) })
	wantLines(t, m, `intake_pending_messages{stage="worker"} 1`, `intake_nats_up 1`, `intake_dead_letters 0`)
	stop()
	b.JetStream().Conn().Close()
	wantLines(t, m, `intake_nats_up 0`)
}

func TestDashboardRulesAndManualNameRealMetrics(t *testing.T) {
	b, s := storetest.New(t)
	m := New(b, configtest.Kinds.Sources())
	m.WatchFallbacks(s)
	m.WatchCode(func() []repofiles.Status { return []repofiles.Status{{Repo: "acme/shop", State: repofiles.Ready}} })
	got := scrape(m)
	for _, file := range []string{"deploy/grafana-dashboard.json", "deploy/prometheus-alerts.yaml", "docs/monitoring.md"} {
		data, err := os.ReadFile(filepath.Join(testkit.Root(), file))
		testkit.Must(t, err)
		names := regexp.MustCompile(`\bintake_\w+`).FindAllString(string(data), -1)
		if len(names) == 0 {
			t.Errorf("%s names no metric", file)
		}
		for _, name := range names {
			if !regexp.MustCompile(`(?m)^(# TYPE )?` + name + `\b`).MatchString(got) {
				t.Errorf("%s names %s, which is not served", file, name)
			}
		}
	}
}
