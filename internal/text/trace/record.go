package trace

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/go-logfmt/logfmt"

	"intake/internal/text"
)

// The names that loggers give each field, the most telling first. Nested JSON keys are joined by dots.
var (
	levelKeys   = []string{"level", "lvl", "severity", "levelname", "level_name", "log.level", "loglevel", "severitytext", "@l", "@fields.lvl", "status"}
	messageKeys = []string{"msg", "message", "@m", "@mt", "renderedmessage", "messagetemplate", "event", "@fields.msg", "fields.message", "log"}
	classKeys   = []string{
		"err.type", "err.name", "error.type", "error.kind", "error.name", "error.class", "exception.type", "exception.class",
		"exception.name", "context.exception.class", "exception.exception_class", "exception.classname", "exception.exceptiontype", "error_class", "error_type", "errortype", "exception_class", "exc_type",
	}
	errorKeys = []string{
		"err.message", "error.message", "exception.message", "exception.exception_message", "context.exception.message", "error_message", "errormessage",
		"err", "error", "exception", "fields.error",
	}
	stackKeys = []string{
		"stack", "stacktrace", "stack_trace", "err.stack", "error.stack", "error.stack_trace", "error.stacktrace", "exception.stacktrace",
		"exception.stack_trace", "exception.backtrace", "exc_info", "traceback", "backtrace", "exception", "@x", "errorverbose", "trace",
		"context.exception", "textpayload", "error", "err", "message", "msg", "log",
	}
	// placeKeys pair a file's key with its line's, when the line is not part of it.
	placeKeys = [][2]string{
		{"context.exception.file", ""}, {"caller", ""}, {"source", ""}, {"location", ""}, {"source.file", "source.line"}, {"file", "line"},
		{"pathname", "lineno"}, {"filename", "lineno"}, {"filename", "line_number"}, {"log.origin.file.name", "log.origin.file.line"},
	}
)

// record is a structured log line, with its keys in lower case.
type record map[string]string

func (r record) first(keys []string) string {
	for _, key := range keys {
		if value := strings.TrimSpace(r[key]); value != "" {
			return value
		}
	}
	return ""
}

func looksLikeRecord(s string) bool {
	if s[0] == '{' {
		return s[len(s)-1] == '}'
	}
	return strings.Contains(firstWord(s), "=") && text.ContainsAny(s, "level=", "lvl=", "severity=")
}

// parseRecord reads a JSON or logfmt line of error level, or one that holds a stack.
func parseRecord(s string, depth int) *Signal {
	const deepest = 2 // a container's record may wrap the program's
	if depth >= deepest {
		return nil
	}
	if signal := parseErrorEvent(s); signal != nil {
		return signal
	}
	if signal := parseTrackerReport(s); signal != nil {
		return signal
	}
	fields := decodeRecord(s)
	var signal *Signal
	for _, key := range stackKeys {
		if found := find(fields[key], depth+1); found != nil && (signal == nil || len(signal.Frames) == 0 && len(found.Frames) > 0) {
			signal = found
		}
	}
	word := fields.first(levelKeys)
	lv := parseLevel(strings.ToUpper(word))
	if number, _ := strconv.Atoi(word); number == 50 || number == 60 { // pino and Bunyan
		lv = errorLevel
	}
	if signal == nil {
		if lv != errorLevel {
			return nil
		}
		signal = &Signal{}
	} else if lv == belowError && len(signal.Frames) == 0 {
		return nil
	}
	fields.complete(signal)
	return signal
}

// complete fills in what the record's stack, if it had one, did not say.
func (r record) complete(signal *Signal) {
	said, failure := firstLine(r.first(messageKeys)), firstLine(r.first(errorKeys))
	signal.Class = cmp.Or(signal.Class, firstLine(r.first(classKeys)))
	if signal.Class != "" {
		said, failure = failure, said
	}
	signal.Message = cmp.Or(signal.Message, said, failure)
	for _, other := range []string{said, failure} {
		if other != "" && !strings.Contains(other, signal.Message) {
			signal.Related = append(signal.Related, other)
		}
	}
	for _, keys := range placeKeys {
		at, _, located := cutLocation(r[keys[0]])
		if !located {
			at.File = r[keys[0]]
			at.Line, _, located = cutNumber(r[keys[1]])
		}
		if located && signal.File == "" && languageOf(at.File) != "" {
			signal.setFrames(append(signal.Frames, at))
		}
	}
}

func decodeRecord(s string) record {
	if s[0] == '{' {
		return JSONFields(s)
	}
	fields := record{}
	decoder := logfmt.NewDecoderSize(strings.NewReader(s), len(s)+1)
	for decoder.ScanRecord() {
		for decoder.ScanKeyval() {
			fields[strings.ToLower(string(decoder.Key()))] = string(decoder.Value())
		}
	}
	return fields
}

// JSONFields reads a JSON object as a log record: keys are in lower case, and nested ones
// are joined by dots. It returns nil for anything else.
func JSONFields(s string) map[string]string {
	const deepest = 4
	var object map[string]any
	if json.Unmarshal([]byte(s), &object) != nil {
		return nil
	}
	fields := make(record, len(object))
	fields.flatten("", object, deepest)
	return fields
}

func (r record) flatten(prefix string, object map[string]any, depth int) {
	const longestKey = 240
	for key, value := range object {
		if len(key) > longestKey {
			continue
		}
		key = prefix + strings.ToLower(key)
		switch value := value.(type) {
		case string:
			r[key] = value
		case float64:
			r[key] = strconv.FormatFloat(value, 'f', -1, 64)
		case map[string]any:
			if depth > 1 {
				r.flatten(key+".", value, depth-1)
			}
		case []any: // a stack, a line an element
			var lines []string
			for _, element := range value {
				if s, ok := element.(string); ok {
					lines = append(lines, s)
				}
			}
			r[key] = strings.Join(lines, "\n")
		}
	}
}
