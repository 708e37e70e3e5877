// Package tickets is the smallest whole connector: a made-up tracker whose issues
// have keys such as ABC-12. A test adds it to the list, and the manual points to it.
package tickets

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/connector/httpin"
	"intake/internal/store"
	"intake/internal/wire"
)

const connectorName = "tickets"

// Kind puts the connector in Intake's list.
var Kind = connector.Kind{
	Name: connectorName, Title: "Tickets", Help: "The ticket tracker.",
	Traits: wire.Traits{People: true, Tracker: true},
	Hooks:  map[string]string{"/hooks/tickets": "http.token"},
	Config: func() config.Section { return new(settings) },
	New: func(section config.Section, deps connector.Deps) (connector.Connector, error) {
		return &tracker{section.(*settings), deps}, nil
	},
}

type settings struct {
	APIURL string `yaml:"api_url" help:"The tracker's API."`
	Write  bool   `yaml:"write" help:"Add labels for real."`
}

func (s *settings) Check(complain config.Complaint) { complain.URL("tickets.api_url", s.APIURL) }
func (s *settings) CheckDestination(string) error   { return nil }
func (s *settings) Writes() bool                    { return s.Write }

func (s *settings) EnableWrites() (needs []string) {
	if s.Write = s.APIURL != ""; !s.Write {
		return []string{"tickets.api_url"}
	}
	return nil
}

func (s *settings) Policy(wire.Place) config.Policy {
	return config.Policy{Listed: true, Write: s.Write, Comment: config.Never, Labels: config.DefaultLabels()}
}

type tracker struct {
	*settings
	deps connector.Deps
}

func (t *tracker) Run(ctx context.Context) error {
	<-ctx.Done()
	return nil
}

func (t *tracker) Mount(mux *http.ServeMux) {
	if t.deps.Token != "" {
		mux.Handle("POST /hooks/tickets", httpin.Bearer(t.deps.Token, http.HandlerFunc(t.receive)))
	}
}

func (t *tracker) receive(w http.ResponseWriter, r *http.Request) {
	body, ok := httpin.Body(w, r, 1<<20)
	if !ok {
		return
	}
	var ticket struct{ Key, Summary, Description string }
	if err := json.Unmarshal(body, &ticket); err != nil {
		httpin.Refuse(w, http.StatusBadRequest, "malformed JSON: %v", err)
		return
	}
	project, _, _ := strings.Cut(ticket.Key, "-")
	event := wire.Event{ID: ticket.Key, Source: connectorName, Project: project, Title: ticket.Summary, Body: ticket.Description}
	event.Origin.Place = wire.Place{Connector: connectorName, Repo: project, Key: ticket.Key}
	if err := t.deps.Bus.Publish(r.Context(), event); err != nil {
		httpin.NotStored(w, err)
	}
}

func (t *tracker) Check(ctx context.Context) []wire.Finding {
	if err := t.call(ctx, http.MethodGet, "status"); err != nil {
		return []wire.Finding{wire.Fail("Tickets", err, "Correct tickets.api_url.")}
	}
	return []wire.Finding{wire.Pass("Tickets", "the API answers")}
}

// Apply adds the missing labels. Adding one twice is harmless, so it need not save first.
func (t *tracker) Apply(ctx context.Context, action *wire.Action, written *wire.Written, _ func() error) error {
	for _, label := range action.Labels {
		if slices.ContainsFunc(written.Labels, func(had wire.LabelChange) bool { return had.Name == label }) {
			continue
		}
		if err := t.call(ctx, http.MethodPut, action.Place.Key, "labels", label); err != nil {
			return err
		}
		written.Labels = append(written.Labels, wire.LabelChange{Name: label, At: t.deps.Clock.Now()})
	}
	return nil
}

func (t *tracker) Undo(ctx context.Context, record *store.Record, since time.Time, _ func() error) (undone connector.Undone, _ error) {
	written := &record.Written
	for i, label := range slices.Backward(written.Labels) {
		if label.At.Before(since) {
			break
		}
		if err := t.call(ctx, http.MethodDelete, record.Place.Key, "labels", label.Name); err != nil {
			return undone, err
		}
		written.Labels, undone.Taken = written.Labels[:i], append(undone.Taken, "removed label "+label.Name)
	}
	return undone, nil
}

func (t *tracker) call(ctx context.Context, method string, path ...string) error {
	address := t.APIURL
	for _, part := range path {
		address += "/" + url.PathEscape(part)
	}
	request, err := http.NewRequestWithContext(ctx, method, address, nil)
	if err != nil {
		return wire.Permanent(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return wire.Later(err, 0)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the tracker answered %s", response.Status)
	}
	return nil
}
