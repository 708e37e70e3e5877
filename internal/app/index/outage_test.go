package index

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
)

func startNATS(t *testing.T, dir string, port int) *server.Server {
	s, err := server.NewServer(&server.Options{Host: "127.0.0.1", Port: port, JetStream: true, StoreDir: dir, NoSigs: true, NoLog: true})
	testkit.Must(t, err)
	s.Start()
	t.Cleanup(func() { stopNATS(s) })
	testkit.Eventually(t, "NATS", func() bool { return s.ReadyForConnections(time.Second) })
	return s
}

func stopNATS(s *server.Server) {
	s.Shutdown()
	s.WaitForShutdown()
}

func TestOutagesAndALostEnd(t *testing.T) {
	dir, backup := t.TempDir(), filepath.Join(t.TempDir(), "backup")
	nats := startNATS(t, dir, server.RANDOM_PORT)
	cfg, port := storetest.Config(t), nats.Addr().(*net.TCPAddr).Port
	cfg.NATS.URL = nats.ClientURL()
	b, _ := storetest.Open(t, cfg)
	restart := func(dir string) {
		reconnects := b.Reconnects()
		nats = startNATS(t, dir, port)
		testkit.Eventually(t, "the stream", func() bool {
			if b.Reconnects() == reconnects {
				return false
			}
			_, err := b.StreamInfo(t.Context(), bus.OutStream)
			return err == nil
		})
	}
	x := New(b)
	putText(t, b, 1, "report")
	expect(t, x, Query{}, "1")

	stopNATS(nats)
	brief, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if page, err := x.List(brief, Query{}); err == nil {
		t.Errorf("without NATS it answers %+v, which may be out of date", page)
	}
	testkit.Must(t, os.CopyFS(backup, os.DirFS(dir)))
	built := x.feed.table
	restart(dir)
	putText(t, b, 2, "report")
	if expect(t, x, Query{}, "2 1"); x.feed.table != built {
		t.Error("it read everything again after an outage that lost nothing")
	}

	stopNATS(nats)
	restart(backup)
	putText(t, b, 3, "report")
	putText(t, b, 4, "report")
	expect(t, x, Query{}, "4 3 1")
}
