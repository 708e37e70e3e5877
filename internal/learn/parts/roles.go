package parts

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	"intake/internal/engine/linear"
	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

var roleOptions = linear.Options{Classes: report.NumRoles, C: 1, Epochs: 20, MinCount: 5, Bias: 0.5}

// mistypedShare is the part of each example that is learned under a wrong type.
const mistypedShare = 0.3

type roleTarget [report.NumRoles]float32

// roleTargets holds the labels. One with a question mark is a sentence that would do, but not well.
var roleTargets = map[string]roleTarget{
	"none":    {report.NoRole: 1},
	"wanted":  {report.Wanted: 1},
	"fault":   {report.Fault: 1},
	"wanted?": {report.Wanted: 0.6, report.NoRole: 0.4},
	"fault?":  {report.Fault: 0.6, report.NoRole: 0.4},
}

// cast is a text with the roles of those of its units that have a label.
type cast struct {
	row *Row
	// mistyped is sample as it is read under a wrong type, which must not turn a request into a fault.
	sample, mistyped *report.Sample
	targets          []roleTarget
}

// TrainRoles fits the model of roles on top of a report model, and returns its file. The same rows, in the same order, give the same bytes.
func TrainRoles(base *report.Model, rows []Row) ([]byte, error) {
	texts, err := castRows(base, rows)
	if err != nil {
		return nil, err
	}
	return report.RolesFile(fitRoles(texts)), nil
}

// castRows joins the rows of roles to their texts, and takes the parts or the type of a model-labelled message as roles too.
func castRows(base *report.Model, rows []Row) (texts []cast, err error) {
	byID := map[string]*Row{}
	for i := range rows {
		byID[rows[i].ID] = &rows[i]
	}
	for i := range rows {
		switch row := &rows[i]; {
		case row.Of != "" && byID[row.Of] == nil:
			return nil, fmt.Errorf("there are roles for %s, but no row has that id", row.Of)
		case row.Of != "":
			texts = append(texts, newCast(base, byID[row.Of], func(sentence string) string {
				return row.Roles[fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(sentence)))]
			}))
		case row.byModel() && row.Parts != nil:
			texts = append(texts, newCast(base, row, row.roleByParts))
		case row.byModel() && row.Title == "" && (row.Label == wire.Bug || row.Label == wire.Idea):
			texts = append(texts, newCast(base, row, row.roleByType))
		}
	}
	if len(texts) == 0 {
		return nil, errors.New("no row has roles")
	}
	return texts, nil
}

func newCast(base *report.Model, row *Row, roleOf func(sentence string) string) cast {
	doc, wrongType := text.Parse(row.Title, row.Body), wire.Bug
	if row.Label == wire.Bug {
		wrongType = wire.Idea
	}
	c := cast{row: row, sample: report.NewSample(doc, row.Label), mistyped: report.NewSample(doc, wrongType)}
	first := c.sample.ScoreWords(base.Words)
	c.sample.Revise(base.Context, first)
	c.mistyped.Revise(base.Context, first)
	for _, unit := range c.sample.Units {
		c.targets = append(c.targets, roleTargets[roleOf(unit.Text)])
	}
	return c
}

func (r *Row) roleByParts(sentence string) string {
	isIn := func(part report.Label) bool { return strings.Contains(r.Parts[part.String()], sentence) }
	switch {
	case sentence == r.Title, isIn(report.Motivation):
		return ""
	case r.Vague:
		return "none"
	case isIn(report.Observed):
		return "fault"
	case isIn(report.Expected), isIn(report.Request):
		return "wanted"
	}
	return "none"
}

// roleByType labels the message that is one sentence long.
func (r *Row) roleByType(sentence string) string {
	switch {
	case sentence != r.Body:
		return ""
	case r.Label == wire.Bug:
		return "fault"
	}
	return "wanted"
}

func fitRoles(texts []cast) *linear.Linear {
	var examples []linear.Example
	var f linear.Features
	add := func(s *report.Sample, i int, target *roleTarget, weight float32) {
		dense := s.RoleInputs(i, &f, nil)
		examples = append(examples, linear.Example{Features: f.Clone(), Dense: dense, Target: target[:], Weight: weight})
	}
	for _, t := range texts {
		for i := range t.targets {
			if t.targets[i] != (roleTarget{}) {
				add(t.sample, i, &t.targets[i], 1-mistypedShare)
				add(t.mistyped, i, &t.targets[i], mistypedShare)
			}
		}
	}
	return linear.Fit(examples, roleOptions)
}
