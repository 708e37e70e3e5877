package slack

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"intake/internal/wire"
)

// scopes are the bot scopes that Intake needs, and what fails without each.
// groups:history is checked by channel, since only private ones need it.
var scopes = []struct{ name, purpose string }{
	{"channels:history", "read messages in public channels"},
	{"app_mentions:read", "receive mentions"},
	{"chat:write", "reply and post"},
	{"reactions:read", "take corrections by reaction"},
}

// Check tries the tokens, the scopes and each channel, and writes nothing.
func (c *Connector) Check(ctx context.Context) []wire.Finding {
	if !c.cfg.Enabled() && len(c.deps.Destinations)+len(c.cfg.Channels) == 0 {
		return []wire.Finding{wire.Pass("Slack", "not set up")}
	}
	findings := []wire.Finding{c.checkDelivery(ctx)}
	const check = "Slack bot token"
	if c.cfg.BotToken == "" {
		const detail = "not set, so Intake takes messages in and cannot reply"
		writes := c.cfg.Write || slices.ContainsFunc(c.cfg.Channels, func(ch Channel) bool { return c.cfg.For(ch.ID).Write })
		if writes {
			return append(findings, wire.Fail(check, detail, "Set slack.bot_token to the Bot User OAuth Token (xoxb-…) under OAuth & Permissions."))
		}
		return append(findings, wire.Pass(check, detail))
	}
	auth, err := c.api.AuthTestContext(ctx)
	if err != nil {
		return append(findings, failure(check, err))
	}
	token := wire.Pass(check, "@%s in %s", auth.User, auth.Team)
	if auth.UserID == "" || strings.HasPrefix(c.cfg.BotToken, "xoxp-") {
		token = wire.Fail(check, "it is not a bot's token", "Use the Bot User OAuth Token (xoxb-…) under OAuth & Permissions.")
	}
	findings = append(findings, token)
	findings = append(findings, checkScopes(auth.Header.Get("X-OAuth-Scopes"))...)

	channels := slices.Clone(c.deps.Destinations)
	for _, channel := range c.cfg.Channels {
		channels = append(channels, channel.ID)
	}
	slices.Sort(channels)
	for _, channel := range slices.Compact(channels) {
		findings = append(findings, c.checkChannel(ctx, channel))
	}
	return findings
}

func (c *Connector) checkDelivery(ctx context.Context) wire.Finding {
	const check = "Slack events"
	switch {
	case c.cfg.AppToken != "":
		_, address, err := c.api.StartSocketModeContext(ctx)
		if code(err) == "missing_scope" || err == nil && address == "" {
			return wire.Fail(check, "slack.app_token cannot open a Socket Mode connection",
				"Under Basic Information, make an app-level token with the scope connections:write.")
		}
		if err != nil {
			return failure(check, fmt.Errorf("slack.app_token: %w", err))
		}
		return wire.Pass(check, "over Socket Mode")
	case c.cfg.SigningSecret != "":
		return wire.Pass(check, "at /hooks/slack, which Slack must be able to reach")
	case len(c.cfg.Channels) == 0:
		return wire.Pass(check, "none: without slack.app_token or slack.signing_secret, Intake only posts for routes")
	}
	return wire.Fail(check, "slack.channels is set, but Slack has no way to send their messages",
		"Set slack.app_token for Socket Mode, or slack.signing_secret for the Events API.")
}

func checkScopes(header string) []wire.Finding {
	const check = "Slack scopes"
	if header == "" {
		return []wire.Finding{wire.Pass(check, "not checked: the server did not list them")}
	}
	granted := strings.Fields(strings.ReplaceAll(header, ",", " "))
	var missing []wire.Finding
	for _, scope := range scopes {
		if !slices.Contains(granted, scope.name) {
			missing = append(missing, wire.Fail(check, fmt.Sprintf("without %s, Intake cannot %s", scope.name, scope.purpose), addScope(scope.name)))
		}
	}
	if missing == nil {
		return []wire.Finding{wire.Pass(check, "%s", strings.Join(granted, ", "))}
	}
	return missing
}

// checkChannel reads one message, which only a member with the right scope can.
func (c *Connector) checkChannel(ctx context.Context, channel string) wire.Finding {
	check := "Slack channel " + channel
	_, err := c.api.GetConversationHistoryContext(ctx, &slack.GetConversationHistoryParameters{ChannelID: channel, Limit: 1})
	switch {
	case err == nil:
		return wire.Pass(check, "the bot is a member and can read it")
	case code(err) == "unknown_method", code(err) == "" && wire.IsPermanent(fault("", err)):
		return wire.Pass(check, "not checked: the server has no conversations.history")
	}
	return failure(check, err)
}

func failure(check string, err error) wire.Finding {
	return wire.Fail(check, err, cmp.Or(fixFor(err), "Check the network and slack.api_url, then try again."))
}
