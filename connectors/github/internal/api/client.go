// Package api calls GitHub's REST API as a token or as an App.
//
// It promises that credentials go to the configured host only, that a write is
// never turned into a read by a redirect, that no call waits for ever, and that
// every failure is marked as passing (wire.Later) or lasting (wire.Permanent).
package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/bradleyfalzon/ghinstallation/v2"
	gh "github.com/google/go-github/v60/github"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jonboulle/clockwork"

	"intake/connectors/github/settings"
	"intake/internal/wire"
)

const (
	publicAPI    = "https://api.github.com/"
	callTimeout  = 15 * time.Second
	maxRedirects = 5
)

// Client is safe for concurrent use.
type Client struct {
	cfg       settings.Config
	clock     clockwork.Clock
	base      *url.URL
	transport *http.Transport
	apps      *ghinstallation.AppsTransport // nil with a token
	// root speaks as the token, or as the App itself.
	root *Session
	// repos holds the last answers, so that asking again costs no quota.
	repos *lru.Cache[string, cachedRepo]

	mu            sync.Mutex
	installations map[int64]*Session
	owners        map[string]int64
	self          *Identity
}

// Session is one set of credentials, which has one rate limit.
type Session struct {
	// Installation is 0 for a token, and for the App itself.
	Installation int64

	// These are go-github's. A field that held its whole client would add 2 MB of unused methods to the
	// binary, since text/template makes the linker keep whatever reflection could reach.
	base       *url.URL
	newRequest func(method, path string, body any, options ...gh.RequestOption) (*http.Request, error)
	httpClient func() *http.Client

	clock clockwork.Clock
	turns chan struct{}

	mu        sync.Mutex
	quota     Quota
	heldUntil time.Time
	backoffs  int
}

// New makes no call.
func New(cfg settings.Config, clock clockwork.Clock) (*Client, error) {
	address := cmp.Or(cfg.APIURL, publicAPI)
	enterprise, err := gh.NewClient(nil).WithEnterpriseURLs(address, address)
	if err != nil || enterprise.BaseURL.Host == "" || !strings.HasPrefix(enterprise.BaseURL.Scheme, "http") {
		return nil, errors.New("github.api_url must be an address such as https://github.example.com/api/v3")
	}
	c := &Client{
		cfg:           cfg,
		clock:         clock,
		base:          enterprise.BaseURL,
		transport:     http.DefaultTransport.(*http.Transport).Clone(),
		installations: map[int64]*Session{},
		owners:        map[string]int64{},
	}
	c.repos, _ = lru.New[string, cachedRepo](cachedRepos) // fails only on a size below 1
	c.transport.MaxIdleConnsPerHost = 8
	if cfg.App.ID == 0 {
		c.root = c.newSession(oneHost{c.base, c.transport}, strings.TrimSpace(cfg.Token))
		return c, nil
	}
	key := []byte(cfg.App.PrivateKey)
	if cfg.App.PrivateKeyFile != "" {
		if key, err = os.ReadFile(cfg.App.PrivateKeyFile); err != nil {
			return nil, fmt.Errorf("github.app.private_key_file: %w", err)
		}
	}
	if c.apps, err = ghinstallation.NewAppsTransport(oneHost{c.base, c.transport}, cfg.App.ID, key); err != nil {
		return nil, fmt.Errorf("github.app needs the App's private key, as the PEM file that GitHub gave: %w", err)
	}
	c.apps.BaseURL = c.base.String()
	c.root = c.newSession(c.apps, "")
	return c, nil
}

// Close drops idle connections. The Client stays usable.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// IsOwnLink reports whether a saved Link leads to the configured API, which may have changed since.
func (c *Client) IsOwnLink(link string) bool {
	return strings.HasPrefix(strings.ToLower(link), strings.ToLower(c.base.String()))
}

// IsApp reports whether the Client speaks as a GitHub App.
func (c *Client) IsApp() bool { return c.apps != nil }

// Root is the token's session, or the App's own, which is good for /app only.
func (c *Client) Root() *Session { return c.root }

// For gives the session that can reach a repository.
func (c *Client) For(ctx context.Context, repo string) (*Session, error) {
	if !settings.IsRepo(repo) {
		return nil, wire.Permanent(fmt.Errorf("%q is not a repository's name; write it as OWNER/REPO", repo))
	}
	if !c.IsApp() {
		return c.root, nil
	}
	owner, _, _ := strings.Cut(strings.ToLower(repo), "/")
	c.mu.Lock()
	id := cmp.Or(c.cfg.App.InstallationID, c.owners[owner])
	c.mu.Unlock()
	if id == 0 {
		var installation Installation
		if err := c.root.Get(ctx, "repos/"+repo+"/installation", &installation); err != nil {
			return nil, fmt.Errorf("find the App's installation on %s: %w", repo, err)
		}
		id = installation.ID
		c.mu.Lock()
		c.owners[owner] = id
		c.mu.Unlock()
	}
	return c.Installation(id), nil
}

// Installation gives the session of one of the App's installations.
func (c *Client) Installation(id int64) *Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.installations[id] == nil {
		// The library writes to the App's transport whenever it renews a token, so each installation has a copy.
		apps := *c.apps
		c.installations[id] = c.newSession(&installationAuth{c, ghinstallation.NewFromAppsTransport(&apps, id)}, "")
		c.installations[id].Installation = id
	}
	return c.installations[id]
}

// installationAuth forgets an installation that GitHub no longer knows, since
// an App that is installed again has a new one.
type installationAuth struct {
	client *Client
	next   *ghinstallation.Transport
}

func (a *installationAuth) RoundTrip(req *http.Request) (*http.Response, error) {
	resp, err := a.next.RoundTrip(req)
	if refusal := tokenRefusal(err); refusal != nil && refusal.StatusCode == http.StatusNotFound {
		a.client.mu.Lock()
		clear(a.client.owners)
		a.client.mu.Unlock()
	}
	return resp, err
}

func (c *Client) newSession(transport http.RoundTripper, token string) *Session {
	rest := gh.NewClient(&http.Client{Transport: transport, CheckRedirect: checkRedirect})
	if token != "" {
		rest = rest.WithAuthToken(token)
	}
	rest.BaseURL, rest.UserAgent = c.base, "intake"
	return &Session{base: rest.BaseURL, newRequest: rest.NewRequest, httpClient: rest.Client, clock: c.clock, turns: make(chan struct{}, queueWidth)}
}

// checkRedirect stops at a redirect that would turn a write into a read, which would then pass for success.
func checkRedirect(req *http.Request, via []*http.Request) error {
	if req.Method != via[0].Method || len(via) > maxRedirects {
		return http.ErrUseLastResponse
	}
	return nil
}

var errOtherHost = errors.New("refusing to follow GitHub's answer to another host")

// oneHost lies under the credentials, so that no redirect or Link takes them elsewhere.
type oneHost struct {
	base *url.URL
	next http.RoundTripper
}

func (o oneHost) RoundTrip(req *http.Request) (*http.Response, error) {
	if req.URL.Scheme != o.base.Scheme || !strings.EqualFold(req.URL.Host, o.base.Host) {
		if req.Body != nil {
			req.Body.Close()
		}
		return nil, errOtherHost
	}
	return o.next.RoundTrip(req)
}
