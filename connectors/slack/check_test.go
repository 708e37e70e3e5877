package slack

import (
	"os"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"intake/internal/testkit/slackfake"
	"intake/internal/wire"
)

func TestCheck(t *testing.T) {
	for name, test := range map[string]struct {
		spoil      func(*Config, *slackfake.Server)
		check, fix string
	}{
		"all well":        {func(*Config, *slackfake.Server) {}, "", ""},
		"dry run":         {func(c *Config, _ *slackfake.Server) { c.BotToken, c.Write = "", false }, "", ""},
		"no token":        {func(c *Config, _ *slackfake.Server) { c.BotToken = "" }, "Slack bot token", "slack.bot_token"},
		"wrong token":     {func(c *Config, _ *slackfake.Server) { c.BotToken = "xoxb-wrong" }, "Slack bot token", "OAuth & Permissions"},
		"wrong app token": {func(c *Config, _ *slackfake.Server) { c.AppToken = "xapp-wrong" }, "Slack events", "Basic Information"},
		"no way in":       {func(c *Config, _ *slackfake.Server) { c.AppToken, c.SigningSecret = "", "" }, "Slack events", "slack.app_token"},
		"not invited":     {func(_ *Config, s *slackfake.Server) { s.Leave(bugs) }, "Slack channel " + bugs, "/invite"},
		"route's channel": {func(_ *Config, s *slackfake.Server) { s.Leave(random) }, "Slack channel " + random, "/invite"},
		"a name":          {func(c *Config, _ *slackfake.Server) { c.Channels[0].ID = "#bugs" }, "Slack channel #bugs", "channel's id"},
		"scope": {func(_ *Config, s *slackfake.Server) {
			s.Grant("channels:history", "app_mentions:read", "reactions:read")
		}, "Slack scopes", "chat:write"},
	} {
		fake := slackfake.New(t)
		cfg := configFor(fake)
		cfg.AppToken, cfg.Channels = slackfake.AppToken, []Channel{{ID: bugs}}
		test.spoil(&cfg, fake)
		c := connect(t, cfg, nil, nil)
		c.deps.Destinations = []string{random}
		failed := slices.DeleteFunc(c.Check(t.Context()), func(f wire.Finding) bool { return f.OK })
		if test.check == "" && len(failed) > 0 ||
			test.check != "" && (len(failed) != 1 || failed[0].Check != test.check || !strings.Contains(failed[0].Fix, test.fix)) {
			t.Errorf("%s: %+v", name, failed)
		}
		equal(t, len(fake.Writes()), 0)
	}
}

func TestManifestAndManualMatchTheCode(t *testing.T) {
	data, err := os.ReadFile("../../deploy/slack-app-manifest.yaml")
	must(t, err)
	var manifest struct {
		OAuth    struct{ Scopes struct{ Bot []string } } `yaml:"oauth_config"`
		Settings struct {
			Subscriptions struct {
				Events []string `yaml:"bot_events"`
			} `yaml:"event_subscriptions"`
		}
	}
	must(t, yaml.Unmarshal(data, &manifest))
	for _, scope := range scopes {
		if !slices.Contains(manifest.OAuth.Scopes.Bot, scope.name) {
			t.Errorf("the manifest lacks %s", scope.name)
		}
	}
	manual, err := os.ReadFile("../../docs/slack.md")
	must(t, err)
	wanted := slices.Concat(manifest.OAuth.Scopes.Bot, manifest.Settings.Subscriptions.Events)
	for name, chosen := range reactionTypes {
		if pair := "`:" + name + ":` " + string(chosen); !strings.Contains(strings.ToLower(strings.ReplaceAll(string(manual), "` for ", "` ")), pair) {
			t.Errorf("docs/slack.md lacks %s", pair)
		}
	}
	for _, text := range wanted {
		if !strings.Contains(string(manual), "`"+text+"`") {
			t.Errorf("docs/slack.md lacks `%s`", text)
		}
	}
}
