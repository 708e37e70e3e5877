package e2e

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const areaPack = `name: area
intents:
  billing:
    keywords: [invoice, refund]
    examples: [the invoice is wrong, I want a refund, we were charged twice]
  cart:
    keywords: [cart, basket]
    examples: [the cart is empty, my basket lost its items, saving the cart fails]
`

func TestAPackAddsAFacetALabelAndARouteAndReloads(t *testing.T) {
	t.Parallel()
	pack := intaketest.File(t, "area.yaml", areaPack)
	w := newWorld(t).start(settings{"packs": []string{pack}, "routes": []settings{
		{"name": "areas", "match": settings{"facets": settings{"area": "*"}}, "labels": []string{"area/{area}"}},
	}})
	expect := func(label string) {
		t.Helper()
		d := w.hook(w.github.Open(repo, "reporter", "Saving the cart fails", "The cart is empty afterwards."))
		if labels := w.github.Issue(repo, d.Number).Labels; !slices.Contains(labels, label) {
			t.Fatalf("labels %v, facets %+v", labels, w.Latest(d.ID, nil).Facets)
		}
	}
	expect("area/cart")
	testkit.Must(t, os.WriteFile(pack, []byte(strings.Replace(areaPack, "keywords", "keywrds", 1)), 0o600))
	w.Await(`last good version stays.*area\.yaml:4.*keywrds`)
	expect("area/cart")
	testkit.Must(t, os.WriteFile(pack, []byte(strings.Replace(areaPack, "  cart:", "  checkout:", 1)), 0o600))
	w.Await("reloaded")
	expect("area/checkout")
}

func TestScopeHintsAndOwnersComeFromTheRepository(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.github.SetRepo(githubfake.Repo{Name: repo, TreeLimit: 3, Files: map[string]string{
		"services/billing/invoice_total.go": "", "services/search/query.go": "", "README.md": "", "CODEOWNERS": "/services/billing/ @acme/payments\n",
	}})
	w.start(settings{"routes": []settings{{"name": "payments", "match": settings{"owners": "@acme/payments", "paths": "services/billing/*"}, "labels": "payments"}}})
	d := w.hook(w.github.Open(repo, "reporter", "Invoice total is wrong", "InvoiceTotal drops the tax; see also made/up.go."))
	in := w.Latest(d.ID, nil)
	if !slices.Equal(in.ScopeHints, []string{"services/billing/invoice_total.go"}) || !slices.Contains(w.github.Issue(repo, d.Number).Labels, "payments") {
		t.Errorf("hints %v, owners %v", in.ScopeHints, in.Owners)
	}
}

func TestDuplicatesCrossSourcesAndARestartButNotIntoAPublicComment(t *testing.T) {
	t.Parallel()
	const trace = "Traceback (most recent call last):\n  File \"/srv/shop/billing/charge.py\", line 88, in charge\nKeyError: 'token'\n"
	w := newWorld(t).start(talkative)
	w.Post("/hooks/logs", "ERROR charge failed\n"+trace)
	message := w.say(w.slack.Say(channel, "U1", "Charging a card fails: ```"+trace+"```"))
	alert := w.Routed()[0]
	w.start(nil)
	d := w.hook(w.github.Open(repo, "reporter", "KeyError when charging a card", "```\n"+trace+"```"))
	found := w.Latest(d.ID, nil).Duplicates
	for _, id := range []string{alert.ID, message.ID()} {
		if !slices.ContainsFunc(found, func(d wire.Duplicate) bool { return d.ID == id && d.Likely }) {
			t.Errorf("%s is not among %+v", id, found)
		}
	}
	if comment := w.github.Issue(repo, d.Number).Comments[0].Body; strings.Contains(comment, channel) || strings.Contains(comment, alert.ID) {
		t.Errorf("the public comment is %s", comment)
	}
}

func TestAComplaintFindsTheAlertThatIsFiring(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(talkative)
	w.Post("/hooks/alertmanager", `{"alerts": [
		{"status": "firing", "labels": {"alertname": "HighErrorRate", "service": "checkout"}, "startsAt": "2026-01-01T00:00:00Z"},
		{"status": "firing", "labels": {"alertname": "HighErrorRate", "service": "search"}, "startsAt": "2026-01-01T00:00:00Z"}]}`)
	testkit.Eventually(t, "both alerts", func() bool { return len(w.Routed()) >= 2 })
	message := w.say(w.slack.Say(channel, "U1", "Checkout keeps failing for me, I get a blank page after pressing pay"))
	if found := w.Latest(message.ID(), nil).Duplicates; len(found) == 0 || found[0].Project != "checkout" || !found[0].Likely || !found[0].Firing {
		t.Errorf("the complaint finds %+v", found)
	}
}

func connectMCP(t *testing.T, flags ...string) *mcp.ClientSession {
	client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil)
	session, err := client.Connect(t.Context(), &mcp.CommandTransport{Command: intaketest.Command(t, append([]string{"mcp"}, flags...)...)}, nil)
	testkit.Must(t, err)
	t.Cleanup(func() { session.Close() })
	return session
}

func TestAnMCPClientCallsEveryTool(t *testing.T) {
	t.Parallel()
	pack := intaketest.File(t, "area.yaml", areaPack)
	session := connectMCP(t, "--pack", pack)
	listed, err := session.ListTools(t.Context(), nil)
	testkit.Must(t, err)
	if len(listed.Tools) != 5 || slices.ContainsFunc(listed.Tools, func(tool *mcp.Tool) bool { return tool.OutputSchema == nil }) {
		t.Fatalf("tools: %+v", listed.Tools)
	}
	type arguments = map[string]any
	call := func(tool string, given arguments, fails bool, want string) {
		t.Helper()
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: given})
		testkit.Must(t, err)
		if got, _ := json.Marshal(result); result.IsError != fails || !strings.Contains(string(got), want) {
			t.Errorf("%s %v: want %s in %s", tool, given, want, got)
		}
	}
	call("classify_input", arguments{"title": bugTitle, "text": bugBody}, false, `[Intake]\nInput-Type: Bug`)
	call("classify_input", arguments{"text": "# Export\n\n## Goals\n\nFinance needs exports.\n\n## Requirements\n\n1. Users must export invoices.\n2. Exports must finish in 5 s."}, false, `"ac_candidates"`)
	call("classify_input", arguments{"text": "thanks, good morning!"}, false, `"skipped":"chatter"`)
	call("classify_input", arguments{"text": "site down??"}, false, `\n  unsure: the type is a guess`)
	call("detect_intent", arguments{"text": "I want a refund"}, false, `"intent":"billing"`)
	call("detect_intent", arguments{"text": "what is the weather"}, false, `"intent":null`)
	call("detect_intent", arguments{"text": "refactor the existing hook", "pack": "operation"}, false, `"intent":"REFACTOR"`)
	call("detect_intent", arguments{"text": "x", "pack": "opration"}, true, `did you mean`)
	call("get_intent_suggestions", arguments{"text": "refund my cart"}, false, `"intent":"cart"`)
	call("list_intent_patterns", nil, false, `"basket"`)
	testkit.Must(t, os.WriteFile(pack, []byte("intents: ["), 0o600))
	call("refresh_intent_detector", nil, true, "area.yaml:")
	call("detect_intent", arguments{"text": "I want a refund"}, false, `"intent":"billing"`)
	testkit.Must(t, os.WriteFile(pack, []byte(strings.Replace(areaPack, "billing:", "money:", 1)), 0o600))
	call("refresh_intent_detector", nil, false, "area.yaml")
	call("detect_intent", arguments{"text": "I want a refund"}, false, `"intent":"money"`)
}
