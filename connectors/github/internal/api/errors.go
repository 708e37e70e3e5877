package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/bradleyfalzon/ghinstallation/v2"
	gh "github.com/google/go-github/v60/github"

	"intake/internal/connector"
	"intake/internal/wire"
)

// ErrUnreadable is the cause when GitHub answered with something other than what Intake expects. That is no outage.
var ErrUnreadable = errors.New("cannot read GitHub's answer")

// Refusal is an answer other than success or a rate limit.
type Refusal struct {
	Call    string
	Status  int
	Message string
	hidden  bool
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

// Hidden reports that the whole repository answers 404: it does not exist, or the credentials cannot see it just now.
func Hidden(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.hidden
}

// Gone reports that what was asked for does not exist, though its repository does.
func Gone(err error) bool {
	return Status(err) == http.StatusNotFound && !Hidden(err) || Status(err) == http.StatusGone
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

// explainFailure decides whether a call that got no answer is worth a retry.
func (s *Session) explainFailure(call string, err error) error {
	if resp := tokenRefusal(err); resp != nil {
		defer resp.Body.Close()
		if wait, limited := s.limitIn(resp, ""); limited {
			return s.hold(wait)
		}
		if resp.StatusCode < http.StatusInternalServerError {
			// Not the resource's own status: a 404 here must not pass for a deleted issue.
			return &Refusal{Call: call, Status: http.StatusUnauthorized, Message: "when asked for an installation token (" + resp.Status + ")"}
		}
	}
	switch {
	case errors.Is(err, errOtherHost):
		return wire.Permanent(fmt.Errorf("%s: %w", call, errOtherHost))
	case errors.Is(err, context.DeadlineExceeded):
		return wire.Later(fmt.Errorf("%s: GitHub did not answer in time", call), 0)
	}
	return wire.Later(fmt.Errorf("cannot reach GitHub: %w", err), 0)
}

// explainRefusal decides whether an answer other than success is worth a retry.
func (s *Session) explainRefusal(call string, resp *http.Response, body []byte) error {
	var answer struct {
		Message string
		Errors  []gh.Error
		Manual  string `json:"documentation_url"`
	}
	_ = json.Unmarshal(body, &answer) // a proxy's page leaves just the status
	if wait, limited := s.limitIn(resp, answer.Message+" "+answer.Manual); limited {
		return s.hold(wait)
	}
	refusal := &Refusal{Call: call, Status: resp.StatusCode, Message: answer.Message}
	for _, detail := range answer.Errors {
		refusal.Message += "; " + cmp.Or(detail.Message, detail.Field+" is "+detail.Code)
	}
	switch status := refusal.Status; {
	case status >= http.StatusInternalServerError || status == http.StatusRequestTimeout:
		return wire.Later(refusal, retryAfter(resp.Header))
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
