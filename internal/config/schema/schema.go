// Package schema describes the Event, the Intake and the configuration file as
// JSON Schemas. Each is generated from the Go types, so none can drift from them.
package schema

import (
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"intake/internal/wire"
)

const dialect = "https://json-schema.org/draft/2020-12/schema"

// Event describes what a publisher may send.
func Event() (*jsonschema.Schema, error) {
	s, err := infer[wire.Event]("Event", "One input to Intake: an item as its source shows it now.")
	if err != nil {
		return nil, err
	}
	id := s.Properties["id"]
	id.Type, id.Types, id.Pattern, id.MaxLength = "", []string{"string", "number"}, `\S`, new(wire.MaxID)
	s.Properties["count"].Minimum = new(0.0)
	s.Required = []string{"id"}
	s.AnyOf = []*jsonschema.Schema{{Required: []string{"title"}}, {Required: []string{"body"}}, {
		Description: "The end of an item needs no text.",
		Required:    []string{"state"},
		Properties:  map[string]*jsonschema.Schema{"state": OneOf(wire.Closed, wire.Resolved, wire.Deleted)},
	}, {
		Description: "Nor does a connector's news about one.",
		Required:    []string{"update"},
	}}
	return s, nil
}

// Intake describes what a subscriber receives.
func Intake() (*jsonschema.Schema, error) {
	s, err := infer[wire.Intake]("Intake", "One revision of an item: its input, its type and its drafted block.")
	if err != nil {
		return nil, err
	}
	// Chatter has no block, so the block's values may be empty.
	for name, values := range map[string][]string{
		"intent": {"Change", "Learn", "Debug"}, "profile": wire.Profiles, "risk": wire.Risks, "scenario": wire.Scenarios,
	} {
		s.Properties[name].Enum = OneOf(slices.Concat(values, []string{""})...).Enum
	}
	s.Properties["decided_by"].Enum = OneOf(wire.ByPerson, wire.BySource).Enum
	s.Properties["skipped"].Enum = OneOf(wire.SkippedChatter, wire.SkippedShortcut, wire.SkippedQuestion, wire.SkippedCommand).Enum
	s.Properties["schema"].Const = new(any(wire.Schema))
	s.Properties["confidence"].Minimum, s.Properties["confidence"].Maximum = new(0.0), new(1.0)
	return s, nil
}

func infer[T any](title, description string) (*jsonschema.Schema, error) {
	s, err := For(reflect.TypeFor[T](), nil)
	if err != nil {
		return nil, err
	}
	s.Schema, s.Title, s.Description = dialect, title, description
	return s, nil
}

// For describes the JSON of a type. known holds the schemas to use for types within it.
func For(t reflect.Type, known map[reflect.Type]*jsonschema.Schema) (*jsonschema.Schema, error) {
	schemas := map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[wire.Type]():  OneOf(wire.Types...),
		reflect.TypeFor[wire.State](): OneOf(wire.States...),
		reflect.TypeFor[time.Time]():  {Type: "string", Format: "date-time"},
	}
	maps.Copy(schemas, known)
	s, err := jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: schemas})
	allowUnknown(s)
	return s, err
}

// allowUnknown keeps today's schema valid for messages with fields that a later release adds.
func allowUnknown(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if s.Properties != nil {
		s.AdditionalProperties = nil
	}
	allowUnknown(s.Items)
	allowUnknown(s.AdditionalProperties)
	for _, property := range s.Properties {
		allowUnknown(property)
	}
}

// OneOf takes only the values.
func OneOf[T ~string](values ...T) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "string"}
	for _, value := range values {
		s.Enum = append(s.Enum, string(value))
	}
	return s
}
