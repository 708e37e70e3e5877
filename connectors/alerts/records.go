package alerts

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/text"
)

// oneRecordPerLine rewrites JSON objects, in a row or in an array, as JSON lines. It returns any other body as it is.
func oneRecordPerLine(body string) string {
	if !startsJSON(body) {
		return body
	}
	decoder := json.NewDecoder(strings.NewReader(body))
	inArray := strings.HasPrefix(strings.TrimSpace(body), "[")
	if inArray {
		_, _ = decoder.Token() // the bracket
	}
	var out bytes.Buffer
	var record json.RawMessage
	for decoder.More() {
		if decoder.Decode(&record) != nil || record[0] != '{' || json.Compact(&out, record) != nil {
			return body
		}
		out.WriteByte('\n')
	}
	if inArray {
		_, _ = decoder.Token() // if the bracket is missing, the records before it are whole all the same
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return body
	}
	return out.String()
}

// hasOneRecordPerLine reports whether the body reads the same line by line as it does whole.
func hasOneRecordPerLine(body string) bool {
	for line := range strings.Lines(body) {
		if len(line) > logs.MaxLine {
			return false
		}
		if startsJSON(line) && (line[0] != '{' || !json.Valid([]byte(line))) {
			return false
		}
	}
	return true
}

// startsJSON tells JSON from a line such as "[error] …".
func startsJSON(content string) bool {
	content = strings.TrimSpace(content)
	if !text.HasAnyPrefix(content, "{", "[") {
		return false
	}
	rest := strings.TrimSpace(content[1:])
	return rest == "" || text.HasAnyPrefix(rest, `"`, "{", "}", "]")
}
