// Package draft turns a typed item into the rest of its Intake block: details,
// acceptance criteria, scope hints, questions, profile and route.
//
// A draft is made of two things only: spans of the author's text, and templates
// from rules/draft*.yaml. So every name, number and path in it comes from the
// input or the repository, and what the input does not say stays unknown.
// Drafting does no I/O, takes time linear in the text, and gives the same
// answer every time.
package draft

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/engine/scope"
	"intake/internal/text"
	"intake/internal/wire"
)

// Input is an item whose type is known.
type Input struct {
	Doc      *text.Doc
	Type     wire.Type
	Source   string
	Severity string
	Labels   []string
	// Asked is the question already put to an idea's author, and Answer the reply.
	Asked, Answer string
	// Repo is nil when there is no repository.
	Repo *scope.Repo
	// Report is Doc in labelled units. If it is nil, Draft reads Doc itself.
	Report *report.Report
}

// Drafter drafts blocks. It is safe for concurrent use.
type Drafter struct {
	rules    *ruleSet
	lex      *lexicon
	triggers []patterns
	// mayBeSecurity passes the prose that is worth reading for it.
	mayBeSecurity *sieve
}

// New builds a Drafter from the built-in rules. The draft*.yaml files of team,
// if it is not nil, override them.
func New(team fs.FS) (*Drafter, error) {
	set, err := loadRules(team)
	if err != nil {
		return nil, fmt.Errorf("drafting rules: %w", err)
	}
	d := &Drafter{rules: set, lex: newLexicon()}
	if err := d.compile(); err != nil {
		return nil, fmt.Errorf("drafting rules: %w", err)
	}
	return d, nil
}

// Bounds on what is read and written.
const (
	// A report says what it is about early; a PRD is read to its end.
	reportTokens = 6_000
	prdTokens    = 400_000

	mostCriteria  = 4
	mostQuestions = 2
	mostNames     = 8

	nounBytes   = 60
	phraseBytes = 120
	clauseBytes = 220
)

// item is one input while it is being drafted.
type item struct {
	*Drafter
	Input
	outline
	// said is the author's own account: no headings, environments or rejected alternatives.
	said []span
	// brief is set when said is short and comes with no code.
	brief bool
	// title and body are the report's units, for the types that quote them. The title may be nil.
	title *excerpt
	body  []*excerpt
	// labels holds the headings over them that have been read, and subject the content words of the opening.
	labels  map[string]span
	subject []string
	// told is the content words of the title and of the criteria so far.
	told []string
	// reply is the sentences of Answer.
	reply []span
	out   wire.Draft
	// frames and paths are where the item's type says to look first.
	frames  []scope.Frame
	paths   []string
	located located
}

func (d *Drafter) begin(in Input) *item {
	it := &item{Drafter: d, Input: in, outline: d.lex.newOutline()}
	it.budget, it.sections = reportTokens, make([]section, 1, 4)
	if in.Type == wire.PRD {
		it.budget = prdTokens
	}
	it.addTitle(in.Doc.Title)
	it.addBlocks(in.Doc.Blocks, in.Type == wire.PRD)
	it.said = make([]span, 0, len(it.sentences))
	// What the author quotes comes after what the author says.
	for _, quoted := range [...]bool{false, true} {
		for _, s := range it.sentences {
			isSectionName := s.place == inHeading && s != it.sentences[0]
			if s.quoted == quoted && s.isAccount() && !isSectionName {
				it.said = append(it.said, s.body())
			}
		}
	}
	it.brief = it.isBrief()
	return it
}

var drafters = map[wire.Type]func(*item){
	wire.PRD: (*item).prd, wire.Idea: (*item).idea, wire.Bug: (*item).bug, wire.Signal: (*item).signal,
	wire.Feedback:    (*item).feedback,
	wire.Performance: withAuthorsCriteria((*item).performance),
	wire.Security:    withAuthorsCriteria((*item).security),
	wire.Compliance:  withAuthorsCriteria((*item).compliance),
	// A question asks for no change, so it has no criteria.
	wire.Question: func(*item) {},
}

