package connector

import "intake/internal/wire"

// Previewer is a Sink that can show what Apply would write, with the same rendering and no call to its service.
type Previewer interface {
	Preview(action *wire.Action, written wire.Written) Preview
}

// Preview is what an Action would write if its place is as Intake last saw it.
type Preview struct {
	AddLabels    []string `json:"add_labels,omitempty"`
	RemoveLabels []string `json:"remove_labels,omitempty"`
	// Steps are the other changes, in words.
	Steps []string `json:"steps,omitempty"`
	// Text is the comment, message or issue, in the service's markup.
	Text string `json:"text,omitempty"`
	// Edits is set if the Text replaces one that Intake wrote, and Unchanged if that one says the same.
	Edits     bool `json:"edits,omitempty"`
	Unchanged bool `json:"unchanged,omitempty"`
}
