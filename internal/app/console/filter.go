package console

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"intake/internal/app/index"
	"intake/internal/app/items"
	"intake/internal/wire"
)

const (
	// otherSources is the filter for every source that is no connector.
	otherSources = "other"
	// maxLabelChoices bounds a menu, since each alert may have labels of its own. Any other can be typed.
	maxLabelChoices = 200
)

// ownParameters mean something else here than under /v1/items.
var ownParameters = []string{"source", "limit", "order", "cursor"}

// answers are the values of the filter show.
var answers = map[string]func(*index.Row) bool{
	"":        func(*index.Row) bool { return true },
	"sure":    func(r *index.Row) bool { return r.Sure && r.DecidedBy != wire.ByPerson },
	"unsure":  func(r *index.Row) bool { return !r.Sure && r.Triage == nil && r.State == wire.Open && r.Skipped == "" },
	"decided": func(r *index.Row) bool { return r.DecidedBy == wire.ByPerson },
	"skipped": func(r *index.Row) bool { return r.Skipped != "" },
}

// filter reads the filters of /v1/items, and the page's own.
func (c *Console) filter(query url.Values) (q index.Query, _ error) {
	for _, p := range items.Parameters(&q) {
		if p.Name == "before" {
			p.Name = "until" // before is a position here
		}
		for _, value := range query[p.Name] {
			if value == "" || slices.Contains(ownParameters, p.Name) {
				continue
			}
			if err := p.Set(value); err != nil {
				return q, refuse(http.StatusBadRequest, "%s is %.40q; %w", p.Name, value, err)
			}
		}
	}
	shows := answers[query.Get("show")]
	if shows == nil {
		return q, refuse(http.StatusBadRequest, "show is %.40q; use sure, unsure, decided or skipped", query.Get("show"))
	}
	source, incident := query.Get("source"), query.Get("incident")
	if source != otherSources {
		q.Source = source
	}
	q.Where = func(r *index.Row) bool {
		return shows(r) && (incident == "" || r.Incident == incident) && (source != otherSources || !c.isConnector(r.Source))
	}
	if err := q.Check(); err != nil {
		return q, refusal{err, http.StatusBadRequest}
	}
	return q, nil
}

func (c *Console) isConnector(source string) bool { return c.Config.Sources.Named(source).Name != "" }

// matching lists all that match, the latest arrival first. A search also finds the item whose id or address it is.
func (c *Console) matching(ctx context.Context, query url.Values) (matches []*index.Row, _ error) {
	q, err := c.filter(query)
	if err != nil {
		return nil, err
	}
	if err := c.Index.Each(ctx, q, func(r *index.Row) { matches = append(matches, r) }); err != nil {
		return nil, err
	}
	name, passes := strings.TrimSpace(q.Search), q.Where
	if name == "" || strings.Contains(name, " ") {
		return matches, nil
	}
	q.Search, q.Where = "", func(r *index.Row) bool { return (r.ID == name || r.URL == name) && passes(r) }
	err = c.Index.Each(ctx, q, func(named *index.Row) {
		if !slices.ContainsFunc(matches, func(r *index.Row) bool { return r.Key == named.Key }) {
			at, _ := slices.BinarySearchFunc(matches, named, func(a, b *index.Row) int { return b.ArrivedAt.Compare(a.ArrivedAt) })
			matches = slices.Insert(matches, at, named)
		}
	})
	return matches, err
}

// number is 0 for a parameter that is absent or no number.
func number(query url.Values, name string) uint64 {
	n, err := strconv.ParseUint(query.Get(name), 10, 63)
	if err != nil {
		return 0
	}
	return n
}

// menus lists every project and source, and the commonest labels of one project or of all.
func (c *Console) menus(r *http.Request) (any, error) {
	all, err := c.Index.Choices(r.Context(), index.Query{})
	if project := r.FormValue("project"); project != "" && err == nil {
		var own index.Choices
		own, err = c.Index.Choices(r.Context(), index.Query{Project: project})
		all.Labels = own.Labels
	}
	slices.SortStableFunc(all.Labels, func(a, b index.Count) int { return cmp.Compare(b.Items, a.Items) })
	all.Labels = all.Labels[:min(len(all.Labels), maxLabelChoices)]
	return all, err
}

// sources lists the values and titles of the source filter.
func (c *Console) sources(*http.Request) (any, error) {
	var options [][2]string
	for _, source := range c.Config.Sources {
		options = append(options, [2]string{source.Name, source.Title})
	}
	return append(options, [2]string{otherSources, "Others"}), nil
}
