package worker

import (
	"cmp"
	"context"

	"intake/internal/engine"
	"intake/internal/wire"
)

// classify classifies and drafts the item as it stands now.
func (j *job) classify(ctx context.Context) {
	item, was := j.Item, j.Item.Intake
	event := was.Event()
	event.Origin = item.Origin
	routed := len(item.Subjects) > 0
	request := engine.Request{
		Event: &event, Triage: item.Triage, Profile: item.Profile, Asked: item.Asked, Answer: item.Answer,
		Replies: item.Replies, AskedFor: item.AskedFor, Versions: &j.versions,
		Wanted: routed || item.Origin.Requested,
	}
	if j.Tree != nil && event.Project != "" {
		request.Repo = j.Tree(ctx, &event)
	}
	intake := j.Engine.Run(request)
	j.versions.Count(&intake)
	if item.AskedFor != nil {
		item.AskedFor = append([]string{}, intake.Missing()...)
	}
	intake.Revision, intake.Links = was.Revision, was.Links
	if routed && intake.Type != was.Type {
		intake.PreviousType = was.Type
	}
	if item.Command {
		intake.Skipped = wire.SkippedCommand
	}
	if intake.Skipped == "" {
		engine.SetDuplicates(&intake, j.duplicates(&intake))
	}
	item.Intake, item.Asked = intake, cmp.Or(item.Asked, intake.Details.Question)
}
