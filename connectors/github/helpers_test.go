package github

import (
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"

	"intake/connectors/github/settings"
	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

const (
	shop       = "acme/shop"
	maintainer = githubfake.Maintainer
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a Connector between the fake and a real bus.
type rig struct {
	*Connector
	t     *testing.T
	fake  *githubfake.Fake
	hook  string
	bus   *bus.Bus
	store *store.Store
}

// newRig has neither bus nor store.
func newRig(t *testing.T, change ...func(*rig, *settings.Config)) *rig {
	t.Parallel()
	return rigOn(t, githubfake.New(t), nil, nil, change...)
}

func newBusRig(t *testing.T, change ...func(*rig, *settings.Config)) *rig {
	t.Parallel()
	b, s := storetest.New(t)
	return rigOn(t, githubfake.New(t), b, s, change...)
}

func rigOn(t *testing.T, fake *githubfake.Fake, b *bus.Bus, s *store.Store, change ...func(*rig, *settings.Config)) *rig {
	r := &rig{t: t, fake: fake, bus: b, store: s}
	deps := connector.Offline(slog.New(slog.DiscardHandler))
	if b != nil {
		deps = connector.Online(b, s, deps.Log)
	}
	fake.Grant(shop, "triager", "triage")
	cfg := fake.Config(shop)
	for _, change := range change {
		change(r, &cfg)
	}
	var err error
	if r.Connector, err = New(cfg, deps); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.api.Close)
	mux := http.NewServeMux()
	r.Mount(mux)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	r.hook = server.URL + "/hooks/github"
	return r
}

func asApp(r *rig, cfg *settings.Config) { *cfg = r.fake.AppConfig(shop) }

func (r *rig) run() (stop func()) { return testkit.Background(r.t, r.Run) }

func (r *rig) post(deliveries ...githubfake.Delivery) {
	r.t.Helper()
	for _, d := range deliveries {
		if err := d.Post(r.t.Context(), r.hook); err != nil {
			r.t.Fatal(err)
		}
	}
}

// poll makes one pass as a process that has just started, and gives the Events that it added.
func (r *rig) poll() []wire.Event {
	r.t.Helper()
	before := len(r.events())
	if err := r.tryPoll(); err != nil {
		r.t.Fatal(err)
	}
	return r.events()[before:]
}

func (r *rig) tryPoll() error {
	p := &poller{Connector: r.Connector, name: shop}
	if err := p.load(r.t.Context()); err != nil {
		return err
	}
	return p.pass(r.t.Context())
}

func (r *rig) events() []wire.Event { return storetest.Events(r.t, r.bus) }

// await gives the first Event that matches.
func (r *rig) await(what string, match func(wire.Event) bool) wire.Event {
	r.t.Helper()
	testkit.Eventually(r.t, "an Event for "+what, func() bool { return slices.ContainsFunc(r.events(), match) })
	events := r.events()
	return events[slices.IndexFunc(events, match)]
}

// item applies Actions to one place as the outbox does, with one record.
type item struct {
	*rig
	wire.Action
	record store.Record
}

func sampleIntake(id string) wire.Intake {
	return wire.Intake{
		ID: id, Source: connectorName, State: wire.Open, Title: "Checkout fails",
		Verdict: wire.Verdict{Type: wire.Bug, Sure: true, Confidence: 0.9},
		Draft:   wire.Draft{Profile: wire.Patch, Route: "root-cause-debug", ScopeHints: []string{"billing/charge.go"}},
	}
}

func (r *rig) file(formLabels ...string) *item {
	d := r.fake.Open(shop, "reporter", "Checkout fails", "It shows an error.", formLabels...)
	return r.newItem(wire.Action{Kind: wire.Annotate.On(connectorName), Place: wire.Place{Connector: connectorName, Repo: shop, Number: d.Number}, Intake: sampleIntake(d.ID)})
}

func (r *rig) newItem(a wire.Action) *item { return &item{r, a, *store.NewRecord(&a)} }

func (i *item) try(labels ...string) error {
	save := func() error {
		if i.store == nil {
			return nil
		}
		return i.store.SaveRecord(i.t.Context(), &i.record)
	}
	i.Labels = labels
	return errors.Join(i.Apply(i.t.Context(), &i.Action, &i.record.Written, save), save())
}

func (i *item) apply(labels ...string) {
	i.t.Helper()
	if err := i.try(labels...); err != nil {
		i.t.Fatal(err)
	}
}

func (i *item) now() githubfake.Issue { return i.fake.Issue(i.Place.Repo, i.Place.Number) }

func (i *item) wantLabels(want ...string) {
	i.t.Helper()
	if got := i.now().Labels; !slices.Equal(got, want) {
		i.t.Fatalf("labels are %q, want %q", got, want)
	}
}

func (i *item) onlyComment() githubfake.Comment {
	i.t.Helper()
	comments := i.now().Comments
	if len(comments) != 1 {
		i.t.Fatalf("want one comment, got %+v", comments)
	}
	return comments[0]
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// wantLater gives the wait that err asks for.
func wantLater(t *testing.T, err error) time.Duration {
	t.Helper()
	later, ok := errors.AsType[*wire.LaterError](err)
	if !ok {
		t.Fatalf("got %v, want a passing failure", err)
	}
	return later.After
}

// wantSkip gives the reason.
func wantSkip(t *testing.T, err error) string {
	t.Helper()
	skip, ok := errors.AsType[*wire.SkipError](err)
	if !ok {
		t.Fatalf("got %v, want a skip", err)
	}
	return skip.Reason
}
