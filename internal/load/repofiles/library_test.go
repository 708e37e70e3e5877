package repofiles

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/storetest"
	"intake/internal/wire"
)

// fleet is Libraries on one store, and a host that counts their downloads.
type fleet struct {
	t         *testing.T
	bus       *bus.Bus
	store     *store.Store
	clock     *clockwork.FakeClock
	packed    []byte
	downloads atomic.Int32
	// serve, if set, answers in place of packed.
	serve func(context.Context) (*Archive, error)
}

func newFleet(t *testing.T) *fleet {
	f := &fleet{t: t, clock: clockwork.NewFakeClockAt(time.Now()), packed: pack(t, regular("top/cart/total.go", cartCode))}
	f.bus, f.store = storetest.New(t)
	f.store.Clock = f.clock
	return f
}

func (f *fleet) worker() *Library {
	l := NewLibrary(f.store, slog.New(slog.DiscardHandler))
	f.t.Cleanup(l.Close)
	return l
}

func (f *fleet) open(ctx context.Context, _, _ string) (*Archive, error) {
	if f.downloads.Add(1); f.serve != nil {
		return f.serve(ctx)
	}
	return archiveOf(f.packed), nil
}

// expect asks for a repository after a time, lets the refresh end, and compares what the Library then has.
func (f *fleet) expect(l *Library, after time.Duration, repo, head, want string) {
	f.t.Helper()
	f.clock.Advance(after)
	l.Get(f.t.Context(), repo, head, f.open)
	l.working.Wait()
	index, coming := l.Get(f.t.Context(), repo, head, f.open)
	got := string(l.shelves[repo].state)
	if index != nil {
		got = index.Commit
	}
	if coming {
		got += ", coming"
	}
	if got = fmt.Sprintf("%s, %d downloads", got, f.downloads.Load()); got != want {
		f.t.Fatalf("got %q, want %q", got, want)
	}
}

// hang answers with the start of an archive, and then nothing.
func (f *fleet) hang(ctx context.Context) (*Archive, error) {
	rest, end := io.Pipe()
	context.AfterFunc(ctx, func() { end.CloseWithError(ctx.Err()) })
	return &Archive{ReadCloser: io.NopCloser(io.MultiReader(bytes.NewReader(f.packed[:20]), rest))}, nil
}

func (f *fleet) awaitDownloads(n int32) {
	for f.downloads.Load() < n {
		time.Sleep(time.Millisecond)
	}
}

func TestTheFleetDownloadsOncePerCommitAndAtMostHourly(t *testing.T) {
	f := newFleet(t)
	a, b := f.worker(), f.worker()
	a.Get(t.Context(), "acme/shop", "one", f.open)
	f.expect(b, 0, "acme/shop", "one", "one, 1 downloads")
	f.expect(a, 0, "acme/shop", "one", "one, 1 downloads")
	f.expect(a, 59*time.Minute, "acme/shop", "two", "one, 1 downloads")
	f.expect(f.worker(), 0, "acme/shop", "two", "one, 1 downloads")
	f.expect(a, 2*time.Minute, "acme/shop", "two", "two, 2 downloads")
	f.expect(b, 0, "acme/shop", "two", "two, 2 downloads")
	f.expect(f.worker(), 48*time.Hour, "acme/shop", "two", "two, 2 downloads")
}

func TestWhatFollowsAFailedDownload(t *testing.T) {
	f := newFleet(t)
	l := f.worker()
	answer := func(archive *Archive, err error) {
		f.serve = func(context.Context) (*Archive, error) { return archive, err }
	}
	answer(nil, errors.New("down"))
	f.expect(l, 0, "acme/shop", "one", "failed, coming, 1 downloads")
	f.expect(l, time.Minute, "acme/shop", "one", "failed, coming, 1 downloads")
	answer(archiveOf(f.packed[:40]), nil)
	f.expect(l, retryAfter, "acme/shop", "one", "failed, coming, 2 downloads")
	f.expect(l, retryAfter, "acme/shop", "one", "failed, coming, 2 downloads")
	answer(nil, wire.Permanent(errors.New("forbidden")))
	f.expect(l, time.Hour, "acme/shop", "one", "failed, 3 downloads")
	answer(&Archive{ReadCloser: io.NopCloser(nil), Size: 1 << 30}, nil)
	f.expect(l, time.Hour, "acme/shop", "one", "too_large, 4 downloads")
	f.expect(f.worker(), time.Hour, "acme/shop", "one", "too_large, 4 downloads")
	f.serve = nil
	f.expect(l, 0, "acme/shop", "two", "two, 5 downloads")
}

