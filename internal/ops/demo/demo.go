// Package demo holds sample payloads, and sends each the way its service would.
package demo

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"intake/internal/bus"
	"intake/internal/config"
)

//go:embed samples
var files embed.FS

// Config has no credentials, so nothing can be written, and takes any free ports.
func Config() *config.Config {
	const anyPort = "127.0.0.1:0"
	cfg := config.Default()
	cfg.NATS.Listen, cfg.NATS.Dir = anyPort, bus.InMemory
	cfg.HTTP = config.HTTP{Listen: anyPort, Admin: anyPort, Token: "demo"}
	cfg.GitHub.WebhookSecret, cfg.Slack.SigningSecret = rand.Text(), rand.Text()
	cfg.Slack.Channels = []config.Channel{{ID: "C0SUPPORT", Project: "acme/shop"}}
	cfg.Alerts.Projects = map[string]string{"checkout": "acme/shop"}
	cfg.Routes = []config.Route{{
		Name: "incidents", Match: config.Match{Source: []string{"alerts"}}, Slack: "C0INCIDENTS",
	}}
	cfg.Retention.Backlog, cfg.Log.Level = 32<<20, "warn"
	return cfg
}

// Sample is a payload. Its file is named ORDER.HOOK.WHAT.EXTENSION.
type Sample struct{ Name string }

// Samples lists them in order.
func Samples() []Sample {
	entries, _ := files.ReadDir("samples") // embedded, so it cannot fail
	samples := make([]Sample, len(entries))
	for i, entry := range entries {
		samples[i] = Sample{entry.Name()}
	}
	return samples
}

// Send posts the sample to its hook under base, signed with cfg's secrets.
func (s Sample) Send(ctx context.Context, base string, cfg *config.Config) error {
	body, err := files.ReadFile(path.Join("samples", s.Name))
	if err != nil {
		return err
	}
	now := time.Now().UTC()
	seconds := strconv.FormatInt(now.Unix(), 10)
	body = []byte(strings.NewReplacer("$NOW", now.Format(time.RFC3339), "$UNIX", seconds).Replace(string(body)))
	hook := strings.Split(s.Name, ".")[1]
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, base+"/hooks/"+hook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	header := request.Header
	if path.Ext(s.Name) == ".json" {
		header.Set("Content-Type", "application/json")
	}
	switch hook {
	case "github":
		header.Set("X-GitHub-Event", "issues")
		header.Set("X-GitHub-Delivery", s.Name)
		header.Set("X-Hub-Signature-256", "sha256="+sign(cfg.GitHub.WebhookSecret, string(body)))
	case "slack":
		header.Set("X-Slack-Request-Timestamp", seconds)
		header.Set("X-Slack-Signature", "v0="+sign(cfg.Slack.SigningSecret, "v0:"+seconds+":"+string(body)))
	default:
		header.Set("Authorization", "Bearer "+cfg.HTTP.Token)
	}
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if answer, _ := io.ReadAll(response.Body); response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("the sample %s got %s: %s", s.Name, response.Status, answer)
	}
	return nil
}

func sign(secret, message string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(message))
	return hex.EncodeToString(mac.Sum(nil))
}
