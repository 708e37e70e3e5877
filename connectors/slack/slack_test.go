package slack

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"reflect"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"go.uber.org/goleak"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/testkit/slackfake"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	bugs   = "C0BUGS"
	random = "C0RANDOM"
	ana    = "U0ANA"
	ben    = "U0BEN"
)

// rig is a running Connector between a fake Slack and a real bus.
type rig struct {
	*Connector
	t     *testing.T
	slack *slackfake.Server
	hook  string
	read  int
	bus   *bus.Bus
	store *store.Store
}

func socketMode(cfg *Config) { cfg.AppToken, cfg.SigningSecret = slackfake.AppToken, "" }

func inBothModes(t *testing.T, test func(*testing.T, *rig), settings ...func(*Config)) {
	t.Run("events API", func(t *testing.T) { test(t, start(t, settings...)) })
	t.Run("socket mode", func(t *testing.T) { test(t, start(t, append(settings, socketMode)...)) })
}

func start(t *testing.T, settings ...func(*Config)) *rig {
	r := mount(t, settings...)
	r.run()
	if r.cfg.BotToken != "" {
		eventually(t, "auth.test", func() bool { return r.self.Load().user != "" })
	}
	return r
}

func mount(t *testing.T, settings ...func(*Config)) *rig {
	r := &rig{t: t, slack: slackfake.New(t)}
	cfg := configFor(r.slack)
	cfg.Channels = []Channel{{ID: bugs, Project: "acme/shop"}}
	for _, set := range settings {
		set(&cfg)
	}
	r.bus, r.store = storetest.New(t)
	r.Connector = connect(t, cfg, r.bus, r.store)
	mux := http.NewServeMux()
	r.Mount(mux)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	r.hook = server.URL + "/hooks/slack"
	return r
}

func connect(t testing.TB, cfg Config, b *bus.Bus, s *store.Store) *Connector {
	deps := connector.Offline(slog.New(slog.DiscardHandler))
	if b != nil {
		deps = connector.Online(b, s, deps.Log)
	}
	c, err := New(cfg, deps)
	must(t, err)
	return c
}

// skipWaits gives the Connector a clock that jumps ahead whenever something waits on it.
func (r *rig) skipWaits() {
	clock := clockwork.NewFakeClockAt(time.Now())
	r.deps.Clock = clock
	go func() {
		for r.t.Context().Err() == nil && clock.BlockUntilContext(r.t.Context(), 1) == nil {
			clock.Advance(time.Second)
		}
	}()
}

func (r *rig) run() {
	ended := make(chan error)
	go func() { ended <- r.Run(r.t.Context()) }()
	r.t.Cleanup(func() { must(r.t, <-ended) })
}

func (r *rig) deliver(ctx context.Context, d slackfake.Delivery) ([]byte, error) {
	if r.cfg.AppToken != "" {
		return r.slack.Push(ctx, d)
	}
	return d.Post(ctx, r.hook)
}

// send delivers d and returns the Events that were new by its acknowledgement.
func (r *rig) send(d slackfake.Delivery) []wire.Event {
	r.t.Helper()
	_, err := r.deliver(r.t.Context(), d)
	must(r.t, err)
	return r.news()
}

func (r *rig) news() []wire.Event {
	events := storetest.Events(r.t, r.bus)[r.read:]
	r.read += len(events)
	return events
}

// one delivers d and returns the Event that it gives, at once or after a lookup.
func (r *rig) one(d slackfake.Delivery) wire.Event {
	r.t.Helper()
	events := r.send(d)
	eventually(r.t, "an Event", func() bool { events = append(events, r.news()...); return len(events) > 0 })
	for _, twin := range events[1:] {
		equal(r.t, twin, events[0])
	}
	return events[0]
}

func (r *rig) none(why string, d slackfake.Delivery) {
	r.t.Helper()
	if events := r.send(d); len(events) > 0 {
		r.t.Errorf("%s gave %+v", why, events)
	}
}

// know stores an item as the worker would.
func (r *rig) know(id string) {
	data, err := json.Marshal(store.Item{Memory: store.Memory{Version: 1}, Intake: wire.Intake{ID: id, Source: connectorName}})
	must(r.t, err)
	_, err = r.bus.JetStream().Publish(r.t.Context(), store.ItemSubject(connectorName, id), data)
	must(r.t, err)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		gotJSON, _ := wire.Encode(got)
		wantJSON, _ := wire.Encode(want)
		t.Errorf("\n got %s\nwant %s", gotJSON, wantJSON)
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func TestTheFirstMessageWaitsForItsPermalink(t *testing.T) {
	r := mount(t)
	r.deps.Clock = clockwork.NewFakeClockAt(time.Now()) // the wait never times out
	r.slack.Inject(slackfake.Fault{Method: "auth.test", Delay: 100 * time.Millisecond})
	r.run()
	if event := r.one(r.slack.Say(bugs, ana, "The cart is broken")); event.URL == "" {
		t.Errorf("no permalink in %+v", event)
	}
}

func TestAPIURL(t *testing.T) {
	fake := slackfake.New(t)
	cfg := configFor(fake)
	for _, cfg.APIURL = range []string{fake.URL, fake.URL[:len(fake.URL)-1]} {
		must(t, connect(t, cfg, nil, nil).identify(t.Context()))
	}
	if _, err := New(Config{APIURL: "slack.example/api"}, connector.Offline(slog.New(slog.DiscardHandler))); err == nil {
		t.Error("an api_url with no scheme was accepted")
	}
}

// configFor is the settings for the Events API, with writing on.
func configFor(fake *slackfake.Server) Config {
	return Config{APIURL: fake.URL, BotToken: slackfake.BotToken, SigningSecret: slackfake.SigningSecret, Write: true, Reply: config.WhenSure}
}
