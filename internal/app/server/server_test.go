package server

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"intake/internal/engine"
	classifier "intake/internal/engine/classify"
	"intake/internal/engine/draft"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func ask(handler http.Handler, method, url, body string, headers ...string) *httptest.ResponseRecorder {
	request, answer := httptest.NewRequest(method, url, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	handler.ServeHTTP(answer, request)
	return answer
}

func TestEvents(t *testing.T) {
	b, _ := storetest.New(t)
	mux, closed := http.NewServeMux(), http.NewServeMux()
	MountEvents(mux, "token", b)
	MountEvents(closed, "", b)
	const one = `{"id":"1","title":"t"}`
	for _, c := range []struct {
		body, token string
		status      int
		says        string
	}{
		{one, "token", 202, `"accepted":1`},
		{"\uFEFF[" + one + `,{"id":2,"body":"b","source":"jira"}]`, "token", 202, `"accepted":2`},
		{one + "\r\n\r\n" + one, "token", 202, `"accepted":2`},
		{one, "", 401, "token"}, {one, "other", 401, "wrong"},
		{`{"id":`, "token", 400, "malformed JSON"}, {"", "token", 400, "no Event"},
		{one + `{"title":"t"}`, "token", 400, "Event 2: an Event needs"},
		{`{"id":"1","title":"t","origin":{"place":{"repo":"a/b","number":1}}}`, "token", 400, "own connectors"},
		{strings.Repeat("[", 100_000), "token", 400, "depth"},
		{strings.Repeat(" ", maxEventsBody+1), "token", 413, "limit"},
	} {
		if got := ask(mux, "POST", "/v1/events", c.body, "Authorization", "Bearer "+c.token); got.Code != c.status || !strings.Contains(got.Body.String(), c.says) {
			t.Errorf("%.40q: got %d %s", c.body, got.Code, got.Body)
		}
	}
	if events := storetest.Events(t, b); len(events) != 5 || events[0].Source != "api" || events[2].Source != "jira" {
		t.Errorf("stored %+v", events)
	}
	if got := ask(closed, "POST", "/v1/events", one); got.Code != http.StatusNotFound {
		t.Errorf("without a token the route answers %d", got.Code)
	}
	b.Close()
	if got := ask(mux, "POST", "/v1/events", one, "Authorization", "Bearer token"); got.Code != http.StatusServiceUnavailable {
		t.Errorf("without NATS: %d", got.Code)
	}
}

func TestAdminGuard(t *testing.T) {
	b, _ := storetest.New(t)
	page := http.HandlerFunc(func(http.ResponseWriter, *http.Request) {})
	open, locked := Admin("", b, page), Admin("pass", b, page)
	for i, c := range []struct {
		got  *httptest.ResponseRecorder
		want int
	}{
		{ask(open, "GET", "http://127.0.0.1:8081/", ""), 200}, {ask(open, "GET", "http://[::1]:8081/", ""), 200},
		{ask(open, "GET", "http://rebound.example:8081/", ""), 403},
		{ask(open, "POST", "http://localhost/", "", "Origin", "http://other.example"), 403},
		{ask(locked, "GET", "http://intake/", ""), 401}, {ask(locked, "GET", "http://intake/readyz", ""), 200},
		{ask(locked, "GET", "http://intake/", "", "Authorization", "Bearer pass"), 200},
		{ask(locked, "GET", "http://intake/", "", "Authorization", "Basic dTpwYXNz"), 200},
	} {
		if c.got.Code != c.want {
			t.Errorf("case %d: got %d, want %d", i, c.got.Code, c.want)
		}
	}
	b.Close()
	if ready, alive := ask(open, "GET", "/readyz", ""), ask(open, "GET", "/healthz", ""); ready.Code != 503 || alive.Code != 200 {
		t.Errorf("without NATS: ready %d, alive %d", ready.Code, alive.Code)
	}
}

func TestClassifyOverNATS(t *testing.T) {
	b, _ := storetest.New(t)
	model, err := classifier.Builtin()
	testkit.Must(t, err)
	types, err := classifier.New(model, classifier.Options{})
	testkit.Must(t, err)
	drafter, err := draft.New(nil)
	testkit.Must(t, err)
	testkit.Background(t, func(ctx context.Context) error {
		return AnswerClassify(ctx, b, engine.New(types, drafter, configtest.Default()))
	})
	request := func(body string) (reply *nats.Msg) {
		testkit.Eventually(t, "an answer", func() bool {
			reply, err = b.JetStream().Conn().Request(wire.ClassifySubject, []byte(body), 10*time.Second)
			return err == nil
		})
		return reply
	}
	const report = "CVE-2024-3094: a SQL injection vulnerability lets an attacker read other accounts"
	for _, body := range []string{report, `{"title":"` + report + `"}`, `{"text":"` + report + `"}`} {
		var in wire.Intake
		if err := json.Unmarshal(request(body).Data, &in); err != nil || in.Type != wire.Security || in.Risk != wire.High {
			t.Errorf("%s: got %+v, %v", body, in, err)
		}
	}
	if got := request(`{"title":`).Header.Get("Nats-Service-Error"); !strings.Contains(got, "malformed JSON") {
		t.Errorf("got %q", got)
	}
	if stored := storetest.Events(t, b); len(stored) != 0 {
		t.Errorf("stored %v", stored)
	}
}

func TestAMissingRouteSaysWhy(t *testing.T) {
	routes := http.NewServeMux()
	routes.HandleFunc("POST /hooks/logs", func(http.ResponseWriter, *http.Request) {})
	for _, c := range []struct {
		method, path string
		status       int
		says         string
	}{
		{"POST", "/hooks/logs", 200, ""},
		{"GET", "/hooks/logs", 405, ""},
		{"POST", "/hooks/github", 404, "github.webhook_secret"},
		{"GET", "/", 404, "http.admin"},
	} {
		if got := ask(ExplainMissing(routes, map[string]string{"/hooks/github": "github.webhook_secret", EventsPath: "http.token"}), c.method, c.path, ""); got.Code != c.status || !strings.Contains(got.Body.String(), c.says) {
			t.Errorf("%s %s: got %d %s", c.method, c.path, got.Code, got.Body)
		}
	}
}
