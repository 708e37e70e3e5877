package faults

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

func TestTheStoreIsReopenedAfterAWriteError(t *testing.T) {
	t.Parallel()
	s := intaketest.Serve(t, intaketest.Local(t))
	limitFiles := func(size uint64) {
		testkit.Must(t, unix.Prlimit(s.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	accepted := 0
	send := func() bool {
		status, _ := s.Post("/v1/events", fmt.Sprintf(`{"id": %d, "body": %q}`, accepted, strings.Repeat(brokenButton, 100)))
		if status == http.StatusAccepted {
			accepted++
		}
		return status == http.StatusAccepted
	}
	limitFiles(64 << 10)
	testkit.Eventually(t, "a refusal", func() bool { return !send() })
	if page := adminPage(t, s, "/readyz"); !strings.HasPrefix(page, "not ready") {
		t.Errorf("/readyz says %s", page)
	}
	s.Await("reopening the store.*file too large")

	limitFiles(unix.RLIM_INFINITY)
	testkit.Eventually(t, "/readyz", func() bool { return adminPage(t, s, "/readyz") == "ok\n" })
	testkit.Eventually(t, "an Event to be accepted", send)
	testkit.Eventually(t, "the test's connection", s.Bus.JetStream().Conn().IsConnected)
	for id := range accepted {
		s.Latest(fmt.Sprint(id), nil)
	}
	if s.Settle(); len(s.Routed()) != accepted {
		t.Errorf("%d revisions of %d items", len(s.Routed()), accepted)
	}
	_, err := s.Bus.StreamInfo(t.Context(), "KV_INTAKE_LEASES")
	testkit.Must(t, err)
	expectFinding(t, s, probePassed)
}
