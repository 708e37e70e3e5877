package alerts

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"intake/internal/connector/httpin"
	"intake/internal/wire"
)

type sentryHook struct {
	Action string `json:"action"`
	Data   struct {
		Issue       *sentryIssue  `json:"issue"`
		Event       *sentryEvent  `json:"event"`
		Error       *sentryEvent  `json:"error"`
		Metric      *sentryMetric `json:"metric_alert"`
		Description string        `json:"description_text"`
		WebURL      string        `json:"web_url"`
	} `json:"data"`
}

type sentryIssue struct {
	ID        scalar `json:"id"`
	Title     string `json:"title"`
	Culprit   string `json:"culprit"`
	Level     string `json:"level"`
	Platform  string `json:"platform"`
	Category  string `json:"issueCategory"`
	Count     scalar `json:"count"`
	FirstSeen moment `json:"firstSeen"`
	LastSeen  moment `json:"lastSeen"`
	WebURL    string `json:"web_url"`
	Permalink string `json:"permalink"`
	Project   struct {
		Slug string `json:"slug"`
	} `json:"project"`
	Metadata struct {
		Type, Value, Filename, Function scalar
	} `json:"metadata"`
}

type sentryMetric struct {
	ID      scalar `json:"id"`
	Title   string `json:"title"`
	Started moment `json:"date_started"`
	Closed  moment `json:"date_closed"`
	Rule    struct {
		ID       scalar   `json:"id"`
		Name     string   `json:"name"`
		Projects []scalar `json:"projects"`
	} `json:"alert_rule"`
	Projects []scalar `json:"projects"`
}

// scalar is a value that Sentry sends now as a string and now as a number.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(s))
	case '{', '[', 'n':
	default:
		*s = scalar(data)
	}
	return nil
}

func (c *Connector) serveSentry(w http.ResponseWriter, r *http.Request, body []byte) {
	var hook sentryHook
	if err := decode(body, &hook); err != nil {
		httpin.Refuse(w, http.StatusBadRequest, "%v", err)
		return
	}
	resource := r.Header.Get("Sentry-Hook-Resource")
	event, err := c.sentryEvent(resource, &hook, r.URL.Query().Get("project"))
	if skip, ok := errors.AsType[*wire.SkipError](err); ok {
		c.accept(w, r, nil, receipt{Ignored: skip.Reason})
		return
	}
	if err != nil {
		httpin.Refuse(w, http.StatusBadRequest, "%v", err)
		return
	}
	item := c.known(r.Context(), event.ID)
	if resource == "issue" && item != nil {
		// This webhook has no frames, so the text that the item has is the better one.
		event.Title, event.Body, event.Labels, event.URL = item.Title, item.Body, item.Labels, cmp.Or(item.URL, event.URL)
	}
	if resource == "issue" || resource == "metric_alert" {
		err = c.orderChange(r.Context(), &event, hook.Action, item)
	} else {
		err = c.keepArchived(r.Context(), &event, item)
	}
	if err != nil {
		c.notStored(w, r, err)
		return
	}
	c.accept(w, r, []wire.Event{event}, receipt{Items: 1})
}

// sentryEvent reads a webhook. Nothing from Sentry expires: it says when an issue ends, and does not repeat itself before.
func (c *Connector) sentryEvent(resource string, hook *sentryHook, project string) (event wire.Event, err error) {
	switch data := hook.Data; {
	case resource == "issue" && data.Issue != nil:
		event, err = data.Issue.event(hook.Action)
	case resource == "event_alert" && data.Event != nil:
		event, err = data.Event.event()
	case resource == "error" && data.Error != nil:
		event, err = data.Error.event()
	case resource == "metric_alert" && data.Metric != nil:
		event, err = data.Metric.event(hook.Action, data.Description, data.WebURL, c.deps.Clock.Now())
	case resource == "issue", resource == "event_alert", resource == "error", resource == "metric_alert":
		err = fmt.Errorf("the body is not the %s that Sentry-Hook-Resource announces", resource)
	case resource == "":
		err = errors.New("the Sentry-Hook-Resource header is missing")
	default:
		err = wire.Skip("only issues, errors and alerts are taken in")
	}
	event.Source, event.Project = connectorName, c.project(cmp.Or(project, event.Project), nil)
	return event, err
}

