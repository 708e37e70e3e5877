package alerts

import (
	"fmt"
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
