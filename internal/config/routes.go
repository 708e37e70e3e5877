package config

import (
	"slices"
	"strings"
)

// Route sends the Intakes that it matches to intake.to.<name>, and may write outside too.
type Route struct {
	Name        string     `yaml:"name" help:"The last token of the route's subject."`
	Match       Match      `yaml:"match" help:"Every key that is set must match; in a list, any one value does."`
	Posts       []Post     `help:"The id of a channel to post to."`
	Labels      []string   `yaml:"labels" help:"Labels to add to the item's issue; {pack} stands for that facet's value."`
	Issue       RouteIssue `yaml:"issue" help:"Opens a GitHub issue for an item that is not on GitHub."`
	Budget      int        `yaml:"budget" help:"The most new posts in the channel per hour; the rest, and the issues past max_per_hour, go into a summary. The default is 8 with incidents, and otherwise no limit and no summary."`
	Incidents   bool       `yaml:"incidents" help:"Make one post and one issue per incident, not per alert or error, and reopen the issue when it fires again."`
	GroupBy     []string   `yaml:"group_by" help:"The labels whose values make an incident. The default is an alert's name within its sender's group, or an error's pattern."`
	Split       bool       `yaml:"split" help:"Propose sub-issues for an issue that is a PRD. A triager confirms them."`
	AllowPublic bool       `yaml:"allow_public" help:"Let a private item be copied to a public repository."`
}

// Post is a channel that a route posts to. Its key in the route is the name of a chat's connector.
type Post struct{ Connector, Channel string }

// Destinations lists the repositories or channels of one connector that routes and digests write to.
func (c *Config) Destinations(connector string) (names []string) {
	for _, route := range c.Routes {
		if route.Issue.Repo != "" && c.Sources.Tracker().Name == connector {
			names = append(names, route.Issue.Repo)
		}
		for _, post := range route.Posts {
			if post.Connector == connector {
				names = append(names, post.Channel)
			}
		}
	}
	for _, digest := range c.Digests {
		for _, place := range digest.Places() {
			if place.Connector == connector {
				names = append(names, place.Channel)
			}
		}
	}
	return names
}

// HasIncidents reports whether any route groups its items.
func (c *Config) HasIncidents() bool {
	return slices.ContainsFunc(c.Routes, func(r Route) bool { return r.Incidents })
}

func (r *Route) checkIncidents(key string, complain Complaint) {
	if !r.Incidents {
		complain.Unless(len(r.GroupBy) == 0, key+".group_by", "needs incidents: true")
		complain.Unless(!r.Issue.Close, key+".issue.close", "needs incidents: true")
		return
	}
	complain.Unless(len(r.Match.State) == 0 || slices.Contains(r.Match.State, "open"), key+".match.state",
		"must include open, since an incident begins with an alert that fires")
	for _, name := range r.GroupBy {
		complain.Unless(name != "" && !strings.ContainsAny(name, "=*,"), key+".group_by", "%q is not a label's name; list names, as in [service, cluster]", name)
	}
}

// RouteIssue says where a route opens issues.
type RouteIssue struct {
	Repo       string `yaml:"repo" short:"true" help:"OWNER/REPO."`
	MaxPerHour int    `yaml:"max_per_hour" help:"The most issues that the route opens per hour. The default is 10."`
	Close      bool   `yaml:"close" help:"Close an incident's issue when it resolves, if no person has touched it."`
}

// Match selects Intakes. In free text, * matches anything and letter case does not count.
type Match struct {
	Type           []string            `yaml:"type" enum:"prd,idea,bug,signal,performance,security,compliance,feedback,question,chatter" help:"Types."`
	Concern        []string            `yaml:"concern" enum:"security,compliance,performance" help:"What the item is about, whatever its type."`
	Source         []string            `yaml:"source" help:"Sources."`
	Project        []string            `yaml:"project" help:"Projects."`
	Channel        []string            `yaml:"channel" help:"Slack channel ids."`
	Labels         []string            `yaml:"labels" help:"An issue's labels, or an alert's as name=value."`
	SuggestedLabel []string            `yaml:"suggested_label" help:"Learned labels that Intake is sure of, such as area/cart."`
	Severity       []string            `yaml:"severity" help:"Severities."`
	State          []string            `yaml:"state" enum:"open,closed,resolved,deleted" help:"States."`
	Risk           []string            `yaml:"risk" enum:"LOW,MEDIUM,HIGH" help:"Risks."`
	Profile        []string            `yaml:"profile" enum:"TRIVIAL,PATCH,STANDARD,EPIC" help:"Profiles."`
	Scenario       []string            `yaml:"scenario" enum:"none,A,B,C,D,E,Greenfield,Migration,Integration" help:"Scenarios."`
	Sure           *bool               `yaml:"sure" help:"Whether Intake is sure of the type."`
	Ready          *bool               `yaml:"ready" help:"Whether someone could start work without asking anything."`
	Approved       *bool               `yaml:"approved" help:"Whether a triager wrote or approved the text as it is now."`
	Missing        []string            `yaml:"missing" enum:"steps,expected,version,observed" help:"What a bug report lacks."`
	Confidence     float64             `yaml:"confidence" help:"The minimum confidence, from 0 to 1."`
	Paths          []string            `yaml:"paths" help:"Scope hints, such as billing/*."`
	Owners         []string            `yaml:"owners" help:"Code owners, such as \"@acme/payments\"."`
	Facets         map[string][]string `yaml:"facets" help:"The values of a pack's facet, by the pack's name."`
}

// Ignore selects items to leave alone. In each pattern, * matches anything.
type Ignore struct {
	Authors []string `yaml:"authors" help:"GitHub logins or Slack user ids."`
	Bots    bool     `yaml:"bots" help:"Issues and reviews that bots wrote."`
	Labels  []string `yaml:"labels" help:"Labels."`
	Titles  []string `yaml:"titles" help:"Titles, such as \"Dependency Dashboard*\"."`
}

// Glob matches text against a pattern, whatever their letter case. Only * is
// special, so that names such as dependabot[bot] mean themselves.
func Glob(pattern, text string) bool {
	if !strings.Contains(pattern, "*") {
		return strings.EqualFold(pattern, text)
	}
	parts := strings.Split(strings.ToLower(pattern), "*")
	rest, ok := strings.CutPrefix(strings.ToLower(text), parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}
