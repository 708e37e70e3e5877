package worker

import (
	"slices"
	"testing"

	"intake/internal/bus"
	"intake/internal/engine/duplicate"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/wire"
)

// join starts another worker on the rig's server, as a member of a fleet.
func (r *rig) join() *rig {
	cfg := *r.Config
	cfg.NATS.URL = r.Bus.URL()
	w := &Worker{Config: &cfg, Engine: r.Engine, Log: r.Log, Clock: r.Clock}
	var err error
	w.Bus, err = bus.Join(cfg.NATS, r.Log)
	testkit.Must(r.t, err)
	r.t.Cleanup(w.Bus.Close)
	w.Store, err = store.Join(r.t.Context(), w.Bus, r.Log)
	testkit.Must(r.t, err)
	stop, err := w.indexRecent(r.t.Context())
	testkit.Must(r.t, err)
	r.t.Cleanup(stop)
	r.sequence += 1000
	return &rig{Worker: w, t: r.t, now: r.now, sequence: r.sequence}
}

func TestWorkersKnowEachOthersItems(t *testing.T) {
	// The server's own worker sends no briefs, like one of an earlier release.
	earlier := newRig(t, "")
	writer, reader := earlier.join(), earlier.join()
	knows := func(id string) bool {
		found := reader.earlier.index.Similar(duplicate.Entry{ID: "new", Source: "api", Private: true, Title: "Saving fails", Body: bugText}, 3)
		return slices.ContainsFunc(found, func(d wire.Duplicate) bool { return d.ID == id && d.Likely && d.Title == "Saving fails" })
	}
	for id, r := range map[string]*rig{"briefed": writer, "decoded": earlier} {
		r.send(wire.Event{ID: id, Source: "api", Title: "Saving fails", Body: bugText})
		testkit.Eventually(t, "the "+id+" item to be indexed", func() bool { return knows(id) })
		r.send(wire.Event{ID: id, Source: "api", State: wire.Deleted})
		testkit.Eventually(t, "the "+id+" item to be forgotten", func() bool { return !knows(id) })
	}
}
