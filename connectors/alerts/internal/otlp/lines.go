package otlp

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	commonpb "go.opentelemetry.io/proto/otlp/common/v1"
	logspb "go.opentelemetry.io/proto/otlp/logs/v1"

	"intake/internal/text"
)

const (
	// MaxLines bounds the output, in which a resource's attributes are repeated for each record.
	MaxLines = 128 << 20
	// maxValue keeps a record with a huge message or trace under the parser's limit for a line.
	maxValue = 64 << 10
	// maxName bounds a resource's attributes, and the names of nested ones.
	maxName = 256
)

// shownAttributes are the resource's attributes that help a reader. An SDK adds dozens of others.
var shownAttributes = []string{"service.name", "service.version", "deployment.environment", "deployment.environment.name", "k8s.namespace.name"}

// writerAttributes together tell one writer's lines from another's.
var writerAttributes = []string{"host.name", "k8s.pod.name", "k8s.container.name", "container.id", "service.instance.id", "process.pid"}

// Lines writes each record as a flat JSON object on one line. It keeps the resource's attributes that could be one of labels.
func Lines(request *Request, labels []string) (string, error) {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, resource := range request.GetResourceLogs() {
		shared := resourceFields(resource.GetResource().GetAttributes(), labels)
		for _, scope := range resource.GetScopeLogs() {
			for _, record := range scope.GetLogRecords() {
				f := recordFields(record)
				f.fill("logger", text.Clip(scope.GetScope().GetName(), maxName))
				for name, value := range shared {
					f.fill(name, value)
				}
				if err := encoder.Encode(f); err != nil {
					return "", err
				}
				if out.Len() > MaxLines {
					return "", fmt.Errorf("%w whose records, each with its resource, take at most %d bytes", ErrTooLarge, MaxLines)
				}
			}
		}
	}
	return out.String(), nil
}

// fields are values by dotted name.
type fields map[string]string

// fill sets a field that has no value yet.
func (f fields) fill(name, value string) {
	if value != "" && f[name] == "" {
		f[name] = shorten(value)
	}
}

func (f fields) add(prefix string, attributes []*commonpb.KeyValue) {
	for _, attribute := range attributes {
		name := text.Clip(prefix+attribute.GetKey(), maxName)
		if nested := attribute.GetValue().GetKvlistValue(); nested != nil {
			f.add(name+".", nested.GetValues())
		} else {
			f.fill(name, valueText(attribute.GetValue()))
		}
	}
}

func resourceFields(attributes []*commonpb.KeyValue, labels []string) fields {
	all, kept := fields{}, fields{}
	all.add("", attributes)
	names := slices.Clone(shownAttributes)
	for _, label := range labels {
		names = append(names, label, label+".name", label+"_name")
	}
	for _, name := range names {
		kept.fill(name, text.Clip(all[name], maxName))
	}
	if strings.HasPrefix(kept["service.name"], "unknown_service") { // an SDK's default, which names no project
		delete(kept, "service.name")
	}
	var writer []string
	for _, name := range writerAttributes {
		if all[name] != "" {
			writer = append(writer, all[name])
		}
	}
	kept.fill("host", text.Clip(strings.Join(writer, "/"), maxName))
	return kept
}

func recordFields(record *logspb.LogRecord) fields {
	f := fields{}
	f.fill("level", cmp.Or(levelName(record.GetSeverityNumber()), record.GetSeverityText()))
	// The parser prefers levelname to level, and an attribute must not outrank the record's own severity.
	hasLevel := f["level"] != ""
	if structured := record.GetBody().GetKvlistValue(); structured != nil {
		f.add("", structured.GetValues())
	} else {
		f.fill("message", valueText(record.GetBody()))
	}
	f.add("", record.GetAttributes())
	if hasLevel {
		delete(f, "levelname")
		delete(f, "level_name")
	}
	if exception := f["exception.type"] != "" || f["exception.message"] != ""; exception {
		f.fill("message", strings.Trim(f["exception.type"]+": "+f["exception.message"], ": "))
		f.fill("level", "error")
	}
	f.fill("event", record.GetEventName())
	f.fill("file", cmp.Or(f["log.file.path"], f["log.file.name"]))
	f.fill("stream", f["log.iostream"])
	f.fill("trace_id", hex.EncodeToString(record.GetTraceId()))
	if nanos := cmp.Or(record.GetTimeUnixNano(), record.GetObservedTimeUnixNano()); nanos != 0 {
		f.fill("time", time.Unix(0, int64(nanos)).UTC().Format(time.RFC3339Nano))
	}
	return f
}

func levelName(number logspb.SeverityNumber) string {
	names := []string{"trace", "debug", "info", "warn", "error", "fatal"}
	const numbersPerName = 4
	if number < 1 || int(number) > len(names)*numbersPerName {
		return ""
	}
	return names[(number-1)/numbersPerName]
}

func valueText(value *commonpb.AnyValue) string {
	var parts []string
	switch v := value.GetValue().(type) {
	case *commonpb.AnyValue_StringValue:
		return v.StringValue
	case *commonpb.AnyValue_BytesValue:
		return string(v.BytesValue)
	case *commonpb.AnyValue_BoolValue:
		return strconv.FormatBool(v.BoolValue)
	case *commonpb.AnyValue_IntValue:
		return strconv.FormatInt(v.IntValue, 10)
	case *commonpb.AnyValue_DoubleValue:
		return strconv.FormatFloat(v.DoubleValue, 'g', -1, 64)
	case *commonpb.AnyValue_ArrayValue:
		for _, element := range v.ArrayValue.GetValues() {
			parts = append(parts, valueText(element))
		}
	case *commonpb.AnyValue_KvlistValue:
		for _, pair := range v.KvlistValue.GetValues() {
			parts = append(parts, pair.GetKey()+"="+valueText(pair.GetValue()))
		}
	}
	return shorten(strings.Join(parts, ", "))
}

// shorten leaves out the middle of a long value, since a trace's cause is at its end.
func shorten(value string) string {
	if len(value) <= maxValue {
		return value
	}
	_, end, _ := strings.Cut(value[len(value)-maxValue/4:], "\n")
	return text.Clip(value, maxValue/2) + "\n\t...\n" + end
}

// rereadAsHex undoes protojson's reading of an id as base64: OTLP writes ids in hex.
func rereadAsHex(id []byte) []byte {
	if decoded, err := hex.DecodeString(base64.StdEncoding.EncodeToString(id)); err == nil {
		return decoded
	}
	return id
}
