package main

import (
	"strings"
	"testing"
	"time"
)

func TestAMeterRedrawsOnlyOnATerminal(t *testing.T) {
	blank := "\r" + strings.Repeat(" ", len("model: 100% of 4 B")) + "\r"
	for inPlace, want := range map[bool]string{
		false: "model: 25% of 4 B\nmodel: 100% of 4 B\n",
		true:  blank + "model: 25% of 4 B" + blank + "model: 100% of 4 B\n",
	} {
		var out strings.Builder
		m := meterDownloads(&out)("model", 4).(*meter)
		m.inPlace, m.shownAt = inPlace, time.Time{}
		m.add(1)
		m.shownAt = time.Now().Add(time.Hour)
		m.add(1)
		m.add(2)
		if out.String() != want {
			t.Errorf("got %q, want %q", out.String(), want)
		}
	}
}
