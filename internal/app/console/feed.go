package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	pageSize    = 50
	feedBudget  = time.Second
	maxGone     = 2000
	maxHeadline = 200
)

// row is an item in a list.
type row struct {
	Key        string     `json:"key"`
	Source     string     `json:"source"`
	ID         string     `json:"id"`
	Project    string     `json:"project"`
	Headline   string     `json:"headline"`
	Type       wire.Type  `json:"type"`
	Confidence float64    `json:"confidence"`
	Sure       bool       `json:"sure"`
	DecidedBy  string     `json:"decided_by"`
	Skipped    string     `json:"skipped"`
	State      wire.State `json:"state"`
	Count      int        `json:"count"`
	At         time.Time  `json:"at"`
}

type page struct {
	Rows []row `json:"rows"`
	// Gone are the keys of items that changed since the last poll and do not match.
	Gone []string `json:"gone"`
	// Newest is the next poll's after. Older is the next page's before, or 0 at the end.
	Newest uint64 `json:"newest"`
	Older  uint64 `json:"older"`
}

func (c *Console) items(r *http.Request) (any, error) {
	query := r.URL.Query()
	w, err := c.everything(r.Context(), feedBudget)
	if err != nil {
		return nil, err
	}
	p := page{Rows: []row{}, Gone: []string{}, Newest: w.before - 1}
	if before, err := strconv.ParseUint(query.Get("before"), 10, 64); err == nil {
		w.before = min(w.before, before)
	}
	if after, err := strconv.ParseUint(query.Get("after"), 10, 64); err == nil {
		w.after = max(w.after, min(after, p.Newest))
	}
	source := query.Get("source")
	if source != "" {
		w.subject = store.ItemSubjects(source)
	}
	matches, polling := filter(query), query.Has("after")
	p.Older, err = c.newestFirst(r.Context(), w, func(item *store.Item, _ time.Time) bool {
		if in := &item.Intake; source != "" && source != c.filterName(in.Source) {
			return true
		} else if matches(item) {
			p.Rows = append(p.Rows, c.rowOf(item))
		} else if polling {
			p.Gone = append(p.Gone, store.ItemKey(in.Source, in.ID))
		}
		return len(p.Rows) < pageSize && len(p.Gone) < maxGone
	})
	return p, err
}

func filter(query url.Values) func(*store.Item) bool {
	words := strings.Fields(strings.ToLower(text.Clip(query.Get("q"), 256)))
	wanted, show := wire.Type(query.Get("type")), query.Get("show")
	return func(item *store.Item) bool {
		in, settled := &item.Intake, item.Triage.OtherKind != ""
		switch {
		case wanted != "" && in.Type != wanted,
			show == "unsure" && (in.Sure || settled || in.State != wire.Open || in.Skipped != ""),
			show == "sure" && (!in.Sure || in.DecidedBy == wire.ByPerson),
			show == "decided" && in.DecidedBy != wire.ByPerson,
			show == "skipped" && in.Skipped == "":
			return false
		case len(words) == 0:
			return true
		}
		all := strings.ToLower(strings.Join([]string{in.Title, in.Body, in.Project, in.Source, in.Author, in.ID, in.URL}, "\n"))
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(all, word) })
	}
}

func (c *Console) rowOf(item *store.Item) row {
	in := &item.Intake
	line, _, _ := strings.Cut(strings.TrimSpace(cmp.Or(in.Title, in.Body)), "\n")
	return row{
		Key: store.ItemKey(in.Source, in.ID), Source: in.Source, ID: in.ID, Project: in.Project,
		// Cutting first could leave half a secret.
		Headline: text.Printable(text.Clip(c.Bus.Redact(line), maxHeadline)),
		Type:     in.Type, Confidence: in.Confidence, Sure: in.Sure, DecidedBy: in.DecidedBy,
		Skipped: in.Skipped, State: in.State, Count: in.Count, At: item.PublishedAt,
	}
}

// otherSources is the filter for every source that is no connector.
const otherSources = "other"

func (c *Console) filterName(source string) string {
	return cmp.Or(c.Config.Sources.Named(source).Name, otherSources)
}

// sources lists the values and titles of the source filter.
func (c *Console) sources(*http.Request) (any, error) {
	var options [][2]string
	for _, source := range c.Config.Sources {
		options = append(options, [2]string{source.Name, source.Title})
	}
	return append(options, [2]string{otherSources, "Others"}), nil
}
