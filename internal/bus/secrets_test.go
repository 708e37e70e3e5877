package bus_test

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

func TestPublishHidesConfiguredSecrets(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	secret := "plain words & " + "more"
	b.Secrets = []string{secret, "short"}
	testkit.Must(t, b.Publish(t.Context(), wire.Event{
		ID: "a/" + secret, Source: "api", Title: "short of " + secret, Body: "?s=" + url.QueryEscape(secret), Labels: []string{secret},
		Update: &wire.Update{Comment: &wire.Comment{Text: secret}},
	}))
	got := storetest.Events(t, b)[0]
	if all := fmt.Sprint(got, *got.Update.Comment); strings.Contains(all, "plain") || got.Title != "short of [secret]" {
		t.Errorf("stored %s", all)
	}
}

func TestATokenInAnIDOrSourceIsRenamedAndStaysDistinct(t *testing.T) {
	t.Parallel()
	b := open(t, storetest.Config(t))
	one, other := "gh"+"p_"+strings.Repeat("aB3", 12), "gh"+"p_"+strings.Repeat("cD4", 12)
	for _, id := range []string{one, one, other, "https://app:hunter2@db/1", "job?password=hunter2"} {
		testkit.Must(t, b.Publish(t.Context(), wire.Event{ID: id, Source: one, Body: "b"}))
	}
	got := storetest.Stored[wire.Event](t, b, bus.InStream, wire.InSubject("masked-"+wire.Hash(one)))
	if len(got) != 5 || got[0].ID != got[1].ID || got[0].ID == got[2].ID {
		t.Fatalf("stored %v", got)
	}
	for _, event := range got {
		again := event
		b.Tidy(&again)
		if !strings.HasPrefix(event.ID, "masked-") || again.ID != event.ID || again.Source != event.Source {
			t.Errorf("%s from %s, and then %s from %s", event.ID, event.Source, again.ID, again.Source)
		}
	}
}

func TestOrdinaryIDsAreKept(t *testing.T) {
	hex := wire.Hash("x")
	for _, id := range []string{
		"4711", "reset-password:4711", "auth:550e8400-e29b-41d4-a716-446655440000", "token:" + hex, "key-" + hex, "key=" + hex, hex,
		"sessionid=" + hex, "I_kwDOAbCdEf5xYz12", "C024BE91L/1712345678.000200", "https://example.com:8443/a@b", "<a1b2c3@mail.example.com>",
	} {
		event := wire.Event{ID: id, Source: id}
		if bus.Tidy(&event); event.ID != id || event.Source != id {
			t.Errorf("%s became %s", id, event.ID)
		}
	}
}
