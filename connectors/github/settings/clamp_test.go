package settings

import (
	"fmt"
	"testing"
	"time"

	"intake/internal/config"
)

func TestTooShortAPollIsRaisedWithAWarning(t *testing.T) {
	for written, want := range map[string]struct {
		poll     time.Duration
		warnings string
	}{
		"1ms": {time.Second, "[f:2: github.poll: 1ms is too small, so 1s is used]"},
		"1s":  {time.Second, "[]"},
		"0":   {0, "[]"},
	} {
		section := Default()
		cfg, err := config.Parse("f", []byte("github:\n  poll: "+written), config.Source{Name: Name, Section: section})
		if err != nil || section.Poll != want.poll || fmt.Sprint(cfg.Warnings()) != want.warnings {
			t.Errorf("%s gave %v, %v, %v", written, section.Poll, cfg.Warnings(), err)
		}
	}
}
