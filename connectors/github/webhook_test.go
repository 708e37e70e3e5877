package github

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"intake/connectors/github/settings"
	"intake/internal/bus"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestWebhookAnswers(t *testing.T) {
	r := newBusRig(t)
	opened := string(r.fake.Open(shop, "reporter", "Title", "Body").Body)
	elsewhere := string(r.fake.Open("acme/other", "reporter", "Title", "Body").Body)
	for _, c := range []struct {
		name, event, body, signature, contentType string
		status                                    int
		says                                      string
	}{
		{name: "unsigned", event: "issues", body: opened, signature: "none", status: 401, says: "missing"},
		{name: "SHA-1", event: "issues", body: opened, signature: "sha1=00", status: 401, says: "missing"},
		{name: "another secret", event: "issues", body: opened, signature: githubfake.Sign("other", []byte(opened)), status: 401, says: "wrong"},
		{name: "malformed", event: "issues", body: "{", status: 400, says: "JSON"},
		{name: "malformed and unknown", event: "star", body: "{", status: 400, says: "JSON"},
		{name: "no issue", event: "issues", body: "null", status: 400, says: "no issue"},
		{name: "no event", body: opened, status: 400, says: "X-GitHub-Event"},
		{name: "too large", event: "issues", body: strings.Repeat(" ", maxPayload+1), signature: "sha256=00", status: 413, says: "limit"},
		{name: "ping", event: "ping", body: "{}", status: 200, says: "ignored"},
		{name: "not listed", event: "issues", body: elsewhere, status: 200, says: "github.repos"},
		{name: "form", event: "issues", body: "payload=" + url.QueryEscape(opened), contentType: "application/x-www-form-urlencoded", status: 202},
		{name: "curl's default type", event: "issues", body: opened, contentType: "application/x-www-form-urlencoded", status: 202},
		{name: "again", event: "issues", body: opened, status: 202},
	} {
		req, _ := http.NewRequest(http.MethodPost, r.hook, bytes.NewBufferString(c.body))
		if c.signature == "" {
			c.signature = githubfake.Sign(githubfake.WebhookSecret, []byte(c.body))
		}
		req.Close = true
		req.Header = http.Header{"X-Github-Event": {c.event}, "X-Hub-Signature-256": {c.signature}, "Content-Type": {c.contentType}, "Expect": {"100-continue"}}
		resp, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(c.name, err)
		}
		answer, _ := io.ReadAll(resp.Body)
		resp.Body.Close()
		equal(t, c.name, resp.StatusCode, c.status)
		wantText(t, string(answer), c.says, true)
	}
	equal(t, "Events", len(r.events()), 1)
	equal(t, "calls to GitHub", len(r.fake.Calls()), 0)
}

func TestNoSecretNoRoute(t *testing.T) {
	r := newRig(t, func(_ *rig, cfg *settings.Config) { cfg.WebhookSecret = "" })
	wantText(t, r.fake.Open(shop, "reporter", "Title", "").Post(t.Context(), r.hook).Error(), "404", true)
}

func TestAWebhookThatIsNotStoredGets503(t *testing.T) {
	r := newBusRig(t)
	if err := r.bus.JetStream().DeleteStream(t.Context(), bus.InStream); err != nil {
		t.Fatal(err)
	}
	wantText(t, r.fake.Open(shop, "reporter", "Title", "").Post(t.Context(), r.hook).Error(), "503", true)
}

func triaged(kind wire.Type) func(wire.Event) bool {
	return func(e wire.Event) bool {
		return e.Update != nil && e.Update.Triage != nil && e.Update.Triage.Type == kind
	}
}

func said(text string) func(wire.Event) bool {
	return func(e wire.Event) bool {
		return e.Update != nil && e.Update.Comment != nil && e.Update.Comment.Text == text
	}
}

