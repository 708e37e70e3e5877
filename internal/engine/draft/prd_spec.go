package draft

import (
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// passageBytes bounds a sentence that is quoted whole.
const passageBytes = 800

// Spec is a PRD's units in more of the author's words than a block has room for.
type Spec struct {
	wire.Details
	// Passages are by unit.
	Passages []Passage
	// Criteria are the author's acceptance criteria and open tasks, in order.
	Criteria []string
}

// Passage is a unit in the author's words.
type Passage struct {
	Text, ID, Topic string
	// Label is the name before a colon.
	Label string
	// Wish is what a user story asks for, and Story the criterion that it makes, if any.
	Wish, Story string
}

// Spec reads a text as a PRD, whatever its type.
func (d *Drafter) Spec(doc *text.Doc) Spec {
	it := d.begin(Input{Doc: doc, Type: wire.PRD})
	it.prd()
	spec := Spec{Details: it.out.Details}
	candidates, own := it.candidates()
	for _, c := range own {
		spec.Criteria = append(spec.Criteria, c.text.short(passageBytes))
	}
	for i, listed := range spec.Units {
		u := newUnit(candidates[i])
		p := Passage{Text: u.text.short(passageBytes), ID: u.id, Topic: u.topic.short(phraseBytes), Label: u.label.String()}
		if u.story {
			p.Wish = u.action.short(passageBytes)
		}
		if onlyQuotes := strings.HasSuffix(listed.AC, "”"); u.story && !onlyQuotes {
			p.Story = listed.AC
		}
		spec.Passages = append(spec.Passages, p)
	}
	return spec
}
