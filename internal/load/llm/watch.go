package llm

import (
	"context"
	"log/slog"
	"sync/atomic"

	"intake/internal/wire"
)

// A run of failures is a warning at its firstWarning, and again at each multiple of laterWarnings.
const (
	firstWarning  = 3
	laterWarnings = 100
)

// Watched returns Reword for a service: it warns when the model keeps failing, and says when it works again.
func (c *Client) Watched(log *slog.Logger) func(context.Context, *wire.Intake) error {
	var inARow atomic.Int64
	return func(ctx context.Context, in *wire.Intake) error {
		if len(draftLines(in)) == 0 {
			return nil
		}
		err := c.Reword(ctx, in)
		if err == nil {
			if inARow.Swap(0) >= firstWarning {
				log.Info("the language model works again")
			}
		} else if n := inARow.Add(1); n == firstWarning || n%laterWarnings == 0 {
			log.Warn("the language model keeps failing, so drafts stay plain; check draft.llm", "failures", n, "error", err)
		}
		return err
	}
}
