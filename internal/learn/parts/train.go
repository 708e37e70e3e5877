package parts

import (
	"errors"
	"slices"

	"intake/internal/engine/linear"
	"intake/internal/engine/report"
	"intake/internal/text"
	"intake/internal/wire"
)

// folds is how many first models give the second its inputs, each for projects that it did not see.
const folds = 3

var (
	wordsOptions   = linear.Options{Classes: report.NumClasses, C: 1, Epochs: 6, MinCount: 4, Bias: 0.3}
	contextOptions = linear.Options{Classes: report.NumClasses, C: 0.05, Epochs: 12, MinCount: 5, Bias: 0.5}
	absentOptions  = linear.Options{Classes: 2, C: 0.15, Epochs: 40, MinCount: 6, Bias: 1}
	choiceOptions  = linear.Options{Classes: 2, C: 0.05, Epochs: 15}
	replyOptions   = linear.Options{Classes: 2, C: 10, Epochs: 20, MinCount: 2, Bias: 0.3}
)

// Train fits a model. The same rows, in the same order, give the same bytes.
func Train(rows []Row) (*report.Model, error) {
	texts := labelRows(rows)
	if len(texts) == 0 {
		return nil, errors.New("no row has parts, or the headings of an issue template")
	}
	m := &report.Model{Words: fitWords(texts), Reply: fitReply(rows)}
	fitRest(m, texts)
	return m, nil
}

// fitWords fits the first model, and gives each text the scores of one that did not see its project.
func fitWords(texts []*labelled) *linear.Linear {
	shareOutSections(texts)
	fold := assignFolds(texts)
	var examples []linear.Example
	var exampleFolds []int
	var f linear.Features
	for n, t := range texts {
		for i, weight := range t.weights {
			if weight > 0 {
				t.sample.Words(i, &f)
				examples = append(examples, linear.Example{Features: f.Clone(), Target: t.targets[i][:], Weight: weight})
				exampleFolds = append(exampleFolds, fold[n])
			}
		}
	}
	for held := range folds {
		var rest []linear.Example
		for i, example := range examples {
			if exampleFolds[i] != held {
				rest = append(rest, example)
			}
		}
		words := linear.Fit(rest, wordsOptions)
		for n, t := range texts {
			if fold[n] == held {
				t.first = t.sample.ScoreWords(words)
			}
		}
	}
	return linear.Fit(examples, wordsOptions)
}

// shareOutSections makes up for a heading's giving one label only. A model of the sentences that were labelled one by one
// says how likely each unit under a heading is to have a second label too.
func shareOutSections(texts []*labelled) {
	var examples []linear.Example
	var f linear.Features
	for _, t := range texts {
		for i, weight := range t.weights {
			if weight == sentenceWeight {
				t.sample.Words(i, &f)
				examples = append(examples, linear.Example{Features: f.Clone(), Target: t.targets[i][:], Weight: weight})
			}
		}
	}
	sentences := linear.Fit(examples, wordsOptions)
	for _, t := range texts {
		for i, weight := range t.weights {
			if weight > 0 && weight != sentenceWeight {
				var scores target
				t.sample.Words(i, &f)
				sentences.Score(&f, nil, scores[:])
				t.targets[i].shareOut(scores)
			}
		}
	}
}

// shareOut divides a single label between itself and the pairs that hold it, in proportion to their probabilities by scores.
func (t *target) shareOut(scores target) {
	label := slices.Index(t[:report.NumLabels], 1)
	if label < 0 {
		return
	}
	var shares [report.NumClasses]float64
	linear.Softmax(scores[:], 1, shares[:])
	t[label] = float32(shares[label])
	sum := t[label]
	for i, pair := range report.Both {
		if slices.Contains(pair[:], report.Label(label)) {
			t[report.NumLabels+i] = float32(shares[report.NumLabels+i])
			sum += t[report.NumLabels+i]
		}
	}
	for class := range t {
		t[class] /= sum
	}
}

