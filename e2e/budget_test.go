package e2e

import (
	"fmt"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestWhatIsPastABudgetIsSummarisedOnceThoughIntakeIsKilled(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.start(settings{"routes": []settings{{"name": "oncall", "slack": "C0OPS", "budget": 2, "issue": settings{"repo": repo, "max_per_hour": 3}}}})
	report := func(i int) wire.Event {
		return wire.Event{ID: fmt.Sprint(i), Project: "shop", Title: fmt.Sprint(bugTitle, " ", i), Body: bugBody, Private: new(false)}
	}
	var events []wire.Event
	for i := range 100 {
		events = append(events, report(i))
	}
	w.Send(events...)
	testkit.Eventually(t, "the summary", func() bool { return len(w.slack.Posts("C0OPS")) > 2 })
	w.Kill()
	w.Server = nil
	w.start(nil)
	noisy, secret := report(100), report(101)
	noisy.Title, noisy.Count = "Saving fails for @octocat <!channel>", 1200
	secret.Title, secret.Count, secret.Private = "Saving fails for Initech", 30, new(true)
	w.Send(noisy, secret)
	w.Settle()

	var posts, issues []string
	for _, post := range w.slack.Posts("C0OPS") {
		posts = append(posts, post.Shown())
	}
	for _, issue := range w.github.Issues(repo) {
		issues = append(issues, issue.Title+"\n"+issue.Body)
	}
	post, issue := oneWith(t, posts, "The budget of"), oneWith(t, issues, "The budget of")
	if len(posts) != 3 || !containsAll(post, "100 more items had no post", "seen 1,328 times", "Initech (shop, 30 times)", "intake.to.oncall") {
		t.Errorf("%d posts, with the summary:\n%s", len(posts), post)
	}
	if len(issues) != 4 || !containsAll(issue, "99 more items had no issue", "1,200 times") || strings.Contains(issue, "Initech") {
		t.Errorf("%d issues, with the summary:\n%s", len(issues), issue)
	}
	if pings := githubfake.Pings(issue); len(pings) > 0 || strings.Contains(post, "<!channel>") {
		t.Errorf("a summary notifies %v:\n%s", pings, post)
	}
}

// oneWith is the only text that holds a part.
func oneWith(t *testing.T, texts []string, part string) string {
	t.Helper()
	var found []string
	for _, text := range texts {
		if strings.Contains(text, part) {
			found = append(found, text)
		}
	}
	if len(found) != 1 {
		t.Fatalf("%d of these hold %q, want one: %q", len(found), part, texts)
	}
	return found[0]
}

func containsAll(text string, parts ...string) bool {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return false
		}
	}
	return true
}
