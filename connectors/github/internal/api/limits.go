package api

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"intake/internal/wire"
)

// ErrLimited is the cause of every failure that a rate limit explains.
var ErrLimited = errors.New("GitHub's rate limit is reached")

// Limit is ErrLimited for one session.
type Limit struct{ Installation int64 }

func (*Limit) Error() string { return ErrLimited.Error() }
func (*Limit) Unwrap() error { return ErrLimited }

// LimitWait is how long a rate limit asks to wait, and 0 for any other error.
func LimitWait(err error) time.Duration {
	if later, ok := errors.AsType[*wire.LaterError](err); ok && errors.Is(err, ErrLimited) {
		return later.After
	}
	return 0
}

// HourlyLimit is the session's quota, or 0 if GitHub has named none.
func (s *Session) HourlyLimit() int { return s.Quota().Limit }

// noteQuota reads the headers of a successful call. After the quota's last call, it holds the next ones.
func (s *Session) noteQuota(header http.Header) {
	s.mu.Lock()
	if quota, told := quotaIn(header); told {
		s.quota = quota
	}
	s.backoffs = 0
	s.mu.Unlock()
	if wait, _ := s.quotaSpent(header); wait > 0 {
		_ = s.hold(wait) // the next call gets this error
	}
}

func (s *Session) quotaSpent(header http.Header) (wait time.Duration, spent bool) {
	if header.Get("X-RateLimit-Remaining") != "0" {
		return 0, false
	}
	reset, _ := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	return s.untilReset(time.Unix(reset, 0)), true
}

// limitIn recognises a rate limit. A wait of 0 means that GitHub named none.
func (s *Session) limitIn(resp *http.Response, message string) (wait time.Duration, limited bool) {
	if resp.StatusCode != http.StatusForbidden && resp.StatusCode != http.StatusTooManyRequests {
		return 0, false
	}
	if wait := retryAfter(resp.Header); wait > 0 {
		return wait, true
	}
	if wait, spent := s.quotaSpent(resp.Header); spent {
		return wait, true
	}
	// The reset's time is the hourly quota's, and says nothing of a secondary limit.
	message = strings.ToLower(message)
	return 0, resp.StatusCode == http.StatusTooManyRequests || strings.Contains(message, "rate limit") || strings.Contains(message, "rate-limits")
}

func retryAfter(header http.Header) time.Duration {
	seconds, err := strconv.Atoi(header.Get("Retry-After"))
	if err != nil {
		return 0
	}
	return time.Duration(max(seconds, 1)) * time.Second
}

func (s *Session) untilReset(reset time.Time) time.Duration {
	if reset.Unix() <= 0 {
		return 0
	}
	return max(s.clock.Until(reset), 0) + time.Second
}

// hold stops the session's calls for wait or, when GitHub named none, for a minute that doubles each time.
func (s *Session) hold(wait time.Duration) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if wait <= 0 {
		wait = time.Minute << min(s.backoffs, 4)
		s.backoffs++
	}
	wait = min(wait, time.Hour)
	s.heldUntil = s.clock.Now().Add(wait)
	return wire.Later(&Limit{s.Installation}, wait)
}

func (s *Session) held() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if wait := s.clock.Until(s.heldUntil); wait > 0 {
		return wire.Later(&Limit{s.Installation}, wait)
	}
	return nil
}
