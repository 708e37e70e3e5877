package parts

import (
	"errors"
	"slices"
	"strings"

	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

// hitShare is how much of an answer must lie in the labelled part.
const hitShare = 0.7

// Result is how well one part was found.
type Result struct {
	Part string `json:"part"`
	// Present counts the rows that have the part, and Hits those where the answer lies in it.
	Present int `json:"present"`
	Hits    int `json:"hits"`
	// Covered adds up, over the rows that have the part, the share of its words that the answer holds.
	Covered float64 `json:"covered"`
	// Absent counts the rows that lack the part, Called those said to lack it, and CalledRightly those that are both.
	Absent        int `json:"absent"`
	Called        int `json:"called_absent"`
	CalledRightly int `json:"called_absent_rightly"`
}

// Results has a Result for each of report.Checked.
type Results [len(report.Checked)]Result

var errNoParts = errors.New("no row has parts to measure against")

// Evaluate reads each row that has parts as a bug, and compares.
func Evaluate(m *report.Model, rows []Row) (results Results, err error) {
	if !slices.ContainsFunc(rows, func(row Row) bool { return row.Parts != nil }) {
		return results, errNoParts
	}
	results.read(m, rows)
	return results, nil
}

// CrossValidate measures each project of rows with a model that was trained on extra and on the other projects.
func CrossValidate(rows, extra []Row) (results Results, err error) {
	var projects []string
	for _, row := range rows {
		if row.Parts != nil && !slices.Contains(projects, row.Project) {
			projects = append(projects, row.Project)
		}
	}
	if len(projects) == 0 {
		return results, errNoParts
	}
	for _, project := range projects {
		held := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return row.Project != project })
		m, err := Train(Without(slices.Concat(rows, extra), held))
		if err != nil {
			return results, err
		}
		results.read(m, held)
	}
	return results, nil
}

func (rs *Results) read(m *report.Model, rows []Row) {
	for _, row := range rows {
		if row.Parts != nil {
			rs.add(row, m.Read(text.Parse(row.Title, row.Body), wire.Bug))
		}
	}
}

func (rs *Results) add(row Row, read *report.Report) {
	var steps []string
	for _, step := range read.Steps {
		steps = append(steps, step.Text)
	}
	answers := map[report.Label]string{
		report.Observed: read.Observed.Text, report.Expected: read.Expected.Text,
		report.Step: strings.Join(steps, "\n"), report.Version: read.Version.Text,
	}
	for i, part := range report.Checked {
		rs[i].Part = part.String()
		if truth, isLabelled := row.Parts[part.String()]; isLabelled {
			rs[i].add(words(truth), words(answers[part]), read.Lacks(part))
		}
	}
}

func (r *Result) add(truth, answer []string, calledAbsent bool) {
	r.Called += class(calledAbsent)
	if len(truth) == 0 {
		r.Absent++
		r.CalledRightly += class(calledAbsent)
		return
	}
	r.Present++
	isLongEnough := len(answer) >= 2 || len(answer) == 1 && r.Part == report.Version.String()
	r.Hits += class(isLongEnough && shareIn(answer, setOf(truth)) >= hitShare)
	r.Covered += float64(shareIn(truth, setOf(answer)))
}

func setOf(items []string) map[string]bool {
	set := make(map[string]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}
