package e2e

import (
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

// diagnosis is what intake doctor found, by check.
type diagnosis map[string]wire.Finding

// diagnose runs doctor, and demands that exactly the named checks fail, each with a fix.
func diagnose(t *testing.T, s settings, failing ...string) diagnosis {
	t.Helper()
	result := intaketest.Run(t, "", "doctor", "--config", s.File(t), "--format", "json")
	var findings []wire.Finding
	testkit.Must(t, json.Unmarshal([]byte(result.Stdout), &findings))
	found := diagnosis{}
	var failed []string
	for _, finding := range findings {
		if found[finding.Check] = finding; !finding.OK {
			failed = append(failed, finding.Check)
		}
		if finding.OK != (finding.Fix == "") {
			t.Errorf("a failure needs a fix, and nothing else has one: %+v", finding)
		}
	}
	if !slices.Equal(failed, failing) || result.Code != min(len(failing), 1) {
		t.Errorf("exit %d with failures %q, want %q:\n%s%s", result.Code, failed, failing, result.Stdout, result.Stderr)
	}
	return found
}

func (d diagnosis) says(t *testing.T, check, want string) {
	t.Helper()
	if finding := d[check]; !strings.Contains(finding.Detail+" "+finding.Fix, want) {
		t.Errorf("%s does not say %q: %+v", check, want, finding)
	}
}

// standaloneNATS starts a NATS server that Intake did not set up.
func standaloneNATS(t *testing.T, options *server.Options) *server.Server {
	options.Host, options.Port, options.NoSigs, options.StoreDir = "127.0.0.1", server.RANDOM_PORT, true, t.TempDir()
	s, err := server.NewServer(options)
	testkit.Must(t, err)
	s.Start()
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	testkit.Eventually(t, "NATS to start", func() bool { return s.ReadyForConnections(time.Second) })
	return s
}

func TestDoctorPassesASoundSetUpAndWritesNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	log := intaketest.File(t, "app.log", "")
	sound := w.settings.With(settings{
		"packs": "operation", "alerts": settings{"files": filepath.Join(filepath.Dir(log), "*.log")},
		"routes": []settings{{"name": "a", "slack": channel, "match": settings{"facets": settings{"operation": "*"}}}},
	})
	found := diagnose(t, sound)
	found.says(t, "nats.dir", "will be created")
	found.says(t, "GitHub credentials", githubfake.TokenUser)
	found.says(t, "Slack channel "+channel, "member")
	found.says(t, "pack operation", "intents")

	cmd := intaketest.Command(t, "doctor", "--config", sound.File(t))
	cache := t.TempDir()
	cmd.Env = append(cmd.Env, "XDG_CACHE_HOME="+cache)
	output, err := cmd.Output()
	if err != nil || !strings.Contains(string(output), "ok    model: built in\n") {
		t.Errorf("%v:\n%s", err, output)
	}
	for _, dir := range []string{cmd.Dir, cache, sound["nats"].(settings)["dir"].(string)} {
		if made, _ := os.ReadDir(dir); len(made) > 0 {
			t.Errorf("doctor left %v in %s", made, dir)
		}
	}
	if _, err := os.Stat(sound["nats"].(settings)["dir"].(string)); err == nil {
		t.Error("doctor made the data directory")
	}
	if len(w.github.Writes())+len(w.slack.Writes()) > 0 {
		t.Errorf("doctor wrote %v and %v", w.github.Writes(), w.slack.Writes())
	}
}

func TestDoctorFindsWhatIsWrongOnThisMachine(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer taken.Close()
	garbage := intaketest.File(t, "garbage.yaml", "intents: [")
	missing := filepath.Join(t.TempDir(), "*.log")
	for check, broken := range map[string]settings{
		"configuration":        {"github": settings{"coment": "sure"}},
		"nats.dir":             {"nats": settings{"dir": garbage}},
		"http.admin":           {"http": settings{"admin": taken.Addr().String()}},
		"model":                {"classify": settings{"model": garbage}},
		"rules":                {"rules": missing},
		"encoder":              {"classify": settings{"encoder": t.TempDir()}},
		"pack operatoin":       {"packs": "operatoin"},
		"pack " + garbage:      {"commands": garbage},
		"route a":              {"routes": []settings{{"name": "a", "match": settings{"facets": settings{"operation": "*"}}}}},
		"log files " + missing: {"alerts": settings{"files": missing}},
	} {
		diagnose(t, intaketest.Local(t).With(broken), check)
	}
}

