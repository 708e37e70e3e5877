package wire

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// Traits are what the rest of Intake may know of a connector's service.
type Traits struct {
	// People write there, so its Events are handled ahead of a storm of alerts.
	People bool
	// Chat holds small talk beside reports. Intake replies in threads and posts to channels.
	Chat bool
	// Tracker holds issues. Intake labels them, comments on them and opens new ones.
	Tracker bool
}

// Place is somewhere Intake can write: an issue or a thread, or a whole repository or channel.
type Place struct {
	Connector string `json:"connector,omitempty"`

	// Repo is a tracker's repository or project. An issue in it has a Number, or a Key such as ABC-12.
	Repo   string `json:"repo,omitempty"`
	Number int    `json:"number,omitempty"`
	Key    string `json:"key,omitempty"`

	// Channel and Thread are a chat's.
	Channel string `json:"channel,omitempty"`
	Thread  string `json:"thread,omitempty"`
}

// IsItem reports whether the place is one issue or thread.
func (p Place) IsItem() bool { return p.Number != 0 || p.Key != "" || p.Thread != "" }

// Destination is the repository or channel, whose writes share a queue.
func (p Place) Destination() string { return cmp.Or(strings.ToLower(p.Repo), p.Channel) }

// String names the place for people.
func (p Place) String() string {
	switch {
	case p.Channel != "":
		return capitalize(p.Connector) + " channel " + p.Channel
	case p.Number != 0:
		return fmt.Sprintf("%s#%d", p.Repo, p.Number)
	}
	return cmp.Or(p.Key, p.Repo)
}

// UnmarshalJSON also reads a place of the first release, which named no connector:
// only GitHub had repositories, and only Slack had channels.
func (p *Place) UnmarshalJSON(data []byte) error {
	type fields Place
	err := json.Unmarshal(data, (*fields)(p))
	if p.Connector == "" && p.Repo != "" {
		p.Connector = "github"
	} else if p.Connector == "" && p.Channel != "" {
		p.Connector = "slack"
	}
	return err
}
