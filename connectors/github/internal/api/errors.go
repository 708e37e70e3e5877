package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/bradleyfalzon/ghinstallation/v2"
	gh "github.com/google/go-github/v60/github"

	"intake/internal/connector"
	"intake/internal/wire"
)

// ErrLimited is the cause of every failure that a rate limit explains.
var ErrLimited = errors.New("GitHub's rate limit is reached")

// Refusal is an answer other than success or a rate limit.
type Refusal struct {
	Call    string
	Status  int
	Message string
}

// Is matches connector.ErrRefused.
func (r *Refusal) Is(target error) bool { return target == connector.ErrRefused }

func (r *Refusal) Error() string {
	return fmt.Sprintf("%s: GitHub answered %d %s", r.Call, r.Status, cmp.Or(r.Message, http.StatusText(r.Status)))
}

// Status is the HTTP status of a Refusal, and 0 for any other error.
func Status(err error) int {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Status
	}
	return 0
}

// Gone reports that what was asked for does not exist, as far as these credentials can see.
func Gone(err error) bool {
	return Status(err) == http.StatusNotFound || Status(err) == http.StatusGone
}

// Unavailable reports that this server, repository or token does not offer the endpoint.
func Unavailable(err error) bool {
	status := Status(err)
	return Gone(err) || status == http.StatusForbidden || status == http.StatusMethodNotAllowed || status == http.StatusNotImplemented
}

// NotApplied reports that a failed write certainly had no effect.
func NotApplied(err error) bool {
	return errors.Is(err, ErrLimited) || Status(err) != 0 && Status(err) < http.StatusInternalServerError
}

// LimitWait is how long a rate limit asks to wait, and 0 for any other error.
func LimitWait(err error) time.Duration {
	if later, ok := errors.AsType[*wire.LaterError](err); ok && errors.Is(err, ErrLimited) {
		return later.After
	}
	return 0
}

// explain decides, in one place, whether a failure is worth a retry.
func (s *Session) explain(req *http.Request, err error) error {
	call := req.Method + " " + req.URL.Path
	if limit, ok := errors.AsType[*gh.RateLimitError](err); ok {
		return s.hold(cmp.Or(retryAfter(limit.Response.Header), s.untilReset(limit.Rate.Reset.Time)))
	}
	if limit, ok := errors.AsType[*gh.AbuseRateLimitError](err); ok {
		return s.hold(limit.GetRetryAfter())
	}
	if resp := tokenRefusal(err); resp != nil {
		defer resp.Body.Close()
		if wait, limited := s.limitIn(resp, ""); limited {
			return s.hold(wait)
		}
		if resp.StatusCode < http.StatusInternalServerError {
			// Not the resource's own status: a 404 here must not pass for a deleted issue.
			return &Refusal{call, http.StatusUnauthorized, "when asked for an installation token (" + resp.Status + ")"}
		}
	}
	answer, ok := errors.AsType[*gh.ErrorResponse](err)
	switch {
	case errors.Is(err, errOtherHost):
		return wire.Permanent(fmt.Errorf("%s: %w", call, errOtherHost))
	case errors.Is(err, context.DeadlineExceeded):
		return wire.Later(fmt.Errorf("%s: GitHub did not answer in time", call), 0)
	case !ok:
		return wire.Later(fmt.Errorf("cannot reach GitHub: %w", err), 0)
	}
	if wait, limited := s.limitIn(answer.Response, answer.Message); limited {
		return s.hold(wait)
	}
	refusal := &Refusal{call, answer.Response.StatusCode, answer.Message}
	for _, detail := range answer.Errors {
		refusal.Message += "; " + cmp.Or(detail.Message, detail.Field+" is "+detail.Code)
	}
	switch status := refusal.Status; {
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		return wire.Later(refusal, retryAfter(answer.Response.Header))
	case status == http.StatusUnauthorized || status < http.StatusBadRequest:
		// The usual few retries: a new token may be a moment late, and a second try rereads what has moved.
		return refusal
	}
	return wire.Permanent(refusal)
}

// tokenRefusal is GitHub's answer when it would not give an App an installation token.
func tokenRefusal(err error) *http.Response {
	if failure, ok := errors.AsType[*ghinstallation.HTTPError](err); ok {
		return failure.Response
	}
	return nil
}

// limitIn recognises the limits that go-github does not. A wait of 0 means that GitHub named none.
func (s *Session) limitIn(resp *http.Response, message string) (wait time.Duration, limited bool) {
	if resp.StatusCode != http.StatusForbidden && resp.StatusCode != http.StatusTooManyRequests {
		return 0, false
	}
	if wait := retryAfter(resp.Header); wait > 0 {
		return wait, true
	}
	if resp.Header.Get("X-RateLimit-Remaining") == "0" {
		reset, _ := strconv.ParseInt(resp.Header.Get("X-RateLimit-Reset"), 10, 64)
		return s.untilReset(time.Unix(reset, 0)), true
	}
	return 0, resp.StatusCode == http.StatusTooManyRequests || strings.Contains(strings.ToLower(message), "rate limit")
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
	return wire.Later(ErrLimited, wait)
}

func (s *Session) held() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if wait := s.clock.Until(s.heldUntil); wait > 0 {
		return wire.Later(ErrLimited, wait)
	}
	return nil
}
