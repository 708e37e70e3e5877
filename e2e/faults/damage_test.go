package faults

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

const brokenButton = "The save button does nothing when I click it. It is broken since yesterday."

func bugReport(id, title string) wire.Event {
	return wire.Event{ID: id, Title: title, Body: brokenButton}
}

// rewriteStored changes the files of a stopped NATS server that match a pattern under its streams.
func rewriteStored(t *testing.T, dir, pattern string, change func([]byte) []byte) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(dir, "jetstream", "$G", "streams", pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("no file matches %s: %v", pattern, err)
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		testkit.Must(t, err)
		testkit.Must(t, os.WriteFile(file, change(data), 0o600))
	}
}

func firstHalf(data []byte) []byte { return data[:len(data)/2] }

func embeddedDir(s settings) string { return s["nats"].(settings)["dir"].(string) }

func adminPage(t *testing.T, s *intaketest.Server, path string) string {
	t.Helper()
	response, err := http.Get(s.Admin + path)
	testkit.Must(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	testkit.Must(t, err)
	return string(page)
}

func expectFinding(t *testing.T, s *intaketest.Server, finding string) {
	t.Helper()
	if report := intaketest.Run(t, "", "doctor", "--config", intaketest.Local(t).With(settings{"nats": settings{"url": s.NATS}}).File(t)); !strings.Contains(report.Stdout, finding) {
		t.Errorf("doctor does not say %q:\n%s", finding, report.Stdout)
	}
}

const probePassed = "ok    pipeline: a probe went through each lane"

func TestADamagedConsumerIsRebuilt(t *testing.T) {
	t.Parallel()
	local := intaketest.Local(t)
	s := intaketest.Serve(t, local)
	s.Send(bugReport("handled", ""))
	s.Latest("handled", nil)
	s.Stop()
	s = intaketest.Serve(t, local, "--roles", "events")
	s.Send(bugReport("waiting", ""))
	s.Stop()
	rewriteStored(t, embeddedDir(local), "INTAKE*/obs/*/o.dat", firstHalf)

	s = intaketest.Serve(t, local)
	s.Send(bugReport("new", ""))
	s.Latest("new", nil)
	if s.Settle(); len(s.Routed()) != 3 {
		t.Errorf("%d revisions of 3 items", len(s.Routed()))
	}
	s.Await("rebuilding a damaged consumer")
	expectFinding(t, s, probePassed)
}

func TestADamagedConsumerIsRebuiltOnAnExternalServer(t *testing.T) {
	t.Parallel()
	dir, address := t.TempDir(), freeAddress()
	n := &node{t: t, config: intaketest.File(t, "nats.conf", "listen: \""+address+"\"\njetstream {store_dir: \""+dir+"\"}")}
	n.start()
	s := intaketest.Serve(t, intaketest.Local(t).With(settings{"nats": settings{"url": "nats://" + address}}))
	s.Send(bugReport("handled", ""))
	s.Latest("handled", nil)
	s.Settle()
	n.Signal(os.Interrupt)
	testkit.Eventually(t, "NATS to stop", func() bool { return !n.Running() })
	rewriteStored(t, dir, "INTAKE_IN/obs/*/o.dat", firstHalf)
	n.start()
	s.Await("rebuilding a damaged consumer in memory")
	testkit.Eventually(t, "the test's connection", s.Bus.JetStream().Conn().IsConnected)
	s.Send(bugReport("new", ""))
	if s.Latest("new", nil); len(s.Routed()) != 2 {
		t.Errorf("%d revisions of 2 items", len(s.Routed()))
	}
}

func TestADamagedBlockLeavesADeadLetter(t *testing.T) {
	t.Parallel()
	local, subject := intaketest.Local(t), store.ItemSubject("api", "damaged")
	s := intaketest.Serve(t, local)
	for _, id := range []string{"damaged", "whole"} {
		s.Send(bugReport(id, ""))
		s.Latest(id, nil)
	}
	s.Stop()
	rewriteStored(t, embeddedDir(local), "INTAKE/msgs/1.blk", func(block []byte) []byte {
		copy(block[bytes.Index(block, []byte(subject))+500:], bytes.Repeat([]byte("X"), 64))
		return block
	})

	s = intaketest.Serve(t, local)
	s.Send(bugReport("damaged", "Edited"), bugReport("whole", "Edited"))
	s.Await("dead letter.*cannot read the item on " + subject)
	isEdited := func(in wire.Intake) bool { return in.Title == "Edited" }
	s.Settle()
	expectFinding(t, s, "FAIL  dead letters: 1")

	intaketest.Output(t, "", "dead", "--config", s.ClientConfig(), "retry", "--all")
	s.Latest("damaged", isEdited)
	s.Latest("whole", isEdited)
}

func TestALaneThatDoesNotMoveIsReported(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t))
	s.Send(bugReport("handled", ""))
	s.Latest("handled", nil)
	// A paused consumer stands for any cause that Intake does not know.
	_, err := s.Bus.JetStream().PauseConsumer(t.Context(), bus.InStream, bus.ConsumerPrefix+"worker-others", s.Bus.Clock.Now().AddDate(0, 0, 1))
	testkit.Must(t, err)
	s.Send(bugReport("stuck", ""))
	expectFinding(t, s, "FAIL  pipeline: the others lane has not moved")
	metrics := adminPage(t, s, "/metrics")
	for series, moving := range map[string]bool{
		`intake_probe_wait_seconds{lane="people"}`: true, `intake_probe_wait_seconds{lane="others"}`: false,
		`intake_oldest_unfinished_seconds{stage="worker"}`: false,
	} {
		if !strings.Contains(metrics, series) || strings.Contains(metrics, series+" 0\n") != moving {
			t.Errorf("%s is wrong in\n%s", series, metrics)
		}
	}
}
