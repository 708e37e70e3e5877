package e2e

import (
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/nats-io/nats-server/v2/server"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// The report names no file, so only the contents of the demo's repository lead to couponFile.
const (
	shopDir     = "../internal/ops/demo/_shop"
	couponFile  = "cart/session.py"
	couponTitle = "A valid coupon is refused"
	couponBody  = "Steps to reproduce:\n1. Add an item\n2. Enter a coupon that is good until today\n\nExpected: `apply_coupon` takes it.\n" +
		"Actual: it fails with the error \"This coupon has expired\". This is broken since version 2.1."
)

func shopFiles(t *testing.T) map[string]string {
	files := map[string]string{}
	testkit.Must(t, fs.WalkDir(os.DirFS(shopDir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path] = repositoryFile(t, "internal/ops/demo/_shop/"+path)
		}
		return err
	}))
	return files
}

func newShop(t *testing.T, private bool) *world {
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: private, Files: shopFiles(t)})
	return w
}

func isLocated(in wire.Intake) bool {
	return len(in.Locations) > 0 && in.Locations[0].Path == couponFile
}

func scrape(t *testing.T, s *intaketest.Server) string {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.Admin+"/metrics", nil)
	testkit.Must(t, err)
	response, err := http.DefaultClient.Do(request)
	testkit.Must(t, err)
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return string(body)
}

func TestCodeArrivesLateAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	w := newShop(t, true).start(asking)
	w.github.Inject(githubfake.Fault{Path: githubfake.DownloadPath, Hang: true})
	d := w.hook(w.github.Open(repo, "reporter", couponTitle, couponBody))
	if w.expectIssue(d.Number, 0, "bug"); isLocated(w.Latest(d.ID, nil)) {
		t.Fatal("there is a location before the download")
	}
	mustHold(t, scrape(t, w.Server), `intake_code_index{repo="acme/shop",state="fetching"} 1`)
	testkit.Eventually(t, "the download to begin", func() bool { return w.github.Downloads(repo) == 1 })

	w.github.Heal()
	in := w.start(nil).Latest(d.ID, isLocated)
	w.Settle()
	link := in.Locations[0].URL
	mustHold(t, link, "/acme/shop/blob/", "00000000/"+couponFile+"#L")
	mustHold(t, w.expectIssue(d.Number, 1, "bug").Comments[0].Body, "Where to look:", "("+link+"), in `", "apply_coupon`: ")
	mustHold(t, scrape(t, w.Server), `intake_code_index{repo="acme/shop",state="ready"} 1`)
	client := w.settings.With(settings{"nats": settings{"url": w.NATS}})
	mustHold(t, intaketest.Run(t, "", "doctor", "--config", client.File(t)).Stdout, "code of acme/shop: indexed at ")

	// A new commit within the hour changes nothing.
	files := shopFiles(t)
	files["new.py"] = "x = 1\n"
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true, Files: files})
	d = w.start(nil).hook(w.github.Open(repo, "reporter", couponTitle, couponBody))
	if got := w.Latest(d.ID, isLocated).Locations[0].URL; got != link || w.github.Downloads(repo) != 2 {
		t.Errorf("the link is %s, after %d downloads", got, w.github.Downloads(repo))
	}
}

