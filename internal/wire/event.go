package wire

import "time"

// Event is one input: an item as its source shows it now, or, when only
// Update is set, news about an item that Intake already has.
type Event struct {
	ID        string    `json:"id" jsonschema:"Names the item within its source, for good."`
	Source    string    `json:"source,omitempty" jsonschema:"The last token of the subject; on /v1/events it defaults to api."`
	Project   string    `json:"project,omitempty"`
	URL       string    `json:"url,omitempty"`
	Author    string    `json:"author,omitempty"`
	Title     string    `json:"title,omitempty"`
	Body      string    `json:"body"`
	UpdatedAt time.Time `json:"updated_at,omitzero" jsonschema:"Orders the inputs of one item; defaults to the time of arrival."`
	Labels    []string  `json:"labels,omitempty"`
	Channel   string    `json:"channel,omitempty"`
	Severity  string    `json:"severity,omitempty"`
	Count     int       `json:"count,omitempty" jsonschema:"How often the item has happened in all."`
	Private   *bool     `json:"private,omitempty" jsonschema:"True when absent."`
	State     State     `json:"state,omitempty" jsonschema:"open, closed, resolved or deleted; open when absent."`
	Truncated bool      `json:"truncated,omitempty" jsonschema:"The text was cut to fit the limit."`

	Origin Origin  `json:"origin,omitzero" jsonschema:"Set by Intake's connectors only."`
	Update *Update `json:"update,omitempty" jsonschema:"Set by Intake's connectors only."`
}

// Origin is what a connector knows about an item beyond its text.
type Origin struct {
	// Place is where labels, comments and replies go. An item without one is only routed.
	Place Place `json:"place,omitzero"`
	// Type is what the source itself vouches for: a Dependabot alert is security.
	Type Type `json:"type,omitempty"`
	// FormType is the type that an issue form's label suggests. It is evidence only.
	FormType Type `json:"form_type,omitempty"`
	// CreatedAt tells an item from before Intake began, which is not written to.
	CreatedAt time.Time `json:"created_at,omitzero"`
	Bot       bool      `json:"bot,omitempty"`
	// ByTriager is set when the item's author has the right to command Intake.
	ByTriager bool `json:"by_triager,omitempty"`
	// Ticket is set for an issue that Intake split from another.
	Ticket bool `json:"ticket,omitempty"`
	// Shared is set where people of another organisation can read the place, as in a shared channel.
	Shared bool `json:"shared,omitempty"`
	// Requested is set when a person called on Intake, as with a mention.
	Requested bool `json:"requested,omitempty"`
	// MovedFrom is the id that the source gave this item before a transfer.
	MovedFrom string `json:"moved_from,omitempty"`
	// Occurrences is added to the item's count, for sources that keep no total.
	Occurrences int `json:"occurrences,omitempty"`
	// Episode names one firing of an alert. A new one adds 1 to the count; a repeat adds nothing.
	Episode string `json:"episode,omitempty"`
	// Group is set for an alert that its sender groups with others.
	Group Group `json:"group,omitzero"`
	// ExpiresAfter resolves an open item that no Event has repeated for this long.
	ExpiresAfter time.Duration `json:"expires_after,omitempty"`
	// Issue is set for a tracker's issue.
	Issue *IssueFacts `json:"issue,omitempty"`
	// Change orders Events that have the same time. Without it, the later arrival wins.
	Change Change `json:"change,omitzero"`
}

// Change is what an Event is news of. The rest of the Event is a copy, which may be out of date.
type Change struct {
	Of Part `json:"of"`
	// From and To are hashes of the text before and after an edit.
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	// Editor is empty until the connector knows who made an edit.
	Editor Editor `json:"editor,omitempty"`
}

// Editor says whether the maker of an edit has the right to command Intake.
type Editor string

// The editors.
const (
	Triager  Editor = "triager"
	Outsider Editor = "outsider"
)

// Part is what a Change changed.
type Part string

// The parts. Filing is an item's first Event, and OtherPart is a label or a comment.
const (
	Filing    Part = "filing"
	TextPart  Part = "text"
	StatePart Part = "state"
	OtherPart Part = "other"
)

// Update is something said or decided about an item. It may come alone, with
// just the Event's id and source, or together with the item's text.
type Update struct {
	// Triage is a person's choice of type.
	Triage *Triage `json:"triage,omitempty"`
	// Decision is a person's other choices.
	Decision *Decision `json:"decision,omitempty"`
	// Outcome is the answer to a command that a connector has carried out.
	Outcome *Outcome `json:"outcome,omitempty"`
	// Comment is a message under the item.
	Comment *Comment `json:"comment,omitempty"`
	// Earlier are the replies that a thread had when Comment made its message an item.
	Earlier []Comment `json:"earlier,omitempty"`
	// Closure says that the issue which Intake opened for the item is closed.
	Closure *Closure `json:"closure,omitempty"`
	// Link is an issue that Intake opened for the item.
	Link *Link `json:"link,omitempty"`
	// Approval is a triager's word that agents may work on the item.
	Approval *Approval `json:"approval,omitempty"`
	// Claim is an agent's request.
	Claim *Claim `json:"claim,omitempty"`
	// Incident is news for an incident.
	Incident *IncidentNews `json:"incident,omitempty"`
	// Family is news of the issues that the item was split from, with or into.
	Family *Family `json:"family,omitempty"`
	// Review makes the choices above depend on what the person saw.
	Review *Review `json:"review,omitempty"`
	// Wake asks the worker to look at the item's timers.
	Wake bool `json:"wake,omitempty"`
}

// Triage is the type that a person with the right to do so chose. The latest
// wins; an empty Type takes an earlier choice back.
type Triage struct {
	Type Type      `json:"type,omitempty"`
	By   string    `json:"by,omitempty"`
	At   time.Time `json:"at"`
	// OtherKind is set in place of Type when the person chose a kind that is none of Intake's, such as kind/documentation.
	OtherKind string `json:"other_kind,omitempty"`
	// Direct marks a choice made without a label, which the removal of a label does not take back.
	Direct bool `json:"direct,omitempty"`
	// Saw is set by a Review. The choice outranks the labels and choices up to that time, and none after it.
	Saw time.Time `json:"saw,omitzero"`
	// Bulk marks a guess that was accepted with others, and so is no example to learn from.
	Bulk bool `json:"bulk,omitempty"`
}

// Comment is a person's comment on an issue, or reply in a thread.
type Comment struct {
	ID     string    `json:"id"`
	Author string    `json:"author"`
	Text   string    `json:"text"`
	At     time.Time `json:"at"`
	// Addressed is set when it speaks to Intake; Text then lacks the mention or "/intake".
	Addressed bool `json:"addressed,omitempty"`
	// MayTriage is set when its author has the right to command Intake.
	MayTriage bool `json:"may_triage,omitempty"`
	// Edited and Deleted mark news of an earlier reply in a thread, which has the same ID.
	Edited  bool `json:"edited,omitempty"`
	Deleted bool `json:"deleted,omitempty"`
}

// Link points from an item to an issue that Intake opened for it.
type Link struct {
	Repo   string `json:"repo"`
	Number int    `json:"number"`
	URL    string `json:"url"`
}

// IsPrivate reports whether the text must stay out of public places.
func (e *Event) IsPrivate() bool { return e.Private == nil || *e.Private }

// Describes reports whether the Event gives the item's text, even an empty
// one, rather than only news of the item or of its end.
func (e *Event) Describes() bool {
	return e.Title != "" || e.Body != "" || e.Update == nil && (e.State == "" || e.State == Open)
}
