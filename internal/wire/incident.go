package wire

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// IncidentSource is the source of the items that are incidents. No Event can describe one.
const IncidentSource = "intake:incident"

// Group is the alerts of one name in one of a sender's groups.
type Group struct {
	Key string `json:"key"`
	// Firing is how many of them the notification lists as firing.
	Firing int `json:"firing,omitempty"`
}

// Incident is what a post or an issue shows of several alerts or errors.
type Incident struct {
	// Source is the members' source. Errors is set if they are errors, which are counted, and not alerts.
	Source string `json:"source"`
	Errors bool   `json:"errors,omitempty"`
	// Members are a few of Total, chosen first from those that fire. With Overflowed there are more than Total.
	Members    []Member `json:"members,omitempty"`
	Total      int      `json:"total"`
	Firing     int      `json:"firing"`
	Overflowed bool     `json:"overflowed,omitempty"`
	// Lasted is how long a resolved incident last fired.
	Lasted time.Duration `json:"lasted,omitempty"`

	// Firings counts the times that it began to fire, and Round those after the first that people are told of.
	Firings  int  `json:"firings"`
	Round    int  `json:"round,omitempty"`
	Flapping bool `json:"flapping,omitempty"`
	// FiredAt is when a member last began to fire or recurred.
	FiredAt time.Time `json:"fired_at,omitzero"`
	// Over is set once it is resolved and not flapping.
	Over  bool           `json:"over,omitempty"`
	Posts []IncidentPost `json:"posts,omitempty"`
}

// Member is one alert or error in an incident's list.
type Member struct {
	// Name is what tells it from the others.
	Name   string `json:"name"`
	Firing bool   `json:"firing,omitempty"`
	Count  int    `json:"count,omitempty"`
}

// IncidentPost is an incident's post in a channel.
type IncidentPost struct {
	// Place is the thread under it.
	Place Place  `json:"place"`
	URL   string `json:"url,omitempty"`
	// Round is the last that its readers know of.
	Round int `json:"round,omitempty"`
}

// IncidentNews is an Update that concerns an incident. It holds none of a member's text.
type IncidentNews struct {
	Member *MemberNews   `json:"member,omitempty"`
	Post   *IncidentPost `json:"post,omitempty"`
	// Outlived says that the incident has fired since a person closed its issue, in the given Round.
	Outlived bool `json:"outlived,omitempty"`
	Round    int  `json:"round,omitempty"`
	// Routes are those of the member's incident, and Pattern is an error's. Sent to an error, they move it to that incident.
	Routes  []string `json:"routes,omitempty"`
	Pattern string   `json:"pattern,omitempty"`
}

// MemberNews tells an incident of a member's revision.
type MemberNews struct {
	Source string `json:"source"`
	// Key names the member's item in the store.
	Key      string `json:"key"`
	Revision int64  `json:"revision"`
	State    State  `json:"state"`
	// Left is set when it has moved to another incident.
	Left      bool      `json:"left,omitempty"`
	Count     int       `json:"count,omitempty"`
	At        time.Time `json:"at,omitzero"`
	Error     bool      `json:"error,omitempty"`
	Critical  bool      `json:"critical,omitempty"`
	Private   bool      `json:"private,omitempty"`
	Sensitive bool      `json:"sensitive,omitempty"`
	// Expected is how many members fire, if the sender said.
	Expected int `json:"expected,omitempty"`
}

// IncidentWritten is what Intake has done about the state of an incident's issue.
type IncidentWritten struct {
	// Round, FiredAt and Ended, which is a count of Firings, are the last that were dealt with.
	Round   int       `json:"round,omitempty"`
	FiredAt time.Time `json:"fired_at,omitzero"`
	Ended   int       `json:"ended,omitempty"`
	// Changes counts Intake's closings and reopenings. One of Closed and Reopened is the time of the last.
	Changes  int       `json:"changes,omitempty"`
	Closed   time.Time `json:"closed,omitzero"`
	Reopened time.Time `json:"reopened,omitzero"`
}

func (w *IncidentWritten) describe(before *IncidentWritten, place string) []string {
	switch {
	case w.Closed.After(before.Closed):
		return []string{"close " + place}
	case w.Reopened.After(before.Reopened):
		return []string{"reopen " + place}
	}
	return nil
}

const roundPrefix = "round-"

// RoundName is what the Action that tells of a Round answers.
func RoundName(round int) string { return fmt.Sprint(roundPrefix, round) }

// TellsOfRound reports whether the Action says that an incident fires again.
func (a *Action) TellsOfRound() bool {
	return a.Intake.Incident != nil && strings.HasPrefix(a.Answers, roundPrefix)
}

// Sender is the source that a reader knows the item to be from.
func (in *Intake) Sender() string {
	if in.Incident != nil {
		return in.Incident.Source
	}
	return in.Source
}

// HasMoved reports whether the item is an incident that all its members have left.
func (in *Intake) HasMoved() bool { return in.Incident != nil && in.Incident.Total == 0 }

// Status says in a sentence or two how the incident stands. It is empty for a lone member's first firing.
func (i *Incident) Status() string {
	status := i.standing()
	switch {
	case i.Total == 0 || i.Firings < 2:
		return status
	case i.Flapping:
		return fmt.Sprintf("%s It is flapping, and has fired %d times.", status, i.Firings)
	}
	return fmt.Sprintf("%s It has fired %d times.", status, i.Firings)
}

func (i *Incident) standing() string {
	switch {
	case i.Total == 0:
		return "Continued in another incident, which other routes match."
	case i.Firing == 0 && i.Errors && i.Total == 1:
		return "Resolved."
	case i.Firing == 0 && i.Errors:
		return fmt.Sprintf("Resolved: all %d errors have stopped.", i.Total)
	case i.Firing == 0 && i.Total == 1:
		return fmt.Sprintf("Resolved after %s.", Roughly(i.Lasted))
	case i.Firing == 0:
		return fmt.Sprintf("Resolved after %s: all %d alerts have stopped.", Roughly(i.Lasted), i.Total)
	case i.Total == 1 && i.Firings < 2:
		return ""
	case i.Total == 1:
		return "Firing again."
	}
	return "Firing: " + i.Share() + "."
}

// Share says how many members fire, as in "9 of 12 alerts".
func (i *Incident) Share() string {
	switch {
	case i.Overflowed && i.Firing == i.Total:
		return fmt.Sprintf("more than %d %s", i.Total, i.Noun())
	case i.Firing == i.Total:
		return fmt.Sprintf("%d %s", i.Total, i.Noun())
	}
	return fmt.Sprintf("%d of %d %s", i.Firing, i.Total, i.Noun())
}

// Noun is what the members are.
func (i *Incident) Noun() string {
	if i.Errors {
		return "errors"
	}
	return "alerts"
}

// Listed gives the listed members that fire, or those that do not, and how many more of them there are.
func (i *Incident) Listed(firing bool) (members []Member, more int) {
	members = slices.DeleteFunc(slices.Clone(i.Members), func(m Member) bool { return m.Firing != firing })
	if firing {
		return members, i.Firing - len(members)
	}
	return members, i.Total - i.Firing - len(members)
}

// Roughly gives a length of time in its largest fitting unit.
func Roughly(d time.Duration) string {
	switch {
	case d < time.Minute:
		return "less than a minute"
	case d < 2*time.Minute:
		return "a minute"
	case d < 2*time.Hour:
		return fmt.Sprintf("%d minutes", d/time.Minute)
	case d < 48*time.Hour:
		return fmt.Sprintf("%d hours", d/time.Hour)
	}
	return fmt.Sprintf("%d days", d/(24*time.Hour))
}