func TestTwoWorkersDownloadCodeOnce(t *testing.T) {
	t.Parallel()
	w := newShop(t, false)
	fleet := w.settings.With(settings{"nats": settings{"url": standaloneNATS(t, &server.Options{JetStream: true}).ClientURL()}})
	w.Server = intaketest.Serve(t, fleet, "--roles", "connectors")
	workers := []*intaketest.Server{intaketest.Serve(t, fleet, "--roles", "worker"), intaketest.Serve(t, fleet, "--roles", "worker")}
	w.github.Inject(githubfake.Fault{Path: githubfake.DownloadPath, Delay: 2 * time.Second})
	var opened []githubfake.Delivery
	testkit.Eventually(t, "both workers to want the code", func() bool {
		opened = append(opened, w.hook(w.github.Open(repo, "reporter", couponTitle, couponBody)))
		return strings.Contains(scrape(t, workers[0]), "intake_code_index{") && strings.Contains(scrape(t, workers[1]), "intake_code_index{")
	})
	for _, d := range opened {
		w.Latest(d.ID, isLocated)
	}
	for _, worker := range workers {
		testkit.Eventually(t, "the index", func() bool { return strings.Contains(scrape(t, worker), `state="ready"} 1`) })
	}
	w.Settle()
	// The mode sure has its one comment, whose block is brought up to date.
	said, block, _ := strings.Cut(w.expectIssue(opened[0].Number, 1, "bug").Comments[0].Body, "<details>")
	if mustHold(t, block, couponFile); w.github.Downloads(repo) != 1 || strings.Contains(said, couponFile) {
		t.Errorf("after %d downloads, the comment says:\n%s", w.github.Downloads(repo), said)
	}
}

func TestPrivateCodeReachesNoPublicPlace(t *testing.T) {
	t.Parallel()
	const public = "acme/status"
	w := newShop(t, true)
	w.github.SetRepo(githubfake.Repo{Name: public})
	w.start(asking.With(settings{"routes": []settings{{"name": "out", "match": settings{"source": "api"}, "issue": public, "allow_public": true}}}))
	w.Send(wire.Event{ID: "inside", Project: repo, Title: couponTitle, Body: couponBody},
		wire.Event{ID: "question", Project: repo, Title: "How do I change the currency?"})
	w.Latest("inside", isLocated)
	w.Latest("question", func(in wire.Intake) bool { return len(in.Answers) > 0 })
	w.Send(wire.Event{ID: "outside", Project: repo, Title: couponTitle, Body: couponBody, Private: new(false)})
	if in := w.Latest("outside", nil); len(in.Locations) > 0 {
		t.Errorf("a public item has %v", in.Locations)
	}
	w.Settle()
	mustHold(t, w.github.Issue(public, 3).Body, "This coupon has expired")
	for _, write := range w.github.Writes() {
		for _, secret := range []string{"session.py", "settings.md", "shop.toml", "storefront", "/blob/"} {
			if strings.Contains(write.Body, secret) {
				t.Errorf("%v holds %q:\n%s", write, secret, write.Body)
			}
		}
	}
}

func TestNamesAloneServeWithoutCode(t *testing.T) {
	t.Parallel()
	w := newShop(t, true).start(settings{"github": settings{"code": false}})
	d := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody+" See pricing.py."))
	if mustHold(t, strings.Join(w.Latest(d.ID, nil).ScopeHints, " "), "cart/pricing.py"); w.github.Downloads(repo) > 0 {
		t.Error("the code was downloaded")
	}

	w.github.Inject(githubfake.Fault{Path: githubfake.DownloadPath, Drop: true})
	d = w.start(settings{"github": settings{"code": true}}).hook(w.github.Open(repo, "reporter", bugTitle, bugBody+" See pricing.py."))
	w.Await("has no stored index.*cannot reach")
	if mustHold(t, strings.Join(w.Latest(d.ID, nil).ScopeHints, " "), "cart/pricing.py"); strings.Contains(w.Output(), githubfake.DownloadToken) {
		t.Errorf("the log holds the download's token:\n%s", w.Output())
	}
}

