package slack

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"intake/internal/text"
)

// identity is what auth.test says about the bot. It is empty until Slack has answered.
type identity struct {
	user, bot        string
	team, enterprise string
	url              string
}

// identify asks Slack who the bot is, unless that is known.
func (c *Connector) identify(ctx context.Context) error {
	if c.self.Load().user != "" {
		return nil
	}
	auth, err := c.api.AuthTestContext(ctx)
	if err != nil {
		return fault("auth.test", err)
	}
	c.self.Store(&identity{user: auth.UserID, bot: auth.BotID, team: auth.TeamID, enterprise: auth.EnterpriseID, url: auth.URL})
	return nil
}

// awaitIdentity gives auth.test a head start on the first deliveries, so that they have their permalinks.
func (c *Connector) awaitIdentity() {
	c.headStart.Do(func() {
		select {
		case <-c.identified:
		case <-c.deps.Clock.After(time.Second):
		}
	})
}

func (id *identity) permalink(channel, ts string) string {
	if id.url == "" {
		return ""
	}
	return strings.TrimRight(id.url, "/") + "/archives/" + channel + "/p" + strings.ReplaceAll(ts, ".", "")
}

// mayHaveWritten is false for a message that is known to be someone else's,
// whatever marks it carries.
func (id *identity) mayHaveWritten(m *message) bool {
	if m.BotID != "" && id.bot != "" {
		return m.BotID == id.bot
	}
	return m.User == "" || m.User == id.user || id.user == "" && m.isBot()
}

// installation is Intake as one delivery knows it: by auth.test if that has
// answered, and by what the envelope says in any case.
type installation struct {
	*identity
	app   string
	users []string
	teams []string
}

func (c *Connector) installation(p *payload) *installation {
	self := c.self.Load()
	in := &installation{identity: self, app: p.APIAppID, teams: []string{self.team, self.enterprise}}
	in.users = append([]string{self.user}, p.AuthedUsers...)
	for _, a := range p.Authorizations {
		in.teams = append(in.teams, a.TeamID, a.EnterpriseID)
		if a.IsBot {
			in.users = append(in.users, a.UserID)
		}
	}
	// In a shared channel the envelope's own team can be the sender's, so it is the last resort.
	if len(p.Authorizations) == 0 && !p.IsExtShared {
		in.teams = append(in.teams, p.TeamID, p.Team.ID)
	}
	in.users = slices.DeleteFunc(in.users, func(id string) bool { return id == "" })
	return in
}

// wrote reports whether m is one of Intake's own messages.
func (in *installation) wrote(m *message) bool {
	switch app := m.app(); {
	case in.user != "" && m.User == in.user, in.bot != "" && m.BotID == in.bot:
		return true
	case !m.isBot():
		return false
	case app != "" && in.app != "":
		return app == in.app
	}
	return slices.Contains(in.users, m.User)
}

// mayTriage reports whether a user may correct and command Intake.
func (c *Connector) mayTriage(user string, inWorkspace bool) bool {
	if len(c.cfg.Triagers) > 0 {
		return slices.Contains(c.cfg.Triagers, user)
	}
	return inWorkspace
}

// inWorkspace reports whether a user's team is the workspace. Where Slack names no
// team, only a channel that no other organisation shares vouches for them.
func (in *installation) inWorkspace(team string, shared bool) bool {
	if team == "" {
		return !shared
	}
	return slices.Contains(in.teams, team)
}

// acceptsAuthor reports whether m's author is a person or a listed bot, and never Intake.
func (c *Connector) acceptsAuthor(in *installation, m *message) bool {
	if in.wrote(m) || m.Metadata.EventType == metadataType {
		return false
	}
	if !m.isBot() {
		return m.User != ""
	}
	names := []string{m.BotID, m.app(), m.User, m.Username, m.BotProfile.Name}
	return slices.ContainsFunc(names, func(name string) bool {
		return name != "" && text.ContainsFold(c.cfg.Bots, name)
	})
}

func (m *message) app() string { return cmp.Or(m.AppID, m.BotProfile.AppID) }

func (m *message) isBot() bool {
	return m.BotID != "" || m.Subtype == "bot_message" || m.User == "USLACKBOT"
}
