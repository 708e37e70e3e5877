package items

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"intake/internal/app/digests"
	"intake/internal/config"
	"intake/internal/engine/digest"
	"intake/internal/wire"
)

const (
	digestPath = Path + "/digest"
	maxPeriod  = 366 * 24 * time.Hour
)

// DigestQuery says what a digest covers.
type DigestQuery struct {
	Period   string    `json:"period,omitempty" jsonschema:"Its length, such as 24h or 30d; 7d by default."`
	Before   time.Time `json:"before,omitzero" jsonschema:"The time or date at which it ends; now by default."`
	Projects []string  `json:"project,omitempty" jsonschema:"A project to cover, in any letter case; all by default. It may be repeated."`
	Public   *bool     `json:"public,omitempty" jsonschema:"Leave out what is private or may be about security."`
}

// Check says what is wrong with the query.
func (q DigestQuery) Check() error {
	_, err := q.period()
	return err
}

func (q DigestQuery) period() (digest.Period, error) {
	length, err := config.ParseDuration(cmp.Or(q.Period, "7d"))
	if err != nil || length < time.Minute || length > maxPeriod {
		return digest.Period{}, refuse(http.StatusBadRequest, "period is %.40q; use a length from 1m to 366d, such as 24h or 7d", q.Period)
	}
	before := cmp.Or(q.Before, time.Now()).UTC()
	return digest.Period{Since: before.Add(-length), Before: before}, nil
}

func (a *API) digest(r *http.Request) (any, error) {
	q, err := parseQuery[DigestQuery](r.URL.RawQuery)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	period, err := q.period()
	if err != nil {
		return nil, err
	}
	readers := digests.Operators
	if q.Public != nil && *q.Public {
		readers = digests.Anyone
	}
	return (&digests.Maker{Index: a.Index, Store: a.Store, Redact: a.Bus.Redact}).Make(r.Context(), period, q.Projects, readers)
}

// Digest sums up a period.
func (c *Client) Digest(ctx context.Context, q DigestQuery) (*wire.Digest, error) {
	var d wire.Digest
	if err := c.call(ctx, http.MethodGet, digestPath+"?"+encodeQuery(q), nil, &d); err != nil {
		return nil, err
	}
	return &d, nil
}
