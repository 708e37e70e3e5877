package labels

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"intake/internal/text"
)

const (
	// MinRows is the fewest issues that can be split into three periods worth the name.
	MinRows = 50
	// MaxRows of the newest issues are learned from.
	MaxRows = 20_000

	defaultPrecision = 0.88
	// Someone has left who was given nothing for this long, nor any of the latest minLatest assigned issues.
	absence   = 180 * 24 * time.Hour
	minLatest = 100
)

// Row is an issue and what its team did with it.
type Row struct {
	Title, Body string
	CreatedAt   time.Time
	// Labels are those that people applied, or may have.
	Labels []string
	// Automatic are those that a bot or a form applied, and Own those that Intake did. Neither is an example.
	Automatic, Own []string
	// Assignees are those whom people assigned, and OwnAssignees those whom Intake did.
	Assignees, OwnAssignees []string
}

// Options steer Train. The zero value is ready for use.
type Options struct {
	// Precision is the share of sure answers that should be right. The default is 0.88.
	Precision float64
	// Ignore names more labels to leave out.
	Ignore []string
	// Context, if set, can stop the training.
	Context context.Context
}

// Train learns one project's labels and assignees. The same rows always give the same Model, which is
// empty if they hold too little. Rows are taken to be oldest first unless each has CreatedAt. It fails only if it is stopped.
func Train(rows []Row, opts Options) (*Model, error) {
	ctx := cmp.Or(opts.Context, context.Background())
	if !slices.ContainsFunc(rows, func(row Row) bool { return row.CreatedAt.IsZero() }) {
		rows = slices.SortedStableFunc(slices.Values(rows), func(a, b Row) int { return a.CreatedAt.Compare(b.CreatedAt) })
	}
	rows = rows[max(0, len(rows)-MaxRows):]
	m := &Model{Rows: len(rows), Precision: cmp.Or(opts.Precision, defaultPrecision), Families: []*Family{}}
	if len(rows) < MinRows {
		return m, nil
	}
	families, leftOut := findFamilies(rows, opts.Ignore)
	m.Families, m.LeftOut, m.Assignees = append(m.Families, families...), leftOut, findPeople(rows)
	if m.IsEmpty() {
		return m, nil
	}
	samples := readAll(rows)
	m.Tested = len(rows) - len(rows)*4/5
	for _, f := range m.all() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		f.train(rows, samples, m.Precision)
	}
	return m, nil
}

// train learns from the first period, fits the cutoff on the second, and reports on the third. What it
// keeps has learned from all three, and its cutoff rests on the answers for both later ones.
func (f *Family) train(rows []Row, samples []*sample, precision float64) {
	second, third := len(rows)*3/5, len(rows)*4/5
	f.learn(rows[:second], samples)
	_, earlier := f.judge(f.examples(asTheyStand(rows[second:third]), samples[second:]))

	f.learn(rows[:third], samples)
	f.calibrate(earlier, precision)
	var later []guess
	f.Report, later = f.judge(f.examples(asTheyStand(rows[third:]), samples[third:]))

	f.learn(rows, samples)
	f.calibrate(slices.Concat(earlier, later), precision)
	if !f.Report.BeatsUsual || f.Report.fellShort(precision) {
		f.Cutoff = 0
	}
}

// asTheyStand is for judging only. It counts an answer of Intake's that the team let stand as right, since
// a measure that saw only the corrected ones would soon find an applied family always wrong.
func asTheyStand(rows []Row) []Row {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i].Labels, rows[i].Assignees = slices.Concat(row.Labels, row.Own), slices.Concat(row.Assignees, row.OwnAssignees)
	}
	return rows
}

func (f *Family) learn(rows []Row, samples []*sample) {
	if f.Kind == People {
		// Who is still there is judged as it would have been at the time.
		if then := findPeople(rows); then != nil {
			f.Labels = then.Labels
		}
	}
	f.predictor = fit(f, f.examples(rows, samples))
}

func (f *Family) calibrate(guesses []guess, precision float64) {
	f.fitted.Curve = fitCurve(guesses)
	f.Cutoff = fitCutoff(guesses, f.fitted.Curve, precision)
}

// readAll keeps only what fitting and judging need of each text.
func readAll(rows []Row) []*sample {
	samples := make([]*sample, len(rows))
	for i, row := range rows {
		s := read(row.Title, row.Body)
		samples[i] = &sample{features: s.features.Clone(), title: s.title, body: s.body}
	}
	return samples
}

// examples leaves out the rows where only a bot, a form or Intake answered the family's question.
func (f *Family) examples(rows []Row, samples []*sample) []example {
	places, belongs := map[string]int{}, map[string]bool{}
	for i, label := range f.Labels {
		places[strings.ToLower(label)] = i
	}
	has := func(label string) bool {
		if _, known := belongs[label]; !known {
			belongs[label] = f.Has(label)
		}
		return belongs[label]
	}
	var examples []example
	for i, row := range rows {
		e, given := example{sample: samples[i]}, row.Labels
		if f.Kind == People {
			e.present, given = len(row.Assignees) > 0, row.Assignees
		} else if e.present = slices.ContainsFunc(given, has); !e.present && slices.ContainsFunc(slices.Concat(row.Automatic, row.Own), has) {
			continue
		}
		for _, name := range given {
			if place, ok := places[strings.ToLower(name)]; ok && !slices.Contains(e.answers, place) {
				e.answers = append(e.answers, place)
			}
		}
		examples = append(examples, e)
	}
	return examples
}

// findPeople lists those who still get issues, the busiest first. It returns nil if few issues were assigned.
func findPeople(rows []Row) *Family {
	assigned := slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return len(row.Assignees) == 0 })
	if len(assigned) < minFamilyUses {
		return nil
	}
	since := assigned[len(assigned)-1].CreatedAt.Add(-absence)
	uses := map[string]int{}
	for i, row := range assigned {
		// Without dates, the latest third stands for the last months.
		lately := row.CreatedAt.After(since) && (!row.CreatedAt.IsZero() || 3*i >= 2*len(assigned))
		for _, name := range row.Assignees {
			if (lately || i >= len(assigned)-minLatest) && !text.HasAnySuffix(name, "[bot]", "-bot") {
				uses[name]++
			}
		}
	}
	people := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	if len(people) == 0 {
		return nil
	}
	return &Family{Name: "assignees", Kind: People, Labels: people[:min(len(people), maxFamilyLabels)]}
}
