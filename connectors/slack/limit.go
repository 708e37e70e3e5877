package slack

import (
	"context"
	"errors"
)

const postMethod = "chat.postMessage"

// pauseName is shared by the fleet. Slack limits each method across the
// workspace, and posts by channel too; channel is "" for the former.
func pauseName(method, channel string) string {
	if channel == "" {
		return "slack." + method
	}
	return "slack." + method + "." + channel
}

// paused returns a wire.Later while Slack's limit on the call lasts.
func (c *Connector) paused(ctx context.Context, method, channel string) error {
	err := c.deps.Pacer.Paused(ctx, pauseName(method, ""))
	if err == nil && method == postMethod {
		err = c.deps.Pacer.Paused(ctx, pauseName(method, channel))
	}
	return err
}

// shareLimit pauses the calls that err, if it is a rate limit, applies to.
func (c *Connector) shareLimit(ctx context.Context, method, channel string, err error) {
	wait, limited := rateLimit(err)
	if !limited {
		return
	}
	pacer := c.deps.Pacer
	// Slack does not say which limit a post has met. It is the channel's, until a second channel meets one too.
	if anyChannel := pauseName(method, "any"); method == postMethod && pacer.Paused(ctx, anyChannel) == nil {
		err = errors.Join(pacer.Pause(ctx, pauseName(method, channel), wait), pacer.Pause(ctx, anyChannel, wait))
	} else {
		err = pacer.Pause(ctx, pauseName(method, ""), wait)
	}
	if err != nil {
		c.deps.Log.Warn("cannot tell the fleet about Slack's rate limit", "error", err)
	}
}
