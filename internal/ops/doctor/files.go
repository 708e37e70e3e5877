package doctor

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dustin/go-humanize/english"

	"intake/internal/config"
	"intake/internal/engine/classify"
	"intake/internal/engine/comment"
	"intake/internal/engine/draft"
	"intake/internal/load"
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
			findings, allRead = append(findings, wire.Fail("pack "+name, err, "Correct its name or its file; intake rules lint checks a pack.")), false
			continue
		}
		active[p.Name] = active[p.Name] || slices.Contains(facets, name)
		findings = append(findings, wire.Pass("pack "+name, "%s", english.Plural(len(p.Intents), "intent", "")))
	}
	for _, route := range cfg.Routes {
		for _, facet := range slices.Sorted(maps.Keys(route.Match.Facets)) {
			if allRead && !active[facet] {
				findings = append(findings, wire.Fail("route "+route.Name, "it never matches, because no pack gives the facet "+facet, "Add that pack to packs."))
			}
		}
	}
	return findings
}

// Encoder runs the sentence encoder in a directory, if one is named.
func Encoder(dir string) wire.Finding {
	const check = "encoder"
	if dir == "" {
		return wire.Pass(check, "not set up, and optional")
	}
	opened, err := encoder.Open(dir)
	if err == nil {
		defer opened.Close()
		_, err = opened.Embed("a trial")
	}
	switch {
	case err == nil:
		return wire.Pass(check, "%s works", dir)
	case !encoder.Supported:
		return wire.Fail(check, err, "Use a build that has it, or remove classify.encoder.")
	}
	return wire.Fail(check, err, "Run intake encoder pull "+dir+", or remove classify.encoder.")
}

// Model loads the model with the rules that it runs on.
func Model(cfg *config.Config) (findings []wire.Finding) {
	file, err := load.Model(cfg.Classify.Model)
	if err != nil {
		return append(findings, wire.Fail("model", err, "Make the file with intake train, or remove classify.model to use the built-in one."))
	}
	model := file.Types
	rules, err := load.Rules(cfg.Rules)
	var drafter *draft.Drafter
	if err == nil {
		drafter, err = draft.New(rules)
	}
	if err == nil {
		_, err = comment.Load(rules)
	}
	if err == nil {
		_, err = classify.New(model, classify.Options{Rules: rules, Precision: cfg.Classify.Precision})
	}
	if err != nil {
		return append(findings, wire.Fail("rules", err, "Correct that file, or remove it to use the built-in one."))
	}
	for _, warning := range drafter.Warnings() {
		findings = append(findings, wire.Pass("rules", "warning: %v", warning))
	}
	return append(findings, wire.Pass("model", "%s", cmp.Or(cfg.Classify.Model, "built in")))
}
