package main

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"intake/internal/app"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/testkit/tickets"
)

// This line is all that a new connector needs outside its folder.
func init() { connectors = append(connectors, tickets.Kind) }

func TestANewConnectorNeedsOnlyItsLineInTheList(t *testing.T) {
	var labels sync.Map
	hasLabel := func() bool { _, ok := labels.Load("/ABC-12/labels/bug"); return ok }
	api := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		switch r.Method {
		case http.MethodPut:
			labels.Store(r.URL.Path, true)
		case http.MethodDelete:
			labels.Delete(r.URL.Path)
		}
	}))
	defer api.Close()
	file := intaketest.Local(t).With(intaketest.Settings{"tickets": intaketest.Settings{"api_url": api.URL, "write": true}}).File(t)
	contains := func(got string, wants ...string) {
		t.Helper()
		for _, want := range wants {
			if !strings.Contains(got, want) {
				t.Errorf("%q is not in:\n%.2000s", want, got)
			}
		}
	}
	contains(command(t, "doctor", "--config", file), "ok    Tickets: the API answers")

	cfg, err := config.Load(file, connectors.Sources()...)
	testkit.Must(t, err)
	roles, err := app.ParseRoles([]string{"worker", "events", "tickets"}, connectors)
	testkit.Must(t, err)
	service, err := app.New(t.Context(), app.Options{Config: cfg, Kinds: connectors, Roles: roles, Log: slog.New(slog.DiscardHandler)})
	testkit.Must(t, err)
	stop := testkit.Background(t, service.Run)
	hooks, admin := service.Hooks.URL(), service.Admin.URL()
	contains(call(t, admin+"/metrics", ""), `intake_writes_total{connector="tickets",status="made"} 0`)

	call(t, hooks+"/v1/events", `{"id": "1", "title": "From a service"}`)
	call(t, hooks+"/hooks/tickets", `{"key": "ABC-12", "summary": "Checkout crashes when the cart is empty",
		"description": "Steps to reproduce: empty the cart and press Pay. Expected a message, but the app crashes."}`)
	testkit.Eventually(t, "the write", func() bool {
		return strings.Contains(call(t, admin+"/metrics", ""), `intake_writes_total{connector="tickets",status="made"} 1`)
	})
	if !hasLabel() {
		t.Fatal("the ticket has no label")
	}
	contains(call(t, admin+"/console/sources", ""), `["tickets","Tickets"]`)
	testkit.Eventually(t, "the other item", func() bool { return strings.Contains(call(t, admin+"/console/items", ""), "From a service") })
	for source, own := range map[string]bool{"tickets": true, "other": false} {
		feed := call(t, admin+"/console/items?source="+source, "")
		if strings.Contains(feed, "ABC-12") != own || strings.Contains(feed, "From a service") == own {
			t.Errorf("the filter %s gives %s", source, feed)
		}
	}
	stop()

	contains(command(t, "undo", "--config", file, "--since", "1h", "--write"), "ABC-12", "removed label bug")
	if hasLabel() {
		t.Error("undo left the label")
	}
}

// command runs intake in this process, and returns all that it printed.
func command(t *testing.T, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&out)
	if code := run(t.Context(), root); code != 0 {
		t.Fatalf("intake %s exited with %d:\n%s", args[0], code, &out)
	}
	return out.String()
}

// call posts a body, or gets without one.
func call(t *testing.T, url, body string) string {
	t.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	testkit.Must(t, err)
	request.Header.Set("Authorization", "Bearer "+intaketest.Token)
	response, err := http.DefaultClient.Do(request)
	testkit.Must(t, err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode >= http.StatusMultipleChoices {
		t.Fatalf("%s: %s %s %v", url, response.Status, answer, err)
	}
	return string(answer)
}
