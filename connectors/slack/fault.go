package slack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"intake/internal/wire"
)

const (
	// limitWait stands in for a rate limit's missing Retry-After.
	limitWait = 5 * time.Second
	// settleWait lets a call that timed out take effect before it is searched for.
	settleWait = 3 * time.Second
)

var (
	limitCodes  = []string{"ratelimited", "rate_limited", "message_limit_exceeded"}
	outageCodes = []string{"internal_error", "fatal_error", "service_unavailable", "request_timeout", "team_added_to_org"}
	goneCodes   = []string{"message_not_found", "thread_not_found", "is_archived", "cannot_reply_to_message", "restricted_action_thread_locked"}
)

// errNoTS is an ok:false with an empty error, which slack-go takes for success.
var errNoTS = errors.New("the answer names no message")

// fault decides whether a failed call is worth another try.
func fault(method string, err error) error {
	err = fmt.Errorf("Slack %s: %w", method, err)
	if wait, limited := rateLimit(err); limited {
		return wire.Later(err, wait)
	}
	if slow, ok := errors.AsType[net.Error](err); ok && slow.Timeout() || errors.Is(err, context.DeadlineExceeded) {
		return wire.Later(err, settleWait)
	}
	if !refused(err) {
		return wire.Later(err, 0)
	}
	if fix := fixFor(err); fix != "" {
		err = fmt.Errorf("%w. %s", err, fix)
	}
	return wire.Permanent(err)
}

func code(err error) string {
	response, _ := errors.AsType[slack.SlackErrorResponse](err)
	return response.Err
}

func status(err error) int {
	response, _ := errors.AsType[slack.StatusCodeError](err)
	return response.Code
}

func rateLimit(err error) (time.Duration, bool) {
	if limit, ok := errors.AsType[*slack.RateLimitedError](err); ok {
		return limit.RetryAfter, true
	}
	return limitWait, status(err) == http.StatusTooManyRequests || slices.Contains(limitCodes, code(err))
}

// refused reports whether Slack turned the call down, so that it surely had no effect.
func refused(err error) bool {
	if code := code(err); code != "" {
		return !slices.Contains(outageCodes, code)
	}
	status := status(err)
	_, limited := rateLimit(err)
	return limited || status == http.StatusNotImplemented ||
		status != 0 && status < http.StatusInternalServerError && status != http.StatusRequestTimeout
}

func isGone(err error) bool { return slices.Contains(goneCodes, code(err)) }

func isThreadGone(err error) bool { return code(err) == "thread_not_found" }

// isPassing reports an outage or a limit. An answer that cannot be decoded is
// neither, for a call that Intake can do without.
func isPassing(err error) bool {
	return errors.As(err, new(*wire.LaterError)) &&
		!errors.As(err, new(*json.SyntaxError)) && !errors.As(err, new(*json.UnmarshalTypeError))
}

// fixFor says what a person can do about a refusal.
func fixFor(err error) string {
	response, _ := errors.AsType[slack.SlackErrorResponse](err)
	switch response.Err {
	case "not_in_channel":
		return "Invite the app: type /invite @Intake in the channel."
	case "channel_not_found":
		return "Use the channel's id, such as C012AB3CD, from the end of its About tab; if it is private, type /invite @Intake in it."
	case "invalid_auth", "not_authed", "token_revoked", "token_expired", "account_inactive", "not_allowed_token_type":
		return "Copy the token from the app's settings again: slack.bot_token (xoxb-…) is under OAuth & Permissions, slack.app_token (xapp-…) under Basic Information."
	case "missing_scope":
		return addScope(response.Needed)
	}
	return ""
}

func addScope(scope string) string {
	if scope == "" {
		scope = "that docs/slack.md lists for it"
	}
	return "Add the scope " + scope + " under OAuth & Permissions, then reinstall the app."
}
