package e2e

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

var writeStore = flag.String("write-store", "", "add a store and a model file written by this code to testdata/stores, under this `name`")

// What a kept store was sent. Every kept store depends on these staying as they are.
var (
	keptHandled = wire.Event{ID: "handled", Title: "The export fails", Body: "It stops at row 12.", UpdatedAt: time.Unix(1_700_000_000, 0)}
	keptWaiting = wire.Event{ID: "waiting", Title: "The import fails", Body: "It stops at row 13."}
)

const (
	keptTitle, keptBody = "The total is wrong", "After I save the cart, it shows the price of the item that I removed."
	keptMalformed       = `{"id": "cut off`
)

// storeWorld keeps everything for a century, so that a kept store does not empty with age.
func storeWorld(t *testing.T) (w *world, dir string) {
	w, dir = newWorld(t), t.TempDir()
	w.settings = w.settings.With(settings{
		"nats": settings{"dir": dir}, "github": settings{"comment": "always"},
		"retention": settings{"routed": "36500d", "writes": "36500d"},
	})
	return w, dir
}

func TestEarlierStoresOpenWhole(t *testing.T) {
	if *writeStore != "" {
		keepStore(t, filepath.Join("testdata", "stores", *writeStore+".zip"))
	}
	kept, _ := filepath.Glob("testdata/stores/*.zip")
	if len(kept) == 0 {
		t.Fatal("no store is kept")
	}
	for _, path := range kept {
		t.Run(filepath.Base(path), func(t *testing.T) { checkStore(t, path) })
	}
}

// keepStore leaves items, a record, a correction, a dead letter, a waiting Action, and a waiting Event in each lane.
func keepStore(t *testing.T, path string) {
	w, dir := storeWorld(t)
	w.start(nil).Send(keptHandled)
	_, err := w.Bus.JetStream().Publish(t.Context(), wire.InSubject("api"), []byte(keptMalformed))
	testkit.Must(t, err)
	corrected := w.hook(w.github.Open(repo, "reporter", keptTitle, keptBody))
	w.hook(w.github.Label(repo, corrected.Number, githubfake.Maintainer, "compliance"))
	w.github.Inject(githubfake.Fault{Writes: true, Status: 503})
	testkit.Must(t, w.github.Open(repo, "reporter", keptTitle, keptBody).Post(t.Context(), w.Hook("github")))
	w.Await("will try again")
	w.Stop()
	front := intaketest.Serve(t, w.settings, "--roles", "events")
	front.Send(keptWaiting)
	fromPerson := keptWaiting
	fromPerson.ID, fromPerson.Source = keptWaiting.ID+"-person", "github"
	testkit.Must(t, front.Bus.Publish(t.Context(), fromPerson))
	front.Stop()
	packStore(t, dir, path)
}

func packStore(t *testing.T, dir, path string) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	testkit.Must(t, err)
	archive := zip.NewWriter(file)
	testkit.Must(t, errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), file.Close()))
}

func unpackStore(t *testing.T, path, dir string) {
	archive, err := zip.OpenReader(path)
	testkit.Must(t, err)
	testkit.Must(t, errors.Join(os.CopyFS(dir, archive), archive.Close()))
}

// openStore unpacks a kept store, and files its two issues. An Action waits for the second.
func openStore(t *testing.T, path string) (w *world, unwritten githubfake.Delivery) {
	w, dir := storeWorld(t)
	unpackStore(t, path, dir)
	w.github.Open(repo, "reporter", keptTitle, keptBody)
	return w, w.github.Open(repo, "reporter", keptTitle, keptBody)
}

