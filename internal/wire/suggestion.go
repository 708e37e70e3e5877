package wire

// SuggestedLabel is one of a team's own labels, as its history suggests it.
type SuggestedLabel struct {
	Name       string   `json:"name"`
	Family     string   `json:"family" jsonschema:"The labels' prefix, such as area/. Without one, the family's commonest label."`
	Confidence float64  `json:"confidence"`
	Sure       bool     `json:"sure"`
	Evidence   []string `json:"evidence,omitempty"`
}

// SuggestedAssignee is someone to whom the team gave issues like this one.
type SuggestedAssignee struct {
	Name       string  `json:"name"`
	Confidence float64 `json:"confidence"`
	Sure       bool    `json:"sure,omitempty"`
	Why        string  `json:"why"`
}
