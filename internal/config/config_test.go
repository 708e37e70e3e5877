package config_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"intake/connectors/alerts"
	"intake/connectors/github/settings"
	"intake/connectors/slack"
	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
)

const sample = `nats:   {url: "", listen: "127.0.0.1:4333", dir: ./data, sync: interval}
http:   {token: "${TEST_TOKEN}"}
github:
  token: t
  poll: 30s
  write: true
  labels: {bug: kind/bug, question: ""}
  repos:
    - acme/*
    - "!acme/old"
    - {name: acme/shop, write: false, comment: always, labels: {idea: feature}}
slack: {bot_token: b, channels: [C012AB3CD, {id: C999, project: acme/shop, reply: never}]}
alerts: {files: [logs/*.log]}
retention: {backlog: 64MiB, routed: 3d}
routes:
  - name: payments
    match: {type: [bug, Signal], project: acme/*}
    issue: acme/shop
`

func parse(t *testing.T, file string) *config.Config {
	t.Helper()
	t.Setenv("TEST_TOKEN", "from: the #environment")
	cfg, err := configtest.Parse("/etc/intake/intake.yaml", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func TestReadsEveryShape(t *testing.T) {
	cfg := parse(t, sample)
	github, chat := config.SectionOf[*settings.Config](cfg), config.SectionOf[*slack.Config](cfg)
	shop, web := github.For("Acme/Shop"), github.For("acme/web")
	for i, pair := range [][2]any{
		{cfg.NATS.Dir, "/etc/intake/data"}, {cfg.NATS.Sync, "interval"}, {cfg.HTTP.Admin, "127.0.0.1:8081"},
		{cfg.HTTP.Token, "from: the #environment"}, {github.Poll, 30 * time.Second},
		{cfg.Retention.Backlog, config.Size(64 << 20)}, {cfg.Retention.Routed, 72 * time.Hour},
		{config.SectionOf[*alerts.Config](cfg).Files, []alerts.LogFile{{Path: "/etc/intake/logs/*.log"}}},
		{cfg.Routes[0].Match.Type, []string{"bug", "signal"}}, {cfg.Routes[0].Match.Project, []string{"acme/*"}},
		{cfg.Routes[0].Issue.Repo, "acme/shop"},
		{[]any{shop.Listed, shop.Write, shop.Comment, shop.Labels["idea"]}, []any{true, false, config.Always, "feature"}},
		{[]any{web.Listed, web.Write, web.Comment, web.Labels["idea"]}, []any{true, true, config.WhenSure, "enhancement"}},
		{[]string{web.Labels["bug"], web.Labels["signal"], web.Labels["question"]}, []string{"kind/bug", "kind/bug", ""}},
		{[]bool{github.For("acme/old").Listed, github.For("other/shop").Listed}, []bool{false, false}},
		{chat.For("C999"), config.Policy{Listed: true, Named: true, Project: "acme/shop", Comment: config.Never}},
		{chat.For("C000").Listed, false},
		{cfg.Secrets(), []string{"from: the #environment", "t", "b"}},
	} {
		if !reflect.DeepEqual(pair[0], pair[1]) {
			t.Errorf("case %d: got %#v, want %#v", i, pair[0], pair[1])
		}
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	for name, file := range map[string]string{
		"BOM": "\uFEFF" + sample, "CRLF": strings.ReplaceAll(sample, "\n", "\r\n"), "UTF-16": utf16,
		"markers": "---\n" + sample + "\n---\n", "case": strings.NewReplacer("github:", "GitHub:", "true", "Yes").Replace(sample),
	} {
		if !reflect.DeepEqual(parse(t, file), parse(t, sample)) {
			t.Errorf("%s gives another configuration", name)
		}
	}
	for _, empty := range []string{"", "# nothing yet\n", "github:\nslack:\n"} {
		if !reflect.DeepEqual(parse(t, empty), configtest.Default()) {
			t.Errorf("%q does not give the defaults", empty)
		}
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	cfg := parse(t, "routes:\n- &a {name: a, match: {type: bug}}\n- {<<: *a, name: b}\n")
	if got := cfg.Routes[1]; got.Name != "b" || got.Match.Type[0] != "bug" {
		t.Errorf("got %+v", got)
	}
}

func TestMistakesNameFileLineAndFix(t *testing.T) {
	bomb := "routes: [{name: a, match: {facets: {a: &a [" + strings.Repeat("x,", 1000) + "]"
	for i := range 1000 {
		bomb += fmt.Sprintf(", k%d: *a", i)
	}
	for file, want := range map[string]string{
		"github:\n  tokn: x":                       `f:2: github: unknown key "tokn"; did you mean "token"?`,
		"github:\n  repos:\n  - {namee: a/b}":      `f:3: github.repos[0]: unknown key "namee"; did you mean "name"?`,
		"slack: {reply: allways}":                  `f:1: slack.reply: unknown value "allways"; did you mean "always"?`,
		"routes:\n- name: a\n  match: {type: bgu}": `f:3: routes[0].match.type[0]: unknown value "bgu"; did you mean "bug"?`,
		"github:\n  labels: {bugs: x}":             `f:2: github.labels.bugs: unknown type; did you mean "bug"?`,
		"\ngithub: {poll: 60}":                     `f:2: github.poll: "60" is not a duration with its unit`,
		"github: {write: maybe}":                   `"maybe" is not true or false`,
		"github:\n  write: true":                   `f:2: github.write: needs github.token`,
		"github: {token: \"${NOT_SET_AT_ALL}\"}":   `NOT_SET_AT_ALL is not set`,
		"github:\n  repos:\n  - !acme/old":         `write "!acme/old"`,
		"github: {repos: [shop]}":                  `"shop" is not OWNER/REPO`,
		"slack:\n  channels:\n  - #alerts":         `f:3: slack.channels[0]: is empty (quote`,
		"slack: {channels: [\"#alerts\"]}":         `is not a channel's id`,
		"routes:\n- name: a\n  slack: #alerts":     `f:3: routes[0].slack: has no value`,
		"routes: [{name: a.b}]":                    `"a.b" is no name for a subject`,
		"routes: [{name: a}, {name: a}]":           `names an earlier route too`,
		"routes:\n- match: {type: bug}":            `f:2: routes[0].name`,
		"http: {admin: \"0.0.0.0:8081\"}":          `needs http.admin_token`,
		"nats: {listen: \":4222\"}":                `needs nats.token`,
		"nats: {replicas: 3}":                      `needs a cluster`,
		"log: {level: info}\nlog: {level: warn}":   `f:2: "log" is already set on line 1`,
		"log: {}\n---\nlog: {}":                    `f:2: a second document`,
		"github:\n\ttoken: x":                      `f:2: not valid YAML: found character that cannot start any token; indent with spaces`,
		"http: {token: [a]}":                       `takes one value`,
		"&a {<<: *a}":                              `merges a mapping into itself`,
		bomb + "}}}]":                              `aliases expand`,
		strings.Repeat("#", 1<<20+1):               `larger than the limit`,
	} {
		if _, err := configtest.Parse("f", []byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q:\n got %.300v\nwant %s", file, err, want)
		}
	}
}

func TestGlobMatchesWhatItWasCutFrom(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[ab/\[\]?]{0,12}`).Draw(t, "text")
		from := rapid.IntRange(0, len(text)).Draw(t, "from")
		to := rapid.IntRange(from, len(text)).Draw(t, "to")
		pattern := text[:from] + "*" + text[to:]
		if !config.Glob(pattern, strings.ToUpper(text)) || config.Glob(pattern+"c", text) || config.Glob(text+"a*", text) {
			t.Fatalf("pattern %q", pattern)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("routes: [&a {<<: [*a], match: {facets: {x: y}}}]")
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := configtest.Parse("f", []byte(file)); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}
