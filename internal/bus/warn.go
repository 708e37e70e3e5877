package bus

import (
	"log/slog"
	"time"
)

// Trouble logs a failure that is tried again and again. A passing one is only worth a debug line.
// The zero Trouble is ready to use, by one goroutine.
type Trouble struct {
	failures int
	warned   time.Time
}

// Note takes the result of an attempt, and reports whether the failure persists. If so, it warns once a minute.
func (t *Trouble) Note(log *slog.Logger, now time.Time, message string, err error, facts ...any) (persists bool) {
	if err == nil {
		t.failures = 0
		return false
	}
	t.failures++
	persists, facts = t.failures >= 3, append(facts, "error", err)
	if persists && now.Sub(t.warned) >= time.Minute {
		t.warned = now
		log.Warn(message, facts...)
	} else {
		log.Debug(message, facts...)
	}
	return persists
}
