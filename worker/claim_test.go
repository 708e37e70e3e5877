package worker

import (
	"strings"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/wire"
)

// ask sends an agent's request about the issue "1", and expects a refusal that holds some words, or none.
func (r *rig) ask(agent string, step wire.ClaimStep, refusal string) {
	r.t.Helper()
	claim := &wire.Claim{Step: step, Request: wire.Hash(r.now.String()), Holder: agent, Agent: agent, For: time.Minute, URL: "https://example.com/pull/8"}
	r.send(wire.Event{ID: "1", Source: "github", Update: &wire.Update{Claim: claim}})
	item, err := r.Store.Item(r.t.Context(), "github", "1")
	testkit.Must(r.t, err)
	if got := item.Claims.AnswerTo(claim.Request).Refusal; !strings.Contains(got, refusal) || refusal == "" && got != "" {
		r.t.Fatalf("%s by %s: the refusal is %q, want %q", step, agent, got, refusal)
	}
}

func (r *rig) wakeAfter(wait time.Duration) {
	r.now = r.now.Add(wait)
	r.send(wire.Event{ID: "1", Source: "github", Update: &wire.Update{Wake: true}})
}

func TestAClaimHasOneHolderAndWritesNothing(t *testing.T) {
	s, r := story{"1"}, newCommandRig(t)
	r.send(s.opened(10, readyBug))
	r.ask("ada", wire.Take, "no triager has approved")
	r.send(s.approved(20, readyBug))
	actions := len(r.actions())

	r.ask("ada", wire.Take, "")
	r.ask("bob", wire.Take, "claimed by ada")
	for _, step := range []wire.ClaimStep{wire.Renew, wire.Release, wire.Finish} {
		r.ask("bob", step, "does not hold")
	}
	r.ask("ada", wire.Release, "")
	r.ask("bob", wire.Take, "")
	r.wakeAfter(40 * time.Second)
	r.ask("bob", wire.Renew, "")
	r.wakeAfter(40 * time.Second)
	r.ask("ada", wire.Take, "claimed by bob")
	r.wakeAfter(40 * time.Second)
	r.ask("bob", wire.Finish, "does not hold")
	r.ask("ada", wire.Take, "")
	r.ask("ada", wire.Finish, "")
	r.ask("bob", wire.Take, "has finished")

	r.expect("[  ada  bob  ada ]", func(in wire.Intake) any { return in.ClaimedBy })
	if done := r.last().Finished; done == nil || done.By != "ada" || len(r.actions()) != actions {
		t.Fatalf("finished is %+v, with %d new Actions", done, len(r.actions())-actions)
	}
}

func TestAnOutsidersEditStopsTheRenewalOfAClaim(t *testing.T) {
	s, r := story{"1"}, newCommandRig(t)
	r.send(s.approved(20, readyBug))
	r.ask("ada", wire.Take, "")
	r.send(s.edited(30, readyBug, steered, wire.Outsider))
	r.ask("ada", wire.Renew, "no triager has approved")
	r.ask("bob", wire.Take, "claimed by ada")
	r.ask("ada", wire.Finish, "")

	r.send(s.polled(40, readyBug))
	r.ask("bob", wire.Take, "has finished")
	r.send(s.approved(r.now.Unix()+1, readyBug))
	r.ask("bob", wire.Take, "")
}

func TestApprovalCanBeWaivedAndReadinessCannot(t *testing.T) {
	s, r := story{"1"}, newRig(t, "agents: {require_approval: false}")
	r.send(s.opened(10, "It crashes. It is broken since yesterday."))
	r.ask("ada", wire.Take, "not ready")
	r.send(s.polled(20, readyBug))
	r.ask("ada", wire.Take, "")
}

func TestAnIssueThatIsIgnoredLaterIsNotOnOffer(t *testing.T) {
	s, r := story{"1"}, newCommandRig(t)
	r.Config.Ignore.Labels = []string{"wontfix"}
	r.send(s.approved(20, readyBug))
	r.ask("ada", wire.Take, "")
	revisions := len(r.all())
	r.send(s.polled(40, readyBug, "wontfix"), s.polled(30, readyBug))
	r.ask("ada", wire.Renew, "ignores")
	if len(r.all()) != revisions {
		t.Errorf("it has %d new revisions", len(r.all())-revisions)
	}
	r.ask("ada", wire.Release, "")
	r.ask("bob", wire.Take, "ignores")
	r.send(s.polled(50, readyBug))
	r.ask("bob", wire.Take, "")
}

func TestAnItemThatIsIgnoredLaterLeavesTheInbox(t *testing.T) {
	r := newReviewRig(t)
	r.Config.Ignore.Labels = []string{"wontfix"}
	before := r.reviewedItem().Needs()
	r.send(wire.Event{Source: "github", ID: "1", Title: "Cart", Labels: []string{"wontfix"}, State: wire.Closed, Origin: issue})
	if after := r.reviewedItem().Needs(); len(before) == 0 || len(after) > 0 {
		t.Errorf("it needed %v, and now needs %v", before, after)
	}
}
