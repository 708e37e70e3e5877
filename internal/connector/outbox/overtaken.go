package outbox

import (
	"context"
	"strings"

	"intake/internal/wire"
	"intake/router"
)

// Reasons for which an Action is not carried out.
const (
	reasonOvertaken = "a newer revision takes its place"
	reasonDeleted   = "the item was deleted"
	reasonWithdrawn = "its text was withdrawn"
)

// plan is what remains of an Action, given what has happened to its item since.
type plan struct {
	// dropped is why nothing is to be written, or "".
	dropped string
	action  wire.Action
	// overtaken is set when action is a newer one, which is itself still to come or done.
	overtaken bool
	// merged is set when action is a newer one, with permissions that only the older one had.
	merged bool
}

// sameAs reports whether two plans for one Action write the same.
func (p *plan) sameAs(other *plan) bool {
	a, b := &p.action.Intake, &other.action.Intake
	return p.dropped == other.dropped && a.Revision == b.Revision && !withdraws(a, b)
}

// plan compares an Action with its item as it is stored now.
func (o *Outbox) plan(ctx context.Context, action *wire.Action) (*plan, error) {
	p := &plan{action: *action}
	if action.Held {
		return p, nil
	}
	item, err := o.Store.Item(ctx, action.Intake.Source, action.Intake.ID)
	switch {
	case err != nil && !wire.IsPermanent(err):
		return nil, err
	case item == nil || item.Intake.Revision <= action.Intake.Revision:
		return p, nil
	case item.Intake.State == wire.Deleted && action.Intake.State != wire.Deleted:
		p.dropped = reasonDeleted
		return p, nil
	case action.Kind.Verb() == wire.Say, action.Kind.Verb() == wire.Close, action.Kind.Verb() == wire.Decide:
		// Each command gets its answer, with the care that the item needs now.
		p.action.Intake.Sensitive = action.Intake.Sensitive || item.Intake.Sensitive
		return p, nil
	}

	newer, err := o.Store.NewerAction(ctx, item, action)
	if err != nil {
		return nil, err
	}
	if newer != nil {
		p.action = *newer
		p.action.Requested = newer.Requested || action.Requested
		p.action.Create = newer.Create || action.Create && !newer.IsSkipped()
		p.merged = p.action.Requested != newer.Requested || p.action.Create != newer.Create
		p.overtaken = !p.merged
	}
	if now := router.NewAction(o.Config, action.Kind, action.Place, &item.Intake).Intake; withdraws(&p.action.Intake, &now) {
		if !p.action.Requested {
			p.dropped = reasonWithdrawn
		}
		// A person who asked still gets an answer, about the text as it is now.
		now.Revision = p.action.Intake.Revision
		p.action.Intake = now
	}
	return p, nil
}

// withdraws reports whether a later revision takes back text that an earlier one would show.
func withdraws(earlier, later *wire.Intake) bool {
	hidden := later.Sensitive && !earlier.Sensitive || later.Private && !earlier.Private
	return hidden || !strings.Contains(later.Title, earlier.Title) || !strings.Contains(later.Body, earlier.Body)
}
