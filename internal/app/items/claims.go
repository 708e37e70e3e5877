package items

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"reflect"
	"strings"
	"time"

	"intake/internal/app/index"
	"intake/internal/store"
	"intake/internal/wire"
)

const (
	maxRequest = 64 << 10
	// minRequestID keeps two agents of one name from choosing the same, and so sharing a claim.
	minRequestID = 16
)

// Filter narrows the items that an agent is offered.
type Filter struct {
	Search  string    `json:"q,omitempty" jsonschema:"Whole words and \"quoted phrases\" in the title, body or author; #12 or owner/repo#12 for an issue."`
	Project string    `json:"project,omitempty" jsonschema:"The project's whole name, such as acme/shop."`
	Source  string    `json:"source,omitempty" jsonschema:"The source's name, such as github."`
	Type    wire.Type `json:"type,omitempty" jsonschema:"The item's type, such as bug."`
	Labels  []string  `json:"label,omitempty" jsonschema:"Labels, all of which it has."`
}

// Query selects what passes the Filter.
func (f Filter) Query() index.Query {
	return index.Query{Search: f.Search, Project: f.Project, Source: f.Source, Type: f.Type, Labels: f.Labels}
}

// ClaimRequest asks for the next item.
type ClaimRequest struct {
	Agent string `json:"agent" jsonschema:"The name to show as claimed_by."`
	Filter
	Seconds   int    `json:"seconds,omitempty" jsonschema:"How long the claim lasts unless it is renewed; agents.claim_for by default."`
	RequestID string `json:"request_id,omitempty" jsonschema:"A random string of at least 16 characters, such as a UUID. A repeat with the same one gets the same claim, and takes no second item."`
}

// Claim is an agent's hold on an item. It has only Why when no item is on offer.
type Claim struct {
	Claim     string    `json:"claim,omitempty" jsonschema:"Proves the hold, to renew, release or finish it. Absent when no item is on offer."`
	ExpiresAt time.Time `json:"expires_at,omitzero" jsonschema:"When the item is offered again, unless the claim is renewed."`
	Item      *Item     `json:"item,omitempty"`
	Why       string    `json:"why,omitempty" jsonschema:"When no item is on offer, what stands in the way."`
}

// ReleaseRequest gives an item back.
type ReleaseRequest struct {
	Claim string `json:"claim" jsonschema:"As it was given with the item."`
}

// RenewRequest keeps an item for longer.
type RenewRequest struct {
	Claim   string `json:"claim" jsonschema:"As it was given with the item."`
	Seconds int    `json:"seconds,omitempty" jsonschema:"How long the claim lasts from now; agents.claim_for by default."`
}

// FinishRequest says that an item is done.
type FinishRequest struct {
	Claim string `json:"claim" jsonschema:"As it was given with the item."`
	URL   string `json:"url" jsonschema:"Where the result is, such as a pull request."`
}

var claimOperations = []operation{
	posting("claimItem", "/claim", "Claim the oldest item that is open, ready, approved and unclaimed, and passes the filters", (*API).claim,
		"A repeated request's claim has ended since."),
	posting("renewClaim", "/renew", "Keep a claimed item for longer", (*API).renew,
		"The claim has ended, or the item has been closed or has lost its approval."),
	posting("releaseClaim", "/release", "Give a claimed item back, to be offered again", (*API).release, "The claim has ended."),
	posting("finishClaim", "/finish", "Say that a claimed item is done, so that it is not offered again", (*API).finish, "The claim has ended."),
}

// posting is an operation whose request is a JSON body.
func posting[Request, Answer any](name, path, summary string, handle func(*API, context.Context, Request) (*Answer, error), conflict string) operation {
	return operation{
		name: name, method: http.MethodPost, path: Path + path, summary: summary,
		request: reflect.TypeFor[Request](), answer: reflect.TypeFor[Answer](),
		refusals: map[int]string{
			http.StatusBadRequest: "A field is unknown, missing or wrong.", http.StatusConflict: conflict, http.StatusGone: "The claim's item is gone.",
		},
		handle: func(a *API, r *http.Request) (any, error) {
			var request Request
			body := json.NewDecoder(http.MaxBytesReader(nil, r.Body, maxRequest))
			// A filter that is dropped would take the wrong item.
			body.DisallowUnknownFields()
			if err := body.Decode(&request); err != nil {
				return nil, refuse(http.StatusBadRequest, "the body is not this request's JSON object: %.200s", strings.TrimPrefix(err.Error(), "json: "))
			}
			return handle(a, r.Context(), request)
		},
	}
}

