package store_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
)

func TestCorrectionsAreCappedInASmallStore(t *testing.T) {
	cfg := storetest.Config(t)
	b, s := storetest.Open(t, cfg)
	s.Clock = storetest.FastClock(t, 100*time.Millisecond)
	for i := range 10_010 {
		_, err := b.JetStream().PublishAsync(fmt.Sprint(bus.ExamplePrefix, i), []byte(`{"label":"bug"}`))
		if testkit.Must(t, err); i%1000 == 9 {
			<-b.JetStream().PublishAsyncComplete()
		}
	}
	testkit.Background(t, func(ctx context.Context) error { return s.Retain(ctx, cfg.Retention) })
	testkit.Eventually(t, "the oldest ten to go", func() bool {
		info, _ := b.StreamInfo(t.Context(), bus.OutStream)
		return info.Messages == 10_000 && info.FirstSequence == 11
	})
}

func TestFailingRetentionIsAWarning(t *testing.T) {
	cfg := storetest.Config(t)
	b, _ := storetest.Open(t, cfg)
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	testkit.Must(t, err)
	defer log.Close()
	s, err := store.Join(t.Context(), b, slog.New(slog.NewTextHandler(log, nil)))
	testkit.Must(t, err)
	s.Clock = storetest.FastClock(t, 100*time.Millisecond)
	testkit.Must(t, b.JetStream().DeleteStream(t.Context(), bus.InStream))
	testkit.Background(t, func(ctx context.Context) error { return s.Retain(ctx, cfg.Retention) })
	testkit.Eventually(t, "a warning", func() bool {
		logged, _ := os.ReadFile(log.Name())
		return strings.Contains(string(logged), `level=WARN msg="retention fails`)
	})
}
