package store

import (
	"context"
	"slices"
	"time"

	"intake/internal/wire"
)

// Trust is what decides whether an item is approved.
type Trust struct {
	// Authored is set when a triager wrote the item.
	Authored bool `json:"authored,omitempty"`
	// TextSince is the earliest time at which the item is known to have had its text. It is set by the second input.
	TextSince time.Time `json:"text_since,omitzero"`
	// OutsiderAt is when an outsider last edited the item, or added to it.
	OutsiderAt time.Time `json:"outsider_at,omitzero"`
	// Approval is the latest, and Text the hash of the text that it covers.
	Approval *wire.Approval `json:"approval,omitempty"`
	Text     string         `json:"text,omitempty"`
}

// Claims is an item's claim, and the answers to agents' latest requests.
type Claims struct {
	// Holder and Until are empty while no agent holds the item.
	Holder  string        `json:"holder,omitempty"`
	Until   time.Time     `json:"until,omitzero"`
	Answers []ClaimAnswer `json:"answers,omitempty"`
}

// ClaimAnswer is the worker's answer to a wire.Claim.
type ClaimAnswer struct {
	Request string `json:"request"`
	// Refusal is empty when the request was granted.
	Refusal string `json:"refusal,omitempty"`
}

// AnswerTo is nil until the worker has handled a request.
func (c *Claims) AnswerTo(request string) *ClaimAnswer {
	if c == nil {
		return nil
	}
	if i := slices.IndexFunc(c.Answers, func(a ClaimAnswer) bool { return a.Request == request }); i >= 0 {
		return &c.Answers[i]
	}
	return nil
}

// IsHeldBy reports whether that holder has the item.
func (c *Claims) IsHeldBy(holder string) bool { return c != nil && c.Holder == holder }

// SetAside says why neither an agent nor a triager is offered the item, whatever its Intake shows. It is "" for most.
func (i *Item) SetAside() string {
	switch approval := i.Trust.Approval; {
	case !i.IgnoredAt.IsZero() && !i.IgnoredAt.Before(i.Intake.UpdatedAt):
		return "the configuration ignores it"
	case i.IssueClosed && (approval == nil || !approval.At.After(i.IssueClosedAt)):
		return "its issue was closed"
	}
	return ""
}

// Pick is the item that a request for the next one is trying to take.
type Pick struct {
	Source string `json:"source"`
	ID     string `json:"id"`

	revision uint64
}

func pickName(holder string) string { return "pick/" + holder }

// Pick reads a holder's Pick. It has no ID if there is none yet.
func (s *Store) Pick(ctx context.Context, holder string) (pick Pick, err error) {
	pick.revision, err = s.get(ctx, s.notes, pickName(holder), &pick)
	return pick, err
}

// Repick replaces a Pick, unless a repeat of the same request has done so first, and gives the one that stands.
func (s *Store) Repick(ctx context.Context, holder string, old Pick, source, id string) (Pick, error) {
	name, pick := pickName(holder), Pick{Source: source, ID: id}
	data, err := wire.Encode(stored[Pick]{formatVersion, name, pick})
	if err != nil {
		return pick, err
	}
	if pick.revision, err = putGuarded(ctx, s.notes, wire.Hash(name), data, old.revision); isConflict(err) {
		return s.Pick(ctx, holder)
	}
	return pick, asOutage("store "+name, err)
}