func (a *API) claim(ctx context.Context, r ClaimRequest) (*Claim, error) {
	if r.RequestID != "" && len(r.RequestID) < minRequestID {
		return nil, refuse(http.StatusBadRequest, `"request_id" must have at least %d characters; use a UUID`, minRequestID)
	}
	secret := wire.Hash(r.Agent, cmp.Or(r.RequestID, rand.Text()))
	claim := wire.Claim{Step: wire.Take, Holder: wire.Hash(secret), Agent: a.Bus.Redact(r.Agent), For: a.lasting(r.Seconds)}
	if err := cmp.Or(check(claim), r.Query().Check()); err != nil {
		return nil, err
	}
	item, err := a.takeNext(ctx, r.Query(), claim)
	if err != nil {
		return nil, err
	} else if item == nil {
		why, err := a.whyNone(ctx, r.Query())
		return &Claim{Why: why}, err
	}
	return a.held(item, secret)
}

func (a *API) renew(ctx context.Context, r RenewRequest) (*Claim, error) {
	item, err := a.askAsHolder(ctx, r.Claim, wire.Claim{Step: wire.Renew, For: a.lasting(r.Seconds)})
	if err != nil {
		return nil, err
	}
	_, secret, _ := strings.Cut(r.Claim, ".")
	return a.held(item, secret)
}

func (a *API) release(ctx context.Context, r ReleaseRequest) (*index.Row, error) {
	return a.end(ctx, r.Claim, wire.Claim{Step: wire.Release})
}

func (a *API) finish(ctx context.Context, r FinishRequest) (*index.Row, error) {
	// Subscribers get the address, and a tool may have left a credential in it.
	link := wire.Event{URL: r.URL}
	if a.Bus.Tidy(&link); link.URL != r.URL && !link.Truncated {
		return nil, refuse(http.StatusBadRequest, `"url" seems to hold a credential`)
	}
	return a.end(ctx, r.Claim, wire.Claim{Step: wire.Finish, URL: r.URL})
}

func (a *API) end(ctx context.Context, token string, claim wire.Claim) (*index.Row, error) {
	item, err := a.askAsHolder(ctx, token, claim)
	if err != nil {
		return nil, err
	}
	return index.NewRow(item, a.Bus.Redact), nil
}

func (a *API) lasting(seconds int) time.Duration {
	// The bound keeps a huge number from overflowing into a valid time.
	const tooLong = int(wire.MaxClaim/time.Second) + 1
	return cmp.Or(time.Duration(min(max(seconds, -1), tooLong))*time.Second, a.Agents.ClaimFor)
}

func check(claim wire.Claim) error {
	claim.Request = claim.Holder
	if err := claim.Check(); err != nil {
		return refuse(http.StatusBadRequest, "%v", err)
	}
	return nil
}

// held gives an agent its token, which is the item's key and a secret. Only the secret's hash is stored.
func (a *API) held(item *store.Item, secret string) (*Claim, error) {
	if !item.Claims.IsHeldBy(wire.Hash(secret)) {
		return nil, refuse(http.StatusConflict, "this request's claim has ended; claim again, with a new request_id")
	}
	whole := a.whole(item)
	return &Claim{Claim: whole.Key + "." + secret, ExpiresAt: item.Claims.Until, Item: whole}, nil
}

func (a *API) askAsHolder(ctx context.Context, token string, claim wire.Claim) (*store.Item, error) {
	key, secret, _ := strings.Cut(token, ".")
	claim.Holder = wire.Hash(secret)
	if size := len(claim.Holder); len(key) != size || len(secret) != size {
		return nil, refuse(http.StatusBadRequest, `"claim" must be the value that came with the item`)
	}
	if err := check(claim); err != nil {
		return nil, err
	}
	rows, err := a.Index.Rows(ctx, key)
	if err != nil {
		return nil, err
	} else if rows[0] == nil {
		return nil, refuse(http.StatusGone, "the claim's item is gone")
	}
	return a.ask(ctx, rows[0].Source, rows[0].ID, claim)
}
