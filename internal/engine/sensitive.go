package engine

import (
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/text"
	"intake/internal/wire"
)

// IsSensitive reports whether an issue may be a vulnerability, as Run would, or is labelled as one. It makes no draft.
func (e *Engine) IsSensitive(event *wire.Event) bool {
	if e.LabelsAreSensitive(event.Labels) {
		return true
	}
	doc := text.Parse(event.Title, event.Body)
	result := e.types.Load().Classify(classify.Input{Doc: doc, Project: event.Project, NoChatter: true, NoEvidence: true})
	return result.Type == wire.Security || e.suggestsSecurity(result, doc)
}

func (e *Engine) suggestsSecurity(result classify.Result, doc *text.Doc) bool {
	return result.Probability(wire.Security) >= plausible || e.drafter.MentionsSecurity(doc)
}

// LabelsAreSensitive reports whether a label says that its issue may be a vulnerability.
func (e *Engine) LabelsAreSensitive(labels []string) bool {
	return slices.ContainsFunc(labels, e.drafter.IsSecurityLabel)
}
