package scope

import (
	"intake/internal/engine/answer"
	"intake/internal/text"
	"intake/internal/wire"
)

// WithDocs adds the index of the README and docs. It is called before the Repo is shared.
// filesURL is where a host shows the files, such as https://github.com/acme/shop/blob/HEAD, or "" if that is not known.
func (r *Repo) WithDocs(docs *answer.Index, filesURL string) *Repo {
	r.docs, r.filesURL = docs, filesURL
	return r
}

// Answers are the sections of the docs that are likely to answer a question, best first.
func (r *Repo) Answers(question *text.Doc) []wire.Answer {
	if r == nil {
		return nil
	}
	return r.docs.Find(question, r.filesURL)
}
