package worker

import (
	"context"

	"intake/internal/store"
	"intake/internal/wire"
)

// remove keeps nothing of a deleted item but its id, its type and where it went.
func (j *job) remove(ctx context.Context, in *input) error {
	item, known := j.Item, j.known()
	was := item.Intake
	kept := wire.Intake{
		Schema: wire.Schema, ID: was.ID, Revision: was.Revision, State: wire.Deleted, Private: was.Private || !known,
		Source: was.Source, Project: was.Project, Channel: was.Channel, UpdatedAt: in.event.UpdatedAt,
		Verdict: was.Verdict, Concerns: was.Concerns, Skipped: was.Skipped, Facets: was.Facets, Duplicates: []wire.Duplicate{}, Links: was.Links,
		Draft: wire.Draft{
			Intent: was.Intent, Profile: was.Profile, Scenario: was.Scenario, Risk: was.Risk, Route: was.Route,
			Invoke: was.Invoke, ScopeHints: []string{}, ACCandidates: []string{}, OpenQuestions: []string{},
		},
	}
	kept.Evidence = []string{}
	item.Intake, item.Asked, item.Answer, item.Replies, item.Pending = kept, "", "", nil, nil
	item.ModelDraft, item.Thread = store.ModelDraft{}, nil
	j.dirty, j.toErase = true, append(j.toErase, in.Sequence)
	// Revisions from this same round would not be erased, so they are never stored.
	j.Unsend()
	j.revisions = nil
	if !known {
		return nil
	}
	if item.Triage.Type != "" {
		// This replaces the item's example, which holds its text.
		if err := j.SaveExample(); err != nil {
			return err
		}
	}
	return j.publish(ctx, in, cause{})
}
