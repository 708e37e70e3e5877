package github

import (
	"context"
	"net/http"
	"slices"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/timeline"
	"intake/internal/store"
	"intake/internal/wire"
)

// eventsCursor is a place in a repository's issue events. GitHub lists the latest 30,000, newest first.
type eventsCursor struct {
	// Through is the id of the newest event that is handled along with all before it.
	Through int64  `json:"through,omitempty"`
	ETag    string `json:"etag,omitempty"`
	// Next and Newest are set on the way down from the newest event to Through.
	Next   string `json:"next,omitempty"`
	Newest int64  `json:"newest,omitempty"`
}

// repoEvent is an issue's event, with the issue as it is now.
type repoEvent struct {
	api.IssueEvent
	ID    int64      `json:"id"`
	Issue *api.Issue `json:"issue"`
}

var appliers = map[timeline.Who]store.Applier{
	timeline.Person: store.ByPerson, timeline.OtherBot: store.ByBot, timeline.Form: store.ByForm, timeline.Intake: store.ByIntake,
}

// followEvents learns who applied each label, at a request for 100 events where each issue would take its own.
// It also brings the changes that make no Event, such as an assignment.
func (r *historyReader) followEvents(ctx context.Context) error {
	cursor := &r.cursor.Events
	request, first := api.Request{Path: cursor.Next}, !r.api.IsOwnLink(cursor.Next)
	if first {
		request = api.Request{Path: "repos/" + r.repo + "/issues/events?per_page=100", ETag: cursor.ETag}
	}
	var events []repoEvent
	reply, err := r.read(ctx, request, &events)
	notOffered := first && api.Unavailable(err)
	if err != nil && !notOffered && api.Status(err) != http.StatusUnprocessableEntity {
		return err
	}
	listed := len(events)
	events = slices.DeleteFunc(events, func(e repoEvent) bool { return e.ID <= cursor.Through })
	if err := r.addChanged(ctx, events); err != nil {
		return err
	}
	if cursor.Next = reply.Next; first {
		cursor.ETag = reply.ETag
	}
	for _, event := range events {
		cursor.Newest = max(cursor.Newest, event.ID)
	}
	if reply.Next == "" || listed == 0 || len(events) < listed {
		*cursor = eventsCursor{Through: max(cursor.Through, cursor.Newest), ETag: cursor.ETag}
		r.page.Complete, r.page.Rest = true, r.restInterval()
	}
	return nil
}

// addChanged puts the events' issues on the page.
func (r *historyReader) addChanged(ctx context.Context, events []repoEvent) error {
	var issues []*api.Issue
	byNumber := map[int][]*api.IssueEvent{}
	for _, event := range slices.Backward(events) {
		if event.Issue == nil {
			continue
		}
		if byNumber[event.Issue.Number] == nil {
			issues = append(issues, event.Issue)
		}
		byNumber[event.Issue.Number] = append(byNumber[event.Issue.Number], &event.IssueEvent)
	}
	for _, issue := range issues {
		added, err := r.add(ctx, issue)
		if added {
			entry := &r.page.Issues[len(r.page.Issues)-1]
			entry.Applied, err = r.applied(ctx, entry.Event.ID, issue, changesIn(byNumber[issue.Number]))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// applied tells who put on those of an issue's labels that the changes explain.
func (r *historyReader) applied(ctx context.Context, id string, issue *api.Issue, changes []timeline.Change) (labels []store.Label, err error) {
	if len(changes) == 0 {
		return nil, nil
	}
	if r.api.KnownSelf() == nil {
		// The timeline will ask, once.
		if err := r.take(ctx); err != nil {
			return nil, err
		}
	}
	var written wire.Written
	if slices.ContainsFunc(changes, func(c timeline.Change) bool { return !c.At.Before(r.deps.State.Began()) }) {
		if written, err = r.written(ctx, id); err != nil {
			return nil, err
		}
	}
	line, err := r.timeline(ctx, timeline.Of(issue), changes, written)
	for _, name := range issue.LabelNames() {
		if step := line.AddedBy(name); !step.At.IsZero() {
			labels = append(labels, store.Label{Name: name, By: appliers[step.Who], At: step.At})
		}
	}
	return labels, err
}