func TestAnInterruptedDownloadIsRepeatedAtOnceOnlyOnce(t *testing.T) {
	f := newFleet(t)
	f.serve = f.hang
	for n := range int32(2) {
		l := f.worker()
		l.Get(t.Context(), "acme/shop", "one", f.open)
		f.awaitDownloads(n + 1)
		l.Close()
	}
	f.serve = nil
	l := f.worker()
	f.expect(l, 0, "acme/shop", "one", "fetching, coming, 2 downloads")
	f.expect(l, time.Hour, "acme/shop", "one", "one, 3 downloads")
}

func TestADamagedCopyIsMadeAgain(t *testing.T) {
	f := newFleet(t)
	f.expect(f.worker(), 0, "acme/shop", "one", "one, 1 downloads")
	testkit.Must(t, f.store.PutCode(t.Context(), "acme/shop", "one", []byte(indexHeader+"damage"), 1))
	l := f.worker()
	f.expect(l, 0, "acme/shop", "one", "failed, coming, 1 downloads")
	f.expect(l, time.Hour, "acme/shop", "one", "one, 2 downloads")
}

func TestHangingDownloadsDelayNoOther(t *testing.T) {
	f := newFleet(t)
	l := f.worker()
	for n := range 3 * buildsAtOnce {
		if index, coming := l.Get(t.Context(), fmt.Sprint("hanging/", n), "one", func(ctx context.Context, _, _ string) (*Archive, error) { return f.hang(ctx) }); index != nil || !coming {
			t.Fatalf("got %v, and coming is %v", index, coming)
		}
	}
	for deadline := time.Now().Add(silenceTimeout / 2); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		if index, _ := l.Get(t.Context(), "acme/shop", "one", f.open); index != nil {
			return
		}
	}
	t.Error("the healthy repository has no index")
}

func TestMemoryGoesToTheRepositoriesInUse(t *testing.T) {
	f := newFleet(t)
	l := f.worker()
	f.expect(l, 0, "acme/a", "one", "one, 1 downloads")
	l.memory = l.Statuses()[0].Memory * 3 / 2
	f.expect(l, time.Minute, "acme/b", "one", "no_memory, 2 downloads")
	f.expect(l, time.Minute, "acme/a", "one", "one, 2 downloads")
	f.expect(l, yieldAfter, "acme/b", "one", "one, 2 downloads")
	f.expect(l, 0, "acme/a", "one", "no_memory, 2 downloads")
}

func TestAnUnusedCopyIsDeleted(t *testing.T) {
	f := newFleet(t)
	l := f.worker()
	f.expect(l, 0, "acme/gone", "one", "one, 1 downloads")
	f.expect(l, 40*24*time.Hour, "acme/shop", "one", "one, 2 downloads")
	testkit.Must(t, f.store.KeepCodeIndexes(t.Context(), l.forgetUnused()))
	all, err := f.store.CodeIndexes(t.Context())
	testkit.Must(t, err)
	if _, err := f.store.Code(t.Context(), "acme/gone"); len(all) != 1 || len(l.Statuses()) != 1 || !strings.Contains(fmt.Sprint(err), "not found") {
		t.Errorf("stored %v, in memory %v; reading the copy: %v", all, l.Statuses(), err)
	}
}

func TestHalfBuiltIndexesShareABoundOnMemory(t *testing.T) {
	f := newFleet(t)
	l := f.worker()
	l.site.memory = 1
	l.site.used.Add(1)
	f.expect(l, 0, "acme/shop", "one", "failed, coming, 1 downloads")
	l.site.used.Add(-1)
	if f.expect(l, downloadEvery, "acme/shop", "one", "one, 2 downloads"); l.site.used.Load() != 0 {
		t.Errorf("%d bytes are still counted", l.site.used.Load())
	}
}
