package alerts

import (
	"bytes"
	"compress/gzip"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"intake/internal/bus"
	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

const token = "test-token"

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig is a Connector on an embedded bus.
type rig struct {
	t     *testing.T
	bus   *bus.Bus
	store *store.Store
	mux   *http.ServeMux
	log   bytes.Buffer
	seen  int

	connector *Connector
	senders   int
}

func newRig(t *testing.T, change func(*Config)) *rig {
	r, cfg := &rig{t: t, mux: http.NewServeMux()}, *defaultConfig()
	r.bus, r.store = storetest.New(t)
	if change != nil {
		change(&cfg)
	}
	deps := connector.Online(r.bus, r.store, slog.New(slog.NewTextHandler(&r.log, nil)))
	deps.Token = token
	c, err := New(cfg, deps)
	if err != nil {
		t.Fatal(err)
	}
	c.traceWait = 0 // so that a request's Events are there once it is answered
	c.Mount(r.mux)
	r.connector = c
	return r
}

// post carries the token, unless headers (names and values in turn) say otherwise.
func (r *rig) post(hook, body string, headers ...string) *httptest.ResponseRecorder {
	if !strings.HasPrefix(hook, "/") {
		hook = "/hooks/" + hook
	}
	request := httptest.NewRequest(http.MethodPost, hook, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer := httptest.NewRecorder()
	r.mux.ServeHTTP(answer, request)
	return answer
}

// send posts and returns the Events that came of it.
func (r *rig) send(hook, body string, headers ...string) []wire.Event {
	r.t.Helper()
	if answer := r.post(hook, body, headers...); answer.Code != http.StatusOK {
		r.t.Fatalf("%s answered %d: %s", hook, answer.Code, answer.Body)
	}
	return r.fresh()
}

func (r *rig) one(hook, body string, headers ...string) wire.Event {
	r.t.Helper()
	events := r.send(hook, body, headers...)
	if len(events) != 1 {
		r.t.Fatalf("got %d Events, want 1: %+v", len(events), events)
	}
	return events[0]
}

func (r *rig) fresh() []wire.Event {
	events := storetest.Events(r.t, r.bus)[r.seen:]
	r.seen += len(events)
	return events
}

func (r *rig) await() wire.Event {
	r.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if events := storetest.Events(r.t, r.bus); len(events) > r.seen {
			r.seen++
			return events[r.seen-1]
		}
	}
	r.t.Fatal("no Event came")
	return wire.Event{}
}

func sign(secret, message string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(message))
	return hex.EncodeToString(mac.Sum(nil))
}

func packed(s string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(s))
	w.Close()
	return out.String()
}

func TestRefusalsNameTheirCause(t *testing.T) {
	r := newRig(t, func(cfg *Config) {
		cfg.Sentry.Secret, cfg.Grafana.Secret, cfg.Grafana.TimestampHeader = "sentry", "grafana", "X-Time"
	})
	const empty, grafana, sentry, resource = `{"alerts":[]}`, "X-Grafana-Alerting-Signature", "Sentry-Hook-Signature", "Sentry-Hook-Resource"
	for _, c := range []struct {
		hook, body string
		headers    []string
		status     int
		cause      string
	}{
		{"alertmanager", empty, nil, 200, `"items":0`},
		{"alertmanager", empty, []string{"Authorization", ""}, 401, "no bearer token"},
		{"logs", "", []string{"Authorization", "Bearer other"}, 401, "token is wrong"},
		{"alertmanager", `{"alerts":[`, nil, 400, "malformed JSON"},
		{"alertmanager", `{"text":"hello"}`, nil, 400, "alerts"},
		{"alertmanager", strings.Repeat(" ", maxWebhook+1), nil, 413, "limit"},
		{"logs", packed(strings.Repeat(" ", maxLogs+1)), []string{"Content-Encoding", "gzip"}, 413, "limit"},
		{"logs", "\x92", []string{"Content-Type", "application/msgpack"}, 400, "json_lines"},
		{"grafana", empty, []string{grafana, sign("grafana", "17:"+empty), "X-Time", "17"}, 200, "items"},
		{"grafana", empty, []string{grafana, sign("grafana", "17:"+empty), "X-Time", "18"}, 401, "does not match"},
		{"grafana", empty, []string{grafana, sign("grafana", empty)}, 401, "X-Time header is missing"},
		{"grafana", empty, nil, 401, "Signature header is missing"},
		{"sentry", "{}", []string{sentry, sign("sentry", "{}"), resource, "installation"}, 200, "ignored"},
		{"sentry", "{} ", []string{sentry, sign("sentry", "{}"), resource, "installation"}, 401, "does not match"},
		{"sentry", "{}", []string{sentry, sign("sentry", "{}"), resource, "issue"}, 400, "not the issue"},
		{"sentry", "{}", []string{sentry, sign("sentry", "{}")}, 400, "Resource header is missing"},
	} {
		if answer := r.post(c.hook, c.body, c.headers...); answer.Code != c.status || !strings.Contains(answer.Body.String(), c.cause) {
			t.Errorf("%s %v: got %d %s, want %d %q", c.hook, c.headers, answer.Code, answer.Body, c.status, c.cause)
		}
	}
	if events := r.fresh(); len(events) > 0 {
		t.Errorf("stored %+v", events)
	}
}

func TestWhatIsNotStoredGets503(t *testing.T) {
	r := newRig(t, nil)
	r.bus.JetStream().Conn().Close()
	for hook, body := range map[string]string{"alertmanager": notice("firing", "10:00", ""), "logs": "ERROR disk full"} {
		if answer := r.post(hook, body); answer.Code != http.StatusServiceUnavailable || !strings.Contains(answer.Body.String(), "not stored") {
			t.Errorf("%s: got %d %s", hook, answer.Code, answer.Body)
		}
	}
}

func TestARouteNeedsASecret(t *testing.T) {
	c, err := New(Config{Sentry: Sentry{Secret: "s"}}, connector.Offline(slog.New(slog.DiscardHandler)))
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{t: t, mux: http.NewServeMux()}
	c.Mount(r.mux)
	for hook, status := range map[string]int{"alertmanager": 404, "grafana": 404, "logs": 404, "/v1/logs": 404, "sentry": 401} {
		if got := r.post(hook, "{}").Code; got != status {
			t.Errorf("%s: got %d, want %d", hook, got, status)
		}
	}
}
