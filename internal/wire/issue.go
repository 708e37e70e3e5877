package wire

import "time"

// IssueFacts is what a tracker says of an issue besides its text, for the project's history.
type IssueFacts struct {
	Number     int        `json:"number"`
	CreatedAt  time.Time  `json:"created_at,omitzero"`
	Resolution Resolution `json:"resolution,omitempty"`
	// Type is the tracker's own, such as Task.
	Type      string   `json:"type,omitempty"`
	Assignees []string `json:"assignees,omitempty"`
	// Left is set when the issue has moved to where Intake does not follow.
	Left bool `json:"left,omitempty"`
}

// HasLeft reports whether the item is an issue that has moved to where Intake does not follow.
func (o *Origin) HasLeft() bool { return o.Issue != nil && o.Issue.Left }

// IsAssigned reports whether the item is an issue with an assignee.
func (o *Origin) IsAssigned() bool { return o.Issue != nil && len(o.Issue.Assignees) > 0 }
