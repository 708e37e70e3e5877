package slack

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"intake/internal/wire"
)

const (
	// maxMemberName keeps a full list within one section.
	maxMemberName = 120
	maxNotes      = 4
	maxNote       = 400
	maxLinks      = 3
	maxShared     = 8
)

// incidentNotification leads with the severity, where another item's has its type.
func incidentNotification(in *wire.Intake) string {
	words := escapeLine(headline(in), maxLabel)
	if in.Severity != "" {
		words = escapeLine(in.Severity, maxValue) + ": " + words
	}
	if in.Incident.Firing > 1 {
		words += " (" + in.Incident.Share() + ")"
	}
	return "[Intake] " + words
}

// incidentLines says how an incident stands, and what its alerts say. It is nil for any other item.
func incidentLines(in *wire.Intake) []string {
	if in.Incident == nil {
		return nil
	} else if in.Incident.Errors {
		return standing(in.Incident)
	}
	return append(standing(in.Incident), annotations(in)...)
}

// annotations quotes one alert's description, and links to its runbook and dashboard.
func annotations(in *wire.Intake) (lines []string) {
	var links []string
	for line := range strings.Lines(in.Body) {
		line = strings.TrimSpace(line)
		switch caption, value, _ := strings.Cut(line, ": "); {
		case line == "", line == headline(in), caption == "Labels":
		case isWebURL(value) && !strings.Contains(caption+value, " "):
			links = append(links, link(value, strings.ToLower(strings.TrimSuffix(caption, "_url"))))
		case len(lines) < maxNotes:
			lines = append(lines, "> "+escapeLine(line, maxNote))
		}
	}
	if len(lines) > 0 && in.Incident.Total > 1 {
		lines = slices.Insert(lines, 0, "One of them:")
	}
	if len(links) > 0 {
		lines = append(lines, "See: "+strings.Join(links[:min(len(links), maxLinks)], " · "))
	}
	return lines
}

// sharedLabels tell where an incident is, as its list of members does not.
func sharedLabels(in *wire.Intake) (heading string, labels []string) {
	if in.Incident == nil {
		return "", nil
	}
	for _, label := range in.Labels {
		if len(labels) < maxShared && !strings.HasPrefix(label, "severity=") {
			labels = append(labels, markup{}.Code(label, maxValue))
		}
	}
	if in.Incident.Total > max(len(in.Incident.Members), 1) {
		return "Those listed share: ", labels
	}
	return "", labels
}

// standing is an incident's status and its list of members.
func standing(incident *wire.Incident) (lines []string) {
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
