package rollout

import (
	"context"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine"
	"intake/internal/engine/scope"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

// runLayout names a backfill after its start, in UTC.
const runLayout = "20060102-150405.000"

// Backfill labels issues that have no type yet, and gives any issue the learned labels, assignee and issue type that it lacks.
type Backfill struct {
	Config  *config.Config
	Engine  *engine.Engine
	Tracker Tracker
	// Files, if set, gives scope hints.
	Files connector.Files
	Deps  connector.Deps
	// Learned, if set, gives what a server has learned of a repository's own labels.
	Learned func(ctx context.Context, repo string) router.Learned
	// Store is needed to write; planning reads through Deps.
	Store *store.Store
	// Comment adds Intake's comment too. SureOnly passes over issues that would get needs-triage.
	Comment, SureOnly bool
}

// Plan is the writes of a backfill that are still to be made.
type Plan struct {
	Actions []wire.Action
	// Read is how many issues were looked at.
	Read int
}

// Plan reads the repositories, and writes nothing.
func (b *Backfill) Plan(ctx context.Context, repos []string, query connector.Query) (*Plan, error) {
	plan := new(Plan)
	for _, repo := range repos {
		var tree *scope.Repo
		if b.Comment || len(b.Config.Routes) > 0 {
			tree = ReadRepo(ctx, b.Files, repo, b.Deps.Log)
		}
		learned := router.Learned{Model: b.Engine.Labels.For(repo)}
		if b.Learned != nil {
			learned = b.Learned(ctx, repo)
		}
		for issue, err := range b.Tracker.Issues(ctx, repo, query) {
			if err != nil {
				return nil, err
			}
			plan.Read++
			action, err := b.actionFor(ctx, issue, tree, learned)
			if err != nil {
				return nil, err
			}
			if action != nil {
				plan.Actions = append(plan.Actions, *action)
			}
		}
	}
	return plan, nil
}

// actionFor gives nil for an issue that needs nothing.
func (b *Backfill) actionFor(ctx context.Context, issue connector.Issue, tree *scope.Repo, learned router.Learned) (*wire.Action, error) {
	event := &issue.Event
	// It asks for nothing, since no worker follows an old issue to see the answer.
	request := engine.Request{Event: event, Repo: tree, AskedFor: []string{}, Labels: learned.Model}
	record := &store.Record{Source: event.Source, ID: event.ID, Kind: wire.Annotate.On(event.Origin.Place.Connector)}
	item, err := b.Deps.State.Item(ctx, event.Source, event.ID)
	if err != nil || item != nil && (item.Muted || item.Origin.Ticket) {
		return nil, err
	}
	var declined []string
	if item != nil {
		record.ID, request.Triage, request.Asked, request.Answer = item.Intake.ID, item.Triage, item.Asked, item.Answer
		// A reply may be all that shows the issue to be a vulnerability.
		request.Replies, request.Profile, declined = item.Replies, item.Profile, item.Decided.Declined()
	}
	if err := b.Deps.State.LoadRecord(ctx, record); err != nil {
		return nil, err
	}
	unfinished := record.Run != "" && record.Unfinished()
	policy := b.Config.Policy(event.Origin.Place)
	typed := hasType(issue, record, unfinished)
	if typed && !policy.Triages() || router.Ignores(b.Config, event) {
		return nil, nil
	}
	in := b.Engine.Run(request)
	in.ID, in.Body = record.ID, ""
	action, ok := annotation(b.Config, &in, &event.Origin, learned, declined)
	if !ok {
		return nil, nil
	}
	triages := narrowTriaged(&action.Triaged, issue, &record.Written, policy)
	// Nobody triages a closed issue.
	if typed || !in.Sure && (b.SureOnly || in.State != wire.Open || request.Triage.OtherKind != "") {
		action.Labels, action.Create, action.OnlyTriaged = nil, false, true
	}
	action.Create = b.Comment && action.Create
	news := slices.ContainsFunc(action.Labels, func(l string) bool {
		return !text.ContainsFold(event.Labels, l) && !text.ContainsFold(record.Written.Refused, l)
	})
	if !news && !triages && !action.Create && (!unfinished || action.OnlyTriaged) {
		return nil, nil
	}
	return &action, nil
}

// hasType reports whether an issue's type is dealt with. One that an interrupted backfill began to label is not.
func hasType(issue connector.Issue, record *store.Record, unfinished bool) bool {
	w := &record.Written
	labelled := slices.ContainsFunc(w.Labels, func(l wire.LabelChange) bool { return !w.IsLearned(l.Name) })
	if unfinished && !record.OnlyTriaged {
		return false
	}
	return len(issue.Labelled) > 0 || labelled || w.Message != ""
}

// narrowTriaged drops what an old issue has an answer for, and reports whether anything is left to write.
func narrowTriaged(t *wire.Triaged, issue connector.Issue, w *wire.Written, policy config.Policy) bool {
	for i, family := range t.Families {
		if slices.ContainsFunc(w.Refused, family.Has) || slices.ContainsFunc(w.Applied(), func(l wire.LearnedLabel) bool { return family.Has(l.Name) }) {
			t.Families[i].Add = nil
		}
	}
	if w.Assignee.Name != "" && !w.Assignee.InDoubt {
		t.Assignees = nil
	}
	switch facts := issue.Event.Origin.Issue; {
	case t.IssueType == nil:
	case facts != nil && facts.Type != "", len(issue.Labelled) > 1:
		t.IssueType = nil
	case len(issue.Labelled) == 1:
		// The label that it has outranks a guess.
		t.IssueType = new(policy.IssueTypes[string(issue.Labelled[0])])
	}
	return len(t.Labels())+len(t.Fields()) > 0
}

// Start names the run. An interrupted run over the same repositories keeps its name, so that one undo covers both.
func (b *Backfill) Start(ctx context.Context, repos []string) (run string, resumed bool, err error) {
	if resumed, err = b.Store.Get(ctx, unfinishedKey(repos), &run); resumed || err != nil {
		return run, resumed, err
	}
	run = b.Deps.Clock.Now().UTC().Format(runLayout)
	return run, false, b.Store.Put(ctx, unfinishedKey(repos), run)
}

// Finish ends the run that Start began.
func (b *Backfill) Finish(ctx context.Context, repos []string) error {
	return b.Store.Delete(ctx, unfinishedKey(repos))
}

func unfinishedKey(repos []string) string {
	return "backfill/" + strings.ToLower(strings.Join(slices.Sorted(slices.Values(repos)), " "))
}

// Apply makes the planned writes, and reports on each issue.
func (b *Backfill) Apply(ctx context.Context, run string, plan *Plan, report func(Result)) (tally Tally, err error) {
	for i := range plan.Actions {
		result := b.apply(ctx, run, &plan.Actions[i])
		err = tally.add(ctx, &result)
		if report(result); err != nil {
			break
		}
	}
	return tally, err
}

func (b *Backfill) apply(ctx context.Context, run string, action *wire.Action) Result {
	record, result := store.NewRecord(action), Result{Place: action.Place.String()}
	result.Err = change(ctx, b.Store, b.Deps, record, func(ctx context.Context, save func() error) error {
		// The record's revision stays, so that the worker's next one is not taken for an old one.
		record.Run, record.OnlyTriaged = run, action.OnlyTriaged
		_, err := record.Attempt(action, save, func(save func() error) error { return b.Tracker.Apply(ctx, action, &record.Written, save) })
		return err
	})
	if result.Err != nil {
		return result
	}
	var done []string
	for _, label := range record.Written.Labels {
		if !action.OnlyTriaged || text.ContainsFold(action.AllLabels(), label.Name) {
			done = append(done, label.Name)
		}
	}
	if login := record.Written.Assignee.Name; slices.Contains(action.Triaged.Assignees, login) {
		done = append(done, "assigned "+login)
	}
	if name := record.Written.IssueType().Name; name != "" && action.Triaged.IssueType != nil {
		done = append(done, "the issue type "+name)
	}
	if record.Written.Message != "" && !action.OnlyTriaged {
		done = append(done, "a comment")
	}
	if result.Done = strings.Join(done, ", "); result.Done == "" {
		result.Left = "a person has chosen a label, or removed this one"
	}
	return result
}

// Describe is what a dry run says of a planned write.
func Describe(action *wire.Action) Result {
	done := append(action.AllLabels(), action.Triaged.Fields()...)
	if action.Create {
		done = append(done, "a comment")
	}
	return Result{Place: action.Place.String(), Done: strings.Join(done, ", ")}
}
