package wire

import "slices"

// Wording is the lines of a Draft that a language model wrote.
type Wording struct {
	Summary string `json:"summary,omitempty"`
	// Replaced maps a plain criterion, question or spec to the line that takes its place.
	Replaced map[string]string `json:"replaced,omitempty"`
	// Added are further criteria.
	Added []string `json:"added,omitempty"`
}

// IsEmpty reports whether the Wording would change nothing.
func (w *Wording) IsEmpty() bool { return w.Summary == "" && len(w.Replaced)+len(w.Added) == 0 }

// Apply puts the lines into the plain Draft. It copies the lists, which an earlier revision may share.
func (w *Wording) Apply(d *Draft) {
	if w.IsEmpty() {
		return
	}
	replace := func(line *string) {
		if worded := w.Replaced[*line]; worded != "" {
			*line = worded
		}
	}
	for _, list := range []*[]string{&d.ACCandidates, &d.OpenQuestions} {
		*list = slices.Clone(*list)
		for i := range *list {
			replace(&(*list)[i])
		}
	}
	replace(&d.Details.Question)
	replace(&d.Details.Spec)
	d.Summary, d.ModelDrafted, d.ACCandidates = w.Summary, true, append(d.ACCandidates, w.Added...)
}
