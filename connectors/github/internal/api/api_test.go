package api

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/connectors/github/settings"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func client(t *testing.T, cfg settings.Config) *Client {
	c, err := New(cfg, clockwork.NewRealClock())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func TestLimitsAreObeyed(t *testing.T) {
	for name, c := range map[string]struct {
		fault githubfake.Fault
		wait  time.Duration
	}{
		"403 with Retry-After":    {githubfake.Fault{Status: 403, RetryAfter: 30 * time.Second}, 30 * time.Second},
		"429 with Retry-After":    {githubfake.Fault{Status: 429, RetryAfter: 30 * time.Second}, 30 * time.Second},
		"403 with a reset":        {githubfake.Fault{Status: 403, Reset: 10 * time.Minute}, 10 * time.Minute},
		"429 with a reset":        {githubfake.Fault{Status: 429, Reset: 10 * time.Minute}, 10 * time.Minute},
		"Retry-After comes first": {githubfake.Fault{Status: 403, RetryAfter: 30 * time.Second, Reset: time.Hour}, 30 * time.Second},
		"a secondary limit":       {githubfake.Fault{Status: 403, Secondary: true}, time.Minute},
		"a bare 429":              {githubfake.Fault{Status: 429}, time.Minute},
		"403 in words":            {githubfake.Fault{Status: 403, Message: "You have exceeded a secondary rate limit"}, time.Minute},
	} {
		f := githubfake.New(t)
		f.Inject(c.fault)
		session := client(t, f.Config()).Root()
		for range 2 {
			if wait := LimitWait(session.Get(t.Context(), "user", nil)); (wait - c.wait).Abs() > 10*time.Second {
				t.Errorf("%s: waits %v, want %v", name, wait, c.wait)
			}
		}
		if calls := f.Calls(); len(calls) != 1 {
			t.Errorf("%s: called again within the wait: %v", name, calls)
		}
	}
}

func TestFailuresArePassingOrLasting(t *testing.T) {
	f := githubfake.New(t)
	session := client(t, f.Config()).Root()
	for fault, want := range map[githubfake.Fault]error{
		{Status: 502}: &wire.LaterError{}, {Drop: true}: &wire.LaterError{}, {Hang: true}: &wire.LaterError{},
		{Status: 403}: &wire.PermanentError{}, {Status: 422}: &wire.PermanentError{}, {Status: 401}: &Refusal{},
	} {
		f.Inject(fault)
		request := Request{Path: "user"}
		if fault.Hang {
			request.Timeout = 50 * time.Millisecond
		}
		_, err := session.Do(t.Context(), request, nil)
		if fmt.Sprintf("%T", err) != fmt.Sprintf("%T", want) || strings.Contains(err.Error(), githubfake.Token) {
			t.Errorf("%+v gave %T: %v", fault, err, err)
		}
		f.Heal()
	}
}

func TestARedirectDoesNotTurnAWriteIntoARead(t *testing.T) {
	f := githubfake.New(t)
	f.Transfer("acme/shop", f.Open("acme/shop", "reporter", "Title", "").Number, githubfake.Maintainer, "acme/other")
	err := client(t, f.Config()).Root().Send(t.Context(), http.MethodPost, "repos/acme/shop/issues/1/labels", []string{"bug"}, nil)
	if Status(err) != http.StatusMovedPermanently {
		t.Errorf("got %v", err)
	}
}

func TestCredentialsStayWithTheConfiguredHost(t *testing.T) {
	var strayed atomic.Bool
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer other.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "redirect") {
			http.Redirect(w, r, other.URL, http.StatusMovedPermanently)
			return
		}
		w.Header().Set("Link", `<`+other.URL+`/a?b=1,2>; rel="next"`)
		fmt.Fprint(w, "[1]")
	}))
	defer server.Close()
	session := client(t, settings.Config{APIURL: server.URL, Token: "secret"}).Root()
	for _, path := range []string{"redirect", "link"} {
		if _, err := All[int](t.Context(), session, path); !wire.IsPermanent(err) || strayed.Load() {
			t.Errorf("%s: got %v; followed: %v", path, err, strayed.Load())
		}
	}
}

func TestARefusedInstallationIsNoMissingIssue(t *testing.T) {
	f := githubfake.New(t)
	f.SetRepo(githubfake.Repo{Name: "acme/shop"})
	f.Inject(githubfake.Fault{Path: "access_tokens", Status: 404, Times: 1})
	c := client(t, f.AppConfig())
	if _, err := c.Repo(t.Context(), "acme/shop"); err == nil || Gone(err) {
		t.Errorf("got %v", err)
	}
	if _, err := c.Repo(t.Context(), "acme/shop"); err != nil {
		t.Error(err)
	}
}

func TestCallsResumeAMinuteAfterASecondaryLimit(t *testing.T) {
	f, clock := githubfake.New(t), clockwork.NewFakeClockAt(time.Now())
	f.Inject(githubfake.Fault{Status: 403, Secondary: true, Times: 1})
	c, err := New(f.Config(), clock)
	testkit.Must(t, err)
	defer c.Close()
	clock.Advance(min(time.Minute, LimitWait(c.Root().Get(t.Context(), "user", nil))))
	testkit.Must(t, c.Root().Get(t.Context(), "user", nil))
}

func TestAnUnreadableAnswerIsNoOutage(t *testing.T) {
	err := client(t, githubfake.New(t).Config()).Root().Get(t.Context(), "user", new([]int))
	if !errors.Is(err, ErrUnreadable) || errors.As(err, new(*wire.LaterError)) {
		t.Errorf("got %T: %v", err, err)
	}
}

func TestARefusalGivesEveryDetail(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusUnprocessableEntity)
		fmt.Fprint(w, `{"message": "Validation Failed", "errors": ["too long", {"field": "title", "code": "missing"}, {"message": "no such label"}]}`)
	}))
	defer server.Close()
	err := client(t, settings.Config{APIURL: server.URL}).Root().Get(t.Context(), "user", nil)
	if want := "Validation Failed; too long; title is missing; no such label"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