func TestOnlyATriagersLabelIsAChoice(t *testing.T) {
	r := newBusRig(t)
	r.run()
	r.fake.OnWrite(func(c githubfake.Call) { r.post(c.Deliveries...) })
	i := r.file()
	i.Create = true
	i.apply("bug")
	r.post(r.fake.Label(shop, 1, "labeller[bot]", "performance"), r.fake.Label(shop, 1, "passer-by", "security"))

	r.post(r.fake.Label(shop, 1, githubfake.TokenUser, "question"))
	equal(t, "chooser", r.await("the choice", triaged(wire.Question)).Update.Triage.By, githubfake.TokenUser)
	r.post(r.fake.Unlabel(shop, 1, githubfake.TokenUser, "question"))
	r.await("its withdrawal", triaged(""))
	r.post(r.fake.SetType(shop, 1, "triager", "Feature"))
	r.await("the issue type", triaged(wire.Idea))

	for _, kind := range []wire.Type{wire.Bug, wire.Performance, wire.Security} {
		equal(t, "a choice of "+string(kind), slices.ContainsFunc(r.events(), triaged(kind)), false)
	}
	equal(t, "Intake's comment taken in", slices.ContainsFunc(r.events(), func(e wire.Event) bool { return e.Update != nil && e.Update.Comment != nil }), false)
}

func TestAChoiceNeedsNoOptionalEndpoint(t *testing.T) {
	for name, change := range map[string]func(*rig, *settings.Config){
		"all refused":    func(r *rig, _ *settings.Config) { r.fake.Inject(githubfake.Fault{Status: http.StatusNotFound}) },
		"no credentials": func(_ *rig, cfg *settings.Config) { cfg.Token = "" },
	} {
		t.Run(name, func(t *testing.T) {
			r := newBusRig(t, change)
			r.run()
			r.file()
			r.post(r.fake.Label(shop, 1, maintainer, "question"), r.fake.Comment(shop, 1, maintainer, "/intake why?"))
			r.await("the choice", triaged(wire.Question))
			equal(t, "may triage", r.await("the command", said("why?")).Update.Comment.MayTriage, true)
		})
	}
}

func TestCommandsCarryTheirAuthorsRights(t *testing.T) {
	r := newBusRig(t, asApp)
	r.run()
	r.file()
	r.fake.Inject(githubfake.Fault{Path: "/permission", Times: 1, Status: http.StatusBadGateway})
	r.post(r.fake.Comment(shop, 1, "triager", "/intake"), r.fake.Comment(shop, 1, "reporter", "/intake mute"), r.fake.Comment(shop, 1, "reporter", "On phones."))
	request := r.await("the request", said(""))
	equal(t, "requested", request.Origin.Requested && request.Update.Comment.MayTriage, true)
	equal(t, "the reporter may triage", r.await("the command", said("mute")).Update.Comment.MayTriage, false)
	equal(t, "the answer is a command", r.await("the answer", said("On phones.")).Update.Comment.Addressed, false)
}

func TestCutCommand(t *testing.T) {
	const none = "no command"
	for body, want := range map[string]string{
		"/intake why?":                         "why?",
		"/Intake: this is\r\na bug\r\n\r\nBye": "this is a bug",
		"Thanks!\n\n/intake mute":              "mute",
		"/intake":                              "",
		"/intakes are slow":                    none,
		"/intake/config.yaml is missing":       none,
		"> /intake mute\n\nWhy that?":          none,
		"```\n/intake mute\n```":               none,
		"Try /intake mute":                     none,
	} {
		got, ok := cutCommand(body)
		if !ok {
			got = none
		}
		equal(t, body, got, want)
	}
}

func TestALookUpIsOlderThanItsIssue(t *testing.T) {
	r := newBusRig(t)
	r.run()
	r.post(r.fake.Label(shop, r.file().Place.Number, maintainer, "question"))
	choice := r.await("the choice", triaged(wire.Question))
	equal(t, "it loses a tie", choice.UpdatedAt.Before(r.events()[0].UpdatedAt), true)
}
