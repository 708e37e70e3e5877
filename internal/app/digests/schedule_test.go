package digests

import (
	"testing"
	"time"

	"intake/internal/config"
	"intake/internal/testkit/configtest"
)

func TestADigestIsDueForHalfADayAndKeepsItsIDWhenItsTimeChanges(t *testing.T) {
	s, channel := &Schedule{Config: configtest.Default()}, []config.Post{{Connector: "slack", Channel: "C0TEAM"}}
	s.Config.Digests = []config.Digest{{Posts: channel, Every: "monday"}, {Posts: channel}}
	nine := time.Date(2026, 3, 2, 9, 0, 0, 0, time.UTC)
	for late, want := range map[time.Duration]int{-time.Second: 0, 0: 1, maxDelay - time.Second: 1, maxDelay: 0} {
		if got := s.due(nine.Add(late)); len(got) != want {
			t.Fatalf("%s after its time, %d are due", late, len(got))
		}
	}
	first, nextWeek := s.due(nine)[0], s.due(nine.AddDate(0, 0, 7))[0]
	s.Config.Digests[0].At = "10:00"
	if moved := s.due(nine.Add(time.Hour))[0]; moved.Intake.ID != first.Intake.ID || nextWeek.Intake.ID == first.Intake.ID {
		t.Errorf("the ids are %s, %s when moved, and %s a week later", first.Intake.ID, moved.Intake.ID, nextWeek.Intake.ID)
	}
	if !first.Held {
		t.Error("it is not a dry run, though writing is off")
	}
}
