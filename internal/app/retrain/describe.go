package retrain

import (
	"context"
	"fmt"
	"strings"
	"time"

	"intake/internal/engine/labels"
	"intake/internal/store"
	"intake/internal/wire"
)

// DescribeLabels says in a line what the fleet has learned of a project's labels and assignees.
func DescribeLabels(ctx context.Context, s *store.Store, project string) (string, error) {
	stored, err := s.LabelModel(ctx, project)
	if err != nil {
		return "", err
	}
	if stored.Object == "" {
		return fmt.Sprintf("none learned; that takes %d issues, and a family of labels that people applied", labels.MinRows), nil
	}
	model, _, err := openLabels(ctx, s, stored.Object)
	if err != nil {
		return "", fmt.Errorf("the labels of %s: %w", project, err)
	}
	var families []string
	for _, family := range model.Families {
		name := family.Name + "*"
		if family.Kind != labels.Prefixed {
			name = strings.Join(family.Labels, ", ")
		}
		families = append(families, name+reliability(family))
	}
	if model.Assignees != nil {
		families = append(families, wire.AssigneeFamily+reliability(model.Assignees))
	}
	return fmt.Sprintf("learned from %d issues at %s: %s", model.Rows, stored.At.Format(time.RFC3339), strings.Join(families, "; ")), nil
}

func reliability(family *labels.Family) string {
	if family.CanBeSure() {
		return " (can be sure)"
	}
	return " (only suggested)"
}
