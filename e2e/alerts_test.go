package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"intake/internal/testkit"
	"intake/internal/testkit/alertmanagertest"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestARealAlertmanagersFlappingAlertKeepsItsItemPostAndIssue(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true})
	w.start(settings{"routes": []settings{{"name": "oncall", "match": settings{"severity": "critical"}, "slack": "C0OPS", "issue": repo}}})
	conn, err := nats.Connect(w.NATS)
	testkit.Must(t, err)
	defer conn.Close()
	plain, err := conn.SubscribeSync("intake.routed.*.alerts.checkout")
	testkit.Must(t, err)
	testkit.Must(t, conn.Flush())

	manager := alertmanagertest.Start(t, w.Hook("alertmanager"), intaketest.Token)
	alert := alertmanagertest.Alert{
		Labels:      map[string]string{"alertname": "CheckoutDown", "service": "checkout", "severity": "critical"},
		Annotations: map[string]string{"summary": "Checkout is down"},
	}
	var first wire.Intake
	for _, step := range []struct {
		do   func(alertmanagertest.Alert)
		want wire.State
	}{{manager.Fire, wire.Open}, {manager.Resolve, wire.Resolved}, {manager.Fire, wire.Open}} {
		step.do(alert)
		var in wire.Intake
		for in.State != step.want {
			m, err := plain.NextMsg(time.Minute)
			testkit.Must(t, err)
			testkit.Must(t, json.Unmarshal(m.Data, &in))
		}
		if first.ID == "" {
			first = in
		}
		if in.ID != first.ID || !strings.Contains(in.Title, "Checkout is down") || in.Route == "" {
			t.Fatalf("got %+v", in)
		}
		w.Settle()
	}
	if posts, issues := w.slack.Posts("C0OPS"), w.github.Issues(repo); len(posts) != 1 || len(issues) != 1 {
		t.Errorf("%d posts and %d issues", len(posts), len(issues))
	}
}

func TestTheSameErrorAThousandTimesIsOneItem(t *testing.T) {
	t.Parallel()
	var log strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&log, "2026-03-01T10:00:%02dZ INFO no error in request %d\n", i%60, i)
		fmt.Fprintf(&log, "2026-03-01T10:00:%02dZ ERROR charge %d failed\nTraceback (most recent call last):\n", i%60, i)
		log.WriteString("  File \"/srv/shop/billing/charge.py\", line 88, in charge\n    card[\"token\"]\nKeyError: 'token'\n")
	}
	w := newWorld(t).start(nil)
	w.Post("/hooks/logs", log.String())
	w.Settle()
	if all := w.Routed(); len(all) != 1 || all[0].Count != 1000 || all[0].Type != wire.Signal || !strings.Contains(all[0].Block(), "KeyError") {
		t.Errorf("got %+v", all)
	}
}

func TestATailedFileSurvivesRotationWhileIntakeIsDown(t *testing.T) {
	t.Parallel()
	path := intaketest.File(t, "shop.log", "ERROR cannot reach the database\n")
	w := newWorld(t).start(settings{"alerts": settings{"files": []settings{{"path": path, "project": repo}}}})
	testkit.Eventually(t, "the first error", func() bool { return len(w.Routed()) == 1 })
	w.Stop()
	testkit.Must(t, os.WriteFile(path, []byte("ERROR cannot reach the database\nERROR the disk is full\n"), 0o600))
	testkit.Must(t, os.Rename(path, path+".1"))
	testkit.Must(t, os.WriteFile(path, []byte("ERROR payment declined by gateway\n"), 0o600))
	w.start(nil)
	testkit.Eventually(t, "the other errors", func() bool { return len(w.Routed()) == 3 })
	for _, in := range w.Routed() {
		if in.Count != 1 || in.Project != repo {
			t.Errorf("got %+v", in)
		}
	}
}
