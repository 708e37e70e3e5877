// Package githubfake is a GitHub on loopback, for tests.
//
// A test seeds it, acts on it as a person (each act also gives the signed
// webhook), and inspects what Intake wrote. It answers as GitHub does, with
// pages, ETags, redirects and limits, and notes as a violation whatever GitHub
// would allow but a careful client must not do. Its methods are safe for
// concurrent use, and panic when a test names an issue that is not there.
package githubfake

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"intake/connectors/github/settings"
)

// The credentials that the fake takes, and whom they stand for.
const (
	Token         = "fake-github-token"
	WebhookSecret = "fake-webhook-secret"
	// TokenUser owns Token, and is an admin of every repository.
	TokenUser = "token-owner"
	// Maintainer may write to every repository. Anyone else may only read, until Grant.
	Maintainer = "maintainer"
	AppID      = 4242
	AppUser    = "intake[bot]"
	// WorkflowToken is a GitHub Actions job's.
	WorkflowToken = "fake-workflow-token"
	WorkflowUser  = "github-actions[bot]"
)

// Fake is the server.
type Fake struct {
	// URL is the value for api_url.
	URL string

	server    *httptest.Server
	downloads *httptest.Server // the other host, which serves archives
	closing   chan struct{}
	abandoned atomic.Int64

	mu         sync.Mutex
	repos      map[string]*repository // by every name that each has had, in lower case
	owners     []string               // in lower case; each has an installation of the App
	lastID     int64
	calls      []Call
	violations []string
	onWrite    func(Call)
	faults     []*Fault
	limit      rateLimit
	quotas     map[string]*rateLimit // by Authorization header
}

// New starts a fake that ends with the test, and fails it on any violation.
func New(t testing.TB) *Fake {
	f := Start()
	t.Cleanup(func() {
		f.Close()
		for _, violation := range f.Violations() {
			t.Errorf("GitHub fake: %s", violation)
		}
	})
	return f
}

// Start starts a fake, which the caller must Close.
func Start() *Fake {
	f := &Fake{closing: make(chan struct{}), repos: map[string]*repository{}, quotas: map[string]*rateLimit{}, lastID: 1000}
	routes := f.routes()
	api := func(x *exchange) { f.handle(routes, x) }
	f.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { f.serve(api, w, r) }))
	f.downloads = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { f.serve(f.serveArchive, w, r) }))
	f.URL = f.server.URL
	return f
}

// Handler answers the API at another address, which the caller should put in URL before the first request.
func (f *Fake) Handler() http.Handler { return f.server.Config.Handler }

// Close stops the server.
func (f *Fake) Close() {
	close(f.closing)
	f.server.Close()
	f.downloads.Close()
}

// Config writes to the given repositories with Token, at a test's pace. Polling is off.
func (f *Fake) Config(repos ...string) settings.Config {
	cfg := *settings.Default()
	cfg.APIURL, cfg.Token, cfg.WebhookSecret = f.URL, Token, WebhookSecret
	cfg.Write, cfg.Poll, cfg.WriteInterval = true, 0, time.Millisecond
	for _, name := range repos {
		cfg.Repos = append(cfg.Repos, settings.Repo{Name: name})
	}
	return cfg
}

// AppConfig is Config for an App that is installed on every owner.
func (f *Fake) AppConfig(repos ...string) settings.Config {
	cfg := f.Config(repos...)
	cfg.Token, cfg.App = "", settings.App{ID: AppID, PrivateKey: AppKey()}
	return cfg
}

// Call is one request that the fake got.
type Call struct {
	Method string
	// Path lacks /api/v3, and Query is raw.
	Path, Query string
	Body        string
	Status      int
	At          time.Time
	// Deliveries are the webhooks that GitHub sends about a write.
	Deliveries []Delivery
}

func (c Call) String() string { return fmt.Sprintf("%s %s %d", c.Method, c.Path, c.Status) }

func (c Call) isWrite() bool {
	return c.Method != http.MethodGet && strings.HasPrefix(c.Path, "/repos/")
}

// Calls lists every request so far.
func (f *Fake) Calls() []Call {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.calls)
}

// Writes lists the requests that changed something, whether or not they were answered.
func (f *Fake) Writes() []Call {
	return slices.DeleteFunc(f.Calls(), func(c Call) bool { return !c.isWrite() || c.Status >= http.StatusMultipleChoices })
}

// Abandoned counts the held requests that the client gave up on.
func (f *Fake) Abandoned() int { return int(f.abandoned.Load()) }

// OnWrite calls hook after each write is applied and before it is answered. The hook may use the Fake.
func (f *Fake) OnWrite(hook func(Call)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.onWrite = hook
}

// Violations lists what the client should not have done.
func (f *Fake) Violations() []string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.violations)
}

func (f *Fake) violate(format string, args ...any) {
	f.violations = append(f.violations, fmt.Sprintf(format, args...))
}

func (f *Fake) nextID() int64 {
	f.lastID++
	return f.lastID
}

// now is to the second, like all of GitHub's times.
func now() time.Time { return time.Now().UTC().Truncate(time.Second) }
