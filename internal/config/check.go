package config

import (
	"fmt"
	"maps"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/text/spelling"
)

// maxRoutes keeps what one revision sends within one atomic batch.
const maxRoutes = 100

// complaint reports a problem with a key.
type complaint func(key, format string, args ...any)

func (complain complaint) unless(ok bool, key, format string, args ...any) {
	if !ok {
		complain(key, format, args...)
	}
}

func matches(pattern, text string) bool { return regexp.MustCompile(pattern).MatchString(text) }

// check finds what is wrong between keys, or with a value of the right type.
func (c *Config) check(complain complaint) {
	c.NATS.check(complain)
	complain.address("http.listen", c.HTTP.Listen, "")
	if c.HTTP.AdminToken == "" {
		complain.address("http.admin", c.HTTP.Admin, "http.admin_token")
	} else {
		complain.address("http.admin", c.HTTP.Admin, "")
	}
	c.GitHub.check(complain)
	c.Slack.check(complain)
	for i, file := range c.Alerts.Files {
		complain.unless(file.Path != "", fmt.Sprintf("alerts.files[%d]", i), "needs a path")
	}
	c.checkRoutes(complain)
	precision := c.Classify.Precision
	complain.unless(precision == 0 || precision >= 0.5 && precision <= 0.99, "classify.precision", "must be from 0.5 to 0.99")
	complain.url("draft.llm.url", c.Draft.LLM.URL)
	complain.unless(c.Retention.Backlog >= 1<<20, "retention.backlog", "must be at least 1MiB, to hold the largest Event")
	complain.unless(c.Retention.Size >= 1<<20, "retention.size", "must be at least 1MiB")
	complain.unless(c.Retention.Items > 0, "retention.items", "must be at least 1")
	complain.unless(c.Retention.Routed > 0, "retention.routed", "must be more than 0")
	complain.unless(c.Retention.Writes >= time.Hour, "retention.writes", "must be at least 1h")
}

func (n *NATS) check(complain complaint) {
	guard := ""
	if n.URL == "" && n.Token == "" && n.User == "" {
		guard = "nats.token, or nats.user and nats.password"
	}
	complain.address("nats.listen", n.Listen, guard)
	complain.unless((n.User == "") == (n.Password == ""), "nats.user", "goes together with nats.password")
	complain.unless(n.Token == "" || n.User == "", "nats.token", "cannot be used together with nats.user")
	complain.unless((n.TLS.Cert == "") == (n.TLS.Key == ""), "nats.tls", "needs both cert and key")
	complain.unless(n.Replicas >= 1 && n.Replicas <= 5, "nats.replicas", "must be from 1 to 5")
	complain.unless(n.DuplicateWindow >= time.Second, "nats.duplicate_window", "must be at least 1s")
	if n.URL == "" {
		complain.unless(n.Dir != "", "nats.dir", "needs a directory")
		complain.unless(n.Replicas <= 1, "nats.replicas", "needs a cluster in nats.url; the embedded server is one node")
		complain.unless(n.Credentials == "", "nats.credentials", "is for an outside server; set nats.url")
		complain.unless(n.TLS == TLS{}, "nats.tls", "is for an outside server; set nats.url")
	}
}

func (g *GitHub) check(complain complaint) {
	complain.url("github.api_url", g.APIURL)
	hasKey := g.App.PrivateKey != "" || g.App.PrivateKeyFile != ""
	complain.unless(hasKey == (g.App.ID != 0), "github.app", "needs both id and private_key (or private_key_file)")
	complain.unless(g.Token == "" || g.App.ID == 0, "github.token", "cannot be used together with github.app")
	complain.unless(g.WritesPerHour > 0, "github.writes_per_hour", "must be at least 1")
	const cannotWrite = "needs github.token or github.app"
	complain.unless(!g.Write || g.HasCredentials(), "github.write", cannotWrite)
	g.Labels.check(complain, "github.labels")
	for i, repo := range g.Repos {
		key := fmt.Sprintf("github.repos[%d]", i)
		complain.unless(matches(`^!?[\w.*-]+/[\w.*-]+$`, repo.Name), key, "%q is not OWNER/REPO, OWNER/* or !OWNER/REPO", repo.Name)
		complain.unless(repo.Write == nil || !*repo.Write || g.HasCredentials(), key+".write", cannotWrite)
		repo.Labels.check(complain, key+".labels")
	}
}

func (l Labels) check(complain complaint, key string) {
	for _, name := range slices.Sorted(maps.Keys(l)) {
		if _, known := defaultLabels[name]; !known {
			complain(key+"."+name, "unknown type; %s", spelling.Advice(name, slices.Sorted(maps.Keys(defaultLabels))))
		}
		complain.unless(len([]rune(l[name])) <= 50, key+"."+name, "is longer than GitHub's limit of 50 characters")
	}
}

func (s *Slack) check(complain complaint) {
	complain.url("slack.api_url", s.APIURL)
	const needsBot = "needs slack.bot_token"
	complain.unless(!s.Write || s.BotToken != "", "slack.write", needsBot)
	complain.unless(s.AppToken == "" || s.BotToken != "", "slack.app_token", needsBot)
	for i, channel := range s.Channels {
		key := fmt.Sprintf("slack.channels[%d]", i)
		complain.channel(key, channel.ID)
		complain.unless(channel.Write == nil || !*channel.Write || s.BotToken != "", key+".write", needsBot)
	}
}

func (c *Config) checkRoutes(complain complaint) {
	complain.unless(len(c.Routes) <= maxRoutes, "routes", "has more than the limit of %d routes", maxRoutes)
	named := map[string]bool{}
	for i, route := range c.Routes {
		key := fmt.Sprintf("routes[%d]", i)
		complain.unless(matches(`^[\w-]{1,64}$`, route.Name), key+".name",
			"%q is no name for a subject; use up to 64 letters, digits, - and _", route.Name)
		complain.unless(!named[route.Name], key+".name", "%q names an earlier route too", route.Name)
		named[route.Name] = true
		complain.unless(route.Match.Confidence >= 0 && route.Match.Confidence <= 1, key+".match.confidence", "must be from 0 to 1")
		if route.Slack != "" {
			complain.channel(key+".slack", route.Slack)
		}
		if route.Issue != (RouteIssue{}) {
			complain.unless(IsRepo(route.Issue.Repo), key+".issue", "%q is not OWNER/REPO", route.Issue.Repo)
		}
		complain.unless(!slices.Contains(route.Labels, ""), key+".labels", "holds an empty label")
	}
}

func (complain complaint) channel(key, id string) {
	complain.unless(matches(`^[A-Z][A-Z0-9_]+$`, id), key,
		"%q is not a channel's id, such as C012AB3CD; Slack shows it at the foot of the channel's details", id)
}

func (complain complaint) url(key, text string) {
	parsed, err := url.Parse(text)
	complain.unless(text == "" || err == nil && parsed.Host != "" && (parsed.Scheme == "http" || parsed.Scheme == "https"),
		key, "must be a URL that starts with https:// or http://")
}

// address checks HOST:PORT. With a guard, which names the missing credentials, the host must be loopback.
func (complain complaint) address(key, address, guard string) {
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
