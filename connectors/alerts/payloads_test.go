package alerts

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/testkit"
)

func TestSharedPayloads(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testkit.Shared(t, "payloads/alerts"), "*.json"))
	// For each Event: state, severity, project and the type that the source vouches for.
	want := map[string]string{
		"alertmanager.firing":          "[open,critical,,][open,critical,,]",
		"alertmanager.resolved":        "[resolved,critical,,]",
		"alertmanager.no-fingerprint":  "[open,warning,docker_nodes,]",
		"grafana.firing":               "[open,,,]",
		"grafana.resolved":             "[resolved,,,]",
		"sentry.event_alert.triggered": "[open,info,zulip-integration-testing,signal]",
		"sentry.issue.created":         "[open,error,zulip-integration-testing,signal]",
		"sentry.issue.resolved":        "[resolved,error,ipe,signal]",
		"sentry.metric_alert.critical": "[open,critical,,]",
	}
	r, ids := newRig(t, nil), map[string]bool{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		name, got := strings.TrimSuffix(filepath.Base(path), ".json"), ""
		parts := strings.Split(name, ".")
		for _, e := range r.send(parts[0], string(data), resource, parts[1]) {
			got += fmt.Sprintf("[%s,%s,%s,%s]", e.State, e.Severity, e.Project, e.Origin.Type)
			if ids[e.ID] = true; e.Body == "" || !strings.Contains(string(data), `"`+e.Title+`"`) {
				t.Errorf("%s: title %q, body %q", name, e.Title, e.Body)
			}
		}
		if got != want[name] {
			t.Errorf("%s: got %s, want %s", name, got, want[name])
		}
	}
	// Ten Events, of which one resolves another.
	if len(ids) != 9 {
		t.Errorf("got the ids %v", ids)
	}
}
