package config

import (
	"fmt"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/wire"
)

// maxRoutes keeps what one revision sends within one atomic batch.
const maxRoutes = 100

// Complaint reports a problem with a key.
type Complaint func(key, format string, args ...any)

// Unless complains when ok is false.
func (complain Complaint) Unless(ok bool, key, format string, args ...any) {
	if !ok {
		complain(key, format, args...)
	}
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

// check finds what is wrong between keys, or with a value of the right type.
func (c *Config) check(complain Complaint) {
	c.NATS.check(complain)
	complain.address("http.listen", c.HTTP.Listen, "")
	complain.Unless(c.HTTP.ItemsToken == "" || c.HTTP.ItemsToken != c.HTTP.Token, "http.items_token", "must differ from http.token, or every sender could read every item")
	if c.HTTP.AdminToken == "" {
		complain.address("http.admin", c.HTTP.Admin, "http.admin_token")
	} else {
		complain.address("http.admin", c.HTTP.Admin, "")
	}
	for _, source := range c.Sources {
		source.Section.Check(complain)
	}
	c.checkRoutes(complain)
	c.checkDigests(complain)
	c.Agents.check(complain)
	precision := c.Classify.Precision
	complain.Unless(precision == 0 || precision >= 0.5 && precision <= 0.99, "classify.precision", "must be from 0.5 to 0.99")
	complain.URL("draft.llm.url", c.Draft.LLM.URL)
	complain.Unless(c.Retention.Backlog >= 1<<20, "retention.backlog", "must be at least 1MiB, to hold the largest Event")
	complain.Unless(c.Retention.Size >= 1<<20, "retention.size", "must be at least 1MiB")
	complain.Unless(c.Retention.Items > 0, "retention.items", "must be at least 1")
	complain.Unless(c.Retention.Routed > 0, "retention.routed", "must be more than 0")
	complain.Unless(c.Retention.Writes >= time.Hour, "retention.writes", "must be at least 1h")
}

func (n *NATS) check(complain Complaint) {
	guard := ""
	if n.URL == "" && n.Token == "" && n.User == "" {
		guard = "nats.token, or nats.user and nats.password"
	}
	complain.address("nats.listen", n.Listen, guard)
	complain.Unless((n.User == "") == (n.Password == ""), "nats.user", "goes together with nats.password")
	complain.Unless(n.Token == "" || n.User == "", "nats.token", "cannot be used together with nats.user")
	complain.Unless((n.TLS.Cert == "") == (n.TLS.Key == ""), "nats.tls", "needs both cert and key")
	complain.Unless(n.Replicas >= 1 && n.Replicas <= 5, "nats.replicas", "must be from 1 to 5")
	complain.Unless(n.DuplicateWindow >= time.Second, "nats.duplicate_window", "must be at least 1s")
	if n.URL == "" {
		complain.Unless(n.Dir != "", "nats.dir", "needs a directory")
		complain.Unless(n.Replicas <= 1, "nats.replicas", "needs a cluster in nats.url; the embedded server is one node")
		complain.Unless(n.Credentials == "", "nats.credentials", "is for an outside server; set nats.url")
		complain.Unless(n.TLS == TLS{}, "nats.tls", "is for an outside server; set nats.url")
	}
}

func (c *Config) checkRoutes(complain Complaint) {
	complain.Unless(len(c.Routes) <= maxRoutes, "routes", "has more than the limit of %d routes", maxRoutes)
	named := map[string]bool{}
	for i, route := range c.Routes {
		key := fmt.Sprintf("routes[%d]", i)
		complain.Unless(matches(`^[\w-]{1,64}$`, route.Name), key+".name",
			"%q is no name for a subject; use up to 64 letters, digits, - and _", route.Name)
		complain.Unless(!named[route.Name], key+".name", "%q names an earlier route too", route.Name)
		named[route.Name] = true
		complain.Unless(route.Match.Confidence >= 0 && route.Match.Confidence <= 1, key+".match.confidence", "must be from 0 to 1")
		complain.Unless(route.Budget >= 0 && route.Budget <= maxBudget, key+".budget", "must be from 1 to %d, since a channel takes one post a second", maxBudget)
		for _, post := range route.Posts {
			complain.destination(key+"."+post.Connector, c.Sources.Named(post.Connector), post.Channel)
		}
		if route.Issue != (RouteIssue{}) {
			complain.destination(key+".issue", c.Sources.Tracker(), route.Issue.Repo)
		}
		complain.Unless(!slices.Contains(route.Labels, ""), key+".labels", "holds an empty label")
		route.checkIncidents(key, complain)
	}
}

func (complain Complaint) destination(key string, source Source, name string) {
	if section, ok := source.Section.(Writable); !ok {
		complain(key, "needs a connector that writes")
	} else if err := section.CheckDestination(name); err != nil {
		complain(key, "%v", err)
	}
}

// URL complains of an address that is set and is no web address.
func (complain Complaint) URL(key, text string) {
	complain.Unless(text == "" || wire.WebURL(text) != nil, key, "must be a URL that starts with https:// or http://")
}

// address checks HOST:PORT. With a guard, which names the missing credentials, the host must be loopback.
func (complain Complaint) address(key, address, guard string) {
	host, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		complain(key, "%q is not HOST:PORT, such as 127.0.0.1:8080", address)
	} else if guard != "" && !IsLoopback(host) {
		complain(key, "%q is open to other machines, so it needs %s", address, guard)
	}
}

// IsLoopback reports whether a host name or address is this machine alone.
func IsLoopback(host string) bool {
	return strings.EqualFold(host, "localhost") || net.ParseIP(host).IsLoopback()
}
