package schema

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"gopkg.in/yaml.v3"

	"intake/internal/engine"
	"intake/internal/engine/classify"
	"intake/internal/engine/draft"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
	"intake/internal/wire"
	"intake/rules"
)

// validator checks JSON, or with yaml.Unmarshal YAML, against a schema.
func validator(t *testing.T, generate func() (*jsonschema.Schema, error), parse func([]byte, any) error) func(string) error {
	s, err := generate()
	testkit.Must(t, err)
	resolved, err := s.Resolve(&jsonschema.ResolveOptions{})
	testkit.Must(t, err)
	return func(document string) error {
		var value any
		if err := parse([]byte(document), &value); err != nil {
			return err
		}
		return resolved.Validate(value)
	}
}

func TestEventSchemaAgreesWithTheDecoder(t *testing.T) {
	validate := validator(t, Event, json.Unmarshal)
	for event, valid := range map[string]bool{
		`{"id": "a", "title": "t"}`:                                   true,
		`{"id": 7, "body": ""}`:                                       true,
		`{"id": "a", "body": "b", "from_a_later_release": 1}`:         true,
		`{"id": "a", "body": "b", "private": false, "labels": ["x"]}`: true,
		`{"id": "a", "state": "resolved"}`:                            true,
		`{"id": "a", "update": {"wake": true}}`:                       true,
		`{"id": "a"}`:                                                 false,
		`{"id": "a", "state": "open"}`:                                false,
		`{"id": " ", "title": "t"}`:                                   false,
		`{"id": true, "title": "t"}`:                                  false,
		`{"title": "t"}`:                                              false,
		`{"id": "a", "title": "t", "state": "gone"}`:                  false,
		`{"id": "a", "title": "t", "count": -1}`:                      false,
		`{"id": "a", "title": "t", "labels": "x"}`:                    false,
	} {
		_, decodeErr := wire.DecodeEvent([]byte(event))
		if err := validate(event); (err == nil) != valid || (decodeErr == nil) != valid {
			t.Errorf("%s: the schema says %v and the decoder %v; want valid = %t", event, err, decodeErr, valid)
		}
	}
}

func TestRealIntakesValidate(t *testing.T) {
	validate := validator(t, Intake, json.Unmarshal)
	model, err := classify.Builtin()
	testkit.Must(t, err)
	types, err := classify.New(model, classify.Options{Rules: rules.FS})
	testkit.Must(t, err)
	drafter, err := draft.New(nil)
	testkit.Must(t, err)
	e := engine.New(types, drafter, configtest.Default())

	var encoded []byte
	for _, body := range []string{
		"", "thanks!", "@patch fix the typo", "How do I reset my password?",
		"GET /orders takes 4 s at 200 rps since we moved from MySQL to Postgres; see CVE-2024-3094 and the GDPR",
		"## Requirements\n1. Users must export orders\n2. Users must not export orders\n3. After 1, admins should get a mail",
		"Traceback (most recent call last):\n  File \"shop/cart.py\", line 7, in save\nKeyError: 'total'",
	} {
		for _, chosen := range append([]wire.Type{""}, wire.Types...) {
			event := &wire.Event{ID: "1", Source: "slack", Body: body}
			encoded, err = wire.Encode(e.Run(engine.Request{Event: event, Triage: wire.Triage{Type: chosen}}))
			testkit.Must(t, err)
			if err := validate(string(encoded)); err != nil {
				t.Errorf("%q as %q: %v", body, chosen, err)
			}
		}
	}
	if err := validate(strings.Replace(string(encoded), `"details":{`, `"later":1,"details":{"later":1},"was":{`, 1)); err != nil {
		t.Errorf("unknown fields are refused: %v", err)
	}
	if validate(strings.Replace(string(encoded), `"state":"open"`, `"state":"ajar"`, 1)) == nil {
		t.Error("an unknown state is accepted")
	}
}

func TestConfigSchemaAgreesWithTheLoader(t *testing.T) {
	t.Setenv("EVERY", "5m")
	validate := validator(t, configSchema, yaml.Unmarshal)
	for file, valid := range map[string]bool{
		"":                             true,
		"github:":                      true,
		"github: {repos: acme/shop}":   true,
		"github: {poll: 0}":            true,
		"github: {poll: '${EVERY}'}":   true,
		"github: {tree: '${T:-true}'}": true,
		"github: {repos: [acme/a, {name: acme/b, comment: never, labels: {bug: ''}}]}": true,
		"routes: [{name: a, issue: acme/shop, match: {type: bug, facets: {f: [x]}}}]":  true,
		"retention: {routed: 30d, writes: 1h30m, size: 2GiB, backlog: 2000000}":        true,
		"githb: {}":                               false,
		"github: {poll: 60}":                      false,
		"github: {comment: often}":                false,
		"github: {write: maybe}":                  false,
		"github: {repos: [{repo: acme/a}]}":       false,
		"retention: {size: big}":                  false,
		"routes: [{name: a, match: {type: bgu}}]": false,
		"http: {token: [a]}":                      false,
	} {
		_, loadErr := configtest.Parse("intake.yaml", []byte(file))
		if err := validate(file); (err == nil) != valid || (loadErr == nil) != valid {
			t.Errorf("%s: the schema says %v and the loader %v; want valid = %t", file, err, loadErr, valid)
		}
	}
}

func TestEveryExampleConfigurationLoads(t *testing.T) {
	validate := validator(t, configSchema, yaml.Unmarshal)
	examples := configurationExamples(t)
	if len(examples) < 10 {
		t.Fatalf("found only %d examples", len(examples))
	}
	for example, file := range examples {
		t.Run(file, func(t *testing.T) {
			for _, variable := range regexp.MustCompile(`\$\{(\w+)(:-)?`).FindAllStringSubmatch(example, -1) {
				switch name, hasDefault := variable[1], variable[2] != ""; {
				case hasDefault:
					t.Setenv(name, "")
				case strings.HasSuffix(name, "URL"):
					t.Setenv(name, "http://127.0.0.1:9")
				default:
					t.Setenv(name, "12345678")
				}
			}
			if _, err := configtest.Parse(file, []byte(example)); err != nil {
				t.Errorf("%v, in\n%s", err, example)
			} else if err := validate(example); err != nil {
				t.Errorf("%v, in\n%s", err, example)
			}
		})
	}
}

// configurationExamples maps each YAML file or block that begins with a key of the configuration to its file.
func configurationExamples(t *testing.T) map[string]string {
	s, err := configSchema()
	testkit.Must(t, err)
	fenced, firstKey := regexp.MustCompile("(?s)```ya?ml\n(.*?)```"), regexp.MustCompile(`(?m)^\s*([\w-]+):`)
	examples := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md", "deploy/*.yaml", "examples/*.yaml"} {
		files, err := fs.Glob(os.DirFS(testkit.Root()), pattern)
		testkit.Must(t, err)
		for _, file := range files {
			blocks := [][]string{{"", read(t, file)}}
			if filepath.Ext(file) == ".md" {
				blocks = fenced.FindAllStringSubmatch(read(t, file), -1)
			}
			for _, block := range blocks {
				if key := firstKey.FindStringSubmatch(block[1]); key != nil && s.Properties[key[1]] != nil {
					examples[block[1]] = file
				}
			}
		}
	}
	return examples
}
