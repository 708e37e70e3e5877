package history

import (
	"context"
	"strings"
	"sync"

	"intake/internal/store"
)

// catalog lists each repository's stored issues. The stream is not kept by repository, so without it each would read all the others'.
// The zero catalog has read nothing yet.
type catalog struct {
	mu       sync.Mutex
	position uint64
	// places has each issue's, by its id.
	places map[string]place
}

type place struct {
	repo   string
	number int
}

// issuesOf gives the number of each of a repository's stored issues, by its id.
func (c *catalog) issuesOf(ctx context.Context, s *store.Store, source, repo string) (_ map[string]int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.places == nil {
		c.places = map[string]place{}
	}
	c.position, err = s.EachPastIssue(ctx, c.position, func(issue *store.PastIssue) {
		if issue.Source == source {
			c.places[issue.ID] = place{issue.Project, issue.Number}
		}
	})
	numbers := map[string]int{}
	for id, p := range c.places {
		if strings.EqualFold(p.repo, repo) {
			numbers[id] = p.number
		}
	}
	return numbers, err
}
