package logs

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/go-logfmt/logfmt"

	"intake/internal/text"
	"intake/internal/text/trace"
)

// maxWrappers bounds a line within a shipper's record within another's.
const maxWrappers = 4

// record is what a program wrote, freed from the wrappers around it.
type record struct {
	text string
	// level is the record's own field. fallback is its transport's, which the text overrides.
	level, fallback level
	// stream tells apart writers whose lines are interleaved.
	stream string
	// partial is set on a piece of a long line that a container runtime split.
	partial bool
	// prefixed is set when a time was removed from the front of text.
	prefixed bool
	// tag names the writer of a line of logcat, which gives every line of a trace a header.
	tag    string
	labels map[string]string
	// details are the other fields of a record at error level.
	details string
}

// Field names, in lower case, the most telling first.
var (
	levelFields = []string{
		"leveldisplayname", "levelname", "level_name", "level", "log.level", "severity", "severity_text", "severitytext", "lvl", "loglevel", "log_level",
		"@level", "@l", "levelno", "severity_number", "severitynumber", "record.level.name", "entrytype", "levelstr", "log.severity", "status",
	}
	messageFields = []string{
		"message", "msg", "log", "@message", "@m", "@mt", "renderedmessage", "short_message", "event", "record.message",
		"textpayload", "text", "body", "line", "_msg",
	}
	causeFields = []string{"error", "err", "error.message", "err.message", "exception.message", "exception", "@x", "attr.error.errmsg", "attr.error"}
	stackFields = []string{
		"stack", "stacktrace", "stack_trace", "traceback", "backtrace", "exc_info", "err.stack", "error.stack", "error.stack_trace",
		"exception.stacktrace", "exception", "@x", "full_message", "errorverbose",
	}
	streamFields = []string{
		"host", "hostname", "_hostname", "file", "source", "stream", "container_id", "container_name", "kubernetes.pod_name", "kubernetes.container_name", "_pid",
	}
	// labelForms are where a label such as "service" may stand.
	labelForms = [][2]string{{"", ""}, {"", ".name"}, {"", "_name"}, {"labels.", ""}, {"kubernetes.labels.", ""}, {"kubernetes.pod_labels.", ""}}
)

// fields are a structured record's values, by dotted name in lower case.
type fields map[string]string

func (f fields) first(names []string) (name, value string) {
	for _, name := range names {
		if value := f[name]; value != "" {
			return name, value
		}
	}
	return "", ""
}

// logfmtFields reads a line that begins with a pair and names its level in one.
func logfmtFields(text string) fields {
	if first, _, _ := strings.Cut(text, " "); !strings.Contains(first, "=") {
		return nil
	}
	f := fields{}
	decoder := logfmt.NewDecoderSize(strings.NewReader(text), len(text)+1)
	if decoder.ScanRecord() {
		for decoder.ScanKeyval() {
			f[strings.ToLower(string(decoder.Key()))] = string(decoder.Value())
		}
	}
	if f.level() == noLevel {
		return nil
	}
	if _, message := f.first(messageFields); message == "" && decoder.Err() != nil {
		f["msg"] = text // cut off within its message
	}
	return f
}

func (f fields) level() level {
	if letter := f["s"]; letter != "" && f["t.$date"] != "" { // MongoDB
		return levelLettered(letter[0])
	}
	if f["providername"] != "" && text.IsDigits(f["level"]) {
		return levelOf(windowsLevel, f["level"], false)
	}
	_, python := f.first([]string{"levelno", "pathname", "funcname"})
	for _, name := range levelFields {
		if value := f[name]; value != "" && (name != "status" || !text.HasDigit(value)) {
			if l := levelOf(name, value, python != ""); l != noLevel {
				return l
			}
		}
	}
	return noLevel
}

// unwrap peels r.text down to the program's own message. It reports false when that is broken JSON.
func (r *record) unwrap(labels []string) bool {
	for depth := range maxWrappers {
		r.stripTransport()
		if r.partial {
			break
		}
		f := logfmtFields(r.text)
		if startsObject(r.text) {
			if f = trace.JSONFields(r.text); f == nil {
				return depth > 0
			}
		}
		if f == nil || r.level != noLevel && f.level() == noLevel {
			break
		}
		r.take(f, labels)
	}
	return true
}

func startsObject(text string) bool {
	return strings.HasPrefix(text, "{") && strings.HasPrefix(strings.TrimLeft(text[1:], " \t\r\n"), `"`)
}

func (r *record) take(f fields, labels []string) {
	whole := r.text
	messageField, message := f.first(messageFields)
	r.text = strings.TrimRight(message, "\r\n")
	r.level = cmp.Or(f.level(), r.level)
	if priority := f["priority"]; len(priority) == 1 && strings.Contains(whole, `"PRIORITY"`) { // journald gives all of a unit's output one
		r.fallback = levelOf("", priority, false)
	}
	for _, name := range streamFields {
		r.stream += f[name]
	}
	for _, label := range labels {
		for _, form := range labelForms {
			if value := strings.TrimSpace(f[form[0]+strings.ToLower(label)+form[1]]); value != "" {
				r.setLabel(label, value)
				break
			}
		}
	}
	if r.level != noLevel && r.level < failure || startsObject(r.text) {
		return
	}
	causeField, cause := f.first(causeFields)
	if cause, _, _ = strings.Cut(cause, "\n"); r.level != noLevel && !strings.Contains(r.text, cause) {
		r.text = strings.TrimPrefix(r.text+": "+cause, ": ")
	}
	stackField, stack := f.first(stackFields)
	if strings.Contains(stack, "\n") && !strings.Contains(r.text, stack) {
		r.text = strings.TrimLeft(r.text+"\n"+strings.TrimRight(stack, "\r\n"), "\n")
	}
	if r.level == noLevel {
		return
	}
	if strings.TrimSpace(r.text) == "" && messageField == "" {
		r.text = text.OneLine(whole)
	}
	var details []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if name != messageField && name != causeField && name != stackField && f[name] != "" {
			details = append(details, name+"="+f[name])
		}
	}
	r.details = strings.Join(details, " ")
}

func (r *record) setLabel(name, value string) {
	if r.labels == nil {
		r.labels = map[string]string{}
	}
	r.labels[name] = value
	r.stream += value
}
