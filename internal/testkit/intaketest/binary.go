// Package intaketest runs the built binary, for tests that use Intake as its users do.
package intaketest

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"intake/internal/testkit"
)

var binDir string

// Main is a TestMain that removes the built binary afterwards.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "intake-test-")
	if err != nil {
		panic(err)
	}
	binDir = dir
	code := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(code)
}

var builds sync.Map

// Build compiles a main package, once for all the tests, and returns the program's path.
// A test that is built with the race detector gets a program that is too.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	if binDir == "" {
		t.Fatal("the package's TestMain must call intaketest.Main")
	}
	path := filepath.Join(binDir, filepath.Base(pkg))
	build, _ := builds.LoadOrStore(pkg, sync.OnceValue(func() error {
		if err := dependOnSources(); err != nil {
			return err
		}
		// Other people's programs, such as nats-server, are not under test.
		ours := strings.HasPrefix(pkg, "./")
		cmd := exec.Command("go", "build", fmt.Sprint("-race=", testkit.Race && ours), "-ldflags=-w", "-o", path, pkg)
		cmd.Dir = testkit.Root()
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("build %s: %w\n%s", pkg, err, output)
		}
		return nil
	}))
	testkit.Must(t, build.(func() error)())
	return path
}

// dependOnSources reads the repository's directories. go test notes what a test reads, and would
// otherwise repeat a cached result after a change to a package that only the program imports.
func dependOnSources() error {
	return filepath.WalkDir(testkit.Root(), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != testkit.Root() && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}

// Command prepares intake to run in an empty directory, with nothing of the tester's own set-up.
func Command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(Build(t, "./cmd/intake"), args...)
	cmd.Dir = t.TempDir()
	cmd.Env = append(os.Environ(), "INTAKE_CONFIG=", "GITHUB_TOKEN=", "GH_TOKEN=", "XDG_CACHE_HOME="+filepath.Join(binDir, "cache"))
	if testkit.Race {
		failOnRace(t, cmd)
	}
	return cmd
}

// failOnRace fails the test if the command reports a race. Its exit code is
// not enough, since tests kill processes and expect some commands to fail.
func failOnRace(t testing.TB, cmd *exec.Cmd) {
	dir := t.TempDir()
	// By default, the detector waits a second at each exit.
	cmd.Env = append(cmd.Env, fmt.Sprintf("GORACE=atexit_sleep_ms=0 log_path=%q", filepath.Join(dir, "race")))
	t.Cleanup(func() {
		reports, err := os.ReadDir(dir)
		testkit.Must(t, err)
		for _, file := range reports {
			report, err := os.ReadFile(filepath.Join(dir, file.Name()))
			testkit.Must(t, err)
			t.Errorf("%v has a data race:\n%s", cmd.Args, report)
		}
	})
}

// Result is how a command ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// Run runs intake to its end.
func Run(t testing.TB, stdin string, args ...string) Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := Command(t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// Output runs intake, which must succeed, and returns what it printed.
func Output(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	result := Run(t, stdin, args...)
	if result.Code != 0 {
		t.Fatalf("intake %s exits with %d: %s", strings.Join(args, " "), result.Code, result.Stderr)
	}
	return result.Stdout
}

// File writes a file that goes with the test, and returns its path.
func File(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}
