package engine

import (
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	// Versions are usual in a project when usualShare of its latest bug reports give one.
	// At least fewestReports and at most countedReports are counted.
	usualShare     = 0.6
	fewestReports  = 20
	countedReports = 100
	// countedProjects bounds the memory; the project that has been quiet longest goes first.
	countedProjects = 1000
)

// Versions counts how many of each project's latest bug reports give a version.
// The zero value is ready to use, and it is safe for concurrent use.
type Versions struct {
	mu       sync.Mutex
	projects *simplelru.LRU[project, []countedReport]
}

// A chat's reports are counted apart from a tracker's, since people write less there.
type project struct{ source, name string }

type countedReport struct {
	key          string
	givesVersion bool
}

// Count takes in an Intake, if it is a bug report. An item counts once, by its latest revision.
func (v *Versions) Count(in *wire.Intake) {
	if in.Type != wire.Bug || in.Report == nil || in.Project == "" {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.projects == nil {
		v.projects, _ = simplelru.NewLRU[project, []countedReport](countedProjects, nil)
	}
	of, latest := project{in.Source, in.Project}, countedReport{wire.Hash(in.ID), text.HasDigit(in.Report.Version)}
	reports, _ := v.projects.Get(of)
	reports = slices.DeleteFunc(reports, func(r countedReport) bool { return r.key == latest.key && in.ID != "" })
	v.projects.Add(of, append(reports[max(len(reports)-countedReports+1, 0):], latest))
}

func (v *Versions) areUsual(event *wire.Event) bool {
	if v == nil {
		return false
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.projects == nil {
		return false
	}
	reports, _ := v.projects.Peek(project{event.Source, event.Project})
	given := 0
	for _, r := range reports {
		if r.givesVersion {
			given++
		}
	}
	return len(reports) >= fewestReports && float64(given) >= usualShare*float64(len(reports))
}
