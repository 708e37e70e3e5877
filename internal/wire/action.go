package wire

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// Verb says what an Action wants outside.
type Verb string

// The verbs.
const (
	// Annotate brings an issue's labels and Intake's one comment up to date.
	Annotate Verb = "annotate"
	// OpenIssue keeps one issue in Place.Repo for an item from elsewhere.
	OpenIssue Verb = "open"
	// Reply keeps one reply in the item's own thread.
	Reply Verb = "reply"
	// Post keeps one message about the item in Place.Channel.
	Post Verb = "post"
	// Say answers a person's command, once, with Text.
	Say Verb = "say"
	// Close closes an issue as a duplicate, once, on a person's command. With Create, a refusal is answered.
	Close Verb = "close"
	// Decide makes a person's Edit to an issue, once.
	Decide Verb = "decide"
)

// On gives the verb to a connector.
func (v Verb) On(connector string) ActionKind { return ActionKind(connector + "." + string(v)) }

// ActionKind is a connector and a verb, joined by a dot.
type ActionKind string

// Connector names the connector that carries the kind out.
func (k ActionKind) Connector() string {
	name, _, _ := strings.Cut(string(k), ".")
	return name
}

// Verb is what the connector is to do.
func (k ActionKind) Verb() Verb {
	_, verb, _ := strings.Cut(string(k), ".")
	return Verb(verb)
}

// Action is the wanted result of one revision in one place. Applying it twice,
// or after a newer one, changes nothing.
type Action struct {
	Kind  ActionKind `json:"kind"`
	Place Place      `json:"place"`
	// Route names the route that asked for it, if one did.
	Route string `json:"route,omitempty"`
	// Labels are all the labels that Intake wants there. Any other that it added earlier comes off.
	Labels []string `json:"labels,omitempty"`
	// KeepLabels leaves the labels as they are, whatever Labels says.
	KeepLabels bool `json:"keep_labels,omitempty"`
	// Triaged holds an issue's learned labels, assignee and issue type. With OnlyTriaged nothing else is written.
	Triaged     Triaged `json:"triaged,omitzero"`
	OnlyTriaged bool    `json:"only_triaged,omitempty"`
	// Create allows a first comment, reply, post or issue. One that exists is kept current regardless.
	Create bool `json:"create,omitempty"`
	// Useful is set for an item's own comment or reply where the mode is useful. Only then may it ask for what is missing.
	Useful bool `json:"useful,omitempty"`
	// Requested is set when a person asked for this revision, which allows a write to a closed issue.
	Requested bool `json:"requested,omitempty"`
	// Overrules is the Triage.Saw of a type that a person chose. Type labels from up to then give way to it.
	Overrules time.Time `json:"overrules,omitzero"`
	// AllowPublic lets a private item be copied to a public repository.
	AllowPublic bool `json:"allow_public,omitempty"`
	// CloseIssue closes the issue of an incident that is over, unless a person has touched it.
	CloseIssue bool `json:"close_issue,omitempty"`
	// MaxPerHour caps the issues that the route opens.
	MaxPerHour int `json:"max_per_hour,omitempty"`
	// Text and Answers are a command's answer, as plain text, and the id of the comment that asked.
	Text    string `json:"text,omitempty"`
	Answers string `json:"answers,omitempty"`
	// DuplicateOf is the number of the issue that a Close names as the original.
	DuplicateOf int `json:"duplicate_of,omitempty"`
	// Edit is what a Decide changes.
	Edit *Edit `json:"edit,omitempty"`
	// Asker is set if a command asked for a Decide or an OpenIssue.
	Asker *Asker `json:"asker,omitempty"`
	// Thread is what people have added in a chat, for an OpenIssue.
	Thread []Remark `json:"thread,omitempty"`
	// Neutral is set if Text tells nothing of the item, so that it is shown even where an analysis is withheld.
	Neutral bool `json:"neutral,omitempty"`
	// Inquiry, if set, is what a Say asks the item's author, in place of Text.
	Inquiry *Inquiry `json:"inquiry,omitempty"`
	// Split is set for that verb.
	Split *SplitOrder `json:"split,omitempty"`
	// Call, if set, is made first, and its reply is the answer.
	Call *Call `json:"call,omitempty"`
	// Overflow makes a Post or an OpenIssue a summary. It is empty on the bus, and filled in when its turn comes.
	Overflow *Overflow `json:"overflow,omitempty"`
	// Digest makes a Post or a Say a digest.
	Digest *DigestOrder `json:"digest,omitempty"`
	// Held marks a dry run: the Action is recorded and never carried out.
	Held bool `json:"held,omitempty"`

	Intake Intake `json:"intake"`
}

// Call is a NATS request that carries out a team's own command.
type Call struct {
	Subject string         `json:"subject"`
	Intent  string         `json:"intent"`
	Slots   map[string]any `json:"slots"`
	Text    string         `json:"text"`
	Author  string         `json:"author"`
}

// Asks is what the comment or reply asks the item's author for.
func (a *Action) Asks() []string {
	if !a.Useful || !a.Create || a.Intake.State != Open {
		return nil
	}
	return a.Intake.Asks()
}

