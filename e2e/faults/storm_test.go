package faults

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"intake/internal/store"
	"intake/internal/testkit"
)

func TestAStormOfTwentyErrorsIsTwentyItems(t *testing.T) {
	const perRequest, oncall = 500, "C0ONCALL"
	lines := int64(100_000)
	if testkit.Race {
		lines /= 5
	}
	parts := strings.Fields("cart search billing login export upload invoice coupon refund stock " +
		"review profile session address catalog shipping payment wishlist banner receipt")
	r := newSoloRig(t).with(settings{
		"nats":   settings{"sync": "always"},
		"routes": []settings{{"name": "oncall", "match": settings{"source": "alerts"}, "slack": oncall}},
	})
	r.start("all")

	// The storm does not end before the issue is labelled, so an issue that waited for its end would fail the test.
	var sent atomic.Int64
	random := source(t, "storm")
	stop := testkit.Background(t, func(ctx context.Context) error {
		for ctx.Err() == nil {
			var batch []byte
			for range perRequest {
				batch = fmt.Appendf(batch, `{"level":"error","service":"shop","msg":"the %s service failed for request %d"}`+"\n",
					pick(random, parts), random.IntN(1e6))
			}
			r.deliver(toPath("/hooks/logs", batch))
			sent.Add(perRequest)
		}
		return nil
	})
	testkit.Eventually(t, "the storm to build", func() bool { return sent.Load() >= lines/4 })
	issue := r.send(r.openIssue(repos[0], texts[0]))
	r.await(issue)
	t.Logf("the issue was labelled %v after it was filed", r.github.Writes()[0].At.Sub(issue.at).Round(time.Millisecond))
	for quarter := range int64(rounds(4)) {
		testkit.Eventually(t, "the rest of the storm", func() bool { return sent.Load() >= (quarter+1)*lines/4 })
	}
	stop()
	r.verify()

	history, err := r.history()
	testkit.Must(t, err)
	delete(history, issue.id)
	s, err := store.Join(t.Context(), r.bus(), slog.New(slog.DiscardHandler))
	testkit.Must(t, err)
	counted := 0
	for id, revisions := range history {
		item, err := s.Item(t.Context(), "alerts", id)
		testkit.Must(t, err)
		counted += item.Intake.Count
		for i, in := range revisions[1:] {
			if gap := in.Revision - revisions[i].Revision; gap < 59_000 {
				t.Errorf("%s has two revisions within %d ms", id, gap)
			}
		}
	}
	if posts := r.slack.Posts(oncall); len(history) != len(parts) || len(posts) != len(parts) || counted != int(sent.Load()) {
		t.Errorf("%d lines gave %d items that count %d, and %d posts", sent.Load(), len(history), counted, len(posts))
	}
}
