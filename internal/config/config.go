// Package config reads Intake's configuration file. Every key is optional, and
// a mistake is reported with its file, its line and the nearest valid spelling.
//
// A field's tags say all there is to know about its key: yaml names it, help
// describes it, enum lists its values, and secret keeps it out of logs.
package config

import "time"

// Config is the whole file.
type Config struct {
	NATS      NATS `yaml:"nats" help:"The bus, which also holds all state."`
	HTTP      HTTP `yaml:"http" help:"The listeners."`
	Sources   Sources
	Ignore    Ignore    `yaml:"ignore" help:"Items that are neither routed nor written to."`
	Routes    []Route   `yaml:"routes" help:"Where Intakes go besides their routed subject."`
	Classify  Classify  `yaml:"classify" help:"How the type is decided."`
	Draft     Draft     `yaml:"draft" help:"How the block is drafted."`
	Packs     []string  `yaml:"packs" path:"pack" help:"Packs, by built-in name or file, that each add a facet to every Intake."`
	Commands  []string  `yaml:"commands" path:"pack" help:"Pack files with a team's own commands."`
	Rules     string    `yaml:"rules" path:"file" help:"A directory with a team's own type.yaml, which replaces the built-in one, or draft.yaml or comment.tmpl, which extend the built-in ones."`
	Agents    Agents    `yaml:"agents" help:"The queue for coding agents."`
	Digests   []Digest  `yaml:"digests" help:"Channels that get a digest of what came in."`
	Retention Retention `yaml:"retention" help:"How much data is kept. Work that has not been handled yet is never dropped."`
	Log       Log       `yaml:"log" help:"The log on standard error."`

	warnings []error
}

// NATS configures the embedded server or the way to an outside one.
type NATS struct {
	URL         string `yaml:"url" help:"An external NATS server, 2.12.1 or later; separate several with commas. If empty, Intake runs an embedded server."`
	Listen      string `yaml:"listen" help:"Where the embedded server listens. An address other than loopback requires token, or user and password."`
	Dir         string `yaml:"dir" path:"file" help:"Where the embedded server stores its data."`
	Sync        string `yaml:"sync" enum:"always,interval" help:"When the embedded server flushes to disk; with always, data survives a power cut."`
	Replicas    int    `yaml:"replicas" help:"Copies of each stream on a cluster."`
	Credentials string `yaml:"credentials" path:"file" help:"A .creds file for an external NATS server."`
	User        string `yaml:"user" help:"The user for an external NATS server, or the one that the embedded server requires."`
	Password    string `yaml:"password" secret:"true" help:"The user's password."`
	Token       string `yaml:"token" secret:"true" help:"The token for an external NATS server, or the one that the embedded server requires."`
	TLS         TLS    `yaml:"tls" help:"TLS for an external NATS server."`

	DuplicateWindow time.Duration `yaml:"duplicate_window" help:"How long duplicates of a message are dropped on arrival. A later duplicate is still harmless."`
}

// TLS names the files for a TLS client.
type TLS struct {
	CA   string `yaml:"ca" path:"file" help:"A PEM file of the authorities to trust."`
	Cert string `yaml:"cert" path:"file" help:"A client certificate, as PEM."`
	Key  string `yaml:"key" path:"file" help:"Its key, as PEM."`
}

// HTTP configures the two listeners.
type HTTP struct {
	Listen     string `yaml:"listen" help:"Where webhooks, /v1/events and /v1/items are served."`
	Admin      string `yaml:"admin" help:"Where the console, metrics and health checks are served. An address other than loopback requires admin_token."`
	Token      string `yaml:"token" secret:"true" help:"The bearer token for /v1/events and the alert routes, which exist only once it is set."`
	ItemsToken string `yaml:"items_token" secret:"true" help:"The bearer token for /v1/items, which exists only once it is set. It reads every item, private ones too, and claims them for agents."`
	AdminToken string `yaml:"admin_token" secret:"true" help:"The admin port's bearer token, or a browser's password."`
}

// Classify configures the type model.
type Classify struct {
	Model     string  `yaml:"model" path:"file" help:"A model made by intake train, in place of the built-in one."`
	Precision float64 `yaml:"precision" help:"The share of sure answers that should be right, from 0.5 to 0.99."`
	Encoder   string  `yaml:"encoder" path:"file" help:"The directory of the sentence encoder."`
	Learn     bool    `yaml:"learn" help:"Learn from each repository's history and from people's corrections."`
}

// Draft configures drafting.
type Draft struct {
	LLM LLM `yaml:"llm" help:"A language model that drafts the summary, criteria, spec and questions."`
}

// LLM is an OpenAI-compatible server.
type LLM struct {
	URL     string        `yaml:"url" help:"An OpenAI-compatible base URL. Empty turns the model off."`
	Model   string        `yaml:"model" help:"The model's name."`
	APIKey  string        `yaml:"api_key" secret:"true" help:"The server's key, if it needs one."`
	Timeout time.Duration `yaml:"timeout" help:"How long to wait for one answer."`
}

// Retention bounds the store.
type Retention struct {
	Backlog Size          `yaml:"backlog" help:"How much input may wait for a worker. Above this, senders get 503."`
	Routed  time.Duration `yaml:"routed" help:"How long routed Intakes stay readable."`
	Size    Size          `yaml:"size" help:"Past this size of the output stream, the oldest routed Intakes go early, or Events wait for a subscriber that is behind."`
	Items   int           `yaml:"items" help:"How many items of each source are remembered; the longest unchanged are forgotten first."`
	Writes  time.Duration `yaml:"writes" help:"How long the record of an Action is kept, which is how far back undo can go."`
}

// Log configures logging.
type Log struct {
	Level  string `yaml:"level" enum:"debug,info,warn,error" help:"The lowest level that is logged."`
	Format string `yaml:"format" enum:"text,json" help:"How lines are written."`
}

// Size is a number of bytes, written like 512MB or 2GiB.
type Size int64

// Default is the configuration when there is no file.
func Default(sources ...Source) *Config {
	return &Config{
		NATS:     NATS{Listen: "127.0.0.1:4222", Dir: "./data", Sync: "always", Replicas: 1, DuplicateWindow: 10 * time.Minute},
		HTTP:     HTTP{Listen: "127.0.0.1:8080", Admin: "127.0.0.1:8081"},
		Sources:  sources,
		Classify: Classify{Learn: true},
		Draft:    Draft{LLM: LLM{Timeout: time.Minute}},
		Agents:   Agents{RequireApproval: true, ClaimFor: 30 * time.Minute},
		Retention: Retention{
			Backlog: 1 << 30, Routed: 7 * 24 * time.Hour, Size: 10 << 30, Items: 100_000, Writes: 365 * 24 * time.Hour,
		},
		Log: Log{Level: "info", Format: "text"},
	}
}
