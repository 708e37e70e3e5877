package wire

// Answer is a section of the repository's docs, or a closed issue, that is likely to answer a question.
type Answer struct {
	Title string `json:"title"`
	URL   string `json:"url,omitempty" jsonschema:"Absent if the repository's address is not known."`
	Path  string `json:"path,omitempty" jsonschema:"The file within the repository. Absent for a closed issue."`
	// Excerpt is plain text, with code between backquotes.
	Excerpt    string  `json:"excerpt,omitempty" jsonschema:"The passage that comes closest to the question."`
	Confidence float64 `json:"confidence,omitempty" jsonschema:"The calibrated probability that it answers the question. Absent for a closed issue."`
}

// DocsAnswer is the best answer from the repository's docs, or nil.
func (in *Intake) DocsAnswer() *Answer {
	for i := range in.Answers {
		if in.Answers[i].Path != "" {
			return &in.Answers[i]
		}
	}
	return nil
}

// IsSkipped reports whether the item gets no comment or reply. A one-line question is
// never routed, but where the mode is useful it is told what the docs say.
func (a *Action) IsSkipped() bool {
	isAnswered := a.Useful && a.Intake.Skipped == SkippedQuestion && a.Intake.DocsAnswer() != nil
	return a.Intake.Skipped != "" && !isAnswered
}
