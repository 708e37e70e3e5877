package alerts

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/internal/connector/httpin"
	"intake/internal/text"
	"intake/internal/wire"
)

// group is a notification of Alertmanager, or of Grafana, which adds a few fields.
type group struct {
	Status      string  `json:"status"`
	Alerts      []alert `json:"alerts"`
	ExternalURL string  `json:"externalURL"`
	Truncated   int     `json:"truncatedAlerts"`
	Receiver    string  `json:"receiver"`
	GroupKey    string  `json:"groupKey"`
}

type alert struct {
	Status       string            `json:"status"`
	Labels       map[string]string `json:"labels"`
	Annotations  map[string]string `json:"annotations"`
	StartsAt     moment            `json:"startsAt"`
	EndsAt       moment            `json:"endsAt"`
	Fingerprint  string            `json:"fingerprint"`
	GeneratorURL string            `json:"generatorURL"`

	DashboardURL string         `json:"dashboardURL"`
	PanelURL     string         `json:"panelURL"`
	Values       map[string]any `json:"values"`
	ValueString  string         `json:"valueString"`
}

// moment is a time that is zero when it can't be read: no alert is refused for its clock.
type moment struct{ time.Time }

func (m *moment) UnmarshalJSON(data []byte) error {
	if t, err := time.Parse(`"`+time.RFC3339+`"`, string(data)); err == nil && t.Unix() > 0 && t.Year() < 9999 {
		m.Time = t.UTC()
	}
	return nil
}

func (c *Connector) serveGroup(sender string) bodyHandler {
	return func(w http.ResponseWriter, r *http.Request, body []byte) {
		g, err := parseGroup(body)
		if err != nil {
			httpin.Refuse(w, http.StatusBadRequest, "%v", err)
			return
		}
		if g.Truncated > 0 {
			c.deps.Log.Warn("the sender truncated a notification; raise its max_alerts to receive every alert",
				"sender", sender, "receiver", text.Clip(g.Receiver, maxLabel), "truncated_alerts", g.Truncated)
		}
		events := c.groupEvents(sender, g, r.URL.Query().Get("project"), c.deps.Clock.Now())
		c.accept(w, r, events, receipt{Items: len(events), Truncated: g.Truncated})
	}
}

func parseGroup(body []byte) (*group, error) {
	var g group
	if err := decode(body, &g); err != nil {
		return nil, err
	}
	if g.Alerts == nil {
		return nil, errors.New(`the body has no "alerts" list; send the default webhook payload`)
	}
	g.Alerts = slices.DeleteFunc(g.Alerts, func(a alert) bool { return len(a.Labels)+len(a.Annotations) == 0 })
	return &g, nil
}

func (c *Connector) groupEvents(sender string, g *group, project string, now time.Time) []wire.Event {
	events := make([]wire.Event, 0, len(g.Alerts))
	firing := map[string]int{}
	for _, a := range g.Alerts {
		event := wire.Event{
			ID:        sender + ":" + text.Clip(cmp.Or(a.Fingerprint, a.labelHash()), 64),
			Source:    connectorName,
			Project:   c.project(project, a.Labels),
			URL:       cmp.Or(a.GeneratorURL, a.PanelURL, a.DashboardURL, g.ExternalURL),
			Title:     cmp.Or(title(a.Annotations["summary"]), title(a.Annotations["title"]), title(a.Labels["alertname"]), "Unnamed alert"),
			Body:      a.describe(),
			UpdatedAt: a.StartsAt.Time,
			Labels:    labelList(a.Labels),
			Severity:  text.Clip(strings.ToLower(a.Labels["severity"]), maxLabel),
			State:     wire.Open,
			Origin:    wire.Origin{ExpiresAfter: c.cfg.Expire},
		}
		if project != "" {
			// Two installations may well have an alert with the same labels.
			event.ID += ":" + text.Clip(project, 100)
		}
		if !a.StartsAt.IsZero() {
			event.Origin.Episode = a.StartsAt.Format(time.RFC3339Nano)
		}
		if strings.EqualFold(cmp.Or(a.Status, g.Status), "resolved") {
			event.State, event.UpdatedAt = wire.Resolved, ended(a.StartsAt.Time, a.EndsAt.Time, now)
		}
		// Each of a cluster's senders has an address of its own, so that is no part of the group.
		event.Origin.Group.Key = wire.Hash(sender, project, g.GroupKey, cmp.Or(a.Labels["alertname"], event.Title))[:16]
		if event.State == wire.Open {
			firing[event.Origin.Group.Key]++
		}
		events = append(events, event)
	}
	for i := range events {
		events[i].Origin.Group.Firing = firing[events[i].Origin.Group.Key]
	}
	return events
}

// ended dates a resolved notice after every repeat of its firing, which is
// dated by its start, and before the next firing.
func ended(start, end, now time.Time) time.Time {
	if start.IsZero() {
		return time.Time{} // the firing was ordered by its arrival too
	}
	if end.After(now) {
		end = now.UTC()
	}
	if soonest := start.Add(tick); end.Before(soonest) {
		return soonest
	}
	return end
}

// labelHash is the fingerprint as Alertmanager works it out, so an upgrade that adds one keeps the item.
func (a *alert) labelHash() string {
	labels := a.Labels
	if len(labels) == 0 {
		labels = a.Annotations
	}
	hash := fnv.New64a()
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		hash.Write([]byte(name + "\xff" + labels[name] + "\xff"))
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}

// describe leaves out all that is particular to one delivery, so that a repeat reads the same.
func (a *alert) describe() string {
	var notes []string
	for _, name := range slices.Sorted(maps.Keys(a.Annotations)) {
		value := strings.TrimSpace(a.Annotations[name])
		switch {
		case value == "", name == "description", name == "message", strings.HasPrefix(name, "__"):
		case name == "summary" && value == title(value):
		default:
			notes = append(notes, captioned(name, value))
		}
	}
	var values []string
	for _, name := range slices.Sorted(maps.Keys(a.Values)) {
		values = append(values, fmt.Sprintf("%s=%v", name, a.Values[name]))
	}
	return paragraphs(
		strings.TrimSpace(a.Annotations["description"]),
		strings.TrimSpace(a.Annotations["message"]),
		strings.Join(notes, "\n"),
		captioned("Value", cmp.Or(strings.Join(values, ", "), a.ValueString)),
		captioned("Labels", strings.Join(labelList(a.Labels), ", ")),
		captioned("Dashboard", cmp.Or(a.PanelURL, a.DashboardURL)),
	)
}
