package wire

import (
	"cmp"
	"time"
)

// Schema is the version of the Intake's JSON.
const Schema = 1

// Intake is one revision of an item: its input, its type and its drafted block.
type Intake struct {
	Schema   int    `json:"schema"`
	ID       string `json:"id"`
	Revision int64  `json:"revision" jsonschema:"Grows with each change; with id it names a message."`
	State    State  `json:"state"`
	Private  bool   `json:"private"`

	Source    string    `json:"source"`
	Project   string    `json:"project"`
	URL       string    `json:"url,omitempty"`
	Author    string    `json:"author,omitempty"`
	Title     string    `json:"title"`
	Body      string    `json:"body"`
	Truncated bool      `json:"truncated,omitempty"`
	UpdatedAt time.Time `json:"updated_at,omitzero"`
	Labels    []string  `json:"labels,omitempty"`
	Channel   string    `json:"channel,omitempty"`
	Severity  string    `json:"severity,omitempty"`
	Count     int       `json:"count,omitempty"`

	Verdict
	Concerns     []Type `json:"concerns,omitempty" jsonschema:"Which of security, compliance and performance it is likely to be about, whatever its type."`
	PreviousType Type   `json:"previous_type,omitempty" jsonschema:"Set on the revision that changed the type."`
	DecidedBy    string `json:"decided_by,omitempty" jsonschema:"person or source, when the model did not choose the type."`
	FormType     Type   `json:"form_type,omitempty" jsonschema:"What the issue form's label said, when Intake is sure that it is wrong."`
	Skipped      string `json:"skipped,omitempty" jsonschema:"Why the item is not routed: chatter, shortcut, one-line-question or command."`
	Sensitive    bool   `json:"sensitive,omitempty" jsonschema:"Security is a plausible type, so a public place gets no analysis."`

	Draft
	Report     *Report          `json:"report,omitempty"`
	Ready      bool             `json:"ready" jsonschema:"Someone could start work without asking anything."`
	Facets     map[string]Facet `json:"facets"`
	Duplicates []Duplicate      `json:"duplicates"`
	Answers    []Answer         `json:"answers,omitempty" jsonschema:"For a question: what is likely to answer it, best first."`
	Links      []Link           `json:"links,omitempty" jsonschema:"Issues that Intake opened for this item."`

	Parent    *Parent `json:"parent,omitempty" jsonschema:"For a sub-issue that Intake opened: the item that it was split from."`
	SubIssues []int   `json:"sub_issues,omitempty" jsonschema:"The numbers of the issues that it was split into. It is then not ready itself."`

	Approved  bool      `json:"approved,omitempty" jsonschema:"A triager wrote or approved the text as it is now."`
	ClaimedBy string    `json:"claimed_by,omitempty" jsonschema:"The agent that is working on it."`
	Finished  *Finished `json:"finished,omitempty" jsonschema:"Set once an agent has done the work."`

	Incident *Incident `json:"incident,omitempty" jsonschema:"Set only on an incident, which no routed subject carries."`

	SuggestedLabels    []SuggestedLabel    `json:"suggested_labels,omitempty" jsonschema:"The team's own labels, best first, with at least the best of each family."`
	SuggestedAssignees []SuggestedAssignee `json:"suggested_assignees,omitempty" jsonschema:"Up to three, best first."`
}

// The values of DecidedBy.
const (
	ByPerson = "person"
	BySource = "source"
)

// Verdict is the type, and how far to trust it.
type Verdict struct {
	Type         Type          `json:"type"`
	Confidence   float64       `json:"confidence" jsonschema:"The calibrated probability that type is right."`
	Sure         bool          `json:"sure"`
	Alternatives []Alternative `json:"alternatives" jsonschema:"The next three types."`
	Evidence     []string      `json:"evidence"`
}

// Alternative is a type that came close.
type Alternative struct {
	Type       Type    `json:"type"`
	Confidence float64 `json:"confidence"`
}

// Facet is another pack's answer about the item.
type Facet struct {
	// Value is nil when the pack's confidence is below its threshold.
	Value      *string `json:"value"`
	Confidence float64 `json:"confidence"`
}

// Duplicate is an earlier item that may be about the same thing.
type Duplicate struct {
	ID          string  `json:"id"`
	Score       float64 `json:"score"`
	Probability float64 `json:"probability,omitempty" jsonschema:"That a reader would call the two the same."`
	Source      string  `json:"source,omitempty"`
	Project     string  `json:"project,omitempty"`
	URL         string  `json:"url,omitempty"`
	Private     bool    `json:"private,omitempty"`
	Title       string  `json:"title,omitempty" jsonschema:"Absent if the item may be about security, or is private and this one's readers may not see it."`
	State       State   `json:"state,omitempty" jsonschema:"As it was when this item was last classified."`
	// Resolution is set on a closed item, if its source says why.
	Resolution Resolution `json:"resolution,omitempty" jsonschema:"Why it was closed: completed, not_planned or duplicate."`
	Sensitive  bool       `json:"sensitive,omitempty" jsonschema:"It may be about security, so no public comment names it."`
	Firing     bool       `json:"firing,omitempty" jsonschema:"It is an alert, and was firing when this item was last classified."`
	// Likely is set from the probability at which a comment may show it.
	Likely bool `json:"likely,omitempty"`
}

// IsPublic reports whether a public place may name the item.
func (d Duplicate) IsPublic() bool { return !d.Private && !d.Sensitive }

// Missing is what the report lacks, if anything.
func (in *Intake) Missing() []string {
	if in.Report == nil {
		return nil
	}
	return in.Report.Missing
}

// Asks lists the missing parts that are worth a question to the author.
func (in *Intake) Asks() []string {
	if in.Report == nil {
		return nil
	}
	return in.Report.Ask
}

// Describe copies in what an Intake repeats of its Event.
func (in *Intake) Describe(e *Event) {
	in.ID, in.Source, in.Project, in.URL, in.Author = e.ID, e.Source, e.Project, e.URL, e.Author
	in.Title, in.Body, in.Truncated, in.UpdatedAt = e.Title, e.Body, e.Truncated, e.UpdatedAt
	in.Labels, in.Channel, in.Severity, in.Count = e.Labels, e.Channel, e.Severity, e.Count
	in.State, in.Private = cmp.Or(e.State, Open), e.IsPrivate()
}

// Event is the input that the Intake repeats.
func (in *Intake) Event() Event {
	return Event{
		ID: in.ID, Source: in.Source, Project: in.Project, URL: in.URL, Author: in.Author,
		Title: in.Title, Body: in.Body, Truncated: in.Truncated, UpdatedAt: in.UpdatedAt,
		Labels: in.Labels, Channel: in.Channel, Severity: in.Severity, Count: in.Count,
		State: in.State, Private: new(in.Private),
	}
}
