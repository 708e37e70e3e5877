package packs

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/testkit"
)

func TestCache(t *testing.T) {
	const tinyPack = "track: {examples: [where is my parcel]}\nreset: {examples: [I forgot my password]}\n"
	answer := func(source, dir, text string) detect.Result {
		p, err := pack.Parse("p.yaml", []byte(source))
		testkit.Must(t, err)
		d, err := detect.New(t.Context(), p, detect.Config{Cache: Cache(dir)})
		testkit.Must(t, err)
		return d.Detect(text, detect.Options{})
	}
	const s = "I lost my password"
	dir, want := filepath.Join(t.TempDir(), "new"), answer(tinyPack, "", s)
	stored := func() (string, os.FileInfo) {
		files, _ := filepath.Glob(filepath.Join(dir, "*"))
		if len(files) != 1 {
			t.Fatalf("the cache holds %q", files)
		}
		info, _ := os.Stat(files[0])
		return files[0], info
	}
	check := func(when string) {
		if got := answer(tinyPack, dir, s); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", when, got, want)
		}
	}
	check("writing")
	path, first := stored()
	check("reading")
	if _, second := stored(); !os.SameFile(first, second) {
		t.Error("the cache was written again, not read")
	}
	if err := os.Truncate(path, first.Size()/2); err != nil {
		t.Fatal(err)
	}
	check("damaged")
	if got := answer(tinyPack+"pay: {examples: [settle my bill]}", dir, "settle the bill").Suggestions[0].Intent; got != "pay" {
		t.Errorf("an edited pack answers %s", got)
	}
	dir, _ = stored()
	check("in a directory that can't be made")
}