// assignFolds deals the projects out in turn. Model-labelled rows have no real project, so they are dealt one by one.
func assignFolds(texts []*labelled) []int {
	assigned, byProject := make([]int, len(texts)), map[string]int{}
	for n, t := range texts {
		if _, ok := byProject[t.row.Project]; !ok {
			byProject[t.row.Project] = len(byProject) % folds
		}
		if assigned[n] = byProject[t.row.Project]; t.row.byModel() {
			assigned[n] = n % folds
		}
	}
	return assigned
}

// fitRest fits the models that build on the first one's scores.
func fitRest(m *report.Model, texts []*labelled) {
	m.Context = fitContext(texts)
	for _, t := range texts {
		t.sample.Revise(m.Context, t.first)
	}
	for i, part := range report.Checked {
		m.Absent[i], m.Choice[i] = fitAbsent(texts, part), fitChoice(texts, part)
	}
}

func fitContext(texts []*labelled) *linear.Linear {
	var examples []linear.Example
	var f linear.Features
	for n, t := range texts {
		sample := *t.sample
		// The model must also read a text with no headings, and one whose type is neither bug nor idea.
		if t.row.Parts == nil && n%2 == 0 {
			sample = *sample.WithoutHeadings()
		}
		if n%7 == 0 {
			sample.Kind = ""
		}
		context := sample.Context(t.first)
		for i, weight := range t.weights {
			if weight > 0 {
				dense := context.Inputs(i, &f, nil)
				examples = append(examples, linear.Example{Features: f.Clone(), Dense: dense, Target: t.targets[i][:], Weight: weight})
			}
		}
	}
	return linear.Fit(examples, contextOptions)
}

func fitAbsent(texts []*labelled, part report.Label) *linear.Linear {
	var examples []linear.Example
	var f linear.Features
	for _, t := range texts {
		if absent, weight := t.lacks(part); weight > 0 && !t.sample.Gives(part) {
			dense := t.sample.Whole(part, &f, nil)
			examples = append(examples, linear.Example{Features: f.Clone(), Dense: dense, Class: class(absent), Weight: weight})
		}
	}
	return linear.Fit(examples, absentOptions)
}

// lacks says whether a bug report lacks a part, and how far to trust that. The weight is 0 if it is not known.
func (t *labelled) lacks(part report.Label) (absent bool, weight float32) {
	row := t.row
	absent = row.Parts[part.String()] == ""
	switch {
	case row.Label != wire.Bug:
		return false, 0
	case part == report.Observed && row.Vague:
		return true, 2 * sentenceWeight
	case part == report.Observed:
		// Where no sentence of the body says what happened, the title does.
		return false, sectionWeight
	case row.Parts == nil, part == report.Version && row.Headed != nil:
		return false, 0
	case !row.byTemplate():
		return absent, sentenceWeight
	case absent && row.Removed != part.String():
		return false, 0
	case part == report.Version:
		return absent, sectionWeight
	}
	// The sections that were kept often tell the deleted part again.
	return absent, typeWeight / 3
}

// fitReply learns from labelled replies, and takes short bugs and ideas as more that is to the point.
func fitReply(rows []Row) *linear.Linear {
	var examples []linear.Example
	var f linear.Features
	for _, row := range rows {
		answers, weight := true, float32(typeWeight)
		if row.Answers != nil {
			answers, weight = *row.Answers, sectionWeight
		} else if !row.byModel() || row.Of != "" || row.Vague || row.Title != "" || !slices.Contains([]wire.Type{wire.Bug, wire.Idea}, row.Label) {
			continue
		}
		sample := report.NewSample(text.Parse("", row.Body), "")
		// Of several sentences that together are to the point, it is not known which one is.
		if answers && len(sample.Units) > 1 {
			continue
		}
		for i := range sample.Units {
			sample.ReplyWords(i, &f)
			examples = append(examples, linear.Example{Features: f.Clone(), Class: class(answers), Weight: weight})
		}
	}
	return linear.Fit(examples, replyOptions)
}

func class(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
