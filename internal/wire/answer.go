package wire

// Answer is a section of the repository's docs, or a closed issue, that is likely to answer a question.
type Answer struct {
	Title string `json:"title"`
	URL   string `json:"url,omitempty" jsonschema:"Absent if the repository's address is not known."`
	Path  string `json:"path,omitempty" jsonschema:"The file within the repository. Absent for a closed issue."`
	// Excerpt is plain text, with code between backquotes.
	Excerpt    string  `json:"excerpt,omitempty" jsonschema:"The passage that comes closest to the question."`
	Confidence float64 `json:"confidence,omitempty" jsonschema:"The calibrated probability that it answers the question."`
}
