package githubfake

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"time"
)

// deepestEvent is as far back as a repository's issue events are listed.
const deepestEvent = 30_000

// listRepoEvents answers newest first, and each event holds its issue as it is now.
func (f *Fake) listRepoEvents(x *exchange) {
	type entry struct {
		event object
		issue *issue
	}
	var all []entry
	for _, i := range x.repo.present() {
		for _, event := range i.events {
			all = append(all, entry{event, i})
		}
	}
	slices.SortFunc(all, func(a, b entry) int { return cmp.Compare(b.event["id"].(int64), a.event["id"].(int64)) })
	page(f, x, all[:min(len(all), deepestEvent)], func(e entry) object {
		event := maps.Clone(e.event)
		event["issue"] = f.issueJSON(e.issue)
		return event
	})
}

// changeState allows three changes: withdrawing the client's own issue, closing one as a duplicate, and taking that back.
// It gives the webhook's action. When that is "", it has answered.
func (f *Fake) changeState(x *exchange, in fields) (action string) {
	i, state, reason := x.issue, *in.State, valueOr(in.Reason, "")
	switch {
	case state == "closed" && reason == "not_planned" && i.Author == x.login:
	case state == "open" && i.Reason == "duplicate":
	case x.repo.Incidents && i.Author == x.login && (state == "open" || reason == "completed"):
	case state == "open" && i.Reason == "not_planned" && i.isTicket():
	case state == "closed" && reason == "duplicate":
		original := slices.IndexFunc(x.repo.present(), func(o *issue) bool { return o.id == in.DuplicateOf && o != i && !o.PullRequest })
		if original < 0 {
			f.violate("%s names no other issue's id as the original: %s", x.call.Path, x.call.Body)
			refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
			return ""
		}
		if !i.Closed {
			i.DuplicateOf = x.repo.present()[original].Number
		}
	default:
		f.violate("%s opened or closed an issue", x.call.Path)
	}
	switch closed := state == "closed"; {
	case closed == i.Closed:
		// The reason is ignored unless the state changes.
		return "edited"
	case closed:
		f.close(i, x.login, reason, now())
		return "closed"
	}
	f.reopen(i, x.login)
	return "reopened"
}

func (f *Fake) close(i *issue, actor, reason string, at time.Time) {
	i.Closed, i.Reason, i.closedAt = true, reason, at
	f.record(i, "closed", actor, "", at)
}

func (f *Fake) reopen(i *issue, actor string) {
	i.Closed, i.Reason, i.DuplicateOf = false, "reopened", 0
	f.record(i, "reopened", actor, "", now())
}
