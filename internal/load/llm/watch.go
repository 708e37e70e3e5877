package llm

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"

	"intake/internal/wire"
)

// A run of failures is a warning at its firstWarning, and again at each multiple of laterWarnings.
const (
	firstWarning  = 3
	laterWarnings = 100
)

// Watched returns Draft for a service: it warns when the model keeps failing, and says when it works again.
// An answer with every line rejected counts as a failure.
func (c *Client) Watched(log *slog.Logger) func(context.Context, *Prompt) (wire.Wording, error) {
	var inARow atomic.Int64
	return func(ctx context.Context, p *Prompt) (wire.Wording, error) {
		wording, rejected, err := c.Draft(ctx, p)
		failure := errors.Join(append(rejected, err)...)
		if len(rejected) > 0 {
			log.Debug("kept plain lines", "cause", failure)
		}
		switch {
		case ctx.Err() != nil:
		case failure == nil || !wording.IsEmpty():
			if inARow.Swap(0) >= firstWarning {
				log.Info("the language model works again")
			}
		default:
			if n := inARow.Add(1); n == firstWarning || n%laterWarnings == 0 {
				log.Warn("the language model keeps failing, so drafts stay plain; check draft.llm", "failures", n, "error", failure)
			}
		}
		return wording, err
	}
}
