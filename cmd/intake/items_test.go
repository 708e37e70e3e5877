package main

import (
	"encoding/json"
	"log/slog"
	"regexp"
	"testing"

	"intake/internal/app"
	"intake/internal/app/index"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

func TestItemsListsWhatWasSentInTheOrderOfArrival(t *testing.T) {
	file := intaketest.Local(t).With(intaketest.Settings{"http": intaketest.Settings{"items_token": "the-items-token"}}).File(t)
	cfg, err := config.Load(file, connectors.Sources()...)
	testkit.Must(t, err)
	service, err := app.New(t.Context(), app.Options{Config: cfg, Kinds: connectors, Log: slog.New(slog.DiscardHandler)})
	testkit.Must(t, err)
	testkit.Background(t, service.Run)
	t.Setenv("INTAKE_URL", service.Hooks.URL())
	send := func(event wire.Event, done index.Query) {
		event.Source = "api"
		testkit.Must(t, service.Bus.Publish(t.Context(), event))
		testkit.Eventually(t, "the item", func() bool {
			page, err := service.Index.List(t.Context(), done)
			return err == nil && page.Total == 1
		})
	}
	send(wire.Event{ID: "acme/shop#12", Project: "acme/shop", Title: "Checkout crashes", Body: "The total is wrong."}, index.Query{Search: "#12"})
	send(wire.Event{ID: "2", Project: "acme/shop-admin", Title: "Export\x1b[2J\tto CSV", Body: "The wrong total, in acme/shop."}, index.Query{Search: "csv"})
	send(wire.Event{ID: "acme/shop#12", State: wire.Closed}, index.Query{State: wire.Closed})

	const header, first, second = `^ARRIVED .* TITLE\n`, `\S+ +api +acme/shop#12 +acme/shop#12 +\w+ +closed +Checkout crashes\n`, `\S+ +api +2 +acme/shop-admin [^\x1b\t]* to CSV\n`
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"list"}, header + second + first + "$"},
		{[]string{"list", "--order", "oldest", "--claimed=false"}, header + first + second + "$"},
		{[]string{"list", "--project", "acme/shop"}, header + first + "$"},
		{[]string{"search", `"wrong total"`}, header + second + "$"},
		{[]string{"get", "api", "acme/shop#12"}, `(?s)^Type: bug\nStatus: closed\n.*\n\| Title: Checkout crashes\n.*\n\| The total is wrong.\n`},
	} {
		if got := command(t, append([]string{"items", "--config", file}, c.args...)...); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%v prints:\n%s", c.args, got)
		}
	}
	var page index.Page
	testkit.Must(t, json.Unmarshal([]byte(command(t, "items", "list", "--config", file, "--json", "--limit", "1")), &page))
	if len(page.Rows) != 1 || page.Total != 2 || page.Next == "" {
		t.Errorf("got %+v", page)
	}
}