func (i *sentryIssue) event(action string) (wire.Event, error) {
	if i.ID == "" {
		return wire.Event{}, errors.New("data.issue has no id")
	}
	meta := i.Metadata
	raised := sentryException{Type: meta.Type, Value: meta.Value}
	if meta.Filename != "" {
		raised.Stacktrace.Frames = []sentryFrame{{Filename: string(meta.Filename), Function: string(meta.Function)}}
	}
	event := wire.Event{
		ID:       "sentry:" + string(i.ID),
		Project:  i.Project.Slug,
		URL:      cmp.Or(i.WebURL, i.Permalink),
		Title:    cmp.Or(title(i.Title), "Sentry issue "+string(i.ID)),
		Body:     paragraphs(writeTrace(i.Platform, []sentryException{raised}), captioned("Culprit", i.Culprit)),
		Labels:   labelList(map[string]string{"level": i.Level, "platform": i.Platform}),
		Severity: i.Level,
	}
	if i.Category != feedback {
		event.Origin.Type = wire.Signal
	}
	// A decision comes after every event that Sentry had seen, and before a regression.
	seen, shift := i.LastSeen, tick
	switch action {
	case "created":
		// The first event's own webhook has the frames, and wins whichever comes first.
		event.State, seen, shift = wire.Open, i.FirstSeen, -tick
	case "unresolved":
		event.State = wire.Open
	case "resolved":
		event.State = wire.Resolved
	case "archived", "ignored":
		event.State = wire.Closed
	default:
		return event, wire.Skip("the action changes neither the issue's text nor its state")
	}
	if !seen.IsZero() {
		event.UpdatedAt = seen.Add(shift)
	}
	// The first event is counted by its own webhook, which may yet come.
	if count, err := strconv.Atoi(string(i.Count)); err == nil && count > 1 {
		event.Count = count
	}
	return event, nil
}

func (m *sentryMetric) event(action, description, url string, now time.Time) (wire.Event, error) {
	rule := string(cmp.Or(m.Rule.ID, m.ID))
	if rule == "" {
		return wire.Event{}, errors.New("data.metric_alert has no id")
	}
	event := wire.Event{
		ID:        "sentry:metric:" + rule,
		Project:   string(cmp.Or(append(m.Projects, m.Rule.Projects...)...)),
		URL:       url,
		Title:     cmp.Or(title(m.Title), title(m.Rule.Name), "Sentry alert "+rule),
		Body:      description,
		UpdatedAt: m.Started.Time,
		State:     wire.Open,
		Origin:    wire.Origin{Episode: string(m.ID)},
	}
	if action == "resolved" {
		event.State, event.UpdatedAt = wire.Resolved, ended(m.Started.Time, m.Closed.Time, now)
	} else {
		event.Severity = title(action)
	}
	return event, nil
}

// feedback is what a person typed into Sentry's form. All else was caught by a program, whatever its level.
const feedback = "feedback"

type sentryEvent struct {
	ID        string            `json:"event_id"`
	IssueID   scalar            `json:"issue_id"`
	IssueURL  string            `json:"issue_url"`
	URL       string            `json:"url"`
	WebURL    string            `json:"web_url"`
	Title     string            `json:"title"`
	Message   scalar            `json:"message"`
	Culprit   string            `json:"culprit"`
	Level     string            `json:"level"`
	Platform  string            `json:"platform"`
	Datetime  moment            `json:"datetime"`
	Tags      []json.RawMessage `json:"tags"`
	Exception struct {
		Values []sentryException `json:"values"`
	} `json:"exception"`
	Type     scalar `json:"type"`
	Contexts struct {
		Feedback any `json:"feedback"`
	} `json:"contexts"`
}

func (e *sentryEvent) event() (wire.Event, error) {
	issue := cmp.Or(string(e.IssueID), segment(e.IssueURL, "/issues/", 0), segment(e.WebURL, "/issues/", 0))
	if issue == "" {
		return wire.Event{}, errors.New("the event has neither issue_id nor issue_url")
	}
	// The issue's page and the tags that its events share: one more event is then only a count.
	page, _, _ := strings.Cut(e.WebURL, "events/"+e.ID)
	labels := map[string]string{"level": e.Level, "platform": e.Platform}
	for _, tag := range e.Tags {
		var pair [2]scalar
		if json.Unmarshal(tag, &pair) == nil && (pair[0] == "environment" || pair[0] == "logger") {
			labels[string(pair[0])] = string(pair[1])
		}
	}
	event := wire.Event{
		ID:        "sentry:" + issue,
		Project:   segment(e.URL, "/projects/", 1),
		URL:       page,
		Title:     cmp.Or(title(e.Title), title(string(e.Message)), "Sentry issue "+issue),
		Body:      paragraphs(string(e.Message), writeTrace(e.Platform, e.Exception.Values), captioned("Culprit", e.Culprit)),
		UpdatedAt: e.Datetime.Time,
		Labels:    labelList(labels),
		Severity:  e.Level,
		State:     wire.Open,
		Origin:    wire.Origin{Episode: e.ID},
	}
	if e.Type != feedback && e.Contexts.Feedback == nil {
		event.Origin.Type = wire.Signal
	}
	return event, nil
}

// segment is the nth part of a URL's path after marker.
func segment(url, marker string, n int) string {
	_, rest, _ := strings.Cut(url, marker)
	if parts := strings.SplitN(rest, "/", n+2); len(parts) > n {
		return parts[n]
	}
	return ""
}
