package alerts

import (
	"bytes"
	"io"
	"net/http"
	"strings"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/connector/httpin"
	"intake/internal/text"
	"intake/internal/wire"
)

// logReceipt is the answer to a batch of logs.
type logReceipt struct {
	Lines   int `json:"lines"`
	Errors  int `json:"errors"`
	Items   int `json:"items"`
	Skipped int `json:"skipped"`
}

func (c *Connector) serveLogs(w http.ResponseWriter, r *http.Request) {
	body, ok := httpin.Text(w, r, maxLogs)
	if !ok {
		return
	}
	if strings.Contains(r.Header.Get("Content-Type"), "msgpack") {
		httpin.Refuse(w, http.StatusBadRequest, "MessagePack is not read; in Fluent Bit, set format json_lines")
		return
	}
	var decoded strings.Builder
	decoded.Grow(len(body))
	if _, err := io.Copy(&decoded, text.Reader(bytes.NewReader(body))); err != nil {
		httpin.Refuse(w, http.StatusBadRequest, "cannot read the body as text: %v", err)
		return
	}
	if err := c.loadAliases(r.Context()); err != nil {
		httpin.NotStored(w, err)
		return
	}
	parser := c.newParser(r.URL.Query().Get("project"))
	parser.Body(decoded.String())

	answer := logReceipt{Lines: parser.Lines, Skipped: parser.Skipped}
	var events []wire.Event
	for _, found := range parser.Take() {
		events = append(events, c.logEvent(found))
		answer.Errors += found.Count
		answer.Items++
	}
	c.accept(w, r, events, answer)
}

func (c *Connector) newParser(project string) *logs.Parser {
	return logs.NewParser(c.cfg.ProjectLabels, func(labels map[string]string) string { return c.project(project, labels) })
}

// logEvent has no time of its own: hosts' clocks differ, and every occurrence counts whenever it comes.
func (c *Connector) logEvent(found *logs.Error) wire.Event {
	severity := "error"
	if found.Critical {
		severity = "critical"
	}
	return wire.Event{
		ID:       c.logID(found),
		Source:   connectorName,
		Project:  found.Project,
		Title:    title(found.Title),
		Body:     found.Body,
		Labels:   labelList(found.Labels),
		Severity: severity,
		State:    wire.Open,
		Origin:   wire.Origin{Type: wire.Signal, Occurrences: found.Count, ExpiresAfter: c.cfg.Expire},
	}
}
