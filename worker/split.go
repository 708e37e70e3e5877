package worker

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"intake/internal/config"
	"intake/internal/engine/split"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

var wholeNumber = regexp.MustCompile(`\d+`)

// readSplit takes a triager's request to split the issue, or their confirmation of its list.
// Only the connector knows which list was shown, so it is the one to judge a confirmation.
func (j *job) readSplit(comment *wire.Comment, c *command, place wire.Place) (said *wire.SplitCommands, refusal string) {
	item := j.Item
	switch {
	case !j.Config.IsIssue(place) || place != item.Origin.Place:
		return nil, "I can split only an issue, when asked in a comment on it."
	case item.Origin.Ticket:
		return nil, "This is a sub-issue already, so I will not split it further."
	case item.Split == nil && c.is("confirm"):
		return nil, `There is no list to confirm here. Say "split" to get one.`
	}
	said = new(wire.SplitCommands)
	if item.Split != nil {
		*said = *item.Split
	}
	if c.is("split") {
		said.Asked = comment.ID
		return said, ""
	}
	said.Confirmed, said.By, said.Without = comment.ID, comment.Author, nil
	said.Edition, _ = strconv.Atoi(wholeNumber.FindString(c.slot("edition")))
	for _, digits := range wholeNumber.FindAllString(c.slot("without"), -1) {
		line, _ := strconv.Atoi(digits) // the connector refuses a line that is not there
		said.Without = append(said.Without, line)
	}
	return said, ""
}

// keepSplit sends a revision's tickets to the issue, from the first time that a triager or a route asks for them.
func (j *job) keepSplit(ctx context.Context, said *wire.SplitCommands, byRoute bool) error {
	item, place := j.Item, j.Item.Origin.Place
	if said == nil && item.Split == nil && !byRoute {
		return nil
	}
	policy := j.Config.Policy(place)
	// A list that has become sensitive is withdrawn from a muted issue too.
	leftAlone := item.Muted && said == nil && !item.Intake.Sensitive
	if leftAlone || item.Intake.State == wire.Deleted || !policy.Listed || policy.Comment == config.Never {
		return nil
	}
	repo, _ := j.tree(ctx)
	action := router.NewAction(j.Config, wire.Split.On(place.Connector), place, &item.Intake)
	action.Split = &wire.SplitOrder{Breakdown: j.Engine.Breakdown(&item.Intake, repo)}
	if said != nil {
		action.Split.SplitCommands = *said
	} else if item.Split != nil {
		action.Split.SplitCommands = *item.Split
	}
	// A dry run leaves nothing that turning writes on would release.
	if !action.Held {
		item.Split = &action.Split.SplitCommands
	}
	return j.sendAction(&action)
}

// applyFamily takes in news of an item's parent, siblings or sub-issues, and reports whether there was any.
func (j *job) applyFamily(in *input) bool {
	if in.event.Update == nil || in.event.Update.Family == nil {
		return false
	}
	news, intake := in.event.Update.Family, &j.Item.Intake
	if news.SubIssues != nil {
		changed := !slices.Equal(news.SubIssues, intake.SubIssues)
		intake.SubIssues = news.SubIssues
		return changed
	}
	had := intake.Parent
	if had == nil && news.Parent == nil {
		return false
	}
	parent := *cmp.Or(news.Parent, had)
	if had != nil {
		parent.Blockers = withLatest(parent.Blockers, had.Blockers...)
	}
	if news.Blocker != nil {
		parent.Blockers = withLatest(parent.Blockers, *news.Blocker)
	}
	intake.Parent, j.dirty = &parent, true
	sameState := func(a, b wire.Blocker) bool { return a.Number == b.Number && a.Closed == b.Closed }
	return had == nil || !slices.EqualFunc(had.Blockers, parent.Blockers, sameState)
}

func (in *input) followsUndo() bool {
	update := in.event.Update
	return update != nil && update.Family != nil && update.Family.Undone
}

// withLatest gives each blocker the latest of the states that are known of it.
func withLatest(blockers []wire.Blocker, known ...wire.Blocker) []wire.Blocker {
	blockers = slices.Clone(blockers)
	for _, state := range known {
		for i, b := range blockers {
			if b.Number == state.Number && !state.At.Before(b.At) {
				blockers[i] = state
			}
		}
	}
	return blockers
}

// fitToFamily corrects a new draft for what splitting has settled.
func (j *job) fitToFamily(intake, was *wire.Intake) {
	intake.Parent, intake.SubIssues = was.Parent, was.SubIssues
	if len(intake.SubIssues) > 0 {
		// The work is in its sub-issues now.
		intake.Ready = false
	}
	if !j.Item.Origin.Ticket {
		return
	}
	if intake.DecidedBy == wire.BySource {
		intake.Evidence = []string{"it is a requirement that was split from a PRD"}
	}
	// The issue is its own spec.
	intake.Details.Question, intake.Details.Spec, intake.OpenQuestions = "", "", []string{}
	if criteria := split.Checklist(text.Parse("", intake.Body)); len(criteria) > 0 {
		intake.ACCandidates = criteria
	}
	disputed := strings.Contains(intake.Body, wire.ConflictHeading)
	intake.Ready = intake.Parent != nil && !intake.Parent.HoldsBack() && !disputed
}

// isSplit reports whether the item is a ticket or has some. It then shares its words with its family, who are no duplicates.
func (j *job) isSplit() bool { return j.Item.Origin.Ticket || j.Item.Split != nil }
