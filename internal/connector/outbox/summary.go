package outbox

import (
	"context"
	"fmt"
	"time"

	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

// A summary rests between edits for a tenth of its age, within these bounds.
const (
	shortestRest = 2 * time.Second
	longestRest  = time.Minute
)

// fillSummary gives a summary's Action the latest counts, and reports false if the summary has expired.
func (o *Outbox) fillSummary(ctx context.Context, action *wire.Action, record *store.Record) (bool, error) {
	if record.Status == store.Made {
		rest := min(max(record.At.Sub(record.Written.MessageAt)/10, shortestRest), longestRest)
		if wait := rest - o.Store.Clock.Since(record.At); wait > 0 {
			return false, wire.Later(fmt.Errorf("%w: the summary has just been written", bus.ErrBusy), min(wait, rest))
		}
	}
	summary, err := o.Store.BeginSummary(ctx, action.Intake.ID)
	action.Overflow, action.Intake.Revision = &summary.Overflow, summary.Revision
	action.Create, action.AllowPublic = summary.Items > 0, summary.Public
	return err == nil && summary.Revision > 0, err
}
