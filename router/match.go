package router

import (
	"maps"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/text"
	"intake/internal/wire"
)

// Mismatch names the first key of a route's match that an Intake fails, or "" if it matches.
func Mismatch(match *config.Match, in *wire.Intake) string {
	for _, test := range []struct {
		key      string
		patterns []string
		values   []string
	}{
		{"type", match.Type, []string{string(in.Type)}},
		{"concern", match.Concern, concerns(in)},
		{"source", match.Source, []string{in.Source}},
		{"project", match.Project, []string{in.Project}},
		{"channel", match.Channel, []string{in.Channel}},
		{"labels", match.Labels, in.Labels},
		{"suggested_label", match.SuggestedLabel, suggestedNames(in)},
		{"severity", match.Severity, []string{in.Severity}},
		{"state", match.State, []string{string(in.State)}},
		{"risk", match.Risk, []string{in.Risk}},
		{"profile", match.Profile, []string{in.Profile}},
		{"scenario", match.Scenario, []string{in.Scenario}},
		{"paths", match.Paths, in.ScopeHints},
		{"owners", match.Owners, in.Owners},
		{"missing", match.Missing, in.Missing()},
	} {
		if len(test.patterns) > 0 && !anyGlob(test.patterns, test.values...) {
			return test.key
		}
	}
	if match.Sure != nil && *match.Sure != in.Sure {
		return "sure"
	}
	if match.Ready != nil && *match.Ready != in.Ready {
		return "ready"
	}
	if match.Approved != nil && *match.Approved != in.Approved {
		return "approved"
	}
	if in.Confidence < match.Confidence {
		return "confidence"
	}
	for _, name := range slices.Sorted(maps.Keys(match.Facets)) {
		if value := in.Facets[name].Value; value == nil || !anyGlob(match.Facets[name], *value) {
			return "facets." + name
		}
	}
	return ""
}

func anyGlob(patterns []string, values ...string) bool {
	return slices.ContainsFunc(values, func(value string) bool {
		return value != "" && slices.ContainsFunc(patterns, func(pattern string) bool { return config.Glob(pattern, value) })
	})
}

// Ignores reports whether the configuration says to leave an Event alone, or it is a bot's echo of Intake.
func Ignores(cfg *config.Config, e *wire.Event) bool {
	ignore, title := &cfg.Ignore, e.Title
	if title == "" {
		// A chat message has no title, so its text stands in.
		title = e.Body
	}
	if e.Origin.Bot && !e.Origin.Ticket && (ignore.Bots && cfg.Traits(e.Source).Tracker || repeatsIntake(e.Body)) {
		return true
	}
	return anyGlob(ignore.Authors, e.Author) || anyGlob(ignore.Labels, e.Labels...) || anyGlob(ignore.Titles, title)
}

// repeatsIntake finds the block or, since a notification may be cut short, the line in which an issue or comment of Intake's gives the type.
func repeatsIntake(body string) bool {
	_, block, _ := strings.Cut(body, "[Intake]")
	_, lead, _ := strings.Cut(body, "*Intake: ")
	name, _, closed := strings.Cut(lead, "*")
	_, isType := wire.ParseType(name)
	hasFooter := text.ContainsAny(body, "Intake read this as ", "Intake is not sure what kind of ")
	return strings.HasPrefix(strings.TrimSpace(block), "Input-Type: ") || closed && isType || hasFooter
}

// concerns includes the type, for an item that was stored before it had any.
func concerns(in *wire.Intake) []string {
	names := []string{string(in.Type)}
	for _, concern := range in.Concerns {
		names = append(names, string(concern))
	}
	return slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(wire.Concerns, wire.Type(name)) })
}
