package items

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"intake/internal/app/index"
	"intake/internal/bus"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	// answerTimeout is how long a request waits for the worker.
	answerTimeout = 10 * time.Second
	// maxLosses is how many items one request may lose to other processes.
	maxLosses = 20
)

// reservations are the items that this process is asking the worker for, which its other requests pass over.
type reservations struct {
	sync.Mutex
	keys map[string]bool
}

// takeNext takes the oldest item that is on offer, or gives nil. The item is noted
// before the worker is asked, so a repeat of the request, in any process, asks for the same one.
func (a *API) takeNext(ctx context.Context, q index.Query, claim wire.Claim) (*store.Item, error) {
	pick, err := a.Store.Pick(ctx, claim.Holder)
	if err != nil {
		return nil, err
	}
	var lost []string
	// try returns nothing at all if the queue is empty.
	try := func() (*store.Item, error) {
		if pick.ID == "" || len(lost) > 0 {
			row, err := a.reserve(ctx, q, lost)
			if row == nil {
				return nil, err
			}
			defer a.unreserve(row.Key)
			if pick, err = a.Store.Repick(ctx, claim.Holder, pick, row.Source, row.ID); err != nil {
				return nil, err
			}
		}
		return a.ask(ctx, pick.Source, pick.ID, claim)
	}
	for range maxLosses {
		if item, err := try(); !errors.As(err, new(*Error)) {
			return item, err
		}
		lost = append(lost, store.ItemKey(pick.Source, pick.ID))
	}
	return nil, errors.New("other agents were quicker each time; ask again")
}

// reserve chooses the oldest item on offer. After a loss it chooses among the oldest few, since another process is after the same ones.
func (a *API) reserve(ctx context.Context, q index.Query, lost []string) (*index.Row, error) {
	a.reserved.Lock()
	defer a.reserved.Unlock()
	q.State, q.Ready, q.Claimed, q.Finished = wire.Open, new(true), new(false), new(false)
	if a.Agents.RequireApproval {
		q.Approved = new(true)
	}
	q.Order, q.Limit = index.Oldest, 1+4*len(lost)
	q.Where = func(row *index.Row) bool {
		return row.Skipped == "" && row.SetAside == "" && !a.reserved.keys[row.Key] && !slices.Contains(lost, row.Key)
	}
	page, err := a.Index.List(ctx, q)
	if err != nil || len(page.Rows) == 0 {
		return nil, err
	}
	row := page.Rows[mathrand.N(len(page.Rows))]
	if a.reserved.keys == nil {
		a.reserved.keys = map[string]bool{}
	}
	a.reserved.keys[row.Key] = true
	return row, nil
}

// whyNone counts the open items that pass the filters, each by the first thing that keeps it from an agent.
func (a *API) whyNone(ctx context.Context, q index.Query) (string, error) {
	var finished, setAside, claimed, unready, unapproved int
	q.State = wire.Open
	err := a.Index.Each(ctx, q, func(row *index.Row) {
		switch {
		case row.Skipped != "":
		case row.Finished != nil:
			finished++
		case row.SetAside != "":
			setAside++
		case row.ClaimedBy != "":
			claimed++
		case !row.Ready:
			unready++
		case !row.Approved && a.Agents.RequireApproval:
			unapproved++
		default:
			// Another agent's request is about to take it.
			claimed++
		}
	})
	var reasons []string
	add := func(n int, state string) {
		if n > 0 {
			reasons = append(reasons, fmt.Sprint(n, " ", state))
		}
	}
	add(unapproved, "waiting for a triager's approval")
	add(unready, "not ready")
	add(claimed, "claimed")
	add(finished, "finished")
	add(setAside, "set aside")
	if len(reasons) == 0 {
		return "no open item matches", err
	}
	return strings.Join(reasons, ", "), err
}

func (a *API) unreserve(key string) {
	a.reserved.Lock()
	defer a.reserved.Unlock()
	delete(a.reserved.keys, key)
}

// ask sends a Claim as an Event, unless it has its answer already, and gives the item once the worker has granted it.
func (a *API) ask(ctx context.Context, source, id string, claim wire.Claim) (*store.Item, error) {
	claim.Request = wire.Hash(claim.Holder, string(claim.Step))
	if claim.Step == wire.Renew {
		// It is the only step that a holder takes more than once.
		claim.Request = rand.Text()
	}
	deadline := time.Now().Add(answerTimeout)
	for wait := time.Duration(0); time.Now().Before(deadline); wait = min(cmp.Or(wait*3/2, 2*time.Millisecond), 100*time.Millisecond) {
		if wait > 0 && !bus.Sleep(ctx, wait) {
			break
		}
		item, err := a.find(ctx, source, id)
		if err != nil {
			return nil, err
		}
		if answer := item.Claims.AnswerTo(claim.Request); answer != nil && answer.Refusal != "" {
			return nil, refuse(http.StatusConflict, "%s", answer.Refusal)
		} else if answer != nil {
			return item, nil
		}
		if wait > 0 {
			continue
		}
		if err := a.Bus.Publish(ctx, wire.Event{Source: source, ID: id, Update: &wire.Update{Claim: &claim}}); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("no worker has answered within %s; the request may still take effect, so repeat it unchanged", answerTimeout)
}
