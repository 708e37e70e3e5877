package intaketest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"gopkg.in/yaml.v3"

	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/slackfake"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// Token is http.token.
const Token = "test-http-token"

// Settings is a configuration file, or a section of one.
type Settings map[string]any

// With lays more settings over these, merging the sections that both have.
func (s Settings) With(more Settings) Settings {
	merged := maps.Clone(s)
	for key, value := range more {
		had, isSection := merged[key].(Settings)
		if section, ok := value.(Settings); ok && isSection {
			value = had.With(section)
		}
		merged[key] = value
	}
	return merged
}

// File writes the settings as a configuration file.
func (s Settings) File(t testing.TB) string {
	t.Helper()
	data, err := yaml.Marshal(s)
	testkit.Must(t, err)
	return File(t, "intake.yaml", string(data))
}

// Local takes free ports and a new store. GitHub and Slack lead nowhere until a fake's settings are added.
func Local(t testing.TB) Settings {
	const anyPort, nowhere = "127.0.0.1:0", "http://127.0.0.1:9/"
	return Settings{
		"nats":   Settings{"listen": anyPort, "dir": filepath.Join(t.TempDir(), "data"), "sync": "interval"},
		"http":   Settings{"listen": anyPort, "admin": anyPort, "token": Token},
		"github": Settings{"api_url": nowhere}, "slack": Settings{"api_url": nowhere},
	}
}

// GitHub writes to a fake's repositories at a test's pace, without polling.
func GitHub(fake *githubfake.Fake, repos ...string) Settings {
	return Settings{"github": Settings{
		"api_url": fake.URL, "token": githubfake.Token, "webhook_secret": githubfake.WebhookSecret,
		"repos": repos, "poll": "0s", "write": true, "write_interval": "1ms",
	}}
}

// Slack writes to a fake at a test's pace, and listens over the Events API.
func Slack(fake *slackfake.Server) Settings {
	return Settings{"slack": Settings{
		"api_url": fake.URL, "bot_token": slackfake.BotToken, "signing_secret": slackfake.SigningSecret,
		"write": true, "write_interval": "1ms",
	}}
}

// Server is a running intake serve.
type Server struct {
	*Process
	// HTTP is empty for a process that is only a worker.
	HTTP, Admin, NATS string
	// Bus is the test's own connection.
	Bus *bus.Bus
}

// Serve starts intake serve and waits until it is serving.
func Serve(t testing.TB, settings Settings, args ...string) *Server {
	t.Helper()
	file := settings.File(t)
	p := Start(t, Command(t, append([]string{"serve", "--config", file}, args...)...))
	match := p.Await(`msg=serving .*nats=(\S+) admin=(\S+)(?: http=(\S+))? `)
	s := &Server{Process: p, NATS: strings.Trim(match[1], `"`), Admin: match[2], HTTP: match[3]}
	cfg, err := config.Load(Settings{"nats": settings["nats"]}.File(t))
	testkit.Must(t, err)
	cfg.NATS.URL = cmp.Or(cfg.NATS.URL, s.NATS)
	s.Bus, err = bus.Join(cfg.NATS, slog.New(slog.DiscardHandler))
	testkit.Must(t, err)
	t.Cleanup(s.Bus.JetStream().Conn().Close)
	return s
}

// ClientConfig is a configuration file with which a command reaches the Server.
func (s *Server) ClientConfig() string { return Settings{"nats": Settings{"url": s.NATS}}.File(s.t) }

// Hook is the URL of a webhook route.
func (s *Server) Hook(name string) string { return s.HTTP + "/hooks/" + name }

// Post sends a body with the bearer token, and returns the answer.
func (s *Server) Post(path, body string, headers ...string) (status int, answer string) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodPost, s.HTTP+path, strings.NewReader(body))
	testkit.Must(s.t, err)
	request.Header.Set("Authorization", "Bearer "+Token)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	testkit.Must(s.t, err)
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

// Send posts Events to /v1/events, which must accept them.
func (s *Server) Send(events ...wire.Event) {
	s.t.Helper()
	body, err := json.Marshal(events)
	testkit.Must(s.t, err)
	if status, answer := s.Post("/v1/events", string(body)); status != http.StatusAccepted {
		s.t.Fatalf("/v1/events answers %d: %s", status, answer)
	}
}

// Routed lists the Intakes stored on the routed subjects.
func (s *Server) Routed() []wire.Intake {
	s.t.Helper()
	return storetest.Stored[wire.Intake](s.t, s.Bus, bus.OutStream, wire.RoutedPrefix+">")
}

// Latest waits until an item's last revision is as wanted, and returns it. A nil want takes any.
func (s *Server) Latest(id string, want func(wire.Intake) bool) (last wire.Intake) {
	s.t.Helper()
	testkit.Eventually(s.t, "a revision of "+id, func() bool {
		for _, in := range s.Routed() {
			if in.ID == id {
				last = in
			}
		}
		return last.ID != "" && (want == nil || want(last))
	})
	return last
}

// Settle waits until Intake has handled everything on the bus, so that a test may assert what did not happen.
func (s *Server) Settle() {
	s.t.Helper()
	quiet, busy := 0, error(nil)
	defer func() {
		if busy != nil {
			s.t.Log(busy)
		}
	}()
	testkit.Eventually(s.t, "the bus to go quiet", func() bool {
		if quiet, busy = quiet+1, errors.Join(s.unfinished(bus.InStream), s.unfinished(bus.OutStream)); busy != nil {
			quiet = 0
		}
		return quiet > 5
	})
}

// unfinished names work that Intake has yet to do in a stream.
func (s *Server) unfinished(name string) error {
	stream, err := s.Bus.JetStream().Stream(s.t.Context(), name)
	if err != nil {
		return err
	}
	info, err := stream.Info(s.t.Context(), jetstream.WithSubjectFilter(bus.ActionPrefix+">"))
	if err != nil {
		return err
	}
	unserved := maps.Clone(info.State.Subjects)
	consumers := stream.ListConsumers(s.t.Context())
	for c := range consumers.Info() {
		if !strings.HasPrefix(c.Name, bus.ConsumerPrefix) {
			continue
		}
		subjects := append(c.Config.FilterSubjects, c.Config.FilterSubject)
		// A killed server may forget an acknowledgement, and so count an Action that retention has removed.
		emptied := strings.HasPrefix(subjects[0], bus.ActionPrefix) && info.State.Subjects[subjects[0]] == 0
		if !emptied && c.NumPending+uint64(c.NumAckPending) > 0 {
			err = fmt.Errorf("%v has %d waiting and %d in progress; acknowledged up to %d, delivered up to %d, stored from %d to %d",
				subjects, c.NumPending, c.NumAckPending, c.AckFloor.Stream, c.Delivered.Stream, info.State.FirstSeq, info.State.LastSeq)
		}
		for _, subject := range subjects {
			delete(unserved, subject)
		}
	}
	if len(unserved) > 0 {
		return fmt.Errorf("nobody consumes %v", unserved)
	}
	return errors.Join(err, consumers.Err())
}
