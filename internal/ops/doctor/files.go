package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/dustin/go-humanize/english"

	"intake/internal/config"
	"intake/internal/load/encoder"
	"intake/internal/load/packs"
	"intake/internal/wire"
)

// Packs reads every pack that the configuration names, and finds the routes that wait for a facet of none.
func Packs(cfg *config.Config) (findings []wire.Finding) {
	facets := cfg.FacetPacks()
	active, allRead := map[string]bool{}, true
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(facets, cfg.Commands)))) {
		p, err := packs.Read(name)
		if err != nil {
			findings, allRead = append(findings, Fail("pack "+name, err, "Correct its name or its file; intake rules lint checks a pack.")), false
			continue
		}
		active[p.Name] = active[p.Name] || slices.Contains(facets, name)
		findings = append(findings, Pass("pack "+name, "%s", english.Plural(len(p.Intents), "intent", "")))
	}
	for _, route := range cfg.Routes {
		for _, facet := range slices.Sorted(maps.Keys(route.Match.Facets)) {
			if allRead && !active[facet] {
				findings = append(findings, Fail("route "+route.Name, "it never matches, because no pack gives the facet "+facet, "Add that pack to packs."))
			}
		}
	}
	return findings
}

// Encoder runs the sentence encoder in a directory, if one is named.
func Encoder(dir string) wire.Finding {
	const check = "encoder"
	if dir == "" {
		return Pass(check, "not set up, and optional")
	}
	opened, err := encoder.Open(dir)
	if err == nil {
		defer opened.Close()
		_, err = opened.Embed("a trial")
	}
	switch {
	case err == nil:
		return Pass(check, "%s works", dir)
	case !encoder.Supported:
		return Fail(check, err, "Use a build that has it, or remove classify.encoder.")
	}
	return Fail(check, err, "Install ONNX Runtime and run intake encoder pull "+dir+", or remove classify.encoder.")
}

// LogFiles checks that each pattern matches files that can be read.
func LogFiles(files []config.LogFile) (findings []wire.Finding) {
	for _, file := range files {
		findings = append(findings, checkLogFiles(file.Path))
	}
	return findings
}

func checkLogFiles(pattern string) wire.Finding {
	const rightsFix = "Let Intake's user read it and its directories, as by adding that user to the file's group."
	check := "log files " + pattern
	paths, err := doublestar.FilepathGlob(pattern, doublestar.WithFailOnIOErrors())
	if errors.Is(err, fs.ErrPermission) {
		return Fail(check, err, rightsFix)
	} else if err != nil {
		return Fail(check, err, "Correct the pattern in alerts.files.")
	}
	var readable []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		file, err := os.Open(path)
		if err != nil {
			return Fail(check, err, rightsFix)
		}
		_ = file.Close() // it was only read
		readable = append(readable, path)
	}
	if len(readable) == 0 {
		return Fail(check, "no file matches", "Correct the pattern in alerts.files; in a container, mount the directory. A file that appears later is followed.")
	}
	const shown = 3
	detail := strings.Join(readable[:min(len(readable), shown)], ", ")
	if len(readable) > shown {
		detail += fmt.Sprintf(" and %d more", len(readable)-shown)
	}
	return Pass(check, "%s", detail)
}
