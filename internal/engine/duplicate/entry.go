package duplicate

import "intake/internal/wire"

// EntryOf is an Intake as the Index takes it.
func EntryOf(in *wire.Intake) Entry {
	return Entry{ID: in.ID, Source: in.Source, Project: in.Project, URL: in.URL, Title: in.Title, Body: in.Body, Private: in.Private}
}
