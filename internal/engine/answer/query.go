package answer

import (
	"slices"
	"strings"

	"intake/internal/text"
)

const (
	// maxQuestion is how many bytes of a body are read, and maxTerms how many words are looked up.
	maxQuestion = 4 << 10
	maxTerms    = 24
	// bodyWeight is what a word counts that is in an issue's body and not in its title.
	bodyWeight = 0.5
)

// titleTag matches what a form or a habit puts before a title, such as "[Usage]:".
var titleTag = text.LazyRegexp(`(?i)^\s*(?:\[[^\]]{1,20}\]:?|(?:question|q|help|usage|docs?):)`)

// query is a question, as one search knows its words.
type query struct {
	search  *search
	terms   []queryTerm
	meaning vector
	// vectors are the terms', in their order. One that the table lacks is all zeros.
	vectors []trio
	// likeness caches how like each of the terms a term of the docs is.
	likeness map[int32][]float32
}

type queryTerm struct {
	stem string
	// id is the term in the docs and row the word in the table; either may be -1.
	id, row int32
	// share is the term's part of the question's weight.
	share, rarity float32
}

func (s *search) query(question *text.Doc) *query {
	q := &query{search: s, likeness: map[int32][]float32{}}
	title := titleTag().ReplaceAllString(text.Clip(question.Title, maxQuestion), "")
	if isBlank(title) {
		q.add(proseOf(question), 1)
	} else {
		q.add(title, 1)
		q.add(firstQuestion(proseOf(question)), bodyWeight)
	}
	var total float32
	for _, t := range q.terms {
		total += t.share
		q.meaning.add(t.row, t.share)
	}
	q.vectors = make([]trio, (len(q.terms)+2)/3)
	for i, t := range q.terms {
		q.terms[i].share /= total
		if t.row >= 0 {
			q.vectors[i/3].put(i%3, words().vector(t.row))
		}
	}
	q.meaning.normalise()
	return q
}

func (q *query) add(said string, weight float32) {
	EachWord(said, func(word string) {
		stem := text.Stem(word)
		if len(q.terms) == maxTerms || slices.ContainsFunc(q.terms, func(t queryTerm) bool { return t.stem == stem }) {
			return
		}
		id, known := q.search.ids[stem]
		var t term
		if known {
			t = q.search.terms[id]
		} else {
			id, t.idf = -1, q.search.idf(1)
			t.row, t.rarity = words().lookUp(stem)
		}
		q.terms = append(q.terms, queryTerm{stem, id, t.row, weight * t.weight(), t.rarity})
	})
}

// proseOf is the start of what the author wrote, without code, links or a template's words.
func proseOf(doc *text.Doc) string {
	var prose strings.Builder
	for _, block := range doc.Blocks {
		if (block.Kind == text.Paragraph || block.Kind == text.Item) && !block.Template && prose.Len() < maxQuestion {
			for word := range strings.FieldsSeq(text.Clip(block.Text, maxQuestion)) {
				if !strings.Contains(word, "://") && !text.HasAnyPrefix(word, "@", "<@") {
					prose.WriteString(word + " ")
				}
			}
			prose.WriteByte('\n')
		}
	}
	return prose.String()
}

func firstQuestion(prose string) string {
	for paragraph := range strings.Lines(prose) {
		for _, sentence := range sentences(paragraph) {
			if strings.HasSuffix(sentence, "?") {
				return sentence
			}
		}
	}
	return ""
}

// Words whose vectors have a cosine below unrelated don't match at all, and only the same stem matches fully.
const (
	unrelated = 0.15
	synonym   = 0.9
)

// like gives how well a term of the docs matches each of the question's, from 0 to 1.
func (q *query) like(id int32) []float32 {
	likeness, cached := q.likeness[id]
	if cached {
		return likeness
	}
	likeness = make([]float32, len(q.terms))
	row := q.search.terms[id].row
	var cosines [3]float32
	for i, t := range q.terms {
		if i%3 == 0 && row >= 0 {
			cosines = q.vectors[i/3].cosines(words().vector(row))
		}
		if t.id == id {
			likeness[i] = 1
		} else if cosine := cosines[i%3]; cosine > unrelated {
			likeness[i] = min((cosine-unrelated)/(1-unrelated), synonym)
		}
	}
	q.likeness[id] = likeness
	return likeness
}

// A match holds how well some text matches each of a question's terms.
type match [maxTerms]float32

// with gives the match of that text together with more.
func (m match) with(q *query, ids []int32) match {
	for _, id := range ids {
		for i, likeness := range q.like(id) {
			if likeness > m[i] {
				m[i] = likeness
			}
		}
	}
	return m
}

// covered is the share of the question that a match covers.
func (q *query) covered(m match) (share float32) {
	for i, t := range q.terms {
		share += t.share * m[i]
	}
	return share
}

// closeness is the cosine between the question and a text.
func (q *query) closeness(parts ...[]int32) float32 {
	var meaning vector
	for _, ids := range parts {
		for _, id := range ids {
			t := &q.search.terms[id]
			meaning.add(t.row, t.weight())
		}
	}
	meaning.normalise()
	return meaning.dot(&q.meaning)
}

// isFragment reports whether a text, such as "checkout?", is too short to say what it asks.
func isFragment(question *text.Doc) bool {
	const fewestWords = 3
	return len(strings.Fields(text.Clip(question.Title, maxHeading)+" "+text.Clip(question.Body, maxHeading))) < fewestWords
}
