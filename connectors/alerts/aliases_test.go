package alerts

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"testing"

	"intake/internal/connector"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

const releasedHook = "logs?project=acme/shop"

// releasedError is the item that the first release made of Log. Never rewrite these.
// Same is the error in other particulars; Others are errors that the release merged with it.
type releasedError struct {
	Log, ID, Title, Body, Same string
	Others                     []string
}

func storeReleasedErrors(t *testing.T, s *store.Store) (all []releasedError) {
	data, err := os.ReadFile("testdata/released-errors.jsonl")
	testkit.Must(t, err)
	for line := range bytes.Lines(data) {
		var e releasedError
		testkit.Must(t, json.Unmarshal(line, &e))
		batch, err := s.Prepare(&store.Change{Item: &store.Item{
			Subject: store.ItemSubject(connectorName, e.ID),
			Intake:  wire.Intake{ID: e.ID, Source: connectorName, Project: "acme/shop", State: wire.Open, Title: e.Title, Body: e.Body},
		}})
		testkit.Must(t, errors.Join(err, s.Commit(t.Context(), batch)))
		all = append(all, e)
	}
	return all
}

func TestReleasedErrorsKeepTheirItems(t *testing.T) {
	r := newRig(t, nil)
	for _, e := range storeReleasedErrors(t, r.store) {
		// The other particulars come first, so nothing can be learned from the stored ones.
		if e.Same != "" {
			if id := r.one(releasedHook, e.Same).ID; id != e.ID {
				t.Errorf("%s went to %s, not %s", e.Same, id, e.ID)
			}
		}
		if id := r.one(releasedHook, e.Log).ID; id != e.ID {
			t.Errorf("%s went to %s, not %s", e.Log, id, e.ID)
		}
		taken := map[string]bool{e.ID: true}
		for _, other := range e.Others {
			id := r.one(releasedHook, other).ID
			if taken[id] {
				t.Errorf("%s is still merged with %s", other, e.Log)
			}
			taken[id] = true
		}
	}
}

// The release stored these lines with their credentials, and as three errors. Today they are one.
func TestErrorsStoredWithACredentialKeepTheirItems(t *testing.T) {
	r, lines := newRig(t, nil), map[string]string{}
	for _, zone := range []string{"CET", "CEST", "PST"} {
		id, title := "log:"+wire.Hash(zone)[:16], "mysql --password swordfish"+zone+" -h db failed at 10:00 "+zone
		lines[id] = "ERROR " + title
		batch, err := r.store.Prepare(&store.Change{Item: &store.Item{
			Subject: store.ItemSubject(connectorName, id),
			Intake:  wire.Intake{ID: id, Source: connectorName, Project: "acme/shop", State: wire.Open, Title: title, Body: lines[id]},
		}})
		testkit.Must(t, errors.Join(err, r.store.Commit(t.Context(), batch)))
	}
	for want, line := range lines {
		if id := r.one(releasedHook, line).ID; id != want {
			t.Errorf("%s went to %s, not %s", line, id, want)
		}
	}
}

// unreadableItems is a store that fails in the middle of the first reading.
type unreadableItems struct {
	connector.State
	readings int
}

func (s *unreadableItems) EachItem(ctx context.Context, source string, visit func(*store.Item)) error {
	if s.readings++; s.readings == 1 {
		return wire.Later(context.DeadlineExceeded, 0)
	}
	return s.State.EachItem(ctx, source, visit)
}

func TestLogsWaitForTheAliasesWhichAFleetMakesOnce(t *testing.T) {
	r := newRig(t, nil)
	e, state := storeReleasedErrors(t, r.store)[1], &unreadableItems{State: r.store}
	start := func() {
		deps := connector.Online(r.bus, r.store, slog.New(slog.DiscardHandler))
		deps.Token, deps.State = token, state
		c, err := New(*defaultConfig(), deps)
		testkit.Must(t, err)
		r.mux = http.NewServeMux()
		c.Mount(r.mux)
	}
	start()
	if answer := r.post(releasedHook, e.Log); answer.Code != http.StatusServiceUnavailable || len(r.fresh()) > 0 {
		t.Errorf("without the store, answered %d", answer.Code)
	}
	for range 2 {
		if id := r.one(releasedHook, e.Log).ID; id != e.ID {
			t.Errorf("went to %s, not %s", id, e.ID)
		}
		start()
	}
	if state.readings != 2 {
		t.Errorf("the items were read %d times", state.readings)
	}
	var kept aliases
	if err := r.store.PutOnce(t.Context(), aliasesName, aliases{}, &kept); err != nil || len(kept) == 0 {
		t.Errorf("a later table replaced the first: %v", err)
	}
}
