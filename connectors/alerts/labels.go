package alerts

import (
	"cmp"
	"maps"
	"slices"

	"intake/connectors/alerts/internal/logs"
)

// otherNames are the fields of a log record that stand for a label: Vector puts
// OpenTelemetry's resource under "resources", and Kubernetes has its own name for "app".
func otherNames(label string) []string {
	names := []string{"resources." + label, "resource." + label}
	if label == "app" {
		names = append(names, "app.kubernetes.io/name")
	}
	return names
}

// newParser makes a parser whose errors belong to project, or else to the one that their fields name.
func (c *Connector) newParser(project string) *logs.Parser {
	var others []string
	for _, label := range c.cfg.ProjectLabels {
		others = append(others, otherNames(label)...)
	}
	return logs.NewParser(slices.Concat(c.cfg.ProjectLabels, others), func(labels map[string]string) string {
		// Any label under its own name comes first.
		if named := c.project(project, labels); named != "" {
			return named
		}
		return c.project("", c.underOwnNames(labels))
	})
}

// underOwnNames gives each label its own name.
func (c *Connector) underOwnNames(labels map[string]string) map[string]string {
	labels = maps.Clone(labels)
	for _, label := range c.cfg.ProjectLabels {
		for _, other := range otherNames(label) {
			if value, ok := labels[other]; ok && !slices.Contains(c.cfg.ProjectLabels, other) {
				labels[label] = cmp.Or(labels[label], value)
				delete(labels, other)
			}
		}
	}
	return labels
}

// hasProjectByOtherName reports whether an error would have no project but for otherNames.
func (c *Connector) hasProjectByOtherName(found *logs.Error) bool {
	return found.Project != "" && c.project("", found.Labels) == "" && c.project("", c.underOwnNames(found.Labels)) == found.Project
}
