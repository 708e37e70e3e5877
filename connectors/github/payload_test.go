package github

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"intake/connectors/github/settings"
	"intake/internal/connector"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

// describe shows what a test compares of a delivery.
func describe(d *delivery) string {
	if d.ignored != "" {
		return "ignored"
	}
	e := d.Event
	firstLine, _, _ := strings.Cut(e.Body, "\n")
	parts := []string{string(e.State), fmt.Sprintf("%.24q %.24q", e.Title, firstLine)}
	add := func(when bool, format string, args ...any) {
		if when {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(e.IsPrivate(), "private")
	add(e.Origin.Place.Number != 0, "#%d", e.Origin.Place.Number)
	add(e.Origin.Type != "", "is %s", e.Origin.Type)
	add(e.Origin.FormType != "", "form %s", e.Origin.FormType)
	add(e.Severity != "", "%s", e.Severity)
	add(e.Origin.MovedFrom != "", "moved")
	add(d.Change != nil, "change")
	add(e.Update != nil, "comment")
	return strings.Join(parts, " ")
}

func TestRealPayloads(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(testkit.Shared(t, "payloads/github"), "*.json"))
	const issue = `"Spelling error in the RE" "It looks like you accide" #1`
	want := map[string]string{
		"code_scanning_alert.created":         "ignored", // it is on a side branch
		"dependabot_alert.created":            `open "semver vulnerable to Reg" "Vulnerable dependency: s" private is security medium`,
		"issue_comment.created":               "open " + issue + " comment",
		"issue_comment.created.app":           "open " + issue + " comment",
		"issue_comment.deleted":               "ignored",
		"issue_comment.edited":                "ignored",
		"issues.closed.derived":               "closed " + issue,
		"issues.deleted":                      `deleted "" "" #1`,
		"issues.edited":                       "open " + issue,
		"issues.labeled":                      "open " + issue + " change",
		"issues.opened":                       "open " + issue + " form bug",
		"issues.opened.null-body":             `open "Spelling error in the RE" "" #1 form bug`,
		"issues.opened.transferred-in":        "open " + issue + " moved",
		"issues.reopened":                     `open "Spelling error in the RE" "" #1`,
		"issues.transferred":                  "open " + issue + " moved",
		"issues.typed":                        `open "Test issue" "This is the issue descri" #1 change`,
		"issues.unlabeled":                    "open " + issue + " change",
		"ping":                                "ignored",
		"pull_request_review.submitted":       "ignored",
		"pull_request_review_comment.created": `open "" "README.md:265" private is feedback`,
	}
	c := newRig(t, func(_ *rig, cfg *settings.Config) { cfg.Repos = nil })
	equal(t, "payloads", len(files), len(want))
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".json")
		event, _, _ := strings.Cut(name, ".")
		body, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		d, err := c.parse(event, body)
		if err != nil {
			t.Fatal(name, err)
		}
		equal(t, name, describe(d), want[name])
	}
}

func TestPayloads(t *testing.T) {
	r := newRig(t)
	f := r.fake
	f.SetRepo(githubfake.Repo{Name: shop, Private: true})
	pull := f.Seed(shop, githubfake.Issue{Title: "Add a cache", PullRequest: true}).Number
	opened := f.Open(shop, "reporter", "Slow", "Very")
	botComment := f.Comment(shop, opened.Number, "stale[bot]", "/intake mute")
	movedAway, _ := f.Transfer(shop, opened.Number, maintainer, "acme/unlisted")
	for _, c := range []struct {
		delivery githubfake.Delivery
		want     string
	}{
		{opened, `open "Slow" "Very" private #2`},
		{botComment, "ignored"},
		{movedAway, `closed "" "" private #2`},
		{f.Comment(shop, pull, maintainer, "Rebased"), "ignored"},
		{f.Review(shop, pull, maintainer, "approved", "LGTM, thanks! :+1: 🎉"), "ignored"},
		{f.Review(shop, pull, maintainer, "approved", "LGTM, but rename it"), `open "" "LGTM, but rename it" private is feedback`},
		{f.Review(shop, pull, maintainer, "changes_requested", "이름을 바꿔 주세요"), `open "" "이름을 바꿔 주세요" private is feedback`},
		{f.Review(shop, pull, maintainer, "dismissed", "Split it"), `closed "" "" private is feedback`},
		{f.ReviewComment(shop, pull, maintainer, "a.go", 7, "Extract this"), `open "" "a.go:7" private is feedback`},
		{f.Dependabot(shop, 1, "fixed", "yaml", "Overflow"), `resolved "Overflow" "Vulnerable dependency: y" private is security high`},
		{f.CodeScanning(shop, 1, "dismissed", "db.go", "Injection"), `closed "Injection" "db.go:1" private is security high`},
	} {
		d, err := r.parse(c.delivery.Event, c.delivery.Body)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, c.delivery.Event, describe(d), c.want)
	}
}

