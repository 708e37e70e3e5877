package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/alertmanagertest"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
)

const opsChannel = "C0OPS"

// newIncidentWorld has one route, which posts incidents, and opens and closes their issues.
func newIncidentWorld(t *testing.T, private bool, more settings) *world {
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: private, Incidents: true})
	route := settings{"name": "oncall", "match": settings{"source": "alerts"}, "incidents": true, "slack": opsChannel, "issue": settings{"repo": repo, "close": true}}
	return w.start(settings{"routes": []settings{route.With(more)}})
}

func crashingPod(i int) alertmanagertest.Alert {
	pod := fmt.Sprint("checkout-", i)
	return alertmanagertest.Alert{
		Labels:      map[string]string{"alertname": "PodCrashLooping", "service": "checkout", "severity": "critical", "pod": pod, "instance": fmt.Sprintf("10.0.0.%d:8080", i)},
		Annotations: map[string]string{"summary": "Pod shop/" + pod + " is crash looping", "description": "It has restarted 5 times in 10 minutes.", "runbook_url": "https://wiki.example/crash-loop"},
	}
}

// notify sends what Alertmanager would about some pods.
func (w *world) notify(status string, pods ...int) {
	var alerts []settings
	for _, i := range pods {
		alerts = append(alerts, settings{"labels": crashingPod(i).Labels, "annotations": crashingPod(i).Annotations})
	}
	body, err := json.Marshal(settings{"status": status, "groupKey": "{}:{}", "alerts": alerts})
	testkit.Must(w.t, err)
	w.Post("/hooks/alertmanager", string(body))
}

// awaitIncident waits until the one post and the one issue say something, and the issue is in a state.
func (w *world) awaitIncident(says string, closed bool) {
	w.t.Helper()
	testkit.Eventually(w.t, fmt.Sprintf("one post and one issue that say %q, closed: %v", says, closed), func() bool {
		posts, issues := w.slack.Posts(opsChannel), w.github.Issues(repo)
		return len(posts) == 1 && len(issues) == 1 && issues[0].Closed == closed &&
			strings.Contains(posts[0].Shown(), says) && strings.Contains(issues[0].Body, says)
	})
	w.Settle()
}

func (w *world) expectThreadReplies(want int) {
	w.t.Helper()
	replies := w.slack.Replies(opsChannel, w.slack.Posts(opsChannel)[0].TS)
	for _, reply := range replies {
		w.t.Log(reply.Shown())
	}
	if len(replies) != want {
		w.t.Fatalf("%d thread replies, and not %d", len(replies), want)
	}
}

func TestTwelvePodsOfARealAlertmanagerAreOneIncident(t *testing.T) {
	t.Parallel()
	w := newIncidentWorld(t, true, nil)
	w.echoWrites()
	manager := alertmanagertest.Start(t, w.Hook("alertmanager"), intaketest.Token)
	each := func(do func(alertmanagertest.Alert), from, to int) {
		for i := from; i < to; i++ {
			do(crashingPod(i))
		}
	}
	each(manager.Fire, 0, 12)
	w.awaitIncident("Firing: 12 alerts.", false)
	each(manager.Resolve, 0, 3)
	w.awaitIncident("Firing: 9 of 12 alerts.", false)
	post, issue := w.slack.Posts(opsChannel)[0].Shown(), w.github.Issue(repo, 1)
	t.Logf("%s\n\n%s\n%s", post, issue.Title, issue.Body)
	for _, c := range [][2]string{
		{post, "`pod=checkout-11`"}, {post, "/issues/1|"}, {post, "> It has restarted"}, {post, "<https://wiki.example/crash-loop|runbook>"}, {post, "`service=checkout`"},
		{issue.Title, "Pod … is crash looping"}, {issue.Body, "`pod=checkout-2`: resolved"}, {issue.Body, "/archives/" + opsChannel},
	} {
		if !strings.Contains(c[0], c[1]) {
			t.Errorf("no %s", c[1])
		}
	}
	each(manager.Resolve, 3, 12)
	w.awaitIncident("all 12 alerts have stopped", true)
	w.expectThreadReplies(0)

	each(manager.Fire, 0, 12)
	w.awaitIncident("Firing: 12 alerts. It has fired 2 times.", false)
	w.expectThreadReplies(1)
	if reply := w.slack.Replies(opsChannel, w.slack.Posts(opsChannel)[0].TS)[0]; reply.Subtype != "thread_broadcast" {
		t.Error("the channel is not shown that a critical alert fires again")
	}

	each(manager.Resolve, 0, 12)
	w.awaitIncident("all 12 alerts have stopped", false)
	each(manager.Fire, 0, 12)
	w.awaitIncident("Firing: 12 alerts. It is flapping", false)
	w.expectThreadReplies(1)

	items := map[string]bool{}
	for _, in := range w.Routed() {
		items[in.ID] = true
	}
	t.Logf("%d writes to GitHub, and %d to Slack", len(w.github.Writes()), len(w.slack.Writes()))
	if len(items) != 12 {
		t.Errorf("subscribers got %d items", len(items))
	}
}

