package console

import (
	"context"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/internal/app/index"
	"intake/internal/store"
	"intake/internal/wire"
)

// queue is the items that need a person, the newest first.
type queue struct {
	waiting, putOff []*index.Row
	// projects are those that have any, whatever the filter.
	projects []string
}

func (c *Console) queueOf(ctx context.Context, project string) (q queue, _ error) {
	now, projects := time.Now(), map[string]bool{}
	err := c.Index.Each(ctx, index.Query{NeedsPerson: new(true)}, func(row *index.Row) {
		switch projects[row.Project] = true; {
		case project != "" && !strings.EqualFold(project, row.Project):
		case row.PutOffUntil.After(now):
			q.putOff = append(q.putOff, row)
		default:
			q.waiting = append(q.waiting, row)
		}
	})
	delete(projects, "")
	q.projects = slices.Sorted(maps.Keys(projects))
	return q, err
}

// counts are exact.
type counts struct {
	Waiting  int      `json:"waiting"`
	PutOff   int      `json:"put_off"`
	Projects []string `json:"projects"`
}

func (q *queue) counts() counts { return counts{len(q.waiting), len(q.putOff), q.projects} }

// visit is what a page says of its triager, who is known only by a random name.
type visit struct {
	Triager string `json:"triager"`
	Project string `json:"project"`
	// Current is the item on the screen, which stays there whatever happens to it.
	Current *struct{ Source, ID string } `json:"current"`
	// Resume is the key of the item that was on the screen before a reload or a look elsewhere. It is offered first, if it still waits.
	Resume string `json:"resume"`
	// Skipped are the keys of items not to offer again, the latest last.
	Skipped []string `json:"skipped"`
}

type offer struct {
	counts
	// Skipped is how many of those that wait this triager has skipped.
	Skipped int     `json:"skipped"`
	Item    *detail `json:"item"`
	// Shared is set if another triager has the item on screen too.
	Shared bool `json:"shared"`
}

// inbox keeps a triager's item theirs, or finds them the newest that nobody else has.
func (c *Console) inbox(r *http.Request) (any, error) {
	var v visit
	if err := decode(r, &v); err != nil {
		return nil, err
	} else if v.Triager == "" || len(v.Triager) > maxReviewID {
		return nil, refuse(http.StatusBadRequest, "name the triager in at most %d bytes", maxReviewID)
	}
	ctx := r.Context()
	q, err := c.queueOf(ctx, v.Project)
	if err != nil {
		return nil, err
	}
	o, skipped := offer{counts: q.counts()}, map[string]bool{}
	for _, key := range v.Skipped {
		skipped[key] = true
	}
	if err := c.freeSkipped(ctx, &v, q.waiting); err != nil {
		return nil, err
	}
	candidates := slices.DeleteFunc(q.waiting, func(row *index.Row) bool { return skipped[row.Key] })
	o.Skipped = o.Waiting - len(candidates)
	item, own, err := c.keepOffer(ctx, &v)
	if o.Shared = item != nil && !own; item == nil && err == nil {
		item, err = c.nextOffer(ctx, &v, candidates)
	}
	if item != nil && err == nil {
		o.Item, err = c.detailOf(ctx, item)
	}
	return o, err
}

// freeSkipped lets others have the item that the triager has just skipped, before its offer lapses.
func (c *Console) freeSkipped(ctx context.Context, v *visit, waiting []*index.Row) error {
	if v.Current != nil || len(v.Skipped) == 0 {
		return nil
	}
	last := v.Skipped[len(v.Skipped)-1]
	if !slices.ContainsFunc(waiting, func(row *index.Row) bool { return row.Key == last }) {
		return nil
	}
	return c.Store.EndOffer(ctx, v.Triager, last)
}

func (c *Console) keepOffer(ctx context.Context, v *visit) (item *store.Item, own bool, err error) {
	if v.Current != nil {
		item, err = c.Store.Item(ctx, v.Current.Source, v.Current.ID)
	}
	if item != nil {
		own, err = c.Store.OfferTo(ctx, v.Triager, store.ItemKey(item.Intake.Source, item.Intake.ID))
	}
	return item, own, err
}

func (c *Console) nextOffer(ctx context.Context, v *visit, candidates []*index.Row) (*store.Item, error) {
	if i := slices.IndexFunc(candidates, func(row *index.Row) bool { return row.Key == v.Resume }); i > 0 {
		candidates = slices.Concat(candidates[i:i+1], candidates)
	}
	for _, row := range candidates {
		own, err := c.Store.OfferTo(ctx, v.Triager, row.Key)
		if err != nil {
			return nil, err
		} else if own {
			return c.Store.Item(ctx, row.Source, row.ID)
		}
	}
	return nil, nil
}

// listed is an item with what Intake proposes for it.
type listed struct {
	Row      row       `json:"row"`
	Revision int64     `json:"revision"`
	Standing *standing `json:"standing"`
	// Taken is set if another triager has it on screen.
	Taken bool `json:"taken"`
}

// waiting lists the newest items that wait, or else those that are put off.
func (c *Console) waiting(r *http.Request) (any, error) {
	ctx := r.Context()
	q, err := c.queueOf(ctx, r.FormValue("project"))
	if err != nil {
		return nil, err
	}
	rows, items := q.waiting, []listed{}
	if r.FormValue("show") == "put_off" {
		rows = q.putOff
	}
	for _, row := range rows[:min(len(rows), maxChoices)] {
		item, err := c.Store.Item(ctx, row.Source, row.ID)
		if err != nil {
			return nil, err
		} else if item == nil || item.Intake.State == wire.Deleted {
			continue
		}
		holder, err := c.Store.OfferedTo(ctx, row.Key)
		if err != nil {
			return nil, err
		}
		items = append(items, listed{c.rowOf(item), item.Intake.Revision, c.standingOf(item), holder != "" && holder != r.FormValue("triager")})
	}
	return struct {
		counts
		Items []listed `json:"items"`
	}{q.counts(), items}, nil
}
