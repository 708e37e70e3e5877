// Package otlp reads OpenTelemetry's log export requests, as protobuf or JSON,
// and writes their records as the JSON lines that package logs reads.
package otlp

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	logspb "go.opentelemetry.io/proto/otlp/logs/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const (
	// MaxParts bounds a request's records, attributes and values: two bytes of protobuf can decode to two hundred.
	MaxParts = 1_000_000
	maxDepth = 100
)

// ErrTooLarge is returned for a request that would take too much memory to read.
var ErrTooLarge = errors.New("the request is too large; send smaller batches")

var errTooManyParts = fmt.Errorf("%w of at most %d records, attributes and values", ErrTooLarge, MaxParts)

// Request is an export request. LogsData has the same encoding, and its package does not import gRPC.
type Request = logspb.LogsData

// FromProtobuf decodes a request.
func FromProtobuf(body []byte) (*Request, error) {
	request := &Request{}
	if countParts(body, request.ProtoReflect().Descriptor(), maxDepth) > MaxParts {
		return nil, errTooManyParts
	}
	if err := (proto.UnmarshalOptions{DiscardUnknown: true, RecursionLimit: maxDepth}).Unmarshal(body, request); err != nil {
		return nil, fmt.Errorf("not OTLP logs in protobuf: %w", err)
	}
	return request, nil
}

// IsProtobuf recognizes a request that came without its content type. Text that begins with a line break has the same first byte.
func IsProtobuf(body []byte) bool {
	if !bytes.HasPrefix(body, []byte("\n")) {
		return false
	}
	request, _ := FromProtobuf(body) // nil has no resources
	return slices.ContainsFunc(request.GetResourceLogs(), func(resource *logspb.ResourceLogs) bool { return len(resource.GetScopeLogs()) > 0 })
}

// FromJSON decodes a request.
func FromJSON(body []byte) (*Request, error) {
	if bytes.Count(body, []byte("{")) > MaxParts {
		return nil, errTooManyParts
	}
	request := &Request{}
	if err := (protojson.UnmarshalOptions{DiscardUnknown: true, RecursionLimit: maxDepth}).Unmarshal(body, request); err != nil {
		return nil, fmt.Errorf("not OTLP logs in JSON: %w", err)
	}
	for _, resource := range request.GetResourceLogs() {
		for _, scope := range resource.GetScopeLogs() {
			for _, record := range scope.GetLogRecords() {
				record.TraceId = rereadAsHex(record.GetTraceId())
			}
		}
	}
	return request, nil
}

// countParts counts nested messages without decoding them. It stops at a fault, which Unmarshal then reports.
func countParts(data []byte, message protoreflect.MessageDescriptor, depth int) (parts int) {
	for len(data) > 0 && depth > 0 && parts <= MaxParts {
		number, kind, size := protowire.ConsumeField(data)
		if size < 0 {
			break
		}
		if field := message.Fields().ByNumber(number); kind == protowire.BytesType && field != nil {
			if field.Message() != nil {
				_, _, tag := protowire.ConsumeTag(data)
				inner, _ := protowire.ConsumeBytes(data[tag:])
				parts += 1 + countParts(inner, field.Message(), depth-1)
			} else if field.IsList() {
				parts++
			}
		}
		data = data[size:]
	}
	return parts
}