func checkStore(t *testing.T, path string) {
	w, unwritten := openStore(t, path)
	front := intaketest.Serve(t, w.settings, "--roles", "events")
	stored := storedEventIDs(t, front.Bus)
	front.Stop()

	w.start(nil).Latest(keptWaiting.ID, nil)
	testkit.Eventually(t, "only the worker's five lanes to be left", func() bool {
		return slices.Equal(workerConsumers(t, w.Bus), []string{"intake-sys-worker-incidents", "intake-sys-worker-others", "intake-sys-worker-people", "intake-sys-worker-timers", "intake-sys-worker-urgent"})
	})
	w.Settle()
	revisions := map[string]int{}
	for _, in := range w.Routed() {
		revisions[in.ID]++
	}
	for _, id := range stored {
		if strings.HasPrefix(id, keptWaiting.ID) && revisions[id] != 1 {
			t.Errorf("the Event %q that waited gave %d revisions", id, revisions[id])
		}
	}
	if writes := w.github.Writes(); len(writes) != 2 || len(w.github.Issue(repo, unwritten.Number).Comments) != 1 {
		t.Errorf("the Action that waited gave %v", writes)
	}

	routed := len(w.Routed())
	w.Send(keptHandled)
	if w.Settle(); len(w.Routed()) != routed || w.Latest(keptHandled.ID, nil).Body != keptHandled.Body {
		t.Errorf("after a repeat, the stream holds %+v", w.Routed())
	}

	s, err := store.Join(t.Context(), w.Bus, slog.New(slog.DiscardHandler))
	testkit.Must(t, err)
	examples, err := s.Examples(t.Context())
	if err != nil || len(examples) != 1 || examples[0].Label != wire.Compliance || examples[0].Body != keptBody {
		t.Fatalf("corrections: %+v, %v", examples, err)
	}
	item, err := s.Item(t.Context(), "github", examples[0].ID)
	if err != nil || item == nil || item.Triage.Type != wire.Compliance || item.Origin.Place != (wire.Place{Connector: "github", Repo: repo, Number: 1}) {
		t.Errorf("the corrected item: %+v, %v", item, err)
	}
	records, err := s.Records(t.Context(), "github", examples[0].ID)
	if err != nil || len(records) != 1 || records[0].Status != store.Made || records[0].Written.Message == "" {
		t.Errorf("its records: %+v, %v", records, err)
	}
	if dead := intaketest.Output(t, "", "dead", "show", "--all", "--config", w.ClientConfig()); strings.Count(dead, "Reason: malformed JSON") != 1 || !strings.Contains(dead, keptMalformed) {
		t.Errorf("dead letters: %s", dead)
	}
}

func storedEventIDs(t *testing.T, b *bus.Bus) (ids []string) {
	testkit.Must(t, b.Scan(t.Context(), bus.InStream, ">", 1, func(m *bus.RawMessage) bool {
		if event, err := wire.DecodeEvent(m.Data); err == nil {
			ids = append(ids, event.ID)
		}
		return true
	}))
	if !slices.Contains(ids, keptWaiting.ID) {
		t.Fatalf("the store holds only %q", ids)
	}
	return ids
}

func workerConsumers(t *testing.T, b *bus.Bus) (names []string) {
	for _, stream := range []string{bus.InStream, bus.OutStream} {
		consumers, err := b.Consumers(t.Context(), stream)
		testkit.Must(t, err)
		for _, c := range consumers {
			if c.Stage == bus.WorkerStage {
				names = append(names, c.Name)
			}
		}
	}
	slices.Sort(names)
	return names
}

func TestEarlierModelFilesStillClassify(t *testing.T) {
	if *writeStore != "" {
		path := filepath.Join(testkit.Root(), "e2e", "testdata", "stores", *writeStore+".model")
		if _, err := os.Stat(path); err == nil {
			t.Fatalf("%s is kept already", path)
		}
		// Swapped labels tell this model's answers from the built-in one's.
		rows := "label,text\n"
		for n := range 20 {
			rows += fmt.Sprintf("idea,The export fails at row %d\nbug,Please add a dark mode to page %d\n", n, n)
		}
		intaketest.Output(t, "", "train", "--fresh", "--data", intaketest.File(t, "rows.csv", rows), "--out", path)
	}
	kept, _ := filepath.Glob(filepath.Join(testkit.Root(), "e2e", "testdata", "stores", "*.model"))
	if len(kept) == 0 {
		t.Fatal("no model file is kept")
	}
	for _, path := range kept {
		var in wire.Intake
		answer := intaketest.Output(t, "The export fails at row 99", "classify", "--model", path, "--format", "json")
		if err := json.Unmarshal([]byte(answer), &in); err != nil || in.Type != wire.Idea {
			t.Errorf("%s gives %q: %v", filepath.Base(path), in.Type, err)
		}
	}
}
