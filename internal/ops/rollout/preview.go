package rollout

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/labels"
	"intake/internal/engine/scope"
	"intake/internal/load"
	"intake/internal/text"
	"intake/internal/wire"
	"intake/router"
)

// Preview is what Intake would have labelled some issues, beside the labels that they have.
type Preview struct {
	Repo   string `json:"repo"`
	Issues []Row  `json:"issues"`
	// All covers the issues that have a type label; Sure, those of them that Intake would give one.
	All  Agreement `json:"agreement"`
	Sure Agreement `json:"agreement_when_sure"`
	// Labels are the repository's own names, where they differ from Intake's defaults.
	Labels config.Labels `json:"labels"`
	// NewLabels are those that Intake would have created in the repository.
	NewLabels []string `json:"new_labels"`
	// Trained counts the issues that are left out of the agreement, because the model has learned from them.
	Trained int `json:"learned_from,omitempty"`
	// Learned has each family's report. Families and Assign are the settings that those support.
	Learned  *labels.Model   `json:"learned,omitempty"`
	Families config.Families `json:"families,omitempty"`
	Assign   config.Mode     `json:"assign,omitempty"`
}

// Agreement counts the issues whose type label Intake's type matches.
type Agreement struct {
	Agreed   int `json:"agreed"`
	Compared int `json:"compared"`
}

func (a *Agreement) add(agrees bool) {
	if a.Compared++; agrees {
		a.Agreed++
	}
}

// Row is one issue.
type Row struct {
	Number     int       `json:"number"`
	Title      string    `json:"title"`
	URL        string    `json:"url,omitempty"`
	Type       wire.Type `json:"type"`
	Confidence float64   `json:"confidence"`
	Sure       bool      `json:"sure"`
	// Label is the one that Intake would add.
	Label string `json:"label"`
	// Labelled are the types that the issue's labels stand for. Agrees is nil without any, or if the model learned from the issue.
	Labelled []wire.Type `json:"labelled,omitempty"`
	Agrees   *bool       `json:"agrees,omitempty"`
	// Comment is what Intake would have written under comment: useful when the issue was new, or "".
	Comment string `json:"comment"`
	Block   string `json:"block"`
}

// Previewer is the part of a tracker that a Preview needs.
type Previewer interface {
	connector.History
	connector.Commenter
}

// NewPreview classifies issues by their text alone, so that their labels are a fair test. existing
// are the repository's labels, beyond those on the issues. files is nil if there is no way to read them.
func NewPreview(cfg *config.Config, eng *load.Engine, tracker Previewer, files *scope.Repo, where wire.Place, issues []connector.Issue, existing []string) *Preview {
	uses := map[string]int{}
	for _, issue := range issues {
		for _, label := range issue.Event.Labels {
			uses[label]++
		}
	}
	existing = append(slices.Clone(existing), slices.Sorted(maps.Keys(uses))...)
	p := &Preview{Repo: where.Repo, Issues: []Row{}, NewLabels: []string{}}
	p.Labels = ownNames(cfg.Policy(where).Labels, tracker.SuggestLabels(existing, uses))
	names := config.DefaultLabels()
	names.Override(p.Labels)
	issues = slices.DeleteFunc(slices.Clone(issues), func(issue connector.Issue) bool { return router.Ignores(cfg, &issue.Event) })
	intakes := replay(eng.Engine, files, issues)
	for i, issue := range issues {
		event, in := &issue.Event, &intakes[i]
		row := Row{
			Number: event.Origin.Place.Number, Title: event.Title, URL: event.URL, Labelled: issue.Labelled,
			Type: in.Type, Confidence: in.Confidence, Sure: in.Sure, Label: names[config.NeedsTriage],
			Comment: usefulComment(tracker, in, event.Origin.Place), Block: in.Block(),
		}
		if in.Sure {
			row.Label = names[string(in.Type)]
		}
		if len(issue.Labelled) > 0 && eng.File.HasLearned(event.Title, event.Body) {
			p.Trained++
		} else if len(issue.Labelled) > 0 {
			// Types that share a label, as signal and bug do, can't be told apart by it.
			row.Agrees = new(slices.ContainsFunc(issue.Labelled, func(t wire.Type) bool {
				return t == in.Type || names[string(t)] != "" && names[string(t)] == names[string(in.Type)]
			}))
			if p.All.add(*row.Agrees); in.Sure {
				p.Sure.add(*row.Agrees)
			}
		}
		if row.Label != "" && !text.ContainsFold(existing, row.Label) && !slices.Contains(p.NewLabels, row.Label) {
			p.NewLabels = append(p.NewLabels, row.Label)
		}
		p.Issues = append(p.Issues, row)
	}
	slices.Sort(p.NewLabels)
	return p
}

// ownNames gives the names that differ from the defaults: the configured ones, or else those found in the repository.
func ownNames(configured, found config.Labels) config.Labels {
	own := config.Labels{}
	for key, fallback := range config.DefaultLabels() {
		if configured[key] != fallback {
			own[key] = configured[key]
		} else if name := cmp.Or(found[key], fallback); !strings.EqualFold(name, fallback) {
			own[key] = name
		}
	}
	if signal, ok := own[string(wire.Signal)]; ok && signal == own[string(wire.Bug)] {
		delete(own, string(wire.Signal))
	}
	return own
}

// Disagreements lists the issues whose label says otherwise, the surest first.
func (p *Preview) Disagreements() []Row {
	rows := slices.DeleteFunc(slices.Clone(p.Issues), func(r Row) bool { return r.Agrees == nil || *r.Agrees })
	slices.SortStableFunc(rows, func(a, b Row) int {
		if a.Sure != b.Sure {
			return map[bool]int{true: -1, false: 1}[a.Sure]
		}
		return cmp.Compare(b.Confidence, a.Confidence)
	})
	return rows
}
