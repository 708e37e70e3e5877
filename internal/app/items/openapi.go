package items

import (
	"maps"
	"net/http"
	"reflect"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"intake/internal/app/index"
	"intake/internal/config/schema"
	"intake/internal/wire"
)

type object = map[string]any

// commonRefusals are those of every operation.
var commonRefusals = map[int]string{
	http.StatusUnauthorized:       "The bearer token is missing or wrong.",
	http.StatusServiceUnavailable: "NATS is out of reach, or the items are still being read. Ask again after Retry-After.",
}

// components are the types that have a name of their own wherever they appear, each after those that it holds.
var components = []reflect.Type{reflect.TypeFor[wire.Intake](), reflect.TypeFor[index.Row](), reflect.TypeFor[Error]()}

// describer collects the named schemas, and the first error.
type describer struct {
	schemas    map[string]*jsonschema.Schema
	references map[reflect.Type]*jsonschema.Schema
	err        error
}

// Describe generates the API's OpenAPI 3.1 description from its operations and their types.
func Describe() (map[string]any, error) {
	d := describer{schemas: map[string]*jsonschema.Schema{}, references: map[reflect.Type]*jsonschema.Schema{}}
	for _, t := range components {
		d.refer(t)
	}
	paths := map[string]object{}
	for _, op := range operations {
		path := strings.ReplaceAll(op.path, "...}", "}")
		if paths[path] == nil {
			paths[path] = object{}
		}
		paths[path][strings.ToLower(op.method)] = d.operation(op)
	}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Intake's items", "version": "1",
			"description": "Served on http.listen once http.items_token is set. The token reads every item, private ones too. A later release may add fields.",
		},
		"security": []object{{"token": []string{}}},
		"paths":    paths,
		"components": object{
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer", "description": "The value of http.items_token."}},
			"schemas":         d.schemas,
		},
	}, d.err
}

func (d *describer) operation(op operation) object {
	responses := object{"200": object{"description": "Done.", "content": d.content(op.answer)}}
	refusals := maps.Clone(commonRefusals)
	maps.Copy(refusals, op.refusals)
	for status, meaning := range refusals {
		responses[strconv.Itoa(status)] = object{"description": meaning, "content": d.content(reflect.TypeFor[Error]())}
	}
	described := object{"operationId": op.name, "summary": op.summary, "responses": responses}
	if parameters := append(pathParameters(op.path), d.queryParameters(op.query)...); len(parameters) > 0 {
		described["parameters"] = parameters
	}
	if op.request != nil {
		described["requestBody"] = object{"required": true, "content": d.content(op.request)}
	}
	return described
}

func pathParameters(path string) (all []object) {
	for _, p := range [][2]string{{"source", "The item's source, percent-encoded."}, {"id", "The item's id, percent-encoded: acme/shop#12 is acme%2Fshop%2312."}} {
		if strings.Contains(path, "{"+p[0]) {
			all = append(all, object{"name": p[0], "in": "path", "required": true, "description": p[1], "schema": object{"type": "string"}})
		}
	}
	return all
}

func (d *describer) queryParameters(t reflect.Type) (all []object) {
	if t == nil {
		return nil
	}
	s := d.infer(t, map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[wire.State]():  schema.OneOf(index.States...),
		reflect.TypeFor[index.Order](): schema.OneOf(index.Newest, index.Oldest),
	})
	for _, name := range s.PropertyOrder {
		p := s.Properties[name]
		if len(p.Types) > 0 {
			// A URL has no null.
			p.Type, p.Types = p.Types[len(p.Types)-1], nil
		}
		all = append(all, object{"name": name, "in": "query", "description": p.Description, "schema": p})
		p.Description = ""
	}
	return all
}

func (d *describer) content(t reflect.Type) object {
	return object{"application/json": object{"schema": d.refer(t)}}
}

// refer adds a type to the components, under its name.
func (d *describer) refer(t reflect.Type) *jsonschema.Schema {
	if d.references[t] == nil {
		// The generator takes no reference for an embedded struct, whose fields it copies.
		known := maps.Clone(d.references)
		for field := range t.Fields() {
			if field.Anonymous {
				delete(known, field.Type)
			}
		}
		d.schemas[t.Name()] = d.infer(t, known)
		d.references[t] = &jsonschema.Schema{Ref: "#/components/schemas/" + t.Name()}
	}
	return d.references[t]
}

func (d *describer) infer(t reflect.Type, known map[reflect.Type]*jsonschema.Schema) *jsonschema.Schema {
	s, err := schema.For(t, known)
	if err != nil {
		d.err, s = err, &jsonschema.Schema{}
	}
	plainReferences(s)
	return s
}

// plainReferences takes off the type null, which the generator gives a reference behind a pointer as its only type.
func plainReferences(s *jsonschema.Schema) {
	if s == nil {
		return
	}
	if s.Ref != "" {
		s.Types = nil
	}
	plainReferences(s.Items)
	for _, property := range s.Properties {
		plainReferences(property)
	}
}
