package intaketest

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"

	"intake/internal/testkit"
)

// Process is a running program, which is killed when the test ends.
type Process struct {
	t     testing.TB
	cmd   *exec.Cmd
	ended chan struct{}

	mu     sync.Mutex
	output bytes.Buffer
}

// Start runs a command. If the test fails, it shows the end of the output.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t: t, cmd: cmd, ended: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = p, p
	testkit.Must(t, cmd.Start())
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // Stop reads the exit code
	}()
	t.Cleanup(func() {
		p.Kill()
		output := p.Output()
		// A program that does not have Command's environment prints its race reports.
		if _, report, raced := strings.Cut(output, "WARNING: DATA RACE"); raced {
			t.Errorf("%v has a data race:%.8000s", cmd.Args, report)
		} else if t.Failed() {
			t.Logf("%v printed:\n%s", cmd.Args, output[max(len(output)-4000, 0):])
		}
	})
	return p
}

func (p *Process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

// Output is standard output and error so far.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// Await waits for output that matches a pattern, and returns the match and its groups.
func (p *Process) Await(pattern string) (match []string) {
	p.t.Helper()
	expression := regexp.MustCompile(pattern)
	testkit.Eventually(p.t, "output that matches "+pattern, func() bool {
		running := p.Running()
		if match = expression.FindStringSubmatch(p.Output()); match == nil && !running {
			p.t.Fatalf("the process ended without printing %s", pattern)
		}
		return match != nil
	})
	return match
}

// Running reports whether the process has yet to end.
func (p *Process) Running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

// PID is the process's id.
func (p *Process) PID() int { return p.cmd.Process.Pid }

// Signal sends a signal, unless the process has ended.
func (p *Process) Signal(signal os.Signal) { _ = p.cmd.Process.Signal(signal) }

// Kill is kill -9.
func (p *Process) Kill() {
	p.Signal(os.Kill)
	<-p.ended
}

// Stop sends SIGTERM, and fails the test unless the process then exits with 0.
func (p *Process) Stop() {
	p.t.Helper()
	p.Signal(syscall.SIGTERM)
	testkit.Eventually(p.t, "the process to stop", func() bool { return !p.Running() })
	if code := p.cmd.ProcessState.ExitCode(); code != 0 {
		p.t.Errorf("SIGTERM ends the process with %d", code)
	}
}
