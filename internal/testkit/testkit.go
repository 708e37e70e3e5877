// Package testkit holds the few helpers that tests of several packages share.
package testkit

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// timeout is long, because only a failing test waits for all of it.
const timeout = 3 * time.Minute

// Eventually waits until done reports true.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Background runs work until the test ends or stop is called; both wait for it.
func Background(t testing.TB, work func(context.Context) error) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := work(ctx); err != nil {
			t.Error(err)
		}
	}()
	stop = func() { cancel(); <-done }
	t.Cleanup(stop)
	return stop
}

// Root is the repository's directory.
func Root() string { return root }

// root is found from where the test starts, because a build with -trimpath does not know its source's path.
var root = func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}()

// Shared is the path of a file or folder of the public data, such as "data/types-dev.jsonl".
// It skips the test when that is not there.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path, found := FindShared(name)
	if !found {
		t.Skipf("needs the public data: set INTAKE_TEST_DATA to a directory that holds %s", name)
	}
	return path
}

// FindShared is Shared for a test that can do without the data. It looks in INTAKE_TEST_DATA,
// or else in the directory "shared" beside the repository. A relative path starts at the repository.
func FindShared(name string) (path string, found bool) {
	path = filepath.Join(cmp.Or(os.Getenv("INTAKE_TEST_DATA"), "../shared"), name)
	if !filepath.IsAbs(path) {
		path = filepath.Join(Root(), path)
	}
	_, err := os.Stat(path)
	return path, err == nil
}
