package alerts

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"intake/connectors/alerts/internal/logs"
	"intake/connectors/alerts/internal/otlp"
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
	if isProtobuf(r) {
		c.serveOTLP(otlpWriter{w, true}, r)
		return
	}
	body, ok := httpin.Text(w, r, maxLogs)
	if !ok {
		return
	}
	if strings.Contains(r.Header.Get("Content-Type"), "msgpack") {
		httpin.Refuse(w, http.StatusBadRequest, "MessagePack is not read; in Fluent Bit, set format json_lines")
		return
	}
	lines, err := c.readLogs(body)
	if err != nil {
		refuseLogs(w, err)
		return
	}
	answer, err := c.storeLogs(r, lines)
	if err != nil {
		c.notStored(w, r, err)
		return
	}
	httpin.Answer(w, http.StatusOK, answer)
}

// readLogs turns a body into text, with one record per line where its form allows.
func (c *Connector) readLogs(body []byte) (string, error) {
	if otlp.IsProtobuf(body) {
		return c.readOTLP(body, true)
	}
	decoded, err := readText(body)
	if err != nil {
		return "", err
	}
	return c.expandOTLP(oneRecordPerLine(decoded))
}

func readText(body []byte) (string, error) {
	var decoded strings.Builder
	decoded.Grow(len(body))
	if _, err := io.Copy(&decoded, text.Reader(bytes.NewReader(body))); err != nil {
		return "", fmt.Errorf("cannot read the body as text: %w", err)
	}
	return decoded.String(), nil
}

func refuseLogs(w http.ResponseWriter, err error) {
	status := http.StatusBadRequest
	if errors.Is(err, otlp.ErrTooLarge) {
		status = http.StatusRequestEntityTooLarge
	}
	httpin.Refuse(w, status, "%v", err)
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
		Labels:   labelList(c.underOwnNames(found.Labels)),
		Severity: severity,
		State:    wire.Open,
		Origin:   wire.Origin{Type: wire.Signal, Occurrences: found.Count, ExpiresAfter: c.cfg.Expire},
	}
}
