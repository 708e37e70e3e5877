// Package e2e tests the built binary against loopback fakes of GitHub and Slack.
package e2e

import (
	"context"
	"flag"
	"runtime"
	"strconv"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/slackfake"
)

func TestMain(m *testing.M) {
	// The tests mostly wait for other processes, so more run at once than there are cores.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0)))
	intaketest.Main(m)
}

type settings = intaketest.Settings

const (
	repo    = "acme/shop"
	channel = "C0SUPPORT"

	bugTitle = "Saving the cart fails and shows the wrong total"
	bugBody  = "Steps to reproduce:\n1. Add an item\n2. Click save\n\nExpected: the cart is saved.\nActual: nothing happens and the total is wrong. This is broken since the last release."
	bugChat  = "The save button on the cart page is broken, it doesn't work for any user since this morning"
	ideaText = "It would be nice if we could add a feature to export reports"
)

// world is a server that writes to both fakes.
type world struct {
	*intaketest.Server
	t        *testing.T
	settings settings
	github   *githubfake.Fake
	slack    *slackfake.Server
}

// newWorld makes the fakes; start runs the server.
func newWorld(t *testing.T) *world {
	w := &world{t: t, github: githubfake.New(t), slack: slackfake.New(t)}
	w.github.SetRepo(githubfake.Repo{Name: repo, Files: map[string]string{"main.go": ""}})
	w.settings = intaketest.Local(t).With(intaketest.GitHub(w.github, repo)).With(intaketest.Slack(w.slack))
	return w
}

// start runs the server with more settings, in place of any that runs already.
func (w *world) start(more settings) *world {
	w.t.Helper()
	if w.Server != nil {
		w.Stop()
	}
	w.settings = w.settings.With(more)
	w.Server = intaketest.Serve(w.t, w.settings)
	return w
}

// hook delivers a GitHub webhook and waits for all that follows from it.
func (w *world) hook(d githubfake.Delivery) githubfake.Delivery {
	w.t.Helper()
	testkit.Must(w.t, d.Post(w.t.Context(), w.Hook("github")))
	w.Settle()
	return d
}

// echoWrites sends Intake the webhooks of its own writes, as GitHub does.
func (w *world) echoWrites() {
	url := w.Hook("github")
	w.github.OnWrite(func(call githubfake.Call) {
		for _, d := range call.Deliveries {
			_ = d.Post(context.Background(), url) // the server may have stopped
		}
	})
}

// say delivers a Slack event over the Events API and waits for all that follows from it.
func (w *world) say(d slackfake.Delivery) slackfake.Delivery {
	w.t.Helper()
	_, err := d.Post(w.t.Context(), w.Hook("slack"))
	testkit.Must(w.t, err)
	w.Settle()
	return d
}
