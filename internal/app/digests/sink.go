package digests

import (
	"context"

	"intake/internal/app/index"
	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/engine/digest"
	"intake/internal/wire"
)

// Sink makes the digest that an Action orders, from the items as they are now, and then has a connector write it.
type Sink struct {
	connector.Sink
	Maker  *Maker
	Config *config.Config
}

// Apply implements connector.Sink.
func (s Sink) Apply(ctx context.Context, action *wire.Action, written *wire.Written, save func() error) error {
	if action.Digest != nil {
		if err := s.fill(ctx, action.Digest, action.Place); err != nil {
			return wire.Later(err, 0)
		}
	}
	return s.Sink.Apply(ctx, action, written, save)
}

func (s Sink) fill(ctx context.Context, order *wire.DigestOrder, channel wire.Place) (err error) {
	period := digest.Period{Since: order.Since, Before: order.Before}
	readers := func(row *index.Row) bool { return Anyone(row) || isFrom(row, channel) }
	if digests := s.Config.DigestsIn(channel); len(digests) > 0 {
		period.Before = period.Before.In(digests[0].Zone())
		if digests[0].Private && !order.Shared {
			if shared, err := s.isShared(ctx, channel); err != nil {
				return err
			} else if !shared {
				readers = s.team(channel)
			}
		}
	}
	order.Made, err = s.Maker.Make(ctx, period, order.Projects, readers)
	return err
}

// isShared reports whether a message has shown that another organisation can read the channel.
func (s Sink) isShared(ctx context.Context, channel wire.Place) (shared bool, _ error) {
	err := s.Maker.Index.Each(ctx, index.Query{}, func(row *index.Row) { shared = shared || row.Shared && isFrom(row, channel) })
	return shared, err
}

// team are the readers of a channel that may see private items. A channel that the configuration does not name may be anybody's.
func (s Sink) team(channel wire.Place) Readers {
	return func(row *index.Row) bool {
		return row.Place.Channel == "" || isFrom(row, channel) || s.Config.Policy(row.Place).Named
	}
}

func isFrom(row *index.Row, channel wire.Place) bool {
	return row.Place.Channel != "" && row.Place.Channel == channel.Channel && row.Place.Connector == channel.Connector
}
