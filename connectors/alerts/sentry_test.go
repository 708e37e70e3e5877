package alerts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"intake/internal/text/trace"
	"intake/internal/wire"
)

const resource = "Sentry-Hook-Resource"

func sentryError(key, platform, file string) string {
	return fmt.Sprintf(`{"data":{%q:{"event_id":"e1","issue_url":"https://errors.example.com/api/0/issues/77/","level":"error",
		"url":"https://errors.example.com/api/0/projects/acme/shop/events/e1/","web_url":"https://errors.example.com/issues/77/events/e1/",
		"title":"CartError: no total","platform":%q,"datetime":"2024-05-01T10:00:00Z","tags":[["environment","live"],null],
		"exception":{"values":[{"type":"CartError","value":"no total","stacktrace":{"frames":[
			{"filename":"outer/%[3]s","function":"serve","module":"web","lineno":3,"in_app":true},
			{"filename":%[3]q,"function":"total","module":"shop.Cart","lineno":42,"colno":7,"in_app":true},
			{"filename":"sums/%[3]s","function":"add","module":"sums","lineno":9,"in_app":false}]}}]}}}}`, key, platform, file)
}

func sentryIssueHook(action string) string {
	return fmt.Sprintf(`{"action":%q,"data":{"issue":{"id":"77","title":"CartError: no total","level":"error","project":{"slug":"shop"},
		"firstSeen":"2024-05-01T10:00:00Z","lastSeen":"2024-05-01T10:00:00Z"}}}`, action)
}

func TestSentryFramesLeadToTheOwnFrame(t *testing.T) {
	r := newRig(t, nil)
	for platform, file := range map[string]string{
		"python": "shop/cart.py", "javascript": "src/cart.js", "node": "src/cart.ts", "java": "Cart.java",
		"go": "shop/cart.go", "ruby": "app/cart.rb", "php": "src/Cart.php", "csharp": "Shop/Cart.cs",
	} {
		body := r.one("sentry", sentryError("error", platform, file), resource, "error").Body
		if found := trace.Find(body); found == nil || found.File != file || found.Line != 42 {
			t.Errorf("%s: found %+v in\n%s", platform, found, body)
		}
	}
}

func TestASentryIssueIsOneItem(t *testing.T) {
	r := newRig(t, nil)
	steps := []wire.Event{
		r.one("sentry", sentryIssueHook("created"), resource, "issue"),
		r.one("sentry", sentryError("event", "python", "cart.py"), resource, "event_alert"),
		r.one("sentry", sentryIssueHook("resolved"), resource, "issue"),
	}
	for i, state := range []wire.State{wire.Open, wire.Open, wire.Resolved} {
		e := steps[i]
		if e.ID != "sentry:77" || e.Project != "shop" || e.State != state || e.Origin.Type != wire.Signal || i > 0 && !e.UpdatedAt.After(steps[i-1].UpdatedAt) {
			t.Errorf("step %d: %+v", i, e)
		}
	}
	if url := steps[1].URL; url != "https://errors.example.com/issues/77/" {
		t.Errorf("URL %s is not the issue's", url)
	}
	if again := r.send("sentry", sentryError("error", "python", "cart.py"), resource, "error"); len(again) > 0 {
		t.Errorf("the same event, as an error, was stored again: %+v", again)
	}
	if assigned := r.send("sentry", sentryIssueHook("assigned"), resource, "issue"); len(assigned) > 0 {
		t.Errorf("an assignment was stored: %+v", assigned)
	}
	if archived := r.one("sentry", sentryIssueHook("archived"), resource, "issue"); archived.State != wire.Closed {
		t.Errorf("archived: %+v", archived)
	}
}

func TestWhatSentryCaughtIsASignalAtAnyLevel(t *testing.T) {
	r := newRig(t, nil)
	for _, c := range []struct {
		resource, body string
		want           wire.Type
	}{
		{"event_alert", `{"data":{"event":{"issue_id":1,"level":"info","title":"A simple message"}}}`, wire.Signal},
		{"error", `{"data":{"error":{"issue_id":2,"level":"warning","title":"Add a retry"}}}`, wire.Signal},
		{"issue", `{"action":"created","data":{"issue":{"id":3,"level":"info","title":"N+1 Query","issueCategory":"performance"}}}`, wire.Signal},
		{"issue", `{"action":"created","data":{"issue":{"id":4,"level":"info","title":"User Feedback","issueCategory":"feedback"}}}`, ""},
		{"event_alert", `{"data":{"event":{"issue_id":5,"title":"User Feedback","contexts":{"feedback":{"message":"Add a dark mode"}}}}}`, ""},
	} {
		if got := r.one("sentry", c.body, resource, c.resource).Origin.Type; got != c.want {
			t.Errorf("%s: got %q, want %q", c.body, got, c.want)
		}
	}
}

// newest is the state that the worker ends with, whatever order it gets the Events in.
func newest(events []wire.Event) wire.State {
	return slices.MaxFunc(events, func(a, b wire.Event) int { return a.UpdatedAt.Compare(b.UpdatedAt) }).State
}

func TestSentrysLastChangeWins(t *testing.T) {
	r := newRig(t, nil)
	states := map[string]wire.State{"created": wire.Open, "resolved": wire.Resolved, "unresolved": wire.Open, "archived": wire.Closed}
	for issue, actions := range []string{
		"created resolved unresolved resolved",
		"created unresolved resolved unresolved resolved resolved unresolved",
		"created archived unresolved archived resolved archived",
		"created archived error event_alert unresolved error",
	} {
		var events []wire.Event
		var want wire.State
		for i, action := range strings.Fields(actions) {
			kind, body := "issue", sentryIssueHook(action)
			if states[action] == "" {
				kind, body = action, sentryError(strings.TrimSuffix(action, "_alert"), "python", "cart.py")
				body = strings.NewReplacer("10:00:00", "11:00:00", "e1", fmt.Sprint("e", i)).Replace(body)
			}
			events = append(events, r.send("sentry", strings.ReplaceAll(body, "77", fmt.Sprint(100+issue)), resource, kind)...)
			if want = cmp.Or(states[action], want); newest(events) != want {
				t.Errorf("%s: step %d leaves the issue %s, want %s", actions, i, newest(events), want)
			}
		}
	}
}

func TestAMetricAlertMayReturnToAnEarlierSeverity(t *testing.T) {
	r := newRig(t, nil)
	for _, action := range []string{"critical", "warning", "critical"} {
		body := fmt.Sprintf(`{"action":%q,"data":{"metric_alert":{"id":4,"title":"Slow","date_started":"2024-05-01T10:00:00Z"}}}`, action)
		if got := r.one("sentry", body, resource, "metric_alert"); got.Severity != action {
			t.Errorf("got %+v", got)
		}
		if again := r.send("sentry", body, resource, "metric_alert"); len(again) > 0 {
			t.Errorf("a retry was stored: %+v", again)
		}
	}
}
