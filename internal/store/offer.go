package store

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"
)

// An offer is a lease that keeps two triagers from being shown the same item. It protects no write.
func offerKey(itemKey string) string { return "offer." + itemKey }

// OfferTo gives an item to a triager, or renews that. It reports false if another has it. An offer lapses within seconds.
func (s *Store) OfferTo(ctx context.Context, triager, itemKey string) (bool, error) {
	entry, err := s.entry(ctx, s.leases, offerKey(itemKey))
	if err != nil || entry != nil && string(entry.Data) != triager {
		return false, asOutage("read an offer", err)
	}
	var revision uint64
	if entry != nil {
		revision = entry.Sequence
	}
	if _, err = putGuarded(ctx, s.leases, offerKey(itemKey), []byte(triager), revision); isConflict(err) {
		// The winner may be another request of the same triager's.
		entry, err = s.entry(ctx, s.leases, offerKey(itemKey))
		return entry != nil && string(entry.Data) == triager, asOutage("read an offer", err)
	}
	return err == nil, asOutage("store an offer", err)
}

// EndOffer frees an item, if that triager has it.
func (s *Store) EndOffer(ctx context.Context, triager, itemKey string) error {
	entry, err := s.entry(ctx, s.leases, offerKey(itemKey))
	if entry != nil && string(entry.Data) == triager {
		if err = s.leases.Delete(ctx, offerKey(itemKey), jetstream.LastRevision(entry.Sequence)); isConflict(err) {
			return nil
		}
	}
	return asOutage("end an offer", err)
}

// OfferedTo names the triager who has an item, or gives "".
func (s *Store) OfferedTo(ctx context.Context, itemKey string) (string, error) {
	entry, err := s.entry(ctx, s.leases, offerKey(itemKey))
	if entry == nil {
		return "", asOutage("read an offer", err)
	}
	return string(entry.Data), nil
}
