package worker

import (
	"cmp"
	"slices"

	"intake/internal/wire"
)

// How many inputs, episodes and comments an item remembers, to recognize a repeat.
const (
	rememberedInputs = 1024
	rememberedNames  = 64
)

// remember adds a value to a bounded list, and reports whether it was new.
func remember[T comparable](list *[]T, value T, limit int) bool {
	if slices.Contains(*list, value) {
		return false
	}
	*list = append((*list)[max(len(*list)-limit+1, 0):], value)
	return true
}

// merge takes in an Event's text, state and count.
func (j *job) merge(in *input) error {
	if in.isWakeUp() {
		return nil
	}
	item, intake, event := j.Item, &j.Item.Intake, &in.event
	if j.known() {
		// An item of the first release keeps the place that it has until now.
		item.ArrivedAt = item.Arrived()
	} else {
		item.ArrivedAt = in.Stored.UTC()
	}
	firstDelivery := remember(&item.Inputs, in.Sequence, rememberedInputs)
	j.dirty = j.dirty || firstDelivery
	count := intake.Count + j.occurrences(event, firstDelivery)

	if news, ok := j.news(in); ok {
		j.dirty, event = true, &news
		if event.Describes() {
			j.mergeOrigin(event)
			j.mergeText(*event)
		}
		j.mergeIssue(event)
		intake.State, intake.UpdatedAt = cmp.Or(event.State, wire.Open), event.UpdatedAt
		count = cmp.Or(event.Count, count)
		if event.Origin.ExpiresAfter > 0 {
			item.ExpiresAt = in.Stored.Add(event.Origin.ExpiresAfter)
		}
	}
	intake.Count = count
	if event.Origin.MovedFrom != "" && event.ID != intake.ID {
		j.dirty = true
		return j.Point(event.ID)
	}
	return nil
}

// isSupersededBy reports whether the input has text or a state that is newer than the item's.
func (j *job) isSupersededBy(in *input) bool {
	event := &in.event
	order := cmp.Compare(in.Sequence, j.Item.Arrival)
	// A time in the future would outrank every later input, so it leaves the order to arrival.
	if had := j.Item.Intake.UpdatedAt; !in.isFuture(event.UpdatedAt) && !in.isFuture(had) {
		order = cmp.Or(event.UpdatedAt.Compare(had), order)
	}
	newer := order > 0 || !j.known()
	return newer && (event.Describes() || event.State != "")
}

// followLateTransfer takes the new place from a transfer that is too late for
// merge. Its text is out of date, but the old place is gone all the same.
func (j *job) followLateTransfer(in *input) {
	if in.event.Origin.MovedFrom == "" || in.isWakeUp() {
		return
	}
	if repeat := in.Sequence == j.Item.Arrival; !repeat && !j.isSupersededBy(in) {
		j.Item.Origin.Place = cmp.Or(in.event.Origin.Place, j.Item.Origin.Place)
	}
}

// occurrences is what an Event adds to the count, if it has not done so before.
func (j *job) occurrences(event *wire.Event, firstDelivery bool) int {
	origin := &event.Origin
	if origin.Episode == "" {
		if firstDelivery {
			return origin.Occurrences
		}
		return 0
	}
	if remember(&j.Item.Episodes, wire.Hash(origin.Episode)[:16], rememberedNames) {
		return max(origin.Occurrences, 1)
	}
	return 0
}

func (j *job) mergeOrigin(event *wire.Event) {
	item, had, now := j.Item, j.Item.Origin, event.Origin
	predates := j.Config.Traits(event.Source).Tracker && !now.CreatedAt.IsZero() && now.CreatedAt.Before(j.Store.Began())
	if !j.known() || item.Old {
		item.Old = predates
	}
	if predates && !j.known() {
		item.ArrivedAt = now.CreatedAt
	}
	if now.FormType == item.Triage.Type {
		// Where a tracker shows no events, a poll takes a person's label for a form's.
		now.FormType = ""
	}
	item.Origin = wire.Origin{
		Place: cmp.Or(now.Place, had.Place), Type: cmp.Or(now.Type, had.Type), FormType: cmp.Or(now.FormType, had.FormType),
		Bot: now.Bot || had.Bot, Shared: now.Shared || had.Shared, Requested: now.Requested || had.Requested, Issue: had.Issue,
		// A sender may put an alert in several groups, so the first is kept.
		Group:  wire.Group{Key: cmp.Or(had.Group.Key, now.Group.Key)},
		Ticket: now.Ticket || had.Ticket,
	}
}

// mergeIssue keeps the reason for a closing when a copy from the same second has none.
func (j *job) mergeIssue(event *wire.Event) {
	if event.Origin.Issue == nil {
		return
	}
	facts := *event.Origin.Issue
	if had := j.Item.Origin.Issue; had != nil && event.State == wire.Closed {
		facts.Resolution, facts.Left = cmp.Or(facts.Resolution, had.Resolution), facts.Left || had.Left
	}
	j.Item.Origin.Issue = &facts
}

func (j *job) mergeText(event wire.Event) {
	item, intake := j.Item, &j.Item.Intake
	if recurs := j.known() && event.Origin.Occurrences > 0; recurs && intake.State == wire.Open {
		// Occurrences differ only in their times and ids, so the first one's text is kept.
		return
	}
	if item.Command && event.Body != intake.Body {
		// An edit may have turned a command into a report, so the message is read again.
		item.Command = false
		item.Comments = slices.DeleteFunc(item.Comments, func(id string) bool { return id == item.Origin.Place.Thread })
	}
	event.ID, event.State = intake.ID, intake.State
	event.Project, event.URL = cmp.Or(event.Project, intake.Project), cmp.Or(event.URL, intake.URL)
	event.Author, event.Channel = cmp.Or(event.Author, intake.Author), cmp.Or(event.Channel, intake.Channel)
	intake.Describe(&event)
}

// applyLink records an issue that Intake has opened for the item.
func (j *job) applyLink(in *input) {
	update, intake := in.event.Update, &j.Item.Intake
	if update != nil && update.Link != nil && !slices.Contains(intake.Links, *update.Link) {
		intake.Links = append(intake.Links, *update.Link)
	}
}
