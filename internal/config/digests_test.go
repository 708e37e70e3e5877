package config_test

import (
	"strings"
	"testing"
	"time"

	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
)

func TestADigestsLastPeriod(t *testing.T) {
	// 30 March 2026 is the Monday after Berlin's clocks went forward.
	for _, c := range []struct {
		config.Digest
		now, since, before string
	}{
		{config.Digest{Every: "monday"}, "03-30 09:00", "03-23 09:00", "03-30 09:00"},
		{config.Digest{Every: "monday"}, "03-30 08:59", "03-16 09:00", "03-23 09:00"},
		{config.Digest{Every: "friday", At: "17:30"}, "04-02 12:00", "03-20 17:30", "03-27 17:30"},
		{config.Digest{Every: "monday", TimeZone: "Europe/Berlin"}, "03-30 07:00", "03-23 08:00", "03-30 07:00"},
		{config.Digest{Every: "monday", TimeZone: "Pacific/Auckland"}, "03-29 20:30", "03-22 20:00", "03-29 20:00"},
		{config.Digest{Every: "day"}, "04-01 08:00", "03-30 09:00", "03-31 09:00"},
	} {
		const layout = "01-02 15:04"
		now, err := time.Parse("2006-"+layout, "2026-"+c.now)
		testkit.Must(t, err)
		if since, before := c.LastPeriod(now); since.UTC().Format(layout) != c.since || before.UTC().Format(layout) != c.before {
			t.Errorf("%+v: got %s to %s", c, since.UTC(), before.UTC())
		}
	}
}

func TestMistakesInADigest(t *testing.T) {
	for digests, want := range map[string]string{
		`{every: monday}`:                                       "names no channel",
		`{slack: C0TEAM123, every: mondya}`:                     "monday",
		`{slack: C0TEAM123, every: day, at: 9am}`:               "not a time of day",
		`{slack: C0TEAM123, at: "09:00"}`:                       "needs every",
		`{slack: C0TEAM123, time_zone: Berlin}`:                 "not a time zone",
		`{slack: C0TEAM123, time_zone: Local}`:                  "not a time zone",
		`{slack: C0TEAM123, private: true}, {slack: C0TEAM123}`: "the same readers",
	} {
		_, err := configtest.Parse("intake.yaml", []byte("slack: {bot_token: xoxb-1, signing_secret: s}\ndigests: ["+digests+"]"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", digests, err, want)
		}
	}
}
