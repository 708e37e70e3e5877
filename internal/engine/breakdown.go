package engine

import (
	"intake/internal/engine/scope"
	"intake/internal/engine/split"
	"intake/internal/text"
	"intake/internal/wire"
)

// Breakdown lists the tickets of an item's text, read as a PRD whatever its type. The repository may be nil.
func (e *Engine) Breakdown(in *wire.Intake, repo *scope.Repo) wire.Breakdown {
	doc := text.Parse(in.Title, in.Body)
	return split.Breakdown(doc, e.drafter.Spec(doc), repo)
}
