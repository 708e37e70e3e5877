package alerts

import (
	"fmt"
	"time"

	"intake/internal/config"
)

// Config configures the alerts connector.
type Config struct {
	Files         []LogFile         `yaml:"files" help:"Log files to follow; a path may hold * and **."`
	ProjectLabels []string          `yaml:"project_labels" help:"The alert labels or log fields that name the project; the first that is present counts."`
	Projects      map[string]string `yaml:"projects" help:"The project that such a value, or a Sentry project, stands for, such as checkout: acme/shop."`
	Expire        time.Duration     `yaml:"expire" help:"A firing alert that is not repeated for this long is resolved; 0 turns this off."`
	Grafana       Grafana           `yaml:"grafana" help:"Grafana's signed webhooks."`
	Sentry        Sentry            `yaml:"sentry" help:"Sentry's webhooks."`
}

func defaultConfig() *Config {
	return &Config{
		ProjectLabels: []string{"project", "service", "app", "job"},
		Expire:        24 * time.Hour,
		Grafana:       Grafana{SignatureHeader: "X-Grafana-Alerting-Signature"},
	}
}

// Check implements config.Section.
func (a *Config) Check(complain config.Complaint) {
	for i, file := range a.Files {
		complain.Unless(file.Path != "", fmt.Sprintf("alerts.files[%d]", i), "needs a path")
	}
}

// LogFile is an entry of files: a path, or a mapping that gives it a project.
type LogFile struct {
	Path    string `yaml:"path" short:"true" path:"file" help:"A file, or a pattern of files."`
	Project string `yaml:"project" help:"The project that its errors belong to."`
}

// Grafana configures the check of Grafana's signature.
type Grafana struct {
	Secret          string `yaml:"secret" secret:"true" help:"The contact point's HMAC secret. Without it, /hooks/grafana takes http.token."`
	SignatureHeader string `yaml:"signature_header" help:"The header that holds the signature."`
	TimestampHeader string `yaml:"timestamp_header" help:"The header that holds the signed time, if the contact point sends one."`
}

// Sentry configures the check of Sentry's signature.
type Sentry struct {
	Secret string `yaml:"secret" secret:"true" help:"The integration's client secret. Without it, /hooks/sentry takes http.token."`
}
