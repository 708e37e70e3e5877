package e2e

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const shippedLog = `2026-03-01 10:00:00 ERROR charge failed
Traceback (most recent call last):
  File "/srv/shop/billing/charge.py", line 88, in charge
    card["number"]
KeyError: 'number'
2026-03-01 10:00:01 INFO served
`

// snippet is the manual's block of code that holds marker.
func snippet(t *testing.T, marker string) string {
	t.Helper()
	for i, part := range strings.Split(repositoryFile(t, "docs/alerts.md"), "```") {
		if _, code, _ := strings.Cut(part, "\n"); i%2 == 1 && strings.Contains(code, marker) {
			return code
		}
	}
	t.Fatalf("docs/alerts.md has no snippet with %q", marker)
	return ""
}

// replaced fails if the snippet lacks what is to be replaced, since a shipper would then send to the manual's address.
func replaced(t *testing.T, snippet, old, with string) string {
	t.Helper()
	if !strings.Contains(snippet, old) {
		t.Fatalf("no %q in\n%s", old, snippet)
	}
	return strings.ReplaceAll(snippet, old, with)
}

func shipper(t *testing.T, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		t.Skipf("%s is not installed, so the manual's snippet for it was not run", name)
	}
	return path
}

func awaitShippedError(t *testing.T, s *intaketest.Server) {
	t.Helper()
	testkit.Eventually(t, "the shipped error", func() bool {
		all := s.Routed()
		return len(all) > 0 && strings.Contains(all[len(all)-1].Block(), "KeyError")
	})
}

func TestTheManualsVectorSnippet(t *testing.T) {
	t.Parallel()
	vector, s := shipper(t, "vector"), intaketest.Serve(t, intaketest.Local(t))
	config := replaced(t, snippet(t, "sinks:"), "http://127.0.0.1:8080", s.HTTP)
	config = replaced(t, config, "/etc/vector/secrets", filepath.Dir(intaketest.File(t, "token", intaketest.Token+"\n")))
	config += fmt.Sprintf("data_dir: %q\nsources:\n  app_logs: {type: file, include: [%q]}\n", t.TempDir(), intaketest.File(t, "shop.log", shippedLog))
	intaketest.Start(t, exec.Command(vector, "--config", intaketest.File(t, "vector.yaml", config)))
	awaitShippedError(t, s)
}

func TestTheManualsFluentBitSnippet(t *testing.T) {
	t.Parallel()
	fluentBit, s := shipper(t, "fluent-bit"), intaketest.Serve(t, intaketest.Local(t))
	address, err := url.Parse(s.HTTP)
	testkit.Must(t, err)
	config := fmt.Sprintf("[INPUT]\n    Name tail\n    Path %s\n    Read_from_Head true\n", intaketest.File(t, "shop.log", shippedLog))
	config += replaced(t, snippet(t, "[OUTPUT]"), "8080", address.Port())
	cmd := exec.Command(fluentBit, "--config", intaketest.File(t, "fluent-bit.conf", config))
	cmd.Env = append(os.Environ(), "INTAKE_TOKEN="+intaketest.Token)
	intaketest.Start(t, cmd)
	awaitShippedError(t, s)
}

// Vector sends ${NAME} as it stands.
func TestTheManualGivesVectorItsTokenAsASecret(t *testing.T) {
	var config struct {
		Secret map[string]struct{ Type string }
		Sinks  map[string]struct{ Auth struct{ Token string } }
	}
	code := snippet(t, "sinks:")
	testkit.Must(t, yaml.Unmarshal([]byte(code), &config))
	reference, isSecret := strings.CutPrefix(config.Sinks["intake"].Auth.Token, "SECRET[")
	if backend, _, _ := strings.Cut(reference, "."); !isSecret || config.Secret[backend].Type == "" || strings.Contains(code, "${") {
		t.Errorf("the token does not come from a secret backend:\n%s", code)
	}
}

func TestASplitTraceSurvivesAKillAndItsRetriesCountOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	first, second, _ := strings.Cut(shippedLog, "KeyError")
	w.Post("/hooks/logs", shippedLog)
	w.Post("/hooks/logs", shippedLog)
	w.Post("/hooks/logs?project=cut", first)
	w.Post("/hooks/logs?project=split", first)
	w.Post("/hooks/logs?project=split", "KeyError"+second)
	w.Kill()
	w.Server = nil
	w.start(nil)
	latest := map[string]wire.Intake{}
	testkit.Eventually(t, "the trace that never ended", func() bool {
		w.Settle()
		for _, in := range w.Routed() {
			latest[in.ID] = in
		}
		return len(latest) >= 3
	})
	for _, in := range latest {
		if len(latest) != 3 || in.Count != 1 || strings.Contains(in.Body, "KeyError") == (in.Project == "cut") {
			t.Errorf("one of %d items: %+v", len(latest), in)
		}
	}
}

func TestOTLPIsRoutedAndListedAmongTheRoutes(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t))
	s.Post("/v1/logs", `{"resourceLogs":[{"resource":{"attributes":[{"key":"service.name","value":{"stringValue":"cart"}}]},
		"scopeLogs":[{"logRecords":[{"severityNumber":17,"body":{"stringValue":"the disk is full"}}]}]}]}`, "Content-Type", "application/json")
	s.Settle()
	if all := s.Routed(); len(all) != 1 || all[0].Project != "cart" || all[0].Type != wire.Signal {
		t.Errorf("got %+v", all)
	}
	if status, answer := s.Post("/v1/traces", "{}"); status != 404 || !strings.Contains(answer, "/v1/logs") {
		t.Errorf("got %d %s", status, answer)
	}
}

func TestSentrysStateFollowsItsChangesAndNotItsEvents(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t))
	for i, step := range []struct {
		action string
		want   wire.State
	}{
		{"created", wire.Open}, {"resolved", wire.Resolved}, {"unresolved", wire.Open}, {"resolved", wire.Resolved},
		{"error", wire.Open}, {"archived", wire.Closed}, {"error", wire.Closed}, {"unresolved", wire.Open},
	} {
		resource, body := "issue", fmt.Sprintf(`{"action":%q,"data":{"issue":{"id":7,"title":"No total",
			"firstSeen":"2026-03-01T10:00:00Z","lastSeen":"2026-03-01T10:00:00Z"}}}`, step.action)
		if step.action == "error" {
			resource, body = "error", fmt.Sprintf(`{"data":{"error":{"issue_id":7,"event_id":"e%d","title":"No total","datetime":"2026-03-01T11:0%[1]d:00Z"}}}`, i)
		}
		s.Post("/hooks/sentry", body, "Sentry-Hook-Resource", resource)
		s.Settle()
		if all := s.Routed(); all[len(all)-1].State != step.want {
			t.Errorf("step %d, %s: the item is %s, want %s", i, step.action, all[len(all)-1].State, step.want)
		}
	}
}
