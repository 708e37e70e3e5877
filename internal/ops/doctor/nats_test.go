package doctor

import (
	"testing"

	"intake/internal/bus"
	"intake/internal/config"
)

func TestVersionsAreComparedAsNumbers(t *testing.T) {
	for version, want := range map[string]bool{"2.9.10": false, "2.11.8": false, "2.12.0": false, "2.12.1": true, "2.13.0-RC.1": true, "2.100.0": true, "3.0.0": true, "": false} {
		if err := bus.CheckVersion(version); (err == nil) != want {
			t.Errorf("version %q: %v", version, err)
		}
	}
}

func TestAnAccountThatRequiresSizesNeedsRoomForEveryStream(t *testing.T) {
	for account, want := range map[bus.AccountInfo]bool{
		{Limit: 5 << 30}: true, {Limit: 5 << 30, SizesRequired: true}: false, {Limit: 16 << 30, SizesRequired: true}: true,
		{SizesRequired: true, StreamLimit: 10 << 30}: false,
	} {
		if finding := checkStorageLimit(account, config.Default().Retention); finding.OK != want {
			t.Errorf("with %+v: %+v", account, finding)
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