// Draft says how to start work on an item. Its lists are never nil.
func (d *Drafter) Draft(in Input) wire.Draft {
	base := d.rules.Types[in.Type]
	out := wire.Draft{
		Intent: base.Intent, Profile: base.Profile, Scenario: "none", Risk: base.Risk, Route: base.Route,
		Invoke: append([]string{}, base.Invoke...), ScopeHints: []string{}, ACCandidates: []string{}, OpenQuestions: []string{},
	}
	draft := drafters[in.Type]
	if draft == nil || in.Doc == nil {
		return out
	}
	if in.Report == nil {
		in.Report = report.Read(in.Doc, in.Type)
	}
	it := d.begin(in)
	defer it.release()
	it.out = out
	draft(it)
	it.scenario()
	it.closeSpec()
	it.scope()
	return it.out
}

// Shortcut reports whether a message starts with a listed word such as @patch.
func (d *Drafter) Shortcut(message string) bool {
	for word := range strings.FieldsSeq(message) {
		return text.ContainsFold(d.rules.Shortcuts, strings.TrimRight(word, ":,"))
	}
	return false
}

// say fills the template of that name.
func (it *item) say(name string, pairs ...string) string {
	return fill(it.rules.Say[name], pairs...)
}

// accept adds a criterion, if it is new and there is room.
func (it *item) accept(criterion string) {
	it.out.ACCandidates = appendNew(it.out.ACCandidates, criterion, mostCriteria)
}

func (it *item) ask(question string) {
	it.out.OpenQuestions = appendNew(it.out.OpenQuestions, question, mostQuestions)
}

// widen raises the profile and risk to at least those given.
func (it *item) widen(profile, risk string) {
	if slices.Index(wire.Profiles, profile) > slices.Index(wire.Profiles, it.out.Profile) {
		it.out.Profile = profile
	}
	if slices.Index(wire.Risks, risk) > slices.Index(wire.Risks, it.out.Risk) {
		it.out.Risk = risk
	}
}

// firstOf is the first phrase of a list in the author's account.
func (it *item) firstOf(id list) span {
	for _, s := range it.said {
		if m := s.all().find(id); m.ok() {
			return m
		}
	}
	return span{}
}

// match is the first place where a group of patterns matches the author's account.
func (it *item) match(t trigger) span {
	for _, s := range it.said {
		if m := it.triggers[t].find(s.all()); m.ok() {
			return m
		}
	}
	return span{}
}

// touches finds a word of an entry's first group of cues, if the author's account has one of every group.
func (it *item) touches(e entry) span {
	if len(e.cues) == 0 || slices.ContainsFunc(e.cues, func(id list) bool { return !it.firstOf(id).ok() }) {
		return span{}
	}
	return it.firstOf(e.cues[0])
}

// headline is the title, or the first sentence where there is none.
func (it *item) headline() span {
	for _, s := range it.said {
		if s = s.skip(fillers); s.len() > 1 || s.ok() && s.place == inTitle {
			return s
		}
	}
	if len(it.said) > 0 {
		return it.said[0]
	}
	return span{}
}

// earliest is the entry of a table that the text names first, with the words that name it.
func earliest(table []entry, text ...span) (*entry, span) {
	for _, s := range text {
		var best *entry
		var where span
		for i := range table {
			m := s.find(table[i].words).or(table[i].when.find(s))
			if m.ok() && (best == nil || m.from < where.from || m.from == where.from && m.to > where.to) {
				best, where = &table[i], m
			}
		}
		if best != nil {
			return best, where
		}
	}
	return nil, span{}
}

func appendNew(list []string, s string, limit int) []string {
	if s == "" || len(list) >= limit || text.ContainsFold(list, s) {
		return list
	}
	return append(list, s)
}

func orUnknown(s string) string { return cmp.Or(s, wire.Unknown) }

// lead is the first n sentences of the author's account.
func (it *item) lead(n int) []span { return it.said[:min(len(it.said), n)] }

func (it *item) saidAndReplied() []span { return append(slices.Clip(it.said), it.reply...) }
