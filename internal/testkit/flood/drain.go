package flood

import (
	"testing"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/intaketest"
)

// Drain waits for a flood to be handled. It gives up only when the work stands still, since a slow machine needs minutes.
func Drain(t testing.TB, s *intaketest.Server) {
	t.Helper()
	unfinished := func() (n int) {
		for _, stream := range []string{bus.InStream, bus.OutStream} {
			consumers, err := s.Bus.Consumers(t.Context(), stream)
			testkit.Must(t, err)
			for _, c := range consumers {
				n += int(c.Unfinished)
			}
		}
		return n
	}
	for left := unfinished(); left > 0; left = unfinished() {
		testkit.Eventually(t, "the flood to move", func() bool { return unfinished()/100 != left/100 || unfinished() == 0 })
	}
	s.Settle()
}
