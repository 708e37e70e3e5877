package slack

import (
	"strings"
	"testing"

	"intake/internal/wire"
)

func TestAnIncidentsPostSaysWhatIsWrongAndWhereButNotItsType(t *testing.T) {
	w := newWriter(t, wire.Post)
	in := &w.action.Intake
	in.Sure, in.Severity, in.Labels = false, "page", []string{"cluster=eu", "severity=page"}
	in.Body = "Ask <!channel> now.\n\nrunbook_url: https://wiki.example/a|b\n\nLabels: cluster=eu, pod=a"
	in.Incident = &wire.Incident{Source: "alerts", Total: 30, Firing: 30, Members: []wire.Member{{Name: "pod=a", Firing: true}}}
	must(t, w.Apply(t.Context(), w.action, &w.written, noSave))

	post := w.slack.Posts(bugs)[0]
	equal(t, post.Text, "[Intake] page: Checkout fails (30 alerts)")
	shown, _, _ := strings.Cut(post.Shown(), "\n```")
	equal(t, shown, strings.Join([]string{
		"*<https://git.example/1|Checkout fails>*", "*Firing: 30 alerts.*", ":red_circle: `pod=a`, and 29 more",
		"One of them:", "> Ask &lt;!channel&gt; now.", "See: <https://wiki.example/a%7Cb|runbook>",
		"From alerts · acme/shop · Severity: page", "Those listed share: `cluster=eu`",
	}, "\n"))
}
