package learn

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"intake/internal/engine/classify"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	calibrationBins = 10
	worstMistakes   = 10
)

// Report is how a model did on labelled rows. A row labelled bug may be called
// signal, and only types that some row is labelled with count towards a macro-F1.
type Report struct {
	Rows     int     `json:"rows"`
	Accuracy float64 `json:"accuracy"`
	MacroF1  float64 `json:"macro_f1"`
	// ProjectF1 is the mean of the projects' own macro-F1.
	ProjectF1 float64 `json:"project_f1"`
	// CalibrationError is the expected gap between confidence and accuracy, over ten equal bins.
	CalibrationError float64      `json:"calibration_error"`
	SureShare        float64      `json:"sure_share"`
	SurePrecision    float64      `json:"sure_precision"`
	Types            []TypeReport `json:"types"`
	// Confusion counts rows by label, then by answer.
	Confusion map[wire.Type]map[wire.Type]int `json:"confusion"`
	// Mistakes are the most confident wrong answers.
	Mistakes []Mistake `json:"mistakes"`
}

// TypeReport is one type's figures.
type TypeReport struct {
	Type      wire.Type `json:"type"`
	Rows      int       `json:"rows"`
	Precision float64   `json:"precision"`
	Recall    float64   `json:"recall"`
	F1        float64   `json:"f1"`
}

// Mistake is a wrong answer.
type Mistake struct {
	ID         string    `json:"id"`
	Label      wire.Type `json:"label"`
	Type       wire.Type `json:"type"`
	Confidence float64   `json:"confidence"`
	Text       string    `json:"text"`
}

// outcome is a row and its answer.
type outcome struct {
	labelled
	wire.Verdict
}

// confusion sums weights by label, then by answer.
type confusion [classify.NumTypes][classify.NumTypes]float64

func (c *confusion) add(want, got int, weight float64) {
	c[want][classify.Class(agreed(wire.Types[want], wire.Types[got]))] += weight
}

// agreed is the answer as it is scored: a report labelled bug may be called signal, since both get the label bug.
func agreed(want, got wire.Type) wire.Type {
	if want == wire.Bug && got == wire.Signal {
		return wire.Bug
	}
	return got
}

// types reports on each type that was a label or an answer.
func (c *confusion) types() []TypeReport {
	var reports []TypeReport
	for class, t := range wire.Types {
		var wanted, answered float64
		for other := range c {
			wanted, answered = wanted+c[class][other], answered+c[other][class]
		}
		if right := c[class][class]; wanted+answered > 0 {
			reports = append(reports, TypeReport{t, int(math.Ceil(wanted)), share(right, answered), share(right, wanted), share(2*right, wanted+answered)})
		}
	}
	return reports
}

func (c *confusion) macroF1() float64 {
	var sum, count float64
	for _, report := range c.types() {
		if report.Rows > 0 {
			sum, count = sum+report.F1, count+1
		}
	}
	return share(sum, count)
}

func share(part, whole float64) float64 {
	if whole == 0 {
		return 0
	}
	return math.Round(part/whole*1e4) / 1e4
}

func newReport(outcomes []outcome) *Report {
	r := &Report{Rows: len(outcomes), Confusion: map[wire.Type]map[wire.Type]int{}, Mistakes: []Mistake{}}
	var all confusion
	projects := map[string]*confusion{}
	var right, sure, sureRight float64
	var gaps [calibrationBins]float64
	for _, o := range outcomes {
		want, got := wire.Types[o.class], classify.Class(o.Type)
		if projects[o.Project] == nil {
			projects[o.Project] = &confusion{}
		}
		if r.Confusion[want] == nil {
			r.Confusion[want] = map[wire.Type]int{}
		}
		all.add(o.class, got, 1)
		projects[o.Project].add(o.class, got, 1)
		r.Confusion[want][o.Type]++
		score := 1.0
		if !o.accepts(got) {
			score = 0
			r.Mistakes = append(r.Mistakes, Mistake{o.row.name(), want, o.Type, o.Confidence, o.row.excerpt()})
		}
		if right += score; o.Sure {
			sure, sureRight = sure+1, sureRight+score
		}
		gaps[min(int(o.Confidence*calibrationBins), calibrationBins-1)] += o.Confidence - score
	}
	var gap, projectSum float64
	for _, g := range gaps {
		gap += math.Abs(g)
	}
	for _, project := range slices.Sorted(maps.Keys(projects)) {
		projectSum += projects[project].macroF1()
	}
	rows := float64(len(outcomes))
	r.Accuracy, r.CalibrationError = share(right, rows), share(gap, rows)
	r.SureShare, r.SurePrecision = share(sure, rows), share(sureRight, sure)
	r.Types, r.MacroF1, r.ProjectF1 = all.types(), all.macroF1(), share(projectSum, float64(len(projects)))
	slices.SortStableFunc(r.Mistakes, func(a, b Mistake) int { return cmp.Compare(b.Confidence, a.Confidence) })
	r.Mistakes = r.Mistakes[:min(len(r.Mistakes), worstMistakes)]
	return r
}

func (r Row) excerpt() string {
	return text.Clip(text.OneLine(text.Mask(text.Clip(cmp.Or(r.Title, r.Body), 1000))), 80)
}
