package slack

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"intake/internal/wire"
)

// maxMemberName keeps a full list within one section.
const maxMemberName = 120

// incidentLines says how an incident stands, and lists its members. It is nil for any other item.
func incidentLines(incident *wire.Incident) (lines []string) {
	if incident == nil {
		return nil
	}
	if status := incident.Status(); status != "" {
		lines = append(lines, "*"+status+"*")
	}
	if len(incident.Members) == 0 {
		return lines
	}
	if firing, more := incident.Listed(true); len(firing) > 0 {
		lines = append(lines, ":red_circle: "+memberList(firing, more))
	}
	switch resolved, more := incident.Listed(false); {
	case len(resolved) == 0:
	case incident.Firing > 0:
		lines = append(lines, ":white_check_mark: Resolved: "+memberList(resolved, more))
	default:
		lines = append(lines, ":white_check_mark: "+memberList(resolved, more))
	}
	return lines
}

func memberList(members []wire.Member, more int) string {
	names := make([]string, len(members))
	for i, member := range members {
		if names[i] = (markup{}).Code(member.Name, maxMemberName); member.Count > 1 {
			names[i] += fmt.Sprintf(" ×%d", member.Count)
		}
	}
	if more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, ", ")
}

// announcePost tells the worker of an incident's post, until the incident shows that it knows.
func (d *delivery) announcePost(ctx context.Context, in *wire.Intake) error {
	if in.Incident == nil || d.written.Message == "" || in.State == wire.Deleted || d.deps.Standalone {
		return nil
	}
	thread := wire.Place{Connector: connectorName, Channel: d.place.Channel, Thread: d.written.Message}
	if slices.ContainsFunc(in.Incident.Posts, func(p wire.IncidentPost) bool { return p.Place == thread }) {
		return nil
	}
	if err := d.identify(ctx); isPassing(err) {
		return err
	}
	post := &wire.IncidentPost{Place: thread, URL: d.self.Load().permalink(thread.Channel, thread.Thread), Round: in.Incident.Round}
	return d.deps.Bus.Publish(ctx, wire.Event{ID: in.ID, Source: in.Source, Update: &wire.Update{Incident: &wire.IncidentNews{Post: post}}})
}
