package alerts

import (
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"strings"

	"intake/connectors/alerts/internal/otlp"
	"intake/internal/connector/httpin"
)

const protobufType = "application/x-protobuf"

func isProtobuf(r *http.Request) bool {
	media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return media == protobufType || media == "application/protobuf"
}

// otlpRoute serves OTLP/HTTP logs. Every answer, a refusal too, is in the request's encoding.
func (c *Connector) otlpRoute() http.Handler {
	serve := httpin.Bearer(c.deps.Token, http.HandlerFunc(c.serveOTLP))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		serve.ServeHTTP(otlpWriter{w, isProtobuf(r)}, r)
	})
}

func (c *Connector) serveOTLP(w http.ResponseWriter, r *http.Request) {
	body, ok := httpin.Text(w, r, maxLogs)
	if !ok {
		return
	}
	lines, err := c.readOTLP(body, isProtobuf(r))
	if err != nil {
		refuseLogs(w, err)
		return
	}
	answer, err := c.storeLogs(r, lines)
	if err != nil {
		c.notStored(w, r, err)
		return
	}
	otlpWriter{w, isProtobuf(r)}.exported(answer.Skipped)
}

func (c *Connector) readOTLP(body []byte, protobuf bool) (string, error) {
	if protobuf {
		request, err := otlp.FromProtobuf(body)
		if err != nil {
			return "", err
		}
		return otlp.Lines(request, c.cfg.ProjectLabels)
	}
	decoded, err := readText(body)
	if err != nil {
		return "", err
	}
	request, err := otlp.FromJSON([]byte(decoded))
	if err != nil {
		return "", err
	}
	// Unknown fields are ignored, so any other JSON would pass for an empty request.
	if len(request.GetResourceLogs()) == 0 && !isOTLP(decoded) && strings.Contains(decoded, ":") {
		return "", errors.New("the body has no resourceLogs; logs that are not OTLP go to /hooks/logs")
	}
	return otlp.Lines(request, c.cfg.ProjectLabels)
}

// isOTLP reports whether a JSON value is an export request.
func isOTLP(value string) bool {
	if !mentionsOTLP(value) {
		return false
	}
	var request struct {
		Camel []struct{} `json:"resourceLogs"`
		Snake []struct{} `json:"resource_logs"`
	}
	return json.Unmarshal([]byte(value), &request) == nil && (request.Camel != nil || request.Snake != nil)
}

func mentionsOTLP(body string) bool {
	return strings.Contains(body, `"resourceLogs"`) || strings.Contains(body, `"resource_logs"`)
}

// expandOTLP replaces each line that is an export request with its records.
func (c *Connector) expandOTLP(body string) (string, error) {
	if !mentionsOTLP(body) {
		return body, nil
	}
	var out strings.Builder
	for line := range strings.Lines(body) {
		if isOTLP(line) {
			var err error
			if line, err = c.readOTLP([]byte(line), false); err != nil {
				return "", err
			}
		}
		if out.WriteString(line); out.Len() > otlp.MaxLines {
			return "", otlp.ErrTooLarge
		}
	}
	return out.String(), nil
}

// otlpWriter answers as OTLP asks.
type otlpWriter struct {
	http.ResponseWriter
	protobuf bool
}

// Refuse implements httpin.Refuser.
func (w otlpWriter) Refuse(status int, cause string) {
	if w.protobuf {
		w.send(status, otlp.Status(cause))
	} else {
		httpin.Answer(w, status, map[string]string{"message": cause})
	}
}

func (w otlpWriter) exported(rejected int) {
	if w.protobuf {
		w.send(http.StatusOK, otlp.ProtobufResponse(rejected))
	} else {
		httpin.Answer(w, http.StatusOK, otlp.JSONResponse(rejected))
	}
}

func (w otlpWriter) send(status int, body []byte) {
	w.Header().Set("Content-Type", protobufType)
	w.WriteHeader(status)
	_, _ = w.Write(body) // the sender has hung up
}
