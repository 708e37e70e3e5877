package wire

import (
	"errors"
	"time"
)

// Review ties an Update's Triage, Decision and Approval to the revision that a person saw.
// The worker takes all of them or none, and stores its answer with the item.
type Review struct {
	// ID lets the sender find the answer, and makes a repeat harmless.
	ID string `json:"id"`
	// Revision must still be the item's latest. 0 takes any.
	Revision int64 `json:"revision,omitempty"`
	// Suggestions are Intake's own, accepted in bulk. They are written as Intake's, so that no model learns from them.
	Suggestions Triaged `json:"suggestions,omitzero"`
	// PutOffUntil keeps the item out of the inbox, and decides nothing.
	PutOffUntil time.Time `json:"put_off_until,omitzero"`
	// Undoes takes back the Review with that ID, if no person has chosen anything since.
	Undoes string `json:"undoes,omitempty"`
}

func (u *Update) checkReview() error {
	if u == nil || u.Review == nil {
		return nil
	}
	if id := u.Review.ID; id == "" || len(id) > maxDecidedName || !isName(id) {
		return errors.New(`"update.review" needs a short "id"`)
	}
	return nil
}
