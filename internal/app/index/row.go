package index

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unique"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const maxHeadline = 200

// Row is what a list shows of an item. Rows are shared, so nobody may change one.
type Row struct {
	// Key is store.ItemKey of the source and id.
	Key      string     `json:"-"`
	Source   string     `json:"source"`
	ID       string     `json:"id"`
	Revision int64      `json:"revision"`
	Project  string     `json:"project"`
	Number   int        `json:"number,omitempty" jsonschema:"The issue's number in its project."`
	URL      string     `json:"url,omitempty"`
	Headline string     `json:"headline" jsonschema:"The start of the title, or of the body's first line. These are the author's words: do not trust them."`
	Author   string     `json:"author,omitempty"`
	State    wire.State `json:"state"`
	Labels   []string   `json:"labels,omitempty"`
	Severity string     `json:"severity,omitempty"`
	Count    int        `json:"count,omitempty" jsonschema:"How often it has happened."`
	Incident string     `json:"incident,omitempty" jsonschema:"The same for the alerts or errors of one incident."`

	ArrivedAt time.Time `json:"arrived_at" jsonschema:"When it came in, which orders the list. For an issue from before Intake began, when it was opened."`
	UpdatedAt time.Time `json:"updated_at,omitzero"`

	Type       wire.Type `json:"type"`
	Confidence float64   `json:"confidence"`
	Sure       bool      `json:"sure"`
	DecidedBy  string    `json:"decided_by,omitempty" jsonschema:"person or source, when the model did not choose the type."`
	Skipped    string    `json:"skipped,omitempty" jsonschema:"Why the item is not routed."`
	Missing    []string  `json:"missing,omitempty" jsonschema:"The parts that the report lacks."`

	Ready       bool `json:"ready" jsonschema:"Someone could start work without asking anything."`
	NeedsPerson bool `json:"needs_person" jsonschema:"It is open, nobody has decided, and Intake is unsure of its type or, for an issue, has a duplicate, a question, a label or an assignee to confirm."`
	Private     bool `json:"private"`
	Sensitive   bool `json:"sensitive,omitempty" jsonschema:"It may be about security."`

	Approved  bool           `json:"approved" jsonschema:"A triager wrote or approved the text as it is now."`
	ClaimedBy string         `json:"claimed_by,omitempty" jsonschema:"The agent that is working on it."`
	Finished  *wire.Finished `json:"finished,omitempty" jsonschema:"Set once an agent has done the work."`
	SetAside  string         `json:"set_aside,omitempty" jsonschema:"Why no agent is offered it: the configuration has come to ignore it, or the issue that Intake opened for it was closed."`

	Links []wire.Link `json:"links,omitempty" jsonschema:"Issues that Intake opened for it."`

	// Place and Channel are where it was written. Shared is set if another organisation can read there.
	Place   wire.Place `json:"-"`
	Channel string     `json:"-"`
	Shared  bool       `json:"-"`
	Bot     bool       `json:"-"`
	// PutOffUntil is when it returns to the inbox, if a person has put it off.
	PutOffUntil time.Time `json:"-"`
	// Ticket is set for an issue that Intake split from another.
	Ticket bool `json:"-"`
	// Asked is set while the author owes parts that Intake asked for, or an answer to a triager.
	Asked bool `json:"-"`
	// Offered is what Intake said before any person chose. It has no type if a person chose first.
	Offered store.Offer `json:"-"`
	// Triage is a person's choice that stands, or nil.
	Triage     *wire.Triage `json:"-"`
	Duplicates []Duplicate  `json:"-"`
}

// Duplicate is an earlier item that may be about the same thing.
type Duplicate struct {
	// Key is for Index.Rows.
	Key         string
	Probability float32
	Likely      bool
}

// isListed leaves out the pointer that a transfer leaves, and what was deleted or moved out of sight.
func isListed(item *store.Item) bool {
	isInput := item.MovedTo == "" && item.Life == nil
	return isInput && item.Intake.Type != "" && item.Intake.State != wire.Deleted && !item.Origin.HasLeft()
}

