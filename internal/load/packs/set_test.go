package packs

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/detect"
	"intake/internal/testkit"
)

func TestAChangedPackLoadsAndABadOneIsRefusedOnce(t *testing.T) {
	file := filepath.Join(t.TempDir(), "area.yaml")
	write := func(content string) { testkit.Must(t, os.WriteFile(file, []byte(content), 0o600)) }
	e := engine.New(nil, nil, config.Default())
	set := New(e, detect.Config{})
	if set.Add(t.Context(), file) == nil {
		t.Error("a missing file was added")
	}
	write("intents: {billing: {keywords: [invoice]}}")
	testkit.Must(t, set.Add(t.Context(), file))
	for _, step := range []struct {
		name, content string
		all, refused  bool
		loaded        int
		intent        string
	}{
		{name: "unchanged", intent: "billing"},
		{name: "changed", content: "intents: {search: {keywords: [query]}}", loaded: 1, intent: "search"},
		{name: "forced", all: true, loaded: 1, intent: "search"},
		{name: "bad", content: "intents: [", refused: true, intent: "search"},
		{name: "still bad", intent: "search"},
		{name: "mended", content: "intents: {cart: {keywords: [basket]}}", loaded: 1, intent: "cart"},
	} {
		if step.content != "" {
			write(step.content)
		}
		loaded, err := set.Refresh(t.Context(), step.all)
		intent := e.Packs()[file].Pack().Intents[0].Name
		if len(loaded) != step.loaded || intent != step.intent || (err != nil) != step.refused || err != nil && !strings.Contains(err.Error(), "area.yaml") {
			t.Errorf("%s: loaded %v, has %s, error %v", step.name, loaded, intent, err)
		}
	}
}
