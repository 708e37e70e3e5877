package doctor

import (
	"testing"

	"intake/internal/bus"
	"intake/internal/config"
)

func TestVersionsAreComparedAsNumbers(t *testing.T) {
	for version, want := range map[string]bool{"2.9.10": false, "2.11.8": false, "2.12.0-RC.1": true, "2.100.0": true, "3.0.0": true, "": false} {
		if supported(version) != want {
			t.Errorf("supported(%q) = %t", version, !want)
		}
	}
}

func TestAnAccountNeedsRoomForTwoBacklogs(t *testing.T) {
	for limit, want := range map[int64]bool{-1: true, 3 << 30: true, 2 << 30: false} {
		account := bus.AccountInfo{Reserved: 1 << 30, Limit: limit}
		if finding := checkStorageLimit(account, config.Retention{Backlog: 1 << 30}); finding.OK != want {
			t.Errorf("with a limit of %d: %+v", limit, finding)
		}
	}
}