func TestDoctorFindsWhatIsWrongAtGitHubAndSlack(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	const wrongToken = "not-the-right-token"
	wrong := w.settings.With(settings{"github": settings{"token": wrongToken}})
	diagnose(t, wrong, "GitHub credentials").says(t, "GitHub credentials", "github.token")
	result := intaketest.Run(t, "", "doctor", "--config", wrong.File(t))
	if !strings.Contains(result.Stdout, "FAIL  GitHub credentials: ") || !strings.Contains(result.Stdout, "\n      Fix: ") ||
		strings.Contains(result.Stdout+result.Stderr, wrongToken) {
		t.Errorf("the report is\n%s%s", result.Stdout, result.Stderr)
	}

	w.github.SetRepo(githubfake.Repo{Name: repo, Labels: []string{"kind/bug"}})
	w.slack.Grant("channels:history", "app_mentions:read", "reactions:read")
	w.slack.Leave(channel)
	found := diagnose(t, w.settings.With(settings{"routes": []settings{{"name": "a", "slack": channel, "issue": "acme/gone"}}}),
		"GitHub "+repo+" labels", "GitHub acme/gone", "Slack scopes", "Slack channel "+channel)
	found.says(t, "GitHub "+repo+" labels", `bug: "kind/bug"`)
	found.says(t, "Slack scopes", "chat:write")
	diagnose(t, intaketest.Local(t).With(settings{"slack": settings{"bot_token": slackfake.BotToken}}), "Slack bot token")
}

func TestDoctorChecksAnOutsideNATS(t *testing.T) {
	t.Parallel()
	at := func(url string, more settings) settings {
		return intaketest.Local(t).With(settings{"nats": settings{"url": url}.With(more)})
	}
	plain, guarded := standaloneNATS(t, &server.Options{}), standaloneNATS(t, &server.Options{JetStream: true, Authorization: "a-nats-token"})
	token := settings{"token": "a-nats-token"}
	diagnose(t, at(guarded.ClientURL(), token)).says(t, "streams", "none yet")
	diagnose(t, at(guarded.ClientURL(), nil), "NATS").says(t, "NATS", "nats.token")
	diagnose(t, at(guarded.ClientURL(), token.With(settings{"replicas": 3})), "NATS").says(t, "NATS", "nats.replicas")
	diagnose(t, at(plain.ClientURL(), nil), "JetStream").says(t, "JetStream", "-js")
	diagnose(t, at("", settings{"listen": plain.Addr().String()}), "NATS").says(t, "NATS", "not Intake's")
	url := plain.ClientURL()
	plain.Shutdown()
	diagnose(t, at(url, nil), "NATS").says(t, "NATS", "Start the NATS server")
}

func TestDoctorFindsAFullBacklog(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t).With(settings{"retention": settings{"backlog": "1MiB"}}), "--roles", "events")
	for id := range 5 {
		s.Send(wire.Event{ID: strconv.Itoa(id), Body: strings.Repeat("word ", 38_000)})
	}
	diagnose(t, settings{"nats": settings{"url": s.NATS}}, "backlog").says(t, "backlog", "retention.backlog")
}

func TestDoctorSaysWhyWorkersArePaused(t *testing.T) {
	t.Parallel()
	small := settings{"retention": settings{"size": "1MiB"}}
	s := intaketest.Serve(t, intaketest.Local(t).With(small), "--roles", "events")
	_, err := s.Bus.JetStream().CreateConsumer(t.Context(), bus.OutStream, jetstream.ConsumerConfig{Durable: "asleep", FilterSubject: wire.RoutedPrefix + ">"})
	testkit.Must(t, err)
	for range 3 {
		_, err := s.Bus.JetStream().Publish(t.Context(), wire.RoutedPrefix+"bug.api._", make([]byte, 400<<10))
		testkit.Must(t, err)
	}
	diagnose(t, small.With(settings{"nats": settings{"url": s.NATS}}), "workers", "subscriber asleep").
		says(t, "workers", "waits for the durable subscriber asleep")
}

func TestDoctorChecksARunningServer(t *testing.T) {
	t.Parallel()
	own := intaketest.Local(t)
	s := intaketest.Serve(t, own, "--roles", "events")
	// The server chose its own port, which its configuration therefore does not have.
	diagnose(t, own, "nats.dir")
	beside := func() settings {
		return own.With(settings{"nats": settings{"listen": strings.TrimPrefix(s.NATS, "nats://")}})
	}
	diagnose(t, beside()).says(t, "backlog", "empty")
	s.Send(wire.Event{ID: "1", Title: bugTitle})
	diagnose(t, beside(), "backlog").says(t, "backlog", "1 waiting, and no worker")

	s.Stop()
	s = intaketest.Serve(t, own)
	_, err := s.Bus.JetStream().CreateConsumer(t.Context(), bus.OutStream, jetstream.ConsumerConfig{Durable: "asleep", FilterSubject: wire.RoutedPrefix + ">"})
	testkit.Must(t, err)
	s.Latest("1", nil)
	s.Settle()
	found := diagnose(t, beside())
	found.says(t, "backlog", "0 waiting, and a worker is running")
	found.says(t, "subscriber asleep", "1 waiting")

	_, err = s.Bus.JetStream().Publish(t.Context(), wire.InSubject("api"), []byte("no JSON"))
	testkit.Must(t, err)
	s.Settle()
	diagnose(t, beside().With(settings{"retention": settings{"routed": "1ms"}}), "subscriber asleep", "dead letters").
		says(t, "dead letters", "intake dead list")
}