func TestAnIncidentThatOutlivesAPersonsCloseReopensAndStaysTheirs(t *testing.T) {
	t.Parallel()
	w := newIncidentWorld(t, true, nil)
	w.notify("firing", 1, 2)
	w.awaitIncident("Firing: 2 alerts.", false)
	w.hook(w.github.CloseIssue(repo, 1, "ann"))
	w.notify("resolved", 1)
	w.awaitIncident("Firing: 1 of 2 alerts.", true)
	w.expectThreadReplies(0)
	w.notify("firing", 2, 3)
	w.Kill()
	w.Server = intaketest.Serve(t, w.settings)
	w.awaitIncident("Firing: 2 of 3 alerts.", false)
	w.expectThreadReplies(1)

	undone := w.command("undo", "--since", "1h", "--write")
	if posts := w.slack.Posts(opsChannel); len(posts) != 0 || w.github.Issue(repo, 1).Closed || !strings.Contains(undone, "a person has touched the issue") {
		t.Errorf("%d posts are left after:\n%s", len(posts), undone)
	}
}

func TestAnIncidentsIssueStaysOpenOnceAPersonHasCommented(t *testing.T) {
	t.Parallel()
	w := newIncidentWorld(t, false, settings{"allow_public": true})
	w.notify("firing", 1, 2)
	w.awaitIncident("Firing: 2 alerts.", false)
	w.github.Comment(repo, 1, "ann", "I am looking into it.")
	w.notify("resolved", 1, 2)
	w.awaitIncident("all 2 alerts have stopped", false)
	if body := w.github.Issue(repo, 1).Body; strings.Contains(body, opsChannel) {
		t.Errorf("a public issue names the channel:\n%s", body)
	}
}

func TestAFloodOfErrorsWithOnePatternIsOnePostAndNoPublicIssue(t *testing.T) {
	t.Parallel()
	w := newIncidentWorld(t, false, nil)
	var log strings.Builder
	for i := range 200 {
		fmt.Fprintf(&log, "%s ERROR cannot open /srv/%c%c/cart.db: permission denied\n", time.Now().UTC().Format(time.RFC3339), 'g'+i/20, 'g'+i%20)
	}
	w.Post("/hooks/logs", log.String())
	testkit.Eventually(t, "the post", func() bool {
		posts := w.slack.Posts(opsChannel)
		return len(posts) > 0 && strings.Contains(posts[0].Shown(), "Firing: 200 errors.")
	})
	w.Settle()
	posts := w.slack.Posts(opsChannel)
	if t.Log(posts[0].Shown()); len(posts) != 1 || len(w.Routed()) != 200 || len(w.github.Issues(repo)) != 0 {
		t.Errorf("%d posts, %d items and %d issues", len(posts), len(w.Routed()), len(w.github.Issues(repo)))
	}
}
