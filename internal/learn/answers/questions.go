package answers

import (
	"io/fs"
	"slices"
	"strings"

	"intake/internal/engine/answer"
)

// A Question is asked about the docs of a source tree. One that they don't answer has no Sections.
type Question struct {
	Tree     string    `json:"tree"`
	Question string    `json:"question"`
	Sections []Section `json:"sections"`
}

// A Section is all of a file that stands under a heading with these words, or the whole file.
type Section struct {
	Path    string `json:"path"`
	Heading string `json:"heading"`
}

// IsAnsweredBy reports whether a candidate is one of the question's Sections.
func (q *Question) IsAnsweredBy(c *answer.Candidate) bool {
	return slices.ContainsFunc(q.Sections, func(s Section) bool {
		isNamed := func(heading string) bool { return strings.Contains(heading, s.Heading) }
		return s.Path == c.Path && (s.Heading == "" || slices.ContainsFunc(c.Headings, isNamed))
	})
}

// IndexOf indexes the docs of a source tree.
func IndexOf(tree fs.FS) (*answer.Index, error) {
	var docs answer.Builder
	err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || !docs.Wants(path, 1) {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		docs.Add(path, content)
		return err
	})
	return docs.Build(), err
}
