package alerts

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

func TestLogsOverHTTP(t *testing.T) {
	r := newRig(t, func(cfg *Config) { cfg.Projects = map[string]string{"cart": "acme/shop"} })
	body := `{"level":"error","service":"cart","msg":"order 1 was not saved"}
{"level":"info","service":"cart","msg":"no error here"}
{"level":"error","msg":"cut of
{"level":"error","service":"cart","msg":"order 22 was not saved"}
`
	answer := r.post("logs", packed(body), "Content-Encoding", "gzip")
	if got := strings.TrimSpace(answer.Body.String()); got != `{"lines":4,"errors":2,"items":1,"skipped":1}` {
		t.Errorf("answered %d %s", answer.Code, got)
	}
	first := r.fresh()[0]
	if first.Title != "order 1 was not saved" || first.Project != "acme/shop" || first.Origin.Occurrences != 2 || first.Origin.Type != wire.Signal ||
		!slices.Equal(first.Labels, []string{"service=cart"}) {
		t.Errorf("got %+v", first)
	}
	if again := r.one("logs", body); again.ID != first.ID {
		t.Errorf("the next batch has the id %s, not %s", again.ID, first.ID)
	}
	if other := r.one("logs?project=acme/other", body); other.ID == first.ID || other.Project != "acme/other" {
		t.Errorf("another project's: %+v", other)
	}
}

func TestAFileIsReadOnceByAFleetAndAcrossRestarts(t *testing.T) {
	r, dir := newRig(t, nil), t.TempDir()
	cfg := *defaultConfig()
	cfg.Files = []LogFile{{Path: filepath.Join(dir, "*.log"), Project: "acme/shop"}, {Path: filepath.Join(dir, "**")}}
	file, err := os.Create(filepath.Join(dir, "app.log"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for _, message := range []string{"disk full", "queue stuck"} {
		fmt.Fprintf(file, "ERROR %s\nINFO going on\n", message)
		ctx, stop := context.WithCancel(t.Context())
		var fleet sync.WaitGroup
		for range 2 {
			fleet.Go(func() {
				c, err := New(cfg, connector.Online(r.bus, r.store, slog.New(slog.DiscardHandler)))
				if err == nil {
					err = c.Run(ctx)
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		event := r.await()
		stop()
		fleet.Wait()
		if event.Title != message || event.Project != "acme/shop" || event.Origin.Episode == "" || !slices.Contains(event.Labels, "file="+file.Name()) {
			t.Errorf("got %+v", event)
		}
		if more := r.fresh(); len(more) > 0 {
			t.Errorf("also got %+v", more)
		}
	}
}

func TestAnErrorStoredWithNoProjectKeepsItsItem(t *testing.T) {
	const record = `{"log":"ERROR disk full","kubernetes":{"labels":{"app.kubernetes.io/name":"cart"}}}`
	released := newRig(t, nil).one("logs", "ERROR disk full")
	r := newRig(t, nil)
	batch, err := r.store.Prepare(&store.Change{Item: &store.Item{
		Subject: store.ItemSubject(connectorName, released.ID),
		Intake:  wire.Intake{ID: released.ID, Source: connectorName, State: wire.Open, Title: released.Title, Body: released.Body},
	}})
	testkit.Must(t, errors.Join(err, r.store.Commit(t.Context(), batch)))
	if got := r.one("logs", record); got.ID != released.ID || got.Project != "cart" {
		t.Errorf("got %+v, want the id %s", got, released.ID)
	}
}

func TestShippersFieldsNameTheProject(t *testing.T) {
	r := newRig(t, nil)
	for fields, label := range map[string]string{
		`"kubernetes":{"labels":{"app.kubernetes.io/name":"cart"}}`:                 "app=cart",
		`"kubernetes":{"pod_labels":{"app.kubernetes.io/name":"cart"}}`:             "app=cart",
		`"kubernetes":{"labels":{"app":"cart","app.kubernetes.io/name":"shop"}}`:    "app=cart",
		`"resources":{"service.name":"cart"}`:                                       "service=cart",
		`"resource":{"service":{"name":"cart"}}`:                                    "service=cart",
		`"job":"cart","kubernetes":{"labels":{"app.kubernetes.io/name":"nightly"}}`: "job=cart",
	} {
		if got := r.one("logs", `{"level":"error","message":"disk full",`+fields+`}`); got.Project != "cart" || !slices.Contains(got.Labels, label) {
			t.Errorf("%s: project %q, labels %q", fields, got.Project, got.Labels)
		}
	}
}
