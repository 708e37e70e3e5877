// Package demo holds a small repository and sample payloads about it, and sends each the way its service would.
package demo

import (
	"bytes"
	"context"
	"crypto/rand"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"intake/internal/app"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/scope"
	"intake/internal/load/repofiles"
)

// The underscore keeps Go's tools out of the repository's folder.
//
//go:embed samples all:_shop
var files embed.FS

//go:embed intake.yaml
var settings string

// Config is the demo's configuration. Its store is in memory, and it takes any free ports.
func Config(sources config.Sources) (*config.Config, error) {
	cfg, err := config.Parse("the demo", []byte(strings.ReplaceAll(settings, "$SECRET", rand.Text())), sources...)
	if err == nil {
		cfg.NATS.Dir = bus.InMemory
	}
	return cfg, err
}

// Repos gives the files of the samples' project.
func Repos() (map[string]*scope.Repo, error) {
	shop, _ := fs.Sub(files, "_shop") // the name is valid
	repo, err := repofiles.ReadFS(shop, "https://github.example/acme/shop/blob/4f2c9e1")
	return map[string]*scope.Repo{"acme/shop": repo}, err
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

// Send posts the sample to its hook on a running service, signed if its connector wants that.
func (s Sample) Send(ctx context.Context, service *app.App) error {
	body, err := files.ReadFile(path.Join("samples", s.Name))
	if err != nil {
		return err
	}
	now := time.Now().UTC()
	body = []byte(strings.NewReplacer("$NOW", now.Format(time.RFC3339), "$UNIX", strconv.FormatInt(now.Unix(), 10)).Replace(string(body)))
	hook := "/hooks/" + strings.Split(s.Name, ".")[1]
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, service.Hooks.URL()+hook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	header := request.Header
	if path.Ext(s.Name) == ".json" {
		header.Set("Content-Type", "application/json")
	}
	header.Set("Authorization", "Bearer "+service.Config.HTTP.Token)
	for _, kind := range service.Kinds {
		if signer, ok := service.Connectors[kind.Name].(connector.Signer); ok && kind.Hooks[hook] != "" {
			signer.Sign(request, body)
		}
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
