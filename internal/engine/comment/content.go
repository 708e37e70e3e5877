// Package comment decides what Intake tells people about an item, and words it with a template.
//
// It knows no service: a connector supplies the Markup that keeps users' text inert there.
package comment

import (
	"encoding/json"
	"slices"
	"strings"

	"intake/internal/wire"
)

const (
	maxAsks       = 3
	maxDuplicates = 3
	// briefIdea is the most words in an idea whose question is worth a comment.
	// A longer one has probably answered it, in words that the drafter missed.
	briefIdea = 30
)

// Setting is where a comment goes, and what went before it.
type Setting struct {
	// Public is set if anyone can read the place.
	Public bool
	// Useful is set under the mode useful, which leaves out what is doubtful.
	Useful bool
	// Asks are the missing parts that the comment may ask for.
	Asks []string
	// Asked is set if the comment has asked the author something before.
	Asked bool
}

// SettingOf is the Setting of an Action's comment, given what was written in its place.
func SettingOf(a *wire.Action, written *wire.Written, public bool) Setting {
	return Setting{Public: public, Useful: a.Useful, Asks: a.Asks(), Asked: written.Asked}
}

// Content is what there is to say, before any wording. Its text is not yet inert.
type Content struct {
	// Withheld is set, with nothing else but Vulnerability, where a public place must get no analysis.
	Withheld      bool `json:",omitempty"`
	Vulnerability bool `json:",omitempty"`

	Emergency  bool             `json:",omitempty"`
	Asks       []string         `json:",omitempty"`
	Question   string           `json:",omitempty"`
	Answered   bool             `json:",omitempty"`
	Spec       string           `json:",omitempty"`
	Answer     *wire.Answer     `json:",omitempty"`
	Duplicates []wire.Duplicate `json:",omitempty"`
	Locations  []Location       `json:",omitempty"`
	Tracked    []wire.Link      `json:",omitempty"`
}

// Of gives the Content for an item.
func Of(in *wire.Intake, s Setting) Content {
	if s.Public && in.Sensitive {
		return Content{Withheld: true, Vulnerability: isLikelyVulnerability(in)}
	}
	c := Content{Emergency: s.Useful && isEmergency(in), Asks: s.Asks[:min(len(s.Asks), maxAsks)], Locations: locations(in, s)}
	open := in.Details.Question != "" && in.Details.Spec == ""
	if open && (!s.Useful || s.Asked || isVagueIdea(in)) {
		c.Question = in.Details.Question
	}
	c.Answered = s.Asked && !c.AsksAuthor() && (in.Ready || in.Details.Spec != "")
	if !s.Useful || c.Answered {
		c.Spec = in.Details.Spec
	}
	if answer := in.DocsAnswer(); answer != nil && s.Useful {
		c.Answer = &wire.Answer{Title: answer.Title, URL: answer.URL, Path: answer.Path, Excerpt: answer.Excerpt}
	}
	for _, d := range in.Duplicates {
		if d.Likely && (d.IsPublic() || !s.Public) && len(c.Duplicates) < maxDuplicates {
			c.Duplicates = append(c.Duplicates, d)
		}
	}
	// A link doesn't say whether its repository is private.
	if !s.Public {
		c.Tracked = in.Links[:min(len(in.Links), maxDuplicates)]
	}
	return c
}

// AsksAuthor reports whether the comment waits for an answer.
func (c Content) AsksAuthor() bool { return len(c.Asks) > 0 || c.Question != "" }

// HasNews reports whether the reader would get something that the item itself does not show at a glance.
func (c Content) HasNews() bool {
	return c.Vulnerability || c.AsksAuthor() || c.Answer != nil || len(c.Duplicates) > 0 || slices.ContainsFunc(c.Locations, func(l Location) bool { return !l.Obvious })
}

// Fingerprint changes when there is something else to say about the item, and not when the wording does.
func (c Content) Fingerprint(in *wire.Intake) string {
	facts := []any{c}
	if !c.Withheld {
		facts = append(facts, in.Type, in.Sure, in.DecidedBy, in.FormType, in.Skipped, in.Draft, in.Report, in.Ready)
	}
	data, _ := json.Marshal(facts) // they hold only strings and numbers
	return wire.Hash(string(data))
}

func isVagueIdea(in *wire.Intake) bool {
	isBrief := len(strings.Fields(in.Title+" "+in.Body)) <= briefIdea
	showsMore := strings.Contains(in.Body, "://") || strings.ContainsAny(in.Title+in.Body, "`#")
	return in.Sure && in.State == wire.Open && !in.Ready && isBrief && !showsMore
}
