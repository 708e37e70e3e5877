package slack

import (
	"fmt"
	"regexp"
	"time"

	"intake/internal/config"
	"intake/internal/wire"
)

// Config configures the Slack connector.
type Config struct {
	APIURL        string        `yaml:"api_url" help:"Slack's Web API. The default is slack.com."`
	BotToken      string        `yaml:"bot_token" secret:"true" help:"The bot token, xoxb-…"`
	AppToken      string        `yaml:"app_token" secret:"true" help:"The app-level token, xapp-…, which turns Socket Mode on."`
	SigningSecret string        `yaml:"signing_secret" secret:"true" help:"Turns /hooks/slack on, and verifies its requests."`
	Channels      []Channel     `yaml:"channels" filter:"true" help:"Channel ids such as C012AB3CD. If empty, Intake reads every channel that the bot is in."`
	Bots          []string      `yaml:"bots" help:"Alert bots whose messages Intake receives, by bot id, app id or name."`
	Triagers      []string      `yaml:"triagers" help:"User ids that may correct and command Intake. If empty, everyone in the workspace may."`
	Write         bool          `yaml:"write" help:"Post replies and messages for real."`
	Reply         config.When   `yaml:"reply" enum:"always,sure,useful,on-request,never" help:"Which messages get a reply."`
	TellClosed    bool          `yaml:"tell_closed" help:"Tell a thread, once, when the issue that was filed from it closes."`
	WriteInterval time.Duration `yaml:"write_interval" help:"The minimum time between two posts to a channel, across all Intake processes."`
}

// Channel is an entry of channels: an id, or a mapping that overrides settings for it.
type Channel struct {
	ID      string      `yaml:"id" short:"true" help:"The channel's id."`
	Project string      `yaml:"project" help:"The project that its items belong to."`
	Write   *bool       `yaml:"write" help:"Overrides slack.write."`
	Reply   config.When `yaml:"reply" enum:"always,sure,useful,on-request,never" help:"Overrides slack.reply."`
	Packs   []string    `yaml:"packs" path:"pack" help:"Replaces the top-level packs."`
}

// Enabled reports whether the connector has anything to do.
func (s *Config) Enabled() bool { return s.BotToken != "" || s.SigningSecret != "" }

// For resolves a channel's settings.
func (s *Config) For(channel string) config.Policy {
	settings := config.Policy{Listed: len(s.Channels) == 0, Write: s.Write, Comment: s.Reply, TellClosed: s.TellClosed}
	for _, entry := range s.Channels {
		if entry.ID != channel {
			continue
		}
		settings.Listed, settings.Named, settings.Project = true, true, entry.Project
		if entry.Write != nil {
			settings.Write = *entry.Write
		}
		if entry.Reply != "" {
			settings.Comment = entry.Reply
		}
	}
	return settings
}

// Policy implements config.Writable.
func (s *Config) Policy(place wire.Place) config.Policy { return s.For(place.Channel) }

// Writes implements config.Writable.
func (s *Config) Writes() bool { return s.Write }

// EnableWrites implements config.Writable.
func (s *Config) EnableWrites() (needs []string) {
	if s.Write = s.BotToken != ""; !s.Write {
		return []string{"slack.bot_token"}
	}
	return nil
}

// CheckDestination implements config.Writable.
func (s *Config) CheckDestination(channel string) error {
	if !regexp.MustCompile(`^[A-Z][A-Z0-9_]+$`).MatchString(channel) {
		return fmt.Errorf("%q is not a channel's id, such as C012AB3CD; Slack shows it at the foot of the channel's details", channel)
	}
	return nil
}

// PacksFor implements config.PackOverrider.
func (s *Config) PacksFor(e *wire.Event) (packs []string) {
	for _, channel := range s.Channels {
		if channel.ID == e.Channel {
			packs = channel.Packs
		}
	}
	return packs
}

// AllPacks implements config.PackOverrider.
func (s *Config) AllPacks() (packs []string) {
	for _, channel := range s.Channels {
		packs = append(packs, channel.Packs...)
	}
	return packs
}

// Check implements config.Section.
func (s *Config) Check(complain config.Complaint) {
	complain.URL("slack.api_url", s.APIURL)
	const needsBot = "needs slack.bot_token"
	complain.Unless(!s.Write || s.BotToken != "", "slack.write", needsBot)
	complain.Unless(s.AppToken == "" || s.BotToken != "", "slack.app_token", needsBot)
	for i, channel := range s.Channels {
		key := fmt.Sprintf("slack.channels[%d]", i)
		if err := s.CheckDestination(channel.ID); err != nil {
			complain(key, "%v", err)
		}
		complain.Unless(channel.Write == nil || !*channel.Write || s.BotToken != "", key+".write", needsBot)
	}
}
