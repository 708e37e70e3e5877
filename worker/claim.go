package worker

import (
	"cmp"
	"time"

	"intake/internal/store"
	"intake/internal/wire"
)

// rememberedAnswers is how many of its agents' requests an item keeps the answer to.
const rememberedAnswers = 32

// work is what an Intake shows of its approval and its claim.
type work struct {
	approved  bool
	claimedBy string
	finished  *wire.Finished
}

func workOf(intake *wire.Intake) work {
	return work{intake.Approved, intake.ClaimedBy, intake.Finished}
}

// followClaims ends a claim whose time is up, and answers an agent's request.
func (j *job) followClaims(in *input) {
	item := j.Item
	if isDue(j.claimEnd(), in.Stored) {
		j.endClaim()
	}
	if in.event.Update == nil || in.event.Update.Claim == nil {
		return
	}
	claim := in.event.Update.Claim
	if item.Claims.AnswerTo(claim.Request) != nil {
		return
	}
	j.dirty, item.Claims = true, cmp.Or(item.Claims, new(store.Claims))
	refusal := j.refuseClaim(claim)
	if refusal == "" {
		j.grantClaim(claim, in.Stored.UTC())
	}
	remember(&item.Claims.Answers, store.ClaimAnswer{Request: claim.Request, Refusal: refusal}, rememberedAnswers)
}

// refuseClaim says why a request cannot be granted, if it cannot.
func (j *job) refuseClaim(claim *wire.Claim) string {
	intake, holds := &j.Item.Intake, j.Item.Claims.IsHeldBy(claim.Holder)
	switch {
	case claim.Step != wire.Take && !holds:
		return "this claim does not hold the item: it has expired or ended, or is for another item"
	case claim.Step == wire.Release || claim.Step == wire.Finish:
		return ""
	case intake.Finished != nil:
		return "an agent has finished the item"
	case intake.ClaimedBy != "" && !holds:
		return "the item is claimed by " + intake.ClaimedBy
	case intake.State != wire.Open:
		return "the item is " + string(intake.State)
	case j.Item.SetAside() != "":
		return "the item is set aside: " + j.Item.SetAside()
	case j.Config.Agents.RequireApproval && !intake.Approved:
		return "no triager has approved the item as it reads now"
	case claim.Step == wire.Take && !intake.IsWork():
		return "the item is not ready to work on"
	}
	return ""
}

func (j *job) grantClaim(claim *wire.Claim, now time.Time) {
	claims, intake := j.Item.Claims, &j.Item.Intake
	switch claim.Step {
	case wire.Take:
		intake.ClaimedBy, claims.Holder, claims.Until = claim.Agent, claim.Holder, now.Add(claim.For)
	case wire.Renew:
		claims.Until = now.Add(claim.For)
	case wire.Release:
		j.endClaim()
	case wire.Finish:
		intake.Finished = &wire.Finished{By: intake.ClaimedBy, URL: claim.URL, At: now}
		j.endClaim()
	}
}

func (j *job) endClaim() {
	j.Item.Intake.ClaimedBy, j.Item.Claims.Holder, j.Item.Claims.Until = "", "", time.Time{}
}

// claimEnd is when the item's claim expires, if it has one.
func (j *job) claimEnd() time.Time {
	if j.Item.Claims == nil {
		return time.Time{}
	}
	return j.Item.Claims.Until
}
