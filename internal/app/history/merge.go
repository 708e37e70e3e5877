package history

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// maxBody is more than the duplicate index reads, and leaves enough to learn from.
	maxBody = 8 << 10
	// maxClockSkew is how far ahead a stored time may be and still outrank later copies.
	maxClockSkew = 5 * time.Minute
)

// order compares a copy's time with the stored issue's.
func (k *Keeper) order(updatedAt time.Time, stored *store.PastIssue) int {
	if !stored.Exists() || k.Store.Clock.Until(stored.UpdatedAt) > maxClockSkew {
		return 1
	}
	return updatedAt.Compare(stored.UpdatedAt)
}

// mergeItem lets an item win a tie, since the worker has put the changes of one second in order.
func (k *Keeper) mergeItem(stored *store.PastIssue, item *store.Item) {
	if stored.IsRemoved() {
		return
	}
	event := item.Intake.Event()
	event.Origin.Issue = item.Issue()
	if order := k.order(event.UpdatedAt, stored); order >= 0 {
		// A repository's going private changes no issue's time.
		stillPrivate := order == 0 && stored.Private
		describe(stored, &event)
		stored.Private = stored.Private || stillPrivate
	}
	stored.Sensitive = stored.Sensitive || item.Intake.Sensitive || k.Engine.LabelsAreSensitive(event.Labels)
}

// mergeRead lets the stored text win a tie, since the page may be from before an edit in the same second.
func (k *Keeper) mergeRead(stored *store.PastIssue, event *wire.Event, applied []store.Label) {
	if stored.IsRemoved() {
		return
	}
	switch facts := event.Origin.Issue; k.order(event.UpdatedAt, stored) {
	case 1:
		describe(stored, event)
		stored.Sensitive = stored.Sensitive || k.Engine.IsSensitive(event)
	case 0:
		stored.CreatedAt, stored.Type, stored.Assignees, stored.Private = facts.CreatedAt, facts.Type, facts.Assignees, event.IsPrivate()
		stored.Project, stored.URL = event.Project, event.URL
		for _, label := range applied {
			// Its events are read only once, so it cannot wait for the item to catch up.
			if indexOf(stored.Labels, label.Name) < 0 {
				stored.Labels = append(stored.Labels, label)
			}
		}
		if stored.State == event.State {
			stored.Resolution = facts.Resolution
		}
	}
	stored.Sensitive = stored.Sensitive || k.Engine.LabelsAreSensitive(event.Labels)
	for _, label := range applied {
		if i := indexOf(stored.Labels, label.Name); i >= 0 && label.At.After(stored.Labels[i].At) {
			stored.Labels[i].By, stored.Labels[i].At = label.By, label.At
		}
	}
}

// describe replaces all that an Event tells. Who applied a label is kept for as long as the label is.
func describe(stored *store.PastIssue, event *wire.Event) {
	facts, had := event.Origin.Issue, *stored
	*stored = store.PastIssue{
		Source: event.Source, ID: event.ID, Project: event.Project, Number: facts.Number, URL: event.URL, Author: event.Author,
		Title: event.Title, Body: text.Clip(event.Body, maxBody), State: event.State, Private: event.IsPrivate(), Sensitive: had.Sensitive,
		CreatedAt: cmp.Or(facts.CreatedAt, had.CreatedAt, event.UpdatedAt), UpdatedAt: event.UpdatedAt,
		Type: facts.Type, Assignees: facts.Assignees, OwnAssignee: had.OwnAssignee,
	}
	if facts.CreatedAt.IsZero() {
		// An item that an earlier release stored knows only its number.
		stored.Type, stored.Assignees = had.Type, had.Assignees
	}
	if event.State == wire.Closed {
		stored.Resolution = cmp.Or(facts.Resolution, had.Resolution)
	}
	for _, name := range event.Labels {
		label := store.Label{Name: name}
		if i := indexOf(had.Labels, name); i >= 0 {
			label.By, label.At = had.Labels[i].By, had.Labels[i].At
		}
		stored.Labels = append(stored.Labels, label)
	}
	for _, label := range had.Labels {
		// The Event may be from earlier in the second in which the label was applied.
		if !label.At.Before(event.UpdatedAt) && indexOf(stored.Labels, label.Name) < 0 {
			stored.Labels = append(stored.Labels, label)
		}
	}
}

func indexOf(labels []store.Label, name string) int {
	return slices.IndexFunc(labels, func(l store.Label) bool { return strings.EqualFold(l.Name, name) })
}
