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
	if order := action.Digest; order != nil {
		period, readers := digest.Period{Since: order.Since, Before: order.Before}, Readers{}
		readers.Private = func(row *index.Row) bool { return isFrom(row, action.Place) }
		if digests := s.Config.DigestsIn(action.Place); len(digests) > 0 {
			if period.Before = period.Before.In(digests[0].Zone()); digests[0].Private && !order.Shared {
				readers = s.team(action.Place)
			}
		}
		var err error
		if order.Made, err = s.Maker.Make(ctx, period, order.Projects, readers); err != nil {
			return wire.Later(err, 0)
		}
	}
	return s.Sink.Apply(ctx, action, written, save)
}

// team are the readers of a channel that may see private items. A channel that the configuration does not name may be anybody's.
func (s Sink) team(channel wire.Place) Readers {
	return Readers{Counted: true, Private: func(row *index.Row) bool {
		return row.Place.Channel == "" || isFrom(row, channel) || s.Config.Policy(row.Place).Named
	}}
}

func isFrom(row *index.Row, channel wire.Place) bool {
	return row.Place.Channel != "" && row.Place.Channel == channel.Channel && row.Place.Connector == channel.Connector
}
