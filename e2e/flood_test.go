package e2e

import (
	"slices"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/flood"
	"intake/internal/testkit/slackfake"
)

func TestFloodOfLogsMakesTenPostsAtMostAndHidesNoCriticalAlert(t *testing.T) {
	for _, c := range []struct {
		name, log, says string
		// Each count includes the critical alert's, and any summary.
		posts, issues int
	}{
		{"alike", flood.Alike(), "Firing: 1250 errors.", 5, 5},
		{"different", flood.Different(), "4,992 more items had no post", 10, 12},
	} {
		t.Run(c.name, func(t *testing.T) {
			w := newIncidentWorld(t, true, nil)
			shows := func(text string) func() bool {
				return func() bool {
					return slices.ContainsFunc(w.slack.Posts(opsChannel), func(m slackfake.Message) bool { return strings.Contains(m.Shown(), text) })
				}
			}
			w.Post("/hooks/logs", c.log)
			w.Post("/hooks/alertmanager", flood.Alert("DatabaseDown"))
			testkit.Eventually(t, "the alert's post", shows("DatabaseDown"))
			flood.Drain(t, w.Server)
			testkit.Eventually(t, "a post that says "+c.says, shows(c.says))
			w.Settle()

			posts, issues := w.slack.Posts(opsChannel), w.github.Issues(repo)
			for _, post := range posts {
				t.Log(post.Shown())
			}
			for _, issue := range issues {
				t.Logf("%s\n%s", issue.Title, issue.Body)
			}
			items := map[string]bool{}
			for _, in := range w.Routed() {
				items[in.ID] = true
			}
			if len(posts) != c.posts || len(issues) != c.issues || len(items) != flood.Errors+1 {
				t.Errorf("%d posts, %d issues, and %d items for subscribers", len(posts), len(issues), len(items))
			}
		})
	}
}
