package alerts

import (
	"fmt"
	"log/slog"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"
	"time"

	"intake/internal/connector"
	"intake/internal/testkit/alertmanagertest"
	"intake/internal/wire"
)

func notice(status, start, end string) string {
	ends := "0001-01-01T00:00:00Z"
	if end != "" {
		ends = "2024-05-01T" + end + ":00Z"
	}
	return fmt.Sprintf(`{"status":"firing","alerts":[{"status":%q,"startsAt":"2024-05-01T%s:00Z","endsAt":%q,
		"labels":{"alertname":"QueueStuck","service":"mailer","severity":"Page"},"generatorURL":"https://metrics.example.com/graph",
		"annotations":{"summary":"The mail queue is stuck","description":"Nothing has left for 10 minutes.","runbook_url":"https://example.com/mail"}}]}`,
		status, start, ends)
}

func TestAnAlertBecomesAnEvent(t *testing.T) {
	r := newRig(t, func(cfg *Config) { cfg.Projects = map[string]string{"mailer": "acme/mail"} })
	got := r.one("alertmanager", notice("firing", "10:00", ""))
	want := wire.Event{
		ID: got.ID, Source: "alerts", Project: "acme/mail", URL: "https://metrics.example.com/graph", Title: "The mail queue is stuck",
		Body:      "Nothing has left for 10 minutes.\n\nrunbook_url: https://example.com/mail\n\nLabels: alertname=QueueStuck, service=mailer, severity=Page",
		UpdatedAt: time.Date(2024, 5, 1, 10, 0, 0, 0, time.UTC), Labels: []string{"alertname=QueueStuck", "service=mailer", "severity=Page"},
		Severity: "page", State: wire.Open, Origin: wire.Origin{Episode: "2024-05-01T10:00:00Z", ExpiresAfter: 24 * time.Hour},
	}
	want.Origin.Group = wire.Group{Key: got.Origin.Group.Key, Firing: 1}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if repeat := r.one("alertmanager", "\ufeff"+notice("firing", "10:00", "")); !reflect.DeepEqual(repeat, want) {
		t.Errorf("a repeat differs: %+v", repeat)
	}
	if other := r.one("alertmanager?project=acme/staging", notice("firing", "10:00", "")); other.Project != "acme/staging" || other.ID == got.ID {
		t.Errorf("with a project given: %+v", other)
	}
}

func TestAlertsOfOneNameInOneGroupShareAKey(t *testing.T) {
	c := &Connector{cfg: *defaultConfig()}
	groups := func(groupKey, project string) (all []wire.Group) {
		g := &group{GroupKey: groupKey, Alerts: []alert{
			{Labels: map[string]string{"alertname": "Down", "pod": "a"}},
			{Labels: map[string]string{"alertname": "Down", "pod": "b"}},
			{Labels: map[string]string{"alertname": "Down", "pod": "c"}, Status: "resolved"},
			{Labels: map[string]string{"alertname": "Slow", "pod": "a"}},
		}}
		for _, event := range c.groupEvents("alertmanager", g, project, time.Now()) {
			all = append(all, event.Origin.Group)
		}
		return all
	}
	eu := groups("eu", "")
	if eu[0].Firing != 2 || eu[1] != eu[0] || eu[2] != eu[0] || eu[3].Key == eu[0].Key {
		t.Errorf("got %v", eu)
	}
	if groups("us", "")[0] == eu[0] || groups("eu", "staging")[0] == eu[0] {
		t.Error("another group or project has the same key")
	}
}

func TestNoticesOfAFlappingAlertAreInOrder(t *testing.T) {
	r := newRig(t, nil)
	var previous wire.Event
	for i, body := range []string{
		notice("firing", "10:00", ""), notice("resolved", "10:00", ""),
		notice("firing", "10:05", ""), notice("resolved", "10:05", "10:05"),
		notice("firing", "10:10", ""), notice("resolved", "10:10", "10:20"),
		notice("firing", "10:21", ""),
	} {
		event, resolved := r.one("alertmanager", body), i%2 == 1
		if (event.State == wire.Resolved) != resolved || (event.Origin.Episode == previous.Origin.Episode) != resolved ||
			!event.UpdatedAt.After(previous.UpdatedAt) || i > 0 && event.ID != previous.ID {
			t.Errorf("notice %d: %+v\nafter %+v", i, event, previous)
		}
		previous = event
	}
}

func TestTruncationIsReported(t *testing.T) {
	r := newRig(t, nil)
	answer := r.post("grafana", `{"truncatedAlerts":7,"alerts":[{"labels":{"alertname":"A"},"startsAt":""}]}`)
	if !strings.Contains(answer.Body.String(), `"truncated_alerts":7`) || !strings.Contains(r.log.String(), "truncated_alerts=7") || len(r.fresh()) != 1 {
		t.Errorf("answer %s, log %s", answer.Body, &r.log)
	}
}

func TestRealAlertmanager(t *testing.T) {
	r := newRig(t, nil)
	server := httptest.NewServer(r.mux)
	defer server.Close()
	manager := alertmanagertest.Start(t, server.URL+"/hooks/alertmanager", token)
	sent := alertmanagertest.Alert{
		Labels:      map[string]string{"alertname": "DiskFull", "job": "db", "severity": "critical"},
		Annotations: map[string]string{"summary": "The disk is full"},
	}
	manager.Fire(sent)
	fired := r.await()
	if fired.State != wire.Open || fired.Title != "The disk is full" || fired.Project != "db" || fired.Severity != "critical" {
		t.Errorf("fired: %+v", fired)
	}
	if own := "alertmanager:" + (&alert{Labels: sent.Labels}).labelHash(); own != fired.ID {
		t.Errorf("the label hash gives %s, the fingerprint %s", own, fired.ID)
	}
	manager.Resolve(sent)
	resolved := r.await()
	if resolved.State != wire.Resolved || resolved.ID != fired.ID || !resolved.UpdatedAt.After(fired.UpdatedAt) {
		t.Errorf("resolved: %+v\nafter %+v", resolved, fired)
	}
	manager.Fire(sent)
	if again := r.await(); again.State != wire.Open || again.ID != fired.ID || !again.UpdatedAt.After(resolved.UpdatedAt) || again.Origin.Episode == fired.Origin.Episode {
		t.Errorf("fired again: %+v\nafter %+v", again, resolved)
	}
}

func FuzzWebhooks(f *testing.F) {
	f.Add(notice("resolved", "10:00", ""))
	f.Add(sentryError("event", "ruby", "a.rb"))
	f.Add(sentryIssueHook("resolved"))
	f.Add(`{"data":{"metric_alert":{"id":1,"projects":["a"]}}}`)
	c := &Connector{cfg: *defaultConfig(), deps: connector.Offline(slog.New(slog.DiscardHandler))}
	f.Fuzz(func(t *testing.T, body string) {
		var events []wire.Event
		if g, err := parseGroup([]byte(body)); err == nil {
			events = c.groupEvents("grafana", g, "", time.Now())
		}
		for _, resource := range []string{"issue", "event_alert", "metric_alert"} {
			var hook sentryHook
			_ = decode([]byte(body), &hook) // what was read of it is input too
			if event, err := c.sentryEvent(resource, &hook, ""); err == nil {
				events = append(events, event)
			}
		}
		for _, event := range events {
			if _, err := wire.Encode(event); err != nil || event.ID == "" || event.Title == "" {
				t.Errorf("unusable Event %+v: %v", event, err)
			}
		}
	})
}
