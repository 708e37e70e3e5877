package draft

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"intake/internal/engine/scope"
	"intake/internal/wire"
)

var update = flag.Bool("update", false, "rewrite the golden blocks")

// TestGoldenBlocks compares testdata/blocks/NAME.yaml, drafted, with NAME.txt.
func TestGoldenBlocks(t *testing.T) {
	files, _ := filepath.Glob("testdata/blocks/*.yaml")
	var covered []string
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			var c struct {
				example    `yaml:",inline"`
				Type       wire.Type
				Files      []string
				Codeowners string
			}
			data, err := os.ReadFile(file)
			if err == nil {
				err = yaml.Unmarshal(data, &c)
			}
			if err != nil {
				t.Fatal(err)
			}
			in := c.input(c.Type)
			if c.Files != nil {
				in.Repo = scope.New(c.Files, []byte(c.Codeowners))
			}
			intake := wire.Intake{Verdict: wire.Verdict{Type: c.Type}, Draft: builtIn().Draft(in)}
			covered = append(covered, string(c.Type), intake.Scenario)

			golden := strings.TrimSuffix(file, ".yaml") + ".txt"
			if *update {
				if err := os.WriteFile(golden, []byte(intake.FirstBlock()), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if want, _ := os.ReadFile(golden); intake.FirstBlock() != string(want) {
				t.Errorf("got:\n%s\nwant:\n%s", intake.FirstBlock(), want)
			}
		})
	}
	wanted := slices.Clone(wire.Scenarios)
	for _, typ := range wire.Types {
		wanted = append(wanted, string(typ))
	}
	for _, name := range wanted {
		if !slices.Contains(covered, name) && flag.Lookup("test.run").Value.String() == "" {
			t.Errorf("no golden block covers %s", name)
		}
	}
}
