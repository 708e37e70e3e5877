package config

import (
	"slices"

	"intake/internal/wire"
)

// Source is a connector as the configuration and the router know it.
type Source struct {
	// Name is its key in the file; Title and Help describe it to people.
	Name, Title, Help string
	wire.Traits
	Section Section
}

// Section is a connector's settings: a pointer to a struct whose fields are tagged like Config's.
type Section interface {
	// Check reports what is wrong between keys, or with a value of the right type.
	Check(Complaint)
}

// Writable is the Section of a connector that writes. Its methods do no I/O.
type Writable interface {
	Section
	// Policy is what the settings allow in a place.
	Policy(wire.Place) Policy
	// Writes is the default for a place that has no setting of its own.
	Writes() bool
	// EnableWrites turns writing on. If it cannot, it names the keys of which one must be set.
	EnableWrites() (needs []string)
	// CheckDestination says what is wrong with the name of a repository or channel in a route.
	CheckDestination(name string) error
}

// PackOverrider is a Section whose places may have packs of their own.
type PackOverrider interface {
	// PacksFor is nil where the top-level list applies.
	PacksFor(*wire.Event) []string
	AllPacks() []string
}

// Policy is the settings in force for one place.
type Policy struct {
	// Listed is false for a place that the settings exclude or leave out. Named is
	// set when they choose it, rather than take any.
	Listed, Named bool
	Write         bool
	// Comment says which items get a comment or reply.
	Comment When
	// TellClosed tells a thread when the issue that was filed from it closes.
	TellClosed bool
	// Labels has every key in a tracker.
	Labels Labels
	// Families and Assign say what is done with the labels and assignees that Intake has learned.
	Families Families
	Assign   Mode
	// IssueTypes maps a type to the tracker's own issue type.
	IssueTypes Labels
	// Project is the one that the place's items belong to, if the settings say.
	Project string
}

// When says which items get a comment or reply.
type When string

// The values of comment and reply. A request is honoured by all but Never.
const (
	Always    When = "always"
	WhenSure  When = "sure"
	Useful    When = "useful"
	OnRequest When = "on-request"
	Never     When = "never"
)

// Sources are the connectors, in the order of their sections.
type Sources []Source

// Named finds a connector. Any other source, such as a service that publishes Events, has no traits.
func (s Sources) Named(name string) Source {
	return s.first(func(source Source) bool { return source.Name == name })
}

// Tracker is the connector in which routes and commands open issues: the first that is a tracker.
func (s Sources) Tracker() Source {
	return s.first(func(source Source) bool { return source.Tracker })
}

func (s Sources) first(matches func(Source) bool) Source {
	if i := slices.IndexFunc(s, matches); i >= 0 {
		return s[i]
	}
	return Source{}
}

// SectionOf finds the section of one type, or gives that type's zero value.
func SectionOf[T any](c *Config) T {
	section, _ := c.Sources.first(func(s Source) bool { _, ok := s.Section.(T); return ok }).Section.(T)
	return section
}

// Traits describes a source.
func (c *Config) Traits(source string) wire.Traits { return c.Sources.Named(source).Traits }

// IsIssue reports whether a place is one issue of a tracker.
func (c *Config) IsIssue(place wire.Place) bool {
	return place.IsItem() && c.Traits(place.Connector).Tracker
}

// Policy is what the configuration allows in a place. Where no connector writes, it allows nothing.
func (c *Config) Policy(place wire.Place) Policy {
	if section, ok := c.Sources.Named(place.Connector).Section.(Writable); ok {
		return section.Policy(place)
	}
	return Policy{Comment: Never}
}

// PacksFor names the packs that add a facet to an item: its repository's or channel's, or else the top-level ones.
func (c *Config) PacksFor(e *wire.Event) []string {
	if section, ok := c.Sources.Named(e.Source).Section.(PackOverrider); ok {
		if own := section.PacksFor(e); own != nil {
			return own
		}
	}
	return c.Packs
}

// FacetPacks names every pack that adds a facet anywhere.
func (c *Config) FacetPacks() []string {
	packs := slices.Clone(c.Packs)
	for _, source := range c.Sources {
		if section, ok := source.Section.(PackOverrider); ok {
			packs = append(packs, section.AllPacks()...)
		}
	}
	return packs
}

// BuiltinCommands is the pack of the commands that Intake carries out itself.
const BuiltinCommands = "commands"

// CommandPacks names the packs that read what people say to Intake.
func (c *Config) CommandPacks() []string {
	return slices.Concat(c.Commands, []string{BuiltinCommands})
}
