package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

// keptHistory is how many issues a team's store has read. Every such store depends on it.
const keptHistory = 120

// teamWorld learns, reads code, groups incidents and serves agents.
func teamWorld(t *testing.T) (w *world, dir string) {
	w, dir = storeWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, Private: true, Incidents: true, Files: shopFiles(t)})
	w.settings = w.settings.With(withQueue).With(settings{
		"github": settings{"families": settings{"area/": "apply"}},
		"routes": []settings{{"name": "oncall", "match": settings{"source": "alerts"}, "incidents": true, "slack": opsChannel}},
	})
	return w, dir
}

func TestEarlierTeamsKeepWhatTheyLearnedAndHandedOn(t *testing.T) {
	if *writeStore != "" {
		keepTeamStore(t, filepath.Join("testdata", "stores", "team", *writeStore+".zip"))
	}
	kept, _ := filepath.Glob("testdata/stores/team/*.zip")
	if len(kept) == 0 {
		t.Fatal("no team's store is kept")
	}
	for _, path := range kept {
		t.Run(filepath.Base(path), func(t *testing.T) { checkTeamStore(t, path) })
	}
}

// keepTeamStore leaves a history, learned labels, an index of code, a split PRD with one finished part, and an incident.
func keepTeamStore(t *testing.T, path string) {
	w, dir := teamWorld(t)
	w.seedTriaged(generatedHistory(keptHistory))
	w.start(nil).echoWrites()
	w.awaitLearning(1)
	w.Latest(w.hook(w.github.Open(repo, "reporter", couponTitle, couponBody)).ID, isLocated)

	prd := w.hook(w.github.Open(repo, "reporter", prdTitle, prdBody))
	w.direct(prd.Number, "split")
	w.direct(prd.Number, "confirm")
	for _, child := range w.github.SubIssues(repo, prd.Number) {
		w.Latest(child.ID, func(in wire.Intake) bool { return in.Parent != nil })
	}
	config := agentConfig(t, w.Server)
	claimed := intaketest.Output(t, "", "items", "claim", "--config", config, "--agent", "nightly")
	claim := regexp.MustCompile(`Claim: (\S+)`).FindStringSubmatch(claimed)[1]
	intaketest.Output(t, "", "items", "finish", "--config", config, claim, "https://example.com/pull/8")

	w.notify("firing", 0, 1)
	testkit.Eventually(t, "the incident's post", func() bool { return len(w.slack.Posts(opsChannel)) == 1 })
	w.Settle()
	w.Stop()
	packStore(t, dir, path)
}

func checkTeamStore(t *testing.T, path string) {
	w, dir := teamWorld(t)
	unpackStore(t, path, dir)
	// GitHub gives neither issues nor code, so all that follows comes from the store.
	for _, path := range []string{"/issues", "/tarball"} {
		w.github.Inject(githubfake.Fault{Method: http.MethodGet, Path: path, Status: http.StatusServiceUnavailable})
	}
	w.seedOthers(repo, 4*keptHistory) // a new issue must not get a kept one's id
	w.start(settings{"github": settings{"write": false}, "slack": settings{"write": false}})

	if past := w.history(); len(past) < keptHistory {
		t.Errorf("the history has %d issues", len(past))
	}
	testkit.Eventually(t, "a copy of the kept report to get its code, its area and its original", func() bool {
		in := w.Latest(w.hook(w.github.Open(repo, "reporter", couponTitle, couponBody)).ID, nil)
		return isLocated(in) && slices.ContainsFunc(in.SuggestedLabels, func(l wire.SuggestedLabel) bool { return l.Name == "area/cart" }) &&
			slices.ContainsFunc(in.Duplicates, func(d wire.Duplicate) bool { return strings.HasSuffix(d.URL, fmt.Sprint("/issues/", keptHistory+1)) })
	})

	config := agentConfig(t, w.Server)
	mustHold(t, intaketest.Output(t, "", "items", "list", "--config", config, "--finished"), saveTitle)
	mustHold(t, intaketest.Output(t, "", "items", "list", "--config", config, "--approved", "--ready=false"), shareTitle)

	w.notify("firing", 2)
	testkit.Eventually(t, "the incident to have a third member", func() (joined bool) {
		testkit.Must(t, w.Bus.Scan(t.Context(), bus.OutStream, ">", 1, func(m *bus.RawMessage) bool {
			joined = bytes.Contains(m.Data, []byte(`"total":3,"firing":3`))
			return !joined
		}))
		return joined
	})
}
