package rollout

import (
	"cmp"
	"slices"

	"intake/internal/connector"
	"intake/internal/engine"
	"intake/internal/engine/duplicate"
	"intake/internal/engine/scope"
	"intake/internal/wire"
	"intake/router"
)

// maxDuplicates is as many as a worker lists.
const maxDuplicates = 3

// replay gives each issue the Intake that a server would have made when it was opened: it is
// open, and its duplicates are among the issues before it. Those show the state that they have now.
func replay(eng *engine.Engine, tree *scope.Repo, issues []connector.Issue) []wire.Intake {
	oldestFirst := make([]int, len(issues))
	for i := range issues {
		oldestFirst[i] = i
	}
	slices.SortStableFunc(oldestFirst, func(a, b int) int {
		return cmp.Compare(issues[a].Event.Origin.Place.Number, issues[b].Event.Origin.Place.Number)
	})
	intakes, earlier := make([]wire.Intake, len(issues)), duplicate.NewIndex(len(issues))
	var versions engine.Versions
	for _, i := range oldestFirst {
		in := eng.Run(engine.Request{Event: &issues[i].Event, Repo: tree, Versions: &versions})
		versions.Count(&in)
		entry := duplicate.EntryOf(&in)
		if facts := issues[i].Event.Origin.Issue; facts != nil {
			entry.Resolution = facts.Resolution
		}
		entry.Sensitive = entry.Sensitive || eng.LabelsAreSensitive(in.Labels)
		earlier.Add(entry)
		engine.SetDuplicates(&in, earlier.Similar(entry, maxDuplicates))
		in.State = wire.Open
		intakes[i] = in
	}
	return intakes
}

func usefulComment(tracker connector.Commenter, in *wire.Intake, place wire.Place) string {
	if !router.IsUseful(in, false) {
		return ""
	}
	return tracker.Comment(&wire.Action{Place: place, Create: true, Useful: true, Intake: *in})
}
