package worker

import (
	"slices"
	"strings"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

// tellIncident follows a revision. It stores news for the item's incident in the same batch, so that none is lost
// and no alert waits for another's incident. routes are the matched ones that group their items.
func (j *job) tellIncident(in *input, routes []string) error {
	item := j.Item
	switch {
	case len(routes) > 0 && item.Intake.State == wire.Open:
		return j.join(in, routes)
	case item.Incident != "":
		return j.sendNews(item.Incident, wire.IncidentNews{Member: j.memberNews(in)})
	}
	return nil
}

// join puts the item in its incident, and takes it out of any other. The routes are part of an
// incident's id, so that no route shows an item that it does not match.
func (j *job) join(in *input, routes []string) error {
	item := j.Item
	group, pattern := j.groupOf(routes)
	id := "incident:" + wire.Hash(slices.Concat([]string{item.Intake.Source, group}, routes)...)
	if item.Incident != "" && item.Incident != id {
		leaving := j.memberNews(in)
		leaving.Left, leaving.Expected = true, 0
		if err := j.sendNews(item.Incident, wire.IncidentNews{Member: leaving}); err != nil {
			return err
		}
	}
	item.Incident, j.dirty = id, true
	return j.sendNews(id, wire.IncidentNews{Member: j.memberNews(in), Routes: routes, Pattern: pattern})
}

// groupOf names what the item has in common with the rest of its incident.
func (j *job) groupOf(routes []string) (group, pattern string) {
	item, intake := j.Item, &j.Item.Intake
	if labels := j.groupingLabels(routes); len(labels) > 0 {
		return "labels " + strings.Join(labels, "\n"), ""
	}
	if key := item.Origin.Group.Key; key != "" {
		return "group " + key, ""
	}
	if !intake.IsError() {
		return "item " + intake.ID, ""
	}
	if item.Pattern == "" {
		// It is stored, because a worker that has seen other errors might find another.
		item.Pattern = j.patterns.Add(intake.Project, intake.Title, intake.Body).Key
	}
	return "pattern " + item.Pattern, item.Pattern
}

// groupingLabels are those of the item's labels that the first route with a group_by names.
func (j *job) groupingLabels(routes []string) []string {
	for _, route := range j.Config.Routes {
		if len(route.GroupBy) > 0 && slices.Contains(routes, route.Name) {
			return slices.DeleteFunc(slices.Sorted(slices.Values(j.Item.Intake.Labels)), func(label string) bool {
				name, _, _ := strings.Cut(label, "=")
				return !slices.Contains(route.GroupBy, name)
			})
		}
	}
	return nil
}

// regroup moves an error to the incident of a pattern that has shown itself since the error came.
func (j *job) regroup(in *input) error {
	news := in.incidentNews()
	if news == nil || news.Pattern == "" || j.Item.Pattern == "" || news.Pattern == j.Item.Pattern {
		return nil
	}
	j.Item.Pattern = news.Pattern
	return j.join(in, news.Routes)
}

func (j *job) memberNews(in *input) *wire.MemberNews {
	item, intake := j.Item, &j.Item.Intake
	return &wire.MemberNews{
		Source: intake.Source, Key: store.ItemKey(intake.Source, intake.ID), Revision: intake.Revision, State: intake.State,
		Count: intake.Count, At: intake.UpdatedAt, Error: item.Origin.Type == wire.Signal, Critical: wire.IsCritical(intake.Severity),
		Private: intake.Private, Sensitive: intake.Sensitive, Expected: in.event.Origin.Group.Firing,
	}
}

func (j *job) sendNews(incidentID string, news wire.IncidentNews) error {
	return j.sendUpdate(wire.IncidentSource, incidentID, wire.Update{Incident: &news})
}

// sendUpdate stores an input for another item, which the worker takes up as it does a timer.
func (j *job) sendUpdate(source, id string, update wire.Update) error {
	update.Wake = true
	data, err := wire.Encode(wire.Event{ID: id, Source: source, Update: &update})
	news := update.Incident
	j.Send(dueSubject(news != nil && news.Member != nil && news.Member.Critical && !news.Member.Error), data)
	return err
}

func dueSubject(criticalAlert bool) string {
	if criticalAlert {
		return bus.DueFirstSubject
	}
	return bus.DueSubject
}

func (in *input) incidentNews() *wire.IncidentNews {
	if in.event.Update == nil {
		return nil
	}
	return in.event.Update.Incident
}
