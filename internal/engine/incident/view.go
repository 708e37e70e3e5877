package incident

import (
	"cmp"
	"slices"
	"strings"

	"intake/internal/wire"
)

func (s *State) view() *wire.Incident {
	t := s.tally()
	view := &wire.Incident{
		Source: s.Source, Errors: s.Errors, Total: t.total, Firing: t.firing, Overflowed: s.Overflowed,
		Firings: s.Firings, Round: s.Round, Flapping: s.Flapping, FiredAt: s.FiredAt, Over: s.Over, Posts: slices.Clone(s.Posts),
	}
	if !s.Firing {
		view.Lasted = s.ResolvedAt.Sub(s.Since)
	}
	return view
}

// Compose makes the incident's next Intake from its last one and from those of the Listed members.
// It has one member's text and draft, under a title that fits them all, and the labels that they share.
func (s *State) Compose(last *wire.Intake, members []*wire.Intake) wire.Intake {
	if len(members) == 0 {
		return s.emptied(last)
	}
	lead := members[max(slices.IndexFunc(members, func(m *wire.Intake) bool { return m.DecidedBy == wire.ByPerson }), 0)]
	in, view := *lead, s.view()
	s.Lead = lead.ID
	in.ID, in.Source, in.Revision, in.Links, in.Incident = last.ID, last.Source, last.Revision, last.Links, view
	in.State, in.Severity, in.PreviousType, in.Skipped = wire.Resolved, members[0].Severity, "", ""
	if view.Firing > 0 {
		in.State = wire.Open
	}
	for _, m := range members {
		// A member may have changed since its last news.
		s.Private, s.Sensitive = s.Private || m.Private, s.Sensitive || m.Sensitive
		in.Labels = slices.DeleteFunc(slices.Clone(in.Labels), func(label string) bool { return !slices.Contains(m.Labels, label) })
	}
	in.Private, in.Sensitive = s.Private, s.Sensitive
	// The likeliest duplicates of an alert are its fellow members.
	in.Duplicates = slices.DeleteFunc(slices.Clone(lead.Duplicates), func(d wire.Duplicate) bool { return d.Source == s.Source })
	if in.Count = 0; s.Errors {
		in.Count = s.tally().occurrences
	}
	if len(members) > 1 {
		in.Title, view.Members = s.list(members)
	}
	return in
}

func (s *State) list(members []*wire.Intake) (title string, list []wire.Member) {
	title, names := describe(members, s.Errors)
	for i, m := range s.Listed() {
		member := wire.Member{Name: cmp.Or(names[i], members[i].ID), Firing: m.Standing == firing}
		if s.Errors {
			member.Count = m.Count
		}
		list = append(list, member)
	}
	// The shorter name goes first, so that web-9 comes before web-10.
	slices.SortStableFunc(list, func(a, b wire.Member) int {
		return cmp.Or(b.Count-a.Count, len(a.Name)-len(b.Name), strings.Compare(a.Name, b.Name))
	})
	return title, list
}

// emptied is an incident whose members were deleted, or have moved. It keeps none of their text.
func (s *State) emptied(last *wire.Intake) wire.Intake {
	in := wire.Intake{
		Schema: wire.Schema, ID: last.ID, Source: last.Source, Revision: last.Revision, Project: last.Project, Links: last.Links,
		Private: s.Private, Sensitive: s.Sensitive, State: wire.Closed, Incident: s.view(),
		Verdict: wire.Verdict{Type: last.Type, Sure: last.Sure},
	}
	if s.Withdrawn || last.State == wire.Deleted {
		in.State, s.Posts = wire.Deleted, nil
		return in
	}
	in.Title = "An incident that has moved"
	return in
}
