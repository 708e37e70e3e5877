package worker

import (
	"cmp"
	"context"

	"intake/internal/engine"
	"intake/internal/engine/scope"
	"intake/internal/wire"
	"intake/router"
)

// classify classifies and drafts the item as it stands now.
func (j *job) classify(ctx context.Context, in *input) {
	item, was := j.Item, j.Item.Intake
	event := was.Event()
	event.Origin = item.Origin
	routed := len(item.Subjects) > 0
	request := engine.Request{
		Event: &event, Triage: item.Triage, Profile: item.Profile, Asked: item.Asked, Answer: item.Answer,
		Replies: item.Replies, AskedFor: item.AskedFor, Versions: &j.versions, Labels: j.learned(ctx).Model,
		Wanted: routed || item.Origin.Requested,
	}
	var codeIsComing bool
	request.Repo, codeIsComing = j.tree(ctx)
	intake := j.Engine.Run(request)
	router.DropUnwanted(j.Config, &intake)
	// A Review changes no text, and what it writes must be what the person was shown.
	isReview := in.review() != nil
	if !isReview {
		j.versions.Count(&intake)
	}
	if item.AskedFor != nil {
		item.AskedFor = append([]string{}, intake.Missing()...)
	}
	intake.Revision, intake.Links = was.Revision, was.Links
	intake.Approved, intake.ClaimedBy, intake.Finished = was.Approved, was.ClaimedBy, was.Finished
	j.fitToFamily(&intake, &was)
	if routed && intake.Type != was.Type {
		intake.PreviousType = was.Type
	}
	if item.Command {
		intake.Skipped = wire.SkippedCommand
	}
	switch {
	case intake.Skipped != "":
	case isReview:
		engine.SetDuplicates(&intake, was.Duplicates)
	default:
		engine.SetDuplicates(&intake, j.duplicates(&intake))
	}
	item.Intake, item.Asked = intake, cmp.Or(item.Asked, intake.Details.Question)
	j.awaitCode(codeIsComing, in.Stored)
}

// tree is Worker.Tree for the item.
func (j *job) tree(ctx context.Context) (repo *scope.Repo, coming bool) {
	event := j.Item.Intake.Event()
	if event.Origin = j.Item.Origin; j.Tree == nil || event.Project == "" {
		return nil, false
	}
	return j.Tree(ctx, &event)
}

// learned is empty for an item that is not an issue.
func (j *job) learned(ctx context.Context) router.Learned {
	if j.Learned == nil || j.Item.Issue() == nil {
		return router.Learned{}
	}
	return j.Learned(ctx, j.Item.Intake.Project)
}
