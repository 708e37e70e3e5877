package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const title = "Saving the cart fails"

var texts = []string{
	"The save button on the cart page is broken, it doesn't work for any user since this morning",
	"It would be nice if we could add a feature to export reports as spreadsheets",
	"The search page is very slow, it takes 9 seconds to load and should take under 1 second",
}

// item is something that a sender has had accepted.
type item struct {
	id, source string
	// place is an issue or a Slack thread.
	place wire.Place
	// body is the latest text, and at about when it was written.
	body string
	at   time.Time
}

// delivery tries once to hand something to the process at a URL.
type delivery func(ctx context.Context, url string) error

func (r *rig) openIssue(repo, body string) (*item, delivery) {
	d := r.github.Open(repo, "reporter", title, body)
	return &item{d.ID, "github", wire.Place{Connector: "github", Repo: repo, Number: d.Number}, body, time.Now()}, toGitHub(d.Post)
}

func (r *rig) say(channel, body string) (*item, delivery) {
	d := r.slack.Say(channel, "U1", body)
	return &item{d.ID(), "slack", wire.Place{Connector: "slack", Channel: channel, Thread: d.TS}, body, time.Now()}, toSlack(d.Post)
}

func event(id, body string) (*item, delivery) {
	it := &item{id: id, source: "api", body: body, at: time.Now()}
	return it, toEvents(wire.Event{ID: id, Title: title, Body: body, UpdatedAt: it.at})
}

func (r *rig) edit(it *item, body string) delivery {
	it.body, it.at = body, time.Now()
	switch it.source {
	case "github":
		return toGitHub(r.github.Edit(it.place.Repo, it.place.Number, "reporter", title, body).Post)
	case "slack":
		return toSlack(r.slack.Edit(it.place.Channel, it.place.Thread, body).Post)
	}
	_, d := event(it.id, body)
	return d
}

func toGitHub(post delivery) delivery {
	return func(ctx context.Context, url string) error { return post(ctx, url+"/hooks/github") }
}

func toSlack(post func(context.Context, string) ([]byte, error)) delivery {
	return func(ctx context.Context, url string) error {
		_, err := post(ctx, url+"/hooks/slack")
		return err
	}
}

func toEvents(events ...wire.Event) delivery {
	body, _ := json.Marshal(events)
	return toPath("/v1/events", body)
}

// refusal is an answer other than 2xx.
type refusal int

const errUnavailable = refusal(http.StatusServiceUnavailable)

func (r refusal) Error() string { return http.StatusText(int(r)) }

func toPath(path string, body []byte) delivery {
	return func(ctx context.Context, url string) error {
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, url+path, bytes.NewReader(body))
		if err != nil {
			return err
		}
		request.Header.Set("Authorization", "Bearer "+intaketest.Token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if response.StatusCode >= http.StatusMultipleChoices {
			return refusal(response.StatusCode)
		}
		return nil
	}
}

// deliver sends to the processes in turn, like a load balancer, until one accepts.
func (r *rig) deliver(d delivery) {
	ctx, cancel := context.WithTimeout(r.t.Context(), 3*time.Minute)
	defer cancel()
	var err error
	for turn := int(r.accepted.Load()); ; turn++ {
		if fronts := r.fronts(); len(fronts) > 0 {
			if err = d(ctx, fronts[turn%len(fronts)].HTTP); err == nil {
				r.accepted.Add(1)
				return
			}
		}
		if !bus.Sleep(ctx, 100*time.Millisecond) {
			r.t.Errorf("no process accepts a delivery: %v", err)
			return
		}
	}
}

// send delivers a new item and expects it from now on.
func (r *rig) send(it *item, d delivery) *item {
	r.deliver(d)
	return r.expect(it)
}

func (r *rig) expect(it *item) *item {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.items = append(r.items, it)
	return it
}

// traffic sends new items, edits and senders' late repeats until stop is called.
func (r *rig) traffic() (stop func()) {
	random := source(r.t, "traffic")
	return testkit.Background(r.t, func(ctx context.Context) error {
		var own []*item
		var sent []delivery
		for n := 0; bus.Sleep(ctx, time.Duration(random.IntN(200))*time.Millisecond); n++ {
			body := fmt.Sprintf("%s (report %d)", pick(random, texts), n)
			var d delivery
			switch kind := random.IntN(10); {
			case n > 3 && kind == 0:
				d = pick(random, sent)
			case n > 3 && kind <= 2:
				it := pick(random, own)
				// GitHub dates to the second, and of two texts with one date the later arrival counts.
				time.Sleep(time.Until(it.at.Truncate(time.Second).Add(time.Second)))
				d = r.edit(it, body)
				it.at = time.Now()
			default:
				var it *item
				it, d = r.newItem(random, n, body)
				own = append(own, r.expect(it))
			}
			r.deliver(d)
			sent = append(sent, d)
		}
		return nil
	})
}

func (r *rig) newItem(random *rand.Rand, n int, body string) (*item, delivery) {
	switch n % 3 {
	case 0:
		return r.openIssue(pick(random, repos), body)
	case 1:
		return r.say(pick(random, channels), body)
	}
	return event(fmt.Sprint("ticket-", n), body)
}

// progress waits until a few more deliveries have been accepted.
func (r *rig) progress() {
	r.t.Helper()
	goal := r.accepted.Load() + 3 + r.random.Int64N(5)
	testkit.Eventually(r.t, "deliveries to be accepted", func() bool { return r.accepted.Load() >= goal })
}

// writes waits until Intake has written to both fakes again.
func (r *rig) writes() {
	r.t.Helper()
	github, slack := len(r.github.Writes()), len(r.slack.Writes())
	testkit.Eventually(r.t, "writes to go on", func() bool { return len(r.github.Writes()) > github && len(r.slack.Writes()) > slack })
}

// burst sends many Events in one request.
func (r *rig) burst(round, size int) {
	var events []wire.Event
	for i := range size {
		it := r.expect(&item{id: fmt.Sprintf("burst-%d-%d", round, i), body: pick(r.random, texts)})
		events = append(events, wire.Event{ID: it.id, Title: title, Body: it.body, UpdatedAt: time.Now()})
	}
	r.deliver(toEvents(events...))
}
