package schema

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"intake/internal/config"
	"intake/internal/testkit"
	"intake/internal/testkit/configtest"
)

var update = flag.Bool("update", false, "rewrite docs/schemas and the reference in docs/configuration.md")

// referenceMark begins the generated part of docs/configuration.md, which runs to its end.
const referenceMark = "<!-- The rest of this page is generated: go test ./internal/config/schema -update -->\n"

var sources = configtest.Kinds.Sources()

func configSchema() (*jsonschema.Schema, error) { return Config(sources) }

func TestPublishedSchemasAreCurrent(t *testing.T) {
	for name, generate := range map[string]func() (*jsonschema.Schema, error){"event": Event, "intake": Intake, "config": configSchema} {
		s, err := generate()
		testkit.Must(t, err)
		data, err := json.MarshalIndent(s, "", "  ")
		testkit.Must(t, err)
		keepCurrent(t, "docs/schemas/"+name+".json", string(data)+"\n")
	}
}

func TestReferenceIsCurrent(t *testing.T) {
	const page = "docs/configuration.md"
	prose, _, found := strings.Cut(read(t, page), referenceMark)
	if !found {
		t.Fatalf("%s lacks the line %s", page, referenceMark)
	}
	const header = "| Key | Takes | Default | Meaning |\n|---|---|---|---|\n"
	var sections, others strings.Builder
	for _, field := range sources.Keys(reflect.ValueOf(*config.Default(sources...))) {
		rows := referenceRows(t, "", field)
		if len(rows) == 1 {
			others.WriteString(rows[0])
			continue
		}
		fmt.Fprintf(&sections, "\n### `%s`\n\n%s\n\n%s%s", field.Name, field.Tag.Get("help"), header, strings.Join(rows[1:], ""))
	}
	keepCurrent(t, page, prose+referenceMark+sections.String()+"\n### Other keys\n\n"+header+others.String())
}

// referenceRows describes a key, and then each key under it.
func referenceRows(t *testing.T, prefix string, field config.Key) []string {
	value := field.Value
	key, help, standard := prefix+field.Name, field.Tag.Get("help"), ""
	if help == "" {
		t.Errorf("%s has no help tag", key)
	}
	if value.Kind() == reflect.Bool || value.Kind() != reflect.Struct && !value.IsZero() {
		standard = "`" + fmt.Sprint(asWritten(value)) + "`"
	}
	if value.Kind() == reflect.Slice {
		standard = strings.ReplaceAll(standard, " ", ", ")
	}
	help = strings.NewReplacer("*", `\*`, "|", `\|`, "<", "&lt;").Replace(help)
	rows := []string{fmt.Sprintf("| `%s` | %s | %s | %s |\n", key, takes(field.Value.Type(), field.Tag), standard, help)}
	if value.Kind() == reflect.Slice {
		key, value = key+"[]", reflect.Zero(field.Value.Type().Elem())
	}
	if value.Kind() == reflect.Struct {
		for _, field := range sources.Keys(value) {
			rows = append(rows, referenceRows(t, key+".", field)...)
		}
	}
	return rows
}

func takes(kind reflect.Type, tag reflect.StructTag) string {
	switch {
	case kind == reflect.TypeFor[time.Duration]():
		return "duration"
	case kind == reflect.TypeFor[config.Size]():
		return "size"
	case kind.Kind() == reflect.Pointer:
		return takes(kind.Elem(), tag)
	case kind.Kind() == reflect.Slice:
		return "list of " + takes(kind.Elem(), tag)
	case kind.Kind() == reflect.Struct && kind.Field(0).Tag.Get("short") != "":
		return "`" + kind.Field(0).Tag.Get("yaml") + "` or mapping"
	case kind.Kind() == reflect.Struct, kind.Kind() == reflect.Map:
		return "mapping"
	case kind.Kind() == reflect.Bool:
		return "boolean"
	case kind.Kind() != reflect.String:
		return "number"
	case tag.Get("enum") != "":
		return "`" + strings.ReplaceAll(tag.Get("enum"), ",", "`, `") + "`"
	case tag.Get("secret") != "":
		return "secret"
	case tag.Get("path") == "file":
		return "path"
	}
	return "text"
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(testkit.Root(), name))
	testkit.Must(t, err)
	return string(data)
}

func keepCurrent(t *testing.T, name, want string) {
	t.Helper()
	if *update {
		testkit.Must(t, os.WriteFile(filepath.Join(testkit.Root(), name), []byte(want), 0o644))
	} else if read(t, name) != want {
		t.Errorf("%s is out of date; run go test ./internal/config/schema -update", name)
	}
}