func TestCodeScanningFollowsTheDefaultBranch(t *testing.T) {
	r := newRig(t)
	for refAndState, want := range map[string]string{
		"refs/heads/main open":        `open "Injection" "db.go:1" private is security high`,
		"refs/heads/main fixed":       `resolved "Injection" "db.go:1" private is security high`,
		"refs/heads/side fixed":       "ignored",
		"refs/pull/7/merge open":      "ignored",
		"refs/tags/main open":         "ignored",
		"refs/pull/7/merge dismissed": `closed "" "" private is security high`,
	} {
		ref, state, _ := strings.Cut(refAndState, " ")
		sent := r.fake.CodeScanningOn(ref, shop, 1, state, "db.go", "Injection")
		d, err := r.parse(sent.Event, sent.Body)
		testkit.Must(t, err)
		equal(t, refAndState, describe(d), want)
	}
}

func TestAWebhookSaysWhatItChanged(t *testing.T) {
	r := newRig(t)
	change := func(sent githubfake.Delivery) wire.Change {
		d, err := r.parse(sent.Event, sent.Body)
		testkit.Must(t, err)
		return d.Event.Origin.Change
	}
	equal(t, "opened", change(r.fake.Open(shop, "reporter", "A", "")).Of, wire.Filing)
	first, second := change(r.fake.Edit(shop, 1, "reporter", "B", "")), change(r.fake.Edit(shop, 1, "reporter", "B", "More"))
	equal(t, "edited", first.Of, wire.TextPart)
	equal(t, "one edit follows the other", second.From == first.To && second.To != first.To, true)
	equal(t, "closed", change(r.fake.CloseIssue(shop, 1, maintainer)).Of, wire.StatePart)
	equal(t, "labeled", change(r.fake.Label(shop, 1, maintainer, "ui")).Of, wire.OtherPart)
	equal(t, "comment", change(r.fake.Comment(shop, 1, "reporter", "Hello")).Of, wire.OtherPart)
}

func TestFieldsThatIntakeDoesNotReadMayHoldAnything(t *testing.T) {
	r := newRig(t)
	sent := r.fake.Open(shop, "reporter", "Slow", "Very")
	body := strings.NewReplacer(
		`"repository":{`, `"repository":{"topics":7,"license":"MIT","pushed_at":[],`,
		`"issue":{`, `"issue":{"reactions":[],"locked":"no","milestone":{"due_on":"soon"},"assignees":[{"id":"x"}],`,
	).Replace(string(sent.Body))
	d, err := r.parse(sent.Event, []byte(body))
	testkit.Must(t, err)
	equal(t, "delivery", describe(d), `open "Slow" "Very" #1`)
}

func FuzzParse(f *testing.F) {
	const repo = `"repository":{"full_name":"a/b"}`
	f.Add(`{"action":"labeled","issue":{"number":1,"labels":[null]},"label":null,` + repo + `}`)
	f.Add(`{"action":"transferred","issue":{"number":1},"changes":{"new_issue":{},"new_repository":{}}}`)
	f.Add(`{"action":"created","issue":{"number":1},"comment":{"body":"/intake\n<!-- intake:v1 "},` + repo + `}`)
	f.Add(`{"alert":{"instances":[null],"security_advisory":{"cwes":[null]}},"review":{},` + repo + `}`)
	c, err := New(settings.Config{APIURL: "http://127.0.0.1:1"}, connector.Offline(slog.New(slog.DiscardHandler)))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, body string) {
		for _, name := range []string{"issues", "issue_comment", "pull_request_review", "pull_request_review_comment", "dependabot_alert", "code_scanning_alert"} {
			if d, err := c.parse(name, []byte(body)); err == nil && d.ignored == "" && (d.Event.ID == "" || d.Event.Project == "") {
				t.Errorf("%s gave %+v", name, d.Event)
			}
		}
	})
}
