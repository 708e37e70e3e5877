package learn

import (
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"intake/internal/engine/labels"
	"intake/internal/text"
	"intake/internal/wire"
)

// Triage is what a team did with an issue, beyond giving it a type.
type Triage struct {
	CreatedAt time.Time
	// As in labels.Row.
	Labels, Automatic, Own, Assignees []string
}

// decodeTriage returns nil unless a row lists its labels or its assignees.
func decodeTriage(labelList, assigneeList json.RawMessage, createdAt string) (*Triage, error) {
	triage := &Triage{Labels: namesIn(labelList), Assignees: namesIn(assigneeList)}
	if triage.Labels == nil && triage.Assignees == nil {
		return nil, nil
	}
	if createdAt == "" {
		return triage, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02 15:04:05Z07:00", time.DateTime, time.DateOnly} {
		if at, err := time.Parse(layout, createdAt); err == nil {
			triage.CreatedAt = at
			return triage, nil
		}
	}
	return triage, fmt.Errorf("created_at is %q; write it as 2024-05-31 or 2024-05-31T09:00:00Z", text.Clip(createdAt, 40))
}

// namesIn reads a list of names, or of objects with a name or a login. It returns nil for anything but a list.
func namesIn(list json.RawMessage) []string {
	var entries []any
	if json.Unmarshal(list, &entries) != nil || entries == nil {
		return nil
	}
	names := []string{}
	for _, entry := range entries {
		if object, ok := entry.(map[string]any); ok {
			if entry = object["login"]; entry == nil {
				entry = object["name"]
			}
		}
		if name, _ := entry.(string); strings.TrimSpace(name) != "" {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// Typed gives the rows that have a type, and counts the others by their label.
func Typed(rows []Row) (typed []Row, skipped map[string]int) {
	skipped = map[string]int{}
	for _, row := range rows {
		if _, ok := row.Type(); ok && !row.IsBlank() {
			typed = append(typed, row)
		} else if row.Label == "" || row.IsBlank() {
			skipped[noTypeLabel]++
		} else {
			skipped[row.Label]++
		}
	}
	return typed, skipped
}

// ShowTypes reports whether typed rows are a fair sample of a tracker's types. A team that
// labels only what is slow, and not what is broken, would teach that everything is slow.
func ShowTypes(typed []Row) bool {
	isBug := func(row Row) bool { t, _ := row.Type(); return t == wire.Bug }
	return slices.ContainsFunc(typed, isBug) && slices.ContainsFunc(typed, func(row Row) bool { return !isBug(row) })
}

// TriageByProject gives the rows that have a Triage, by their project in lower case.
func TriageByProject(rows []Row) map[string][]labels.Row {
	projects := map[string][]labels.Row{}
	for _, row := range rows {
		if t := row.Triage; t != nil && !row.IsBlank() {
			project := strings.ToLower(row.Project)
			projects[project] = append(projects[project], labels.Row{
				Title: row.Title, Body: row.Body, CreatedAt: t.CreatedAt,
				Labels: t.Labels, Automatic: t.Automatic, Own: t.Own, Assignees: t.Assignees,
			})
		}
	}
	return projects
}

// TrainLabels learns the labels and assignees of each project that has enough of them.
func TrainLabels(ctx context.Context, rows []Row, precision float64) (labels.Set, error) {
	set := labels.Set{}
	for project, own := range TriageByProject(rows) {
		m, err := labels.Train(own, labels.Options{Precision: precision, Context: ctx})
		if err != nil {
			return nil, err
		}
		if !m.IsEmpty() {
			set[project] = m
		}
	}
	return set, nil
}

var titleTags = regexp.MustCompile(`^(?:\s*(?:\[[^\]]*\]:?|[^:\[]{1,40}:\s|\S+ - ))+\s*`)

// HideAreaTags takes whatever tags open each title off it, such as "[iOS]" and "cmd/go:".
func HideAreaTags(rows []Row) []Row {
	rows = slices.Clone(rows)
	for i, row := range rows {
		if title := titleTags.ReplaceAllString(row.Title, ""); title != "" {
			rows[i].Title = title
		}
	}
	return rows
}

func unquoted(value json.RawMessage) string {
	if string(value) == "null" {
		return ""
	}
	return strings.Trim(string(value), `"`)
}
