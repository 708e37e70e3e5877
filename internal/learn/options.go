package learn

import (
	"context"

	"intake/internal/engine/classify"
)

// Options steer training and measuring; the zero value suits a server's corrections.
type Options struct {
	classify.Options
	// History tells Adapt that the rows are a fair sample of a team's items, not
	// only those that the model got wrong. It then learns how common each type
	// is, and the projects gain from each other. Rows with no project stand for
	// every project.
	History bool
	// Ordinary holds recent items of the same projects that nobody corrected;
	// labels are not needed. They keep a project's everyday words and template
	// from being taken for the reason for a correction. A hundred are plenty.
	Ordinary []Row
	// Context, if set, stops the work when it ends.
	Context context.Context
}

func (o Options) context() context.Context {
	if o.Context == nil {
		return context.Background()
	}
	return o.Context
}
