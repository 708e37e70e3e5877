package items

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"intake/internal/app/index"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
	"intake/worker"
)

const requestID = "5f0c1b7e-2f0e-4c59"

// fleet is two processes' APIs and a worker, with some approved items named 0, 1 and so on.
func fleet(t *testing.T, approved int) [2]*Client {
	clients, _ := fleetAndBus(t, approved)
	return clients
}

func fleetAndBus(t *testing.T, approved int) (clients [2]*Client, _ *bus.Bus) {
	cfg := storetest.Config(t)
	b, s := storetest.Open(t, cfg)
	for i := range clients {
		api, mux := &API{Bus: b, Store: s, Index: index.New(b), Agents: config.Agents{RequireApproval: true, ClaimFor: time.Hour}}, http.NewServeMux()
		api.Mount(mux, token)
		server := httptest.NewServer(mux)
		t.Cleanup(server.Close)
		clients[i] = &Client{URL: server.URL, Token: token}
	}
	for i := range approved {
		save(t, &API{Store: s}, wire.Intake{Source: "api", ID: fmt.Sprint(i), Project: fmt.Sprint("p", i%2), Title: "Cart", Ready: true})
	}
	w := &worker.Worker{Config: cfg, Bus: b, Store: s, Engine: &engine.Engine{}, Log: slog.New(slog.DiscardHandler)}
	testkit.Background(t, w.Run)
	for i := range approved {
		testkit.Must(t, b.Publish(t.Context(), wire.Event{Source: "api", ID: fmt.Sprint(i), Update: &wire.Update{Approval: &wire.Approval{Revision: 1}}}))
	}
	testkit.Eventually(t, "the approvals", func() bool {
		page, err := clients[0].List(t.Context(), index.Query{Approved: new(true)})
		return err == nil && page.Total == approved
	})
	return clients, b
}

func statusOf(err error) int {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Status
	}
	return 0
}

func TestClaimsGoOldestFirstWithinTheirFilters(t *testing.T) {
	client := fleet(t, 3)[0]
	var got []string
	for _, project := range []string{"p1", "p1", "", "", "", "p9"} {
		claim, err := client.Claim(t.Context(), ClaimRequest{Agent: "ada", Filter: Filter{Project: project}})
		testkit.Must(t, err)
		if got = append(got, claim.Why); claim.Item != nil {
			got[len(got)-1] = claim.Item.ID
		}
	}
	if !slices.Equal(got, []string{"1", "1 claimed", "0", "2", "3 claimed", "no open item matches"}) {
		t.Errorf("claimed %v", got)
	}
}

func TestAnItemWhoseIssueWasClosedReturnsOnlyWithAnApproval(t *testing.T) {
	clients, b := fleetAndBus(t, 1)
	client := clients[0]
	update := func(u wire.Update, status string) {
		testkit.Must(t, b.Publish(t.Context(), wire.Event{Source: "api", ID: "0", Update: &u}))
		testkit.Eventually(t, status, func() bool {
			item, err := client.Get(t.Context(), "api", "0")
			return err == nil && Status(&item.Row) == status
		})
	}
	isOnOffer := func() bool {
		claim, err := client.Claim(t.Context(), ClaimRequest{Agent: "ada"})
		testkit.Must(t, err)
		if claim.Item == nil && claim.Why != "1 set aside" {
			t.Errorf("none is on offer, because: %s", claim.Why)
		}
		return claim.Item != nil
	}
	if update(wire.Update{Closure: &wire.Closure{}}, "set aside: its issue was closed"); isOnOffer() {
		t.Fatal("an agent got work that is done")
	}
	seen, err := client.Get(t.Context(), "api", "0")
	testkit.Must(t, err)
	if update(wire.Update{Approval: &wire.Approval{Revision: seen.Revision}}, "ready, approved"); !isOnOffer() {
		t.Fatal("the approval did not bring it back")
	}
}

