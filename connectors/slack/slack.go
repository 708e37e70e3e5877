// Package slack connects Intake to one Slack workspace. Messages, mentions and
// corrections become Events, whether they come over the Events API or Socket
// Mode, and are stored before Slack receives an acknowledgement. Actions become one
// message per item, edited in place, in which no input can ping anybody.
package slack

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/slack-go/slack"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/wire"
)

// callTimeout bounds a Web API call; slack-go sets no limit of its own.
const callTimeout = 10 * time.Second

const connectorName = "slack"

// Kind puts the connector in Intake's list.
var Kind = connector.Kind{
	Name: connectorName, Title: "Slack", Help: "The Slack connector.",
	Traits: wire.Traits{People: true, Chat: true},
	Hooks:  map[string]string{"/hooks/slack": "slack.signing_secret"},
	Config: func() config.Section { return &Config{Reply: config.WhenSure, WriteInterval: time.Second} },
	New: func(section config.Section, deps connector.Deps) (connector.Connector, error) {
		return New(*section.(*Config), deps)
	},
}

// The optional interfaces that the Connector has.
var _ interface {
	connector.Sink
	connector.Undoer
	connector.Signer
} = (*Connector)(nil)

// Connector is the Slack connector. It is safe for concurrent use.
type Connector struct {
	cfg  Config
	deps connector.Deps
	http *http.Client
	api  *slack.Client

	self atomic.Pointer[identity]
	// identified is closed once Run has its answer from auth.test, or needs none.
	identified chan struct{}
	headStart  sync.Once
}

// New makes a Connector without calling Slack.
func New(cfg Config, deps connector.Deps) (*Connector, error) {
	base := strings.TrimRight(cmp.Or(cfg.APIURL, slack.APIURL), "/") + "/"
	if !isWebURL(base) {
		return nil, fmt.Errorf("slack.api_url must be an http or https URL, such as %s", slack.APIURL)
	}
	c := &Connector{cfg: cfg, deps: deps, identified: make(chan struct{})}
	c.http = &http.Client{
		Timeout: callTimeout,
		// The token is in the request's body, so a redirect would carry it elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	c.api = slack.New(cfg.BotToken,
		slack.OptionAPIURL(base), slack.OptionAppLevelToken(cfg.AppToken), slack.OptionHTTPClient(c.http))
	c.self.Store(&identity{})
	return c, nil
}

// Run learns who the bot is, looks up the messages that deliveries referred to,
// and holds the Socket Mode connection, until ctx ends.
func (c *Connector) Run(ctx context.Context) error {
	var work sync.WaitGroup
	work.Go(func() {
		defer close(c.identified)
		if c.cfg.BotToken != "" {
			c.deps.KeepTrying(ctx, "cannot ask Slack who the bot is", c.identify)
		}
	})
	if c.cfg.BotToken != "" {
		work.Go(func() {
			c.deps.KeepTrying(ctx, "cannot read the queue of Slack lookups", func(ctx context.Context) error {
				return c.deps.Bus.Work(ctx, lookupQueue, c.lookUp)
			})
		})
	}
	if c.cfg.AppToken != "" {
		c.deps.KeepTrying(ctx, "Socket Mode is down; check slack.app_token", c.listen)
	}
	<-ctx.Done()
	work.Wait()
	return nil
}

func isWebURL(address string) bool { return wire.WebURL(address) != nil }
