package bus_test

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// external is the configuration for a NATS server with these settings.
func external(t *testing.T, settings string) *config.Config {
	cfg := storetest.Config(t)
	options := &server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true}
	testkit.Must(t, options.ProcessConfigString(fmt.Sprintf("jetstream {store_dir: %q}\n%s", cfg.NATS.Dir, settings)))
	s, err := server.NewServer(options)
	testkit.Must(t, err)
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	testkit.Eventually(t, "NATS to start", func() bool { return s.ReadyForConnections(time.Second) })
	cfg.NATS.URL = s.ClientURL()
	return cfg
}

func TestAnAccountThatRequiresSizesDropsNothing(t *testing.T) {
	t.Parallel()
	cfg := external(t, "accounts {team {jetstream {max_bytes_required: true}, users: [{user: intake}]}}\nno_auth_user: intake")
	cfg.Retention.Backlog, cfg.Retention.Size = 1<<20, 1<<20
	b, s := storetest.Open(t, cfg)
	stored := 0
	for ; ; stored++ {
		item := &store.Item{Subject: store.ItemSubject("api", fmt.Sprint(stored)), Intake: wire.Intake{Body: strings.Repeat("a", 900<<10)}}
		batch, err := s.Prepare(&store.Change{Item: item})
		testkit.Must(t, err)
		if err := s.Commit(t.Context(), batch); err != nil {
			if !strings.Contains(err.Error(), "raise retention.size") || wire.IsPermanent(err) {
				t.Fatal(err)
			}
			break
		} else if stored > 100 {
			t.Fatal("the stream never fills")
		}
	}
	if info, err := b.StreamInfo(t.Context(), bus.OutStream); err != nil || stored == 0 || info.Messages != uint64(stored) {
		t.Errorf("%d of %d items are kept: %v", info.Messages, stored, err)
	}
	if err := b.Enqueue(t.Context(), "jobs", "acme/shop", []byte(strings.Repeat("a ", 475<<10))); err == nil {
		t.Error("a job was stored in the margin")
	}
}

func TestASmallerBacklogDropsNothing(t *testing.T) {
	t.Parallel()
	cfg := external(t, "")
	send(t, open(t, cfg), "intake.in.x", slices.Repeat([]string{strings.Repeat("a", 512<<10)}, 4)...)
	cfg.Retention.Backlog = 1 << 20
	if info, err := open(t, cfg).StreamInfo(t.Context(), bus.InStream); err != nil || info.Messages != 4 {
		t.Errorf("%d of 4 Events are kept: %v", info.Messages, err)
	}
}

func TestTheDocumentedPublisherCanOnlySubmit(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join(testkit.Root(), "docs", "subscribing.md"))
	testkit.Must(t, err)
	permissions := regexp.MustCompile(`(?s)permissions \{.*?\}`).Find(page)
	cfg := external(t, fmt.Sprintf("authorization {users: [{user: intake, password: a}, {user: helpdesk, password: b\n%s\n}]}", permissions))
	cfg.NATS.User, cfg.NATS.Password = "intake", "a"
	b := open(t, cfg)
	conn, err := nats.Connect(cfg.NATS.URL, nats.UserInfo("helpdesk", "b"), nats.CustomInboxPrefix("_INBOX_helpdesk"),
		nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	testkit.Must(t, err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	testkit.Must(t, err)
	for _, subject := range []string{"intake.in.helpdesk", "intake.submit.other"} {
		testkit.Must(t, conn.Publish(subject, nil))
	}
	_, err = js.Publish(t.Context(), "intake.submit.helpdesk", []byte(`{"id": 1, "title": "A report"}`))
	testkit.Must(t, err)

	handled := make(chan string, 3)
	testkit.Background(t, func(ctx context.Context) error {
		b.ConsumeEvents(ctx, nil, 16, bus.Each(func(_ context.Context, m *bus.Message) error { handled <- m.Subject; return nil }))
		return nil
	})
	if first := <-handled; first != "intake.submit.helpdesk" {
		t.Errorf("the worker received %s", first)
	}
}

func TestABatchThatIsFetchedAheadIsKeptInProgress(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	stage := inputs
	stage.Batch = 100
	send(t, b, "intake.in.x", slices.Repeat([]string{"event"}, 101)...)
	signals, err := b.JetStream().Conn().SubscribeSync("$JS.ACK.>")
	testkit.Must(t, err)
	consume(t, b, stage, func(*bus.Message) error { <-t.Context().Done(); return nil })
	for range 1000 {
		m, err := signals.NextMsgWithContext(t.Context())
		testkit.Must(t, err)
		if strings.Contains(m.Subject, ".1.101.101.") && string(m.Data) == "+WPI" {
			return
		}
	}
	t.Error("only the first batch is kept in progress")
}

func TestAConsumerThatCannotBeMadeIsLoggedAndFailsReadiness(t *testing.T) {
	t.Parallel()
	cfg := external(t, "accounts {team {jetstream {max_consumers: 1}, users: [{user: intake}]}}\nno_auth_user: intake")
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	testkit.Must(t, err)
	defer log.Close()
	b, err := bus.Open(t.Context(), cfg.NATS, cfg.Retention, slog.New(slog.NewTextHandler(log, nil)))
	testkit.Must(t, err)
	t.Cleanup(b.Close)
	testkit.Background(t, func(ctx context.Context) error {
		b.ConsumeEvents(ctx, nil, 16, func(context.Context, []*bus.Message) {})
		return nil
	})
	testkit.Eventually(t, "a fault", func() bool { return strings.Contains(fmt.Sprint(b.Ready(t.Context())), "maximum consumers") })
	if logged, _ := os.ReadFile(log.Name()); !strings.Contains(string(logged), `level=WARN msg="cannot fetch"`) {
		t.Errorf("the log is %s", logged)
	}
}