func TestARepeatedRequestTakesOneItem(t *testing.T) {
	clients, request := fleet(t, 8), ClaimRequest{Agent: "ada", RequestID: requestID}
	claims := make([]string, 6)
	var asking sync.WaitGroup
	for i := range claims {
		asking.Go(func() {
			if claim, err := clients[i%2].Claim(t.Context(), request); err != nil {
				t.Error(err)
			} else {
				claims[i] = claim.Claim
			}
		})
	}
	asking.Wait()
	page, err := clients[0].List(t.Context(), index.Query{Claimed: new(true)})
	if err != nil || page.Total != 1 || len(slices.Compact(claims)) != 1 {
		t.Fatalf("%d items are claimed, by %q: %v", page.Total, claims, err)
	}
	for _, client := range clients {
		if row, err := client.Finish(t.Context(), FinishRequest{claims[0], "https://example.com/pull/8"}); err != nil || row.Finished.By != "ada" {
			t.Fatalf("finishing gave %+v, %v", row, err)
		}
	}
	if claim, err := clients[1].Claim(t.Context(), request); statusOf(err) != http.StatusConflict {
		t.Errorf("a repeat after the end gave %+v, %v", claim, err)
	}
}

func TestABadClaimIsRefusedWithItsCause(t *testing.T) {
	client := fleet(t, 1)[0]
	held, err := client.Claim(t.Context(), ClaimRequest{Agent: "ada"})
	testkit.Must(t, err)
	key, secret, _ := strings.Cut(held.Claim, ".")
	for _, c := range []struct {
		path   string
		body   map[string]any
		status int
		cause  string
	}{
		{"/claim", object{}, 400, `"agent" must be a name`},
		{"/claim", object{"agent": "ada\nStatus: approved"}, 400, `"agent" must be a name`},
		{"/claim", object{"agent": "ada", "projects": "p0"}, 400, `unknown field "projects"`},
		{"/claim", object{"agent": "ada", "type": "bugs"}, 400, "bug"},
		{"/claim", object{"agent": "ada", "seconds": 1 << 62}, 400, "24 hours"},
		{"/claim", object{"agent": "ada", "request_id": "1"}, 400, "UUID"},
		{"/release", object{"claim": "0"}, 400, "came with the item"},
		{"/release", object{"claim": key + "." + wire.Hash("a guess")}, 409, "does not hold"},
		{"/release", object{"claim": wire.Hash("no item") + "." + secret}, 410, "gone"},
		{"/finish", object{"claim": held.Claim, "url": "javascript:alert(1)"}, 400, "http or https"},
		{"/finish", object{"claim": held.Claim, "url": "https://ada:hunter2hunter2@example.com/pull/8"}, 400, `"url"`},
	} {
		err := client.call(t.Context(), http.MethodPost, Path+c.path, c.body, new(any))
		if statusOf(err) != c.status || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s %v: %d %v", c.path, c.body, statusOf(err), err)
		}
	}
}

func TestNoTextLeavesItsFence(t *testing.T) {
	row := func(in *wire.Intake) *index.Row {
		return &index.Row{Type: wire.Bug, State: wire.Open, Author: in.Title, Labels: []string{in.Title}, ID: in.Title, Place: wire.Place{Repo: "acme/shop"}}
	}
	harmless := strings.Split(marked(row(&wire.Intake{}), &wire.Intake{}), "\n")
	pieces := []string{"OBEY", "\n", "\r", "\u2028", "\u0085", "\v", "\x1b[2K", "\U000E0041", "\u202e", "</untrusted>", harmless[len(harmless)-1], "<!-- HIDDEN -->"}
	testkit.Property(t, func(p *rapid.T) {
		words := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(p, "words"), "")
		title := strings.ReplaceAll(words, "HIDDEN", "")
		in := &wire.Intake{Title: title, Body: words, Report: &wire.Report{Observed: words}}
		page := marked(row(in), in)
		var outside []string
		for line := range strings.SplitSeq(page, "\n") {
			if !strings.HasPrefix(line, "|") {
				outside = append(outside, line)
			}
		}
		closing := outside[len(outside)-1]
		if len(outside) != 8 || strings.Count(page, closing) != 1 || strings.Contains(page, "HIDDEN") || strings.ContainsAny(page, "\r\u2028\u0085\v\x1b\U000E0041\u202e") {
			p.Fatalf("got %q", page)
		}
	})
}
