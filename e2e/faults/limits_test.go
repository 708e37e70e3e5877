package faults

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
)

// memoryCap is the most that the process may ever have held, whatever it is sent.
const memoryCap = 600 << 20

func (r *rig) checkMemory(m *member) {
	r.t.Helper()
	if testkit.Race {
		r.t.Log("peak memory is not checked, since the race detector multiplies it")
		return
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", m.PID()))
	if err != nil {
		r.t.Log("this system does not tell a process's peak memory")
		return
	}
	kilobytes, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	if r.t.Logf("peak memory: %d MiB", kilobytes>>10); kilobytes<<10 > memoryCap {
		r.t.Errorf("that is past the cap of %d MiB", memoryCap>>20)
	}
}

// body is what a route's own sender could send: it has every route's credentials.
type body struct {
	packed []byte
	header http.Header
}

func newBody(text string) body {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = io.WriteString(writer, text)
	_ = writer.Close()
	header := slackfake.Sign(slackfake.SigningSecret, []byte(text), time.Now())
	for name, value := range map[string]string{
		"Authorization": "Bearer " + intaketest.Token, "Content-Type": "application/json", "Content-Encoding": "gzip",
		"X-GitHub-Event": "issues", "X-Hub-Signature-256": githubfake.Sign(githubfake.WebhookSecret, []byte(text)),
		"Sentry-Hook-Resource": "issue",
	} {
		header.Set(name, value)
	}
	return body{packed.Bytes(), header}
}

func (b body) post(url string) (status int, answer string) {
	request, _ := http.NewRequest(http.MethodPost, url, bytes.NewReader(b.packed))
	request.Header = b.header.Clone()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(data)
}

func TestBodiesPastTheLimitsAreRefusedInBoundedMemory(t *testing.T) {
	r := newRig(t)
	all := r.start("all")
	jsonRoutes := []string{"/hooks/github", "/hooks/slack", "/hooks/alertmanager", "/hooks/grafana", "/hooks/sentry", "/v1/events"}
	logs := []string{"/hooks/logs"}
	for _, c := range []struct {
		name, text string
		routes     []string
		status     int
		says       string
	}{
		{"too large unpacked", strings.Repeat(" ", 40<<20), append(logs, jsonRoutes...), 413, "limit"},
		{"nested", `{"alerts":` + strings.Repeat("[", 500_000), jsonRoutes, 400, "depth"},
		{"empty objects", `{"alerts":[` + strings.Repeat("{},", 1<<20) + "{}]}", jsonRoutes, 413, "objects"},
		{"bare numbers", strings.Repeat("0 ", 2<<20), jsonRoutes, 400, "JSON"},
		{"one endless line", "ERROR " + strings.Repeat("a", 30<<20), logs, 200, `"items":1`},
		{"a nested record", strings.Repeat(`{"a":`, 150_000), logs, 200, `"items":0`},
	} {
		sent := newBody(c.text)
		var senders sync.WaitGroup
		for _, route := range c.routes {
			for range 3 {
				senders.Go(func() {
					status, answer := sent.post(all.HTTP + route)
					for status == http.StatusServiceUnavailable && t.Context().Err() == nil {
						status, answer = sent.post(all.HTTP + route)
					}
					if status != c.status || !strings.Contains(answer, c.says) {
						t.Errorf("%s to %s: %d %.200s", c.name, route, status, answer)
					}
				})
			}
		}
		senders.Wait()
	}
	r.send(r.openIssue(repos[0], texts[0]))
	r.verify()
	r.checkMemory(all)
}

func TestABacklogOfTheLargestEventsIsHandledInBoundedMemory(t *testing.T) {
	r := newRig(t)
	r.outside(1, "", "")
	r.start("connectors")
	largest := texts[0] + strings.Repeat("\n\nThe same happens on the next page.", 7000)
	for i := range rounds(30) {
		r.send(event(fmt.Sprint("large-", i), largest))
	}
	worker := r.start("worker")
	worker.Settle()
	r.verify()
	r.checkMemory(worker)
}

func TestASenderThatStallsIsDropped(t *testing.T) {
	all := newRig(t).start("all")
	var waits sync.WaitGroup
	for _, url := range []string{all.HTTP, all.Admin} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
		testkit.Must(t, err)
		defer conn.Close()
		fmt.Fprint(conn, "POST /v1/events HTTP/1.1\r\nHost: local")
		testkit.Must(t, conn.SetReadDeadline(time.Now().Add(90*time.Second)))
		waits.Go(func() {
			if _, err := io.ReadAll(conn); os.IsTimeout(err) {
				t.Errorf("%s keeps the connection", url)
			}
		})
	}
	waits.Wait()
}

func TestConfiguredSecretsReachNoLogErrorOrDeadLetter(t *testing.T) {
	const password = "the-nats-password"
	secrets := []string{password, githubfake.Token, githubfake.WebhookSecret, slackfake.BotToken, slackfake.SigningSecret, intaketest.Token}
	r := newRig(t).with(settings{"log": settings{"level": "debug"}})
	nodes := r.outside(1, "", "authorization {user: intake, password: "+password+"}")
	r.with(settings{"nats": settings{"url": "nats://intake:" + password + "@" + nodes[0].clients}})
	// A proxy's error page may quote the request's credentials.
	r.github.Inject(githubfake.Fault{Writes: true, Status: http.StatusUnprocessableEntity, Message: "refused for " + githubfake.Token})
	r.slack.Inject(slackfake.Fault{Method: "chat.postMessage", Error: "refused_for_" + slackfake.BotToken})
	all := r.start("all")
	r.send(r.openIssue(repos[0], texts[0]))
	r.send(r.say(channels[0], texts[0]))
	all.Settle()

	file := r.settings.File(t)
	shown := map[string]string{
		"dead letters": intaketest.Output(t, "", "dead", "show", "--all", "--config", file),
		"records":      r.records(),
	}
	if strings.Count(shown["dead letters"], "Reason:") != 2 || strings.Count(shown["records"], "refused") != 2 {
		t.Fatalf("the refusals left %v", shown)
	}
	nodes[0].Kill()
	r.awaitLog("NATS is away")
	_, shown["an answer"] = all.Post("/v1/events", `{"id":"1","title":"t"}`)
	shown["a command"] = intaketest.Run(t, "", "dead", "list", "--config", file).Stderr
	shown["the log"] = all.Output()
	for where, text := range shown {
		for _, secret := range secrets {
			if strings.Contains(text, secret) {
				t.Errorf("%s is in %s", secret, where)
			}
		}
	}
}

// records is the stored record of Actions, which the console shows.
func (r *rig) records() string {
	s, err := store.Join(r.t.Context(), r.bus(), slog.New(slog.DiscardHandler))
	testkit.Must(r.t, err)
	var records []*store.Record
	testkit.Must(r.t, s.EachRecord(r.t.Context(), func(record *store.Record) { records = append(records, record) }))
	data, err := json.Marshal(records)
	testkit.Must(r.t, err)
	return string(data)
}
