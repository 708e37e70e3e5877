package markdown

import (
	"fmt"
	"strings"

	"intake/internal/wire"
)

const (
	maxMemberName = 130
	maxPosts      = 5
)

// quoted is the item's own text. An incident first says how it stands, and then quotes one member.
func quoted(in *wire.Intake, to Audience) string {
	incident := in.Incident
	if incident == nil {
		return fence(paragraphs(in.Title, in.Body), maxQuote)
	}
	var status, text string
	if said := incident.Status(); said != "" {
		status = to.Bold(said)
	}
	switch {
	case incident.Total == 1:
		text = fence(paragraphs(in.Title, in.Body), maxQuote)
	case in.Body != "":
		text = paragraphs("One of them:", fence(in.Body, maxQuote))
	}
	return paragraphs(status, members(incident), posts(incident, to), text)
}

func members(incident *wire.Incident) string {
	if len(incident.Members) == 0 {
		return ""
	}
	var lines []string
	for _, firing := range []bool{true, false} {
		state := "resolved"
		if firing {
			state = "**firing**"
		}
		listed, more := incident.Listed(firing)
		for _, member := range listed {
			line := "- " + span(member.Name, maxMemberName) + ": " + state
			if member.Count > 1 {
				line += fmt.Sprintf(", seen %d times", member.Count)
			}
			lines = append(lines, line)
		}
		if more > 0 {
			lines = append(lines, fmt.Sprintf("- %d more: %s", more, state))
		}
	}
	return strings.Join(lines, "\n")
}

// posts links to the incident's posts. Their addresses name a workspace and a channel, so a public place gets none.
func posts(incident *wire.Incident, to Audience) string {
	var links []string
	for _, post := range incident.Posts {
		if address := link(span(post.Place.String(), maxName), post.URL); address != "" && !to.Public {
			links = append(links, address)
		}
	}
	if len(links) == 0 {
		return ""
	}
	return "Posted in " + strings.Join(links[:min(len(links), maxPosts)], ", ") + "."
}
