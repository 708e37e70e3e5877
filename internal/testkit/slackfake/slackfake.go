// Package slackfake is a Slack workspace on loopback: the Web API methods that
// Intake calls, Socket Mode, and people who post, edit, react and click. It
// refuses what Slack refuses, and records as violations what Slack would let
// through to its users' harm, such as a ping.
package slackfake

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"
)

// The workspace, its app, and the app's credentials.
const (
	Team          = "T0HOME"
	WorkspaceURL  = "https://acme.slack.example/"
	App           = "A0INTAKE"
	BotID         = "B0INTAKE"
	BotUser       = "U0INTAKE"
	BotToken      = "xoxb-fake-bot"
	AppToken      = "xapp-fake-app"
	SigningSecret = "fake-signing-secret"

	// Mention is how a message's text calls on the bot.
	Mention = "<@" + BotUser + ">"
)

// Server is the workspace. Any channel exists and has the bot in it, until Leave.
type Server struct {
	// URL is the Web API's address, for slack.api_url.
	URL string

	http    *httptest.Server
	closed  chan struct{}
	closing sync.Once
	sockets sync.WaitGroup

	mu          sync.Mutex
	lastTS      int64
	messages    []*Message
	left        map[string]bool
	deleted     map[string]bool
	allowance   map[string]int
	uninstalled bool
	guests      map[string]bool
	scopes      []string
	pageSize    int
	faults      []*Fault
	calls       map[string]int
	writes      []Write
	violations  []string
	onWrite     func(Write)
	links       []*link
	acks        map[string]chan []byte
}

// New starts a workspace that ends with the test, and fails the test if it saw a violation.
func New(t testing.TB) *Server {
	s := Start()
	t.Cleanup(func() {
		s.Close()
		for _, violation := range s.Violations() {
			t.Errorf("Slack: %s", violation)
		}
	})
	return s
}

// Start starts a workspace that the caller closes.
func Start() *Server {
	s := &Server{
		closed: make(chan struct{}), pageSize: 1000,
		left: map[string]bool{}, guests: map[string]bool{}, calls: map[string]int{}, acks: map[string]chan []byte{},
		deleted: map[string]bool{}, allowance: map[string]int{},
		scopes: []string{"app_mentions:read", "channels:history", "groups:history", "chat:write", "reactions:read", "commands"},
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/api/{method}", s.serveAPI)
	mux.HandleFunc("GET /socket", s.serveSocket)
	s.http = httptest.NewServer(mux)
	s.URL = s.http.URL + "/api/"
	return s
}

// Close ends every connection and stalled call.
func (s *Server) Close() {
	s.closing.Do(func() {
		close(s.closed)
		s.http.Close()
		s.sockets.Wait()
	})
}

func (s *Server) locked(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
}

// Leave takes the bot out of a channel.
func (s *Server) Leave(channel string) { s.locked(func() { s.left[channel] = true }) }

// Guest makes a user a member of another organisation.
func (s *Server) Guest(user string) { s.locked(func() { s.guests[user] = true }) }

// Grant replaces the bot token's scopes.
func (s *Server) Grant(scopes ...string) { s.locked(func() { s.scopes = scopes }) }

// LimitPages lists at most size messages a call.
func (s *Server) LimitPages(size int) { s.locked(func() { s.pageSize = size }) }

// OnWrite sets a function that is called after each write has taken effect and before it is answered.
func (s *Server) OnWrite(hook func(Write)) { s.locked(func() { s.onWrite = hook }) }

// Write is a call that changed a message.
type Write struct {
	// Method is chat.postMessage, chat.update or chat.delete.
	Method  string
	Message Message
	At      time.Time
}

// Writes lists the writes that took effect, in order.
func (s *Server) Writes() (writes []Write) {
	s.locked(func() { writes = slices.Clone(s.writes) })
	return writes
}

// Calls counts the calls to a method, failed ones included; "" counts all.
func (s *Server) Calls(method string) (n int) {
	s.locked(func() { n = s.calls[method] })
	return n
}

// Violations lists what a well-behaved app would not have done.
func (s *Server) Violations() (violations []string) {
	s.locked(func() { violations = slices.Clone(s.violations) })
	return violations
}

func (s *Server) violate(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

// nextTS is the time as Slack writes it, and never the same twice.
func (s *Server) nextTS() string {
	s.lastTS = max(s.lastTS+1, time.Now().UnixMicro())
	return fmt.Sprintf("%d.%06d", s.lastTS/1e6, s.lastTS%1e6)
}