func TestCommandsUseTheCode(t *testing.T) {
	t.Parallel()
	w := newShop(t, false)
	opened := w.github.Open(repo, "reporter", couponTitle, couponBody)
	mustHold(t, intaketest.Output(t, "", "preview", repo, "--api-url", w.github.URL), "/"+couponFile+"#L")

	dir := filepath.Join(t.TempDir(), "shop")
	testkit.Must(t, os.CopyFS(dir, os.DirFS(shopDir)))
	classify := func() (in wire.Intake) {
		testkit.Must(t, json.Unmarshal([]byte(intaketest.Output(t, couponTitle+"\n\n"+couponBody, "classify", "--repo", dir, "--format", "json")), &in))
		return in
	}
	first := classify()
	testkit.Must(t, os.WriteFile(filepath.Join(dir, couponFile), []byte("\n\n"+shopFiles(t)[couponFile]), 0o600))
	if edited := classify(); !isLocated(first) || !isLocated(edited) || edited.Locations[0].Line != first.Locations[0].Line+2 {
		t.Fatalf("before an edit %v, and after it %v", first.Locations, edited.Locations)
	}

	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	git := func(args string) string {
		out, err := exec.Command("git", append([]string{"-C", dir}, strings.Fields(args)...)...).Output()
		testkit.Must(t, err)
		return strings.TrimSpace(string(out))
	}
	git("init")
	git("add .")
	git("-c user.name=a -c user.email=a@example.com commit -m a")
	for origin, usesCheckout := range map[string]bool{repo: true, "acme/private-tools": false} {
		git("config remote.origin.url https://github.example/" + origin)
		downloads := w.github.Downloads(repo)
		cmd := intaketest.Command(t, "action", "--comment=useful", "--write")
		cmd.Env = append(cmd.Env, "GITHUB_EVENT_NAME=issues", "GITHUB_EVENT_PATH="+intaketest.File(t, "event.json", string(opened.Body)),
			"GITHUB_API_URL="+w.github.URL, "GITHUB_TOKEN="+githubfake.WorkflowToken, "GITHUB_OUTPUT=", "GITHUB_WORKSPACE="+dir)
		testkit.Must(t, cmd.Run())
		comment := w.expectIssue(opened.Number, 1, "bug").Comments[0].Body
		mustHold(t, comment, "/"+couponFile+"#L")
		if strings.Contains(comment, git("rev-parse HEAD")) != usesCheckout || (w.github.Downloads(repo) == downloads) != usesCheckout {
			t.Errorf("with a clone of %s and %d downloads:\n%s", origin, w.github.Downloads(repo)-downloads, comment)
		}
		opened = w.github.Open(repo, "reporter", couponTitle, couponBody)
	}
}

func TestASharedChannelGetsNoPrivateCode(t *testing.T) {
	t.Parallel()
	w := newShop(t, true).start(asking.With(settings{
		"github": settings{"repos": []string{repo}},
		"slack":  settings{"reply": "always", "channels": []settings{{"id": channel, "project": repo}}},
	}))
	w.Latest(w.hook(w.github.Open(repo, "reporter", couponTitle, couponBody)).ID, isLocated)
	w.slack.Guest("U2")
	for user, mayRead := range map[string]bool{"U1": true, "U2": false} {
		replies := w.slack.Replies(channel, w.say(w.slack.Say(channel, user, couponTitle+". "+couponBody)).TS)
		if len(replies) != 1 || strings.Contains(replies[0].Shown(), couponFile) != mayRead {
			t.Errorf("%s got %+v", user, replies)
		}
	}
}

func TestAnMCPClientGetsLocationsAndAnswers(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	testkit.Must(t, os.CopyFS(dir, os.DirFS(shopDir)))
	session := connectMCP(t, "--repo", dir)
	for title, want := range map[string]string{couponTitle + ". " + couponBody: `"symbol":"Cart.apply_coupon"`, "How do I change the currency?": `"path":"docs/settings.md"`} {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "classify_input", Arguments: map[string]any{"text": title}})
		testkit.Must(t, err)
		got, _ := json.Marshal(result.StructuredContent)
		mustHold(t, string(got), want)
	}
}

func TestBackfillLinksTheCode(t *testing.T) {
	t.Parallel()
	w := newShop(t, false)
	opened := w.github.Open(repo, "reporter", couponTitle, couponBody)
	intaketest.Output(t, "", "backfill", repo, "--config", w.settings.With(asking).File(t), "--comment", "--write")
	mustHold(t, w.expectIssue(opened.Number, 1, "bug").Comments[0].Body, "Where to look:", "/"+couponFile+"#L")
}