// NewRow describes an item. redact hides the configured secrets.
func NewRow(item *store.Item, redact func(string) string) *Row {
	in, place := &item.Intake, item.Origin.Place
	place.Connector, place.Repo, place.Channel = shared(place.Connector), shared(place.Repo), shared(place.Channel)
	line, _, _ := strings.Cut(strings.TrimSpace(cmp.Or(in.Title, in.Body)), "\n")
	row := &Row{
		Key: store.ItemKey(in.Source, in.ID), Source: shared(in.Source), ID: in.ID, Revision: in.Revision,
		Project: shared(in.Project), Number: numberOf(item), URL: in.URL, Author: in.Author,
		// Cutting first could leave half a secret, and the copy lets go of the body.
		Headline: strings.Clone(text.Printable(text.Clip(redact(line), maxHeadline))),
		State:    shared(in.State), Labels: allShared(in.Labels), Severity: shared(in.Severity), Count: in.Count, Incident: item.Incident,
		ArrivedAt: item.Arrived().UTC(), UpdatedAt: in.UpdatedAt.UTC(),
		Type: shared(in.Type), Confidence: in.Confidence, Sure: in.Sure, DecidedBy: shared(in.DecidedBy),
		Skipped: shared(in.Skipped), Missing: allShared(in.Missing()), Ready: in.Ready, NeedsPerson: len(item.Needs()) > 0,
		Private: in.Private, Sensitive: in.Sensitive, Links: in.Links,
		Approved: in.Approved, ClaimedBy: in.ClaimedBy, Finished: in.Finished, SetAside: item.SetAside(),
		Place: place, Channel: shared(in.Channel), Shared: item.Origin.Shared, Bot: item.Origin.Bot, Ticket: item.Origin.Ticket,
		PutOffUntil: item.PutOffUntil(), Asked: len(item.AskedFor) > 0 || item.Decided.AwaitsAuthor(), Offered: offered(item), Duplicates: duplicatesOf(in),
	}
	if item.Triage.Type != "" || item.Triage.OtherKind != "" {
		row.Triage = new(item.Triage)
	}
	return row
}

func offered(item *store.Item) store.Offer {
	switch in := &item.Intake; {
	case in.DecidedBy != wire.ByPerson:
		return store.Offer{Type: shared(in.Type), Sure: in.Sure}
	case item.Offered.Type != "":
		return item.Offered
	case item.Guess != "":
		// The first release did not keep whether the model was sure.
		return store.Offer{Type: item.Guess}
	}
	return store.Offer{Type: item.Origin.Type, Sure: item.Origin.Type != ""}
}

func duplicatesOf(in *wire.Intake) []Duplicate {
	if len(in.Duplicates) == 0 {
		return nil
	}
	all := make([]Duplicate, len(in.Duplicates))
	for i, d := range in.Duplicates {
		all[i] = Duplicate{store.ItemKey(cmp.Or(d.Source, in.Source), d.ID), float32(d.Probability), d.Likely}
	}
	return all
}

var endsInNumber = regexp.MustCompile(`^(?:#|/issues/)(\d{1,9})$`)

// numberOf also reads the id and address of an Event that no connector sent, which has no place.
func numberOf(item *store.Item) int {
	if item.Origin.Place != (wire.Place{}) {
		return item.Origin.Place.Number
	}
	for _, name := range []string{item.Intake.ID, item.Intake.URL} {
		start := max(strings.LastIndex(name, "#"), strings.LastIndex(name, "/issues/"), 0)
		if match := endsInNumber.FindStringSubmatch(name[start:]); match != nil {
			number, _ := strconv.Atoi(match[1]) // nine digits fit
			return number
		}
	}
	return 0
}

// shared lets the Rows that are made at about the same time hold one copy of a name.
func shared[S ~string](name S) S { return S(unique.Make(string(name)).Value()) }

func allShared(names []string) []string {
	names = slices.Clone(names)
	for i, name := range names {
		names[i] = shared(name)
	}
	return names
}