// Destination is the repository or channel whose pace the Action shares.
func (a *Action) Destination() string { return a.Place.Destination() }

// String describes the write in one line.
func (a *Action) String() string {
	return strings.Join(append([]string{a.firstStep()}, a.Triaged.Fields()...), ", and ")
}

// AllLabels lists Labels and the learned ones.
func (a *Action) AllLabels() []string { return slices.Concat(a.Labels, a.Triaged.Labels()) }

func (a *Action) firstStep() string {
	verb, place, labels := a.Kind.Verb(), a.Place.String(), strings.Join(a.AllLabels(), ", ")
	switch {
	case a.Overflow != nil:
		return "summarise what is past the budget in " + place
	case a.Digest != nil:
		return "post the digest to " + place
	case a.KeepLabels:
		return "withdraw what Intake wrote in " + place
	case verb == Annotate && a.Create && labels != "":
		return fmt.Sprintf("label %s with %s, and comment", place, labels)
	case verb == Annotate && a.Create:
		return "comment on " + place
	case verb == Annotate && labels != "":
		return fmt.Sprintf("label %s with %s", place, labels)
	case verb == Annotate:
		return "keep Intake's labels off " + place
	case a.Edit != nil:
		return a.Edit.describe(place)
	case a.Inquiry != nil:
		return "ask the author for more in " + place
	case verb == Split:
		return "propose sub-issues on " + place + ", and open those that a triager has confirmed"
	case verb == Close:
		return fmt.Sprintf("close %s as a duplicate of #%d", place, a.DuplicateOf)
	case verb == Say && a.Place.Channel == "":
		return "answer on " + place
	case verb == Say:
		return "answer in " + place
	case a.CloseIssue:
		return "close the incident's issue in " + place
	case !a.Create:
		return "update what Intake wrote in " + a.Destination()
	case verb == OpenIssue && a.Intake.Incident != nil:
		return "open an issue in " + place + ", one per incident"
	case verb == Post && a.Intake.Incident != nil:
		return "post to " + place + ", once per incident"
	case verb == OpenIssue:
		return "open an issue in " + place
	case verb == Reply:
		return "reply in the thread in " + place
	}
	return "post to " + place
}

// Written is what Intake has done in one place for one item. A sink compares
// it with the Action, and undo reads it.
type Written struct {
	// Labels are those that Intake added and has not removed.
	Labels []LabelChange `json:"labels,omitempty"`
	// Removed are those that Intake took off again.
	Removed []LabelChange `json:"removed,omitempty"`
	// Refused are those that a person took off, which never return.
	Refused []string `json:"refused,omitempty"`
	// Learned tells which of the labels above Intake chose from the team's own.
	Learned []LearnedLabel `json:"learned,omitempty"`
	// Assignee is whom Intake assigned, and IssueTypes its writes of the issue's type, the oldest first.
	Assignee   FieldChange   `json:"assignee,omitzero"`
	IssueTypes []FieldChange `json:"issue_types,omitempty"`
	// Unassigned is an assignee of Intake's choosing whom a person's Edit replaced.
	Unassigned FieldChange `json:"unassigned,omitzero"`
	// Message is the id of the comment or chat message.
	Message   string    `json:"message,omitempty"`
	MessageAt time.Time `json:"message_at,omitzero"`
	// Digest is a hash of the text last written, so that an unchanged one is not sent.
	Digest string `json:"digest,omitempty"`
	// Content ties Digest to what the text had to say, so that new wording alone causes no edit.
	Content string `json:"content,omitempty"`
	// Asked is set once the text has asked the author something.
	Asked bool `json:"asked,omitempty"`
	// Issue is the one that an OpenIssue made.
	Issue *Link `json:"issue,omitempty"`
	// Closed is when a Close closed the issue. It is in doubt while Trying is set.
	Closed time.Time `json:"closed,omitzero"`
	// Incident is set for an incident's issue.
	Incident IncidentWritten `json:"incident,omitzero"`
	// Split is what a Split has shown and opened.
	Split SplitRecord `json:"split,omitzero"`
	// Reply is what a Call answered, kept so that the Call is made only once.
	Reply string `json:"reply,omitempty"`
	// Trying is saved before a write that cannot be repeated safely. While it is
	// set, the sink searches for that write before it makes another.
	Trying time.Time `json:"trying,omitzero"`
}

// LabelChange is a label and when Intake added or removed it.
type LabelChange struct {
	Name string    `json:"name"`
	At   time.Time `json:"at"`
	// Again is set on a label that had been taken off, and that a person's choice brought back.
	Again bool `json:"again,omitempty"`
}

// Outlet is a place where Intake has decided to keep a comment, reply, post or
// issue about an item. Every later revision goes there too.
type Outlet struct {
	Kind        ActionKind `json:"kind"`
	Place       Place      `json:"place,omitzero"`
	Route       string     `json:"route,omitempty"`
	AllowPublic bool       `json:"allow_public,omitempty"`
	MaxPerHour  int        `json:"max_per_hour,omitempty"`
	// Asker is set if a command asked for it.
	Asker *Asker `json:"asker,omitempty"`
}
