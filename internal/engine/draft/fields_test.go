package draft

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"gopkg.in/yaml.v3"

	"intake/internal/text"
	"intake/internal/wire"
)

var builtIn = sync.OnceValue(func() *Drafter {
	d, err := New(nil)
	if err != nil {
		panic(err)
	}
	return d
})

// example is a model-written input with the fields that its draft must have.
// A wanted value that starts with ~ need only be contained in the field, in any
// letter case, and the value of "never" must be nowhere in the draft.
type example struct {
	Title, Body, Asked, Answer, Severity string
	Labels                               []string
	Want                                 map[string]any
}

func (e example) input(t wire.Type) Input {
	return Input{Doc: text.Parse(e.Title, e.Body), Type: t, Asked: e.Asked, Answer: e.Answer, Severity: e.Severity, Labels: e.Labels}
}

// eachExample runs check on every example of testdata/fields, where a file is named for its type.
func eachExample(t *testing.T, check func(t *testing.T, typ wire.Type, e example)) {
	files, _ := filepath.Glob("testdata/fields/*.yaml")
	if len(files) == 0 {
		t.Fatal("no examples")
	}
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		var examples []example
		if err := yaml.Unmarshal(data, &examples); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		typ := wire.Type(strings.TrimSuffix(filepath.Base(file), ".yaml"))
		for i, e := range examples {
			t.Run(fmt.Sprint(typ, "/", i+1), func(t *testing.T) { check(t, typ, e) })
		}
	}
}

// fields flattens a draft and its details under their JSON names, with a PRD's units a column at a time.
func fields(t *testing.T, d wire.Draft) map[string]any {
	data, err := json.Marshal(d)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]any{"question": "", "spec": ""}
	if err := json.Unmarshal(data, &all); err != nil {
		t.Fatal(err)
	}
	maps.Copy(all, all["details"].(map[string]any))
	var priorities, nouns, depends, conflicts []any
	for _, u := range d.Details.Units {
		priorities, nouns, depends = append(priorities, u.Priority), append(nouns, u.Noun), append(depends, u.DependsOn)
	}
	for _, c := range d.Details.Conflicts {
		conflicts = append(conflicts, []int{c.A, c.B})
	}
	maps.Copy(all, map[string]any{"units": len(d.Details.Units), "priorities": priorities, "nouns": nouns, "depends": depends, "conflicts": conflicts})
	return all
}

func TestFields(t *testing.T) {
	eachExample(t, func(t *testing.T, typ wire.Type, e example) {
		got := fields(t, builtIn().Draft(e.input(typ)))
		for name, value := range e.Want {
			if name == "never" {
				if all := fmt.Sprint(got); strings.Contains(all, value.(string)) {
					t.Errorf("%q is in %s", value, all)
				}
				continue
			}
			have := fmt.Sprint(got[name])
			want, partly := strings.CutPrefix(fmt.Sprint(value), "~")
			if have != want && (!partly || !strings.Contains(strings.ToLower(have), strings.ToLower(want))) {
				t.Errorf("%s = %s, want %v, for %.90q", name, have, value, e.Title+" "+e.Body)
			}
		}
	})
}

func TestLineEndsChangeNothing(t *testing.T) {
	eachExample(t, func(t *testing.T, typ wire.Type, e example) {
		want := fmt.Sprint(builtIn().Draft(e.input(typ)))
		e.Body = strings.ReplaceAll(e.Body, "\n", "\r\n")
		if got := fmt.Sprint(builtIn().Draft(e.input(typ))); got != want {
			t.Errorf("with CRLF:\n%s\nwant:\n%s", got, want)
		}
	})
}
