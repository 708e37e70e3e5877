package schema

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/google/jsonschema-go/jsonschema"

	"intake/internal/config"
)

// Config describes the configuration file, for editors. It knows each key's
// shape; what must hold between keys is checked when the file is loaded.
func Config(sources config.Sources) (*jsonschema.Schema, error) {
	s, err := section(sources, reflect.ValueOf(*config.Default(sources...)))
	if err != nil {
		return nil, err
	}
	s.Schema, s.Title, s.Description = dialect, "Intake's configuration", "Every key is optional."
	s.Defs = map[string]*jsonschema.Schema{
		"variable": {Type: "string", Pattern: `\$\{\w+(:-[^}]*)?\}`, Description: "${NAME} or ${NAME:-default}, from the environment."},
		"duration": {
			Types: []string{"string", "integer"}, Pattern: `^(0|[\d.]+d|([\d.]+(ns|us|µs|ms|s|m|h))+)$`, Minimum: new(0.0), Maximum: new(0.0),
		},
		"size": {Types: []string{"string", "integer"}, Pattern: `^[\d.,]+ *([kKmMgGtTpPeE][iI]?)?[bB]?$`, Minimum: new(0.0)},
	}
	return s, nil
}

// section describes a struct whose fields hold their defaults.
func section(sources config.Sources, defaults reflect.Value) (*jsonschema.Schema, error) {
	s := &jsonschema.Schema{
		Types: []string{"object", "null"}, Properties: map[string]*jsonschema.Schema{},
		AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
	}
	for _, field := range sources.Keys(defaults) {
		name, value := field.Name, field.Value
		property, err := shape(sources, value, field.Tag)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		property.Description = field.Tag.Get("help")
		if value.Kind() != reflect.Struct && !value.IsZero() {
			if property.Default, err = json.Marshal(asWritten(value)); err != nil {
				return nil, err
			}
		}
		if field.Tag.Get("short") != "" {
			// The value of this key may stand for the whole mapping.
			s.Types = append(s.Types, "string")
		}
		s.Properties[name], s.PropertyOrder = property, append(s.PropertyOrder, name)
	}
	return s, nil
}

func shape(sources config.Sources, value reflect.Value, tag reflect.StructTag) (*jsonschema.Schema, error) {
	switch value.Interface().(type) {
	case time.Duration:
		return orVariable(&jsonschema.Schema{Ref: "#/$defs/duration"}), nil
	case config.Size:
		return orVariable(&jsonschema.Schema{Ref: "#/$defs/size"}), nil
	}
	switch value.Kind() {
	case reflect.Struct:
		return section(sources, value)
	case reflect.Pointer:
		return shape(sources, reflect.Zero(value.Type().Elem()), tag)
	case reflect.Slice:
		item, err := shape(sources, reflect.Zero(value.Type().Elem()), tag)
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "array", Items: item}, item.CloneSchemas()}}, err
	case reflect.Map:
		entry, err := shape(sources, reflect.Zero(value.Type().Elem()), tag)
		return &jsonschema.Schema{Types: []string{"object", "null"}, AdditionalProperties: entry}, err
	case reflect.Bool:
		return orVariable(&jsonschema.Schema{Type: "boolean"}), nil
	case reflect.Int, reflect.Int64:
		return orVariable(&jsonschema.Schema{Type: "integer", Minimum: new(0.0)}), nil
	case reflect.Float64:
		return orVariable(&jsonschema.Schema{Type: "number"}), nil
	case reflect.String:
		if enum := tag.Get("enum"); enum != "" {
			return orVariable(OneOf(strings.Split(enum, ",")...)), nil
		}
		// A password or a label may look like a number.
		return &jsonschema.Schema{Types: []string{"string", "number", "null"}}, nil
	}
	return nil, fmt.Errorf("there is no schema for %s", value.Type())
}

func orVariable(s *jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{s, {Ref: "#/$defs/variable"}}}
}

// asWritten gives a default the way that a person would write it.
func asWritten(value reflect.Value) any {
	const day = 24 * time.Hour
	switch value := value.Interface().(type) {
	case config.Size:
		return strings.NewReplacer(".0 ", "", " ", "").Replace(humanize.IBytes(uint64(value)))
	case time.Duration:
		switch {
		case value > day && value%day == 0:
			return fmt.Sprintf("%dd", value/day)
		case value%time.Hour == 0:
			return fmt.Sprintf("%dh", value/time.Hour)
		case value%time.Minute == 0:
			return fmt.Sprintf("%dm", value/time.Minute)
		}
		return value.String()
	default:
		return value
	}
}
