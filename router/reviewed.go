package router

import (
	"slices"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

// Review is what people's reviews ask of an issue's labels.
type Review struct {
	// Now is set when a review has made this revision. It labels an old or closed issue too, but starts no comment there.
	Now bool
	// Overrules is Action.Overrules.
	Overrules time.Time
	// Accepted are suggestions to write whatever their family's mode, and Restored are type labels to put back.
	Accepted wire.Triaged
	Restored []string
}

// followReview adds to an Annotate. onlyOnRequest is set if there would be none without the review.
func (p *planner) followReview(action *wire.Action, onlyOnRequest bool) {
	review, chosen := &p.Review, p.Intake.DecidedBy == wire.ByPerson
	action.Requested = action.Requested || review.Now
	if chosen {
		action.Overrules = review.Overrules
	} else {
		if onlyOnRequest {
			// The choice was taken back, and with it the only reason to have labels there.
			action.Labels, action.Triaged = nil, wire.Triaged{}
		}
		action.Labels = slices.Concat(action.Labels, review.Restored)
	}
	triaged := &action.Triaged
	for _, family := range review.Accepted.Families {
		if !p.isDeclined(family) && !slices.ContainsFunc(family.Add, func(label string) bool { return text.ContainsFold(triaged.Labels(), label) }) {
			triaged.Families = append(triaged.Families, family)
		}
	}
	if len(review.Accepted.Assignees) > 0 && !p.Assigned {
		triaged.Assignees = review.Accepted.Assignees
	}
}
