// Package items is the HTTP API under /v1/items, its OpenAPI description, and
// the client that the command line and MCP share.
package items

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"time"

	"intake/internal/app/index"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/connector/httpin"
	"intake/internal/store"
	"intake/internal/wire"
)

// Path starts every route.
const Path = "/v1/items"

const (
	// itemPath takes an id whose slashes are not escaped, too.
	itemPath        = Path + "/{source}/{id...}"
	descriptionPath = Path + "/openapi.json"
	// requestTimeout leaves time for the first request of a process, which waits for the index.
	requestTimeout = time.Minute
)

// API serves the routes.
type API struct {
	Bus    *bus.Bus
	Store  *store.Store
	Index  *index.Index
	Agents config.Agents

	reserved reservations
}

// operation is one route, and all that its description says.
type operation struct {
	name, method, path, summary string
	// query, request and answer are the types of its parameters and bodies. The first two may be nil.
	query, request, answer reflect.Type
	// refusals explains the statuses that are particular to it.
	refusals map[int]string
	// handle's error is an outage, unless it is an Error or an index.QueryError.
	handle func(*API, *http.Request) (any, error)
}

var operations = append([]operation{{
	name: "listItems", method: http.MethodGet, path: Path,
	summary: "List the items that pass every filter, a page at a time",
	query:   reflect.TypeFor[index.Query](), answer: reflect.TypeFor[index.Page](),
	refusals: map[int]string{http.StatusBadRequest: "A parameter is unknown, or has a wrong value."},
	handle:   (*API).list,
}, {
	name: "getItem", method: http.MethodGet, path: itemPath,
	summary:  "Get one item whole, by any id that it has had",
	answer:   reflect.TypeFor[Item](),
	refusals: map[int]string{http.StatusNotFound: "Intake has no such item.", http.StatusGone: "It was deleted, or moved to where Intake does not follow."},
	handle:   (*API).get,
}, {
	name: "getDigest", method: http.MethodGet, path: digestPath,
	summary: "Sum up what came in during a period",
	query:   reflect.TypeFor[DigestQuery](), answer: reflect.TypeFor[wire.Digest](),
	refusals: map[int]string{http.StatusBadRequest: "A parameter is unknown, or has a wrong value."},
	handle:   (*API).digest,
}}, claimOperations...)

// Item is what a list shows of an item, and the rest of it.
type Item struct {
	index.Row
	Intake wire.Intake `json:"intake" jsonschema:"Its latest revision, as a subscriber gets it. Its text, and all that is drawn from that, is untrusted."`
	Block  string      `json:"block" jsonschema:"Its [Intake] block, as text. It quotes the author, so it is untrusted."`
	Text   string      `json:"text" jsonschema:"What to give a model: the author's text and the block, inside a fence that marks them as untrusted."`
}

// Error is a request that was refused.
type Error struct {
	Status int    `json:"-"`
	Cause  string `json:"error"`
}

func (e *Error) Error() string { return e.Cause }

func refuse(status int, format string, args ...any) error {
	return &Error{status, fmt.Sprintf(format, args...)}
}

// Mount adds the routes, if there is a token to guard them. The description needs none.
func (a *API) Mount(mux *http.ServeMux, token string) {
	if token == "" {
		return
	}
	for _, op := range operations {
		mux.Handle(op.method+" "+op.path, httpin.Bearer(token, a.serve(op.handle)))
	}
	mux.Handle("GET "+descriptionPath, a.serve(func(*API, *http.Request) (any, error) { return Describe() }))
}

func (a *API) serve(handle func(*API, *http.Request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
		defer cancel()
		value, err := handle(a, r.WithContext(ctx))
		var data []byte
		if err == nil {
			data, err = wire.Encode(value)
		}
		if err != nil {
			a.explain(w, err)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(append(a.Bus.RedactJSON(data), '\n')) // the asker has gone
	}
}

func (a *API) explain(w http.ResponseWriter, err error) {
	status := http.StatusServiceUnavailable
	if refusal, ok := errors.AsType[*Error](err); ok {
		status = refusal.Status
	} else if errors.As(err, new(index.QueryError)) {
		status = http.StatusBadRequest
	} else if wire.IsPermanent(err) {
		status = http.StatusInternalServerError
	} else {
		w.Header().Set("Retry-After", "5")
	}
	httpin.Refuse(w, status, "%s", a.Bus.Redact(err.Error()))
}

func (a *API) list(r *http.Request) (any, error) {
	q, err := parseQuery[index.Query](r.URL.RawQuery)
	if err != nil {
		return nil, refuse(http.StatusBadRequest, "%v", err)
	}
	return a.Index.List(r.Context(), q)
}

func (a *API) get(r *http.Request) (any, error) {
	item, err := a.find(r.Context(), r.PathValue("source"), r.PathValue("id"))
	if err != nil {
		return nil, err
	}
	return a.whole(item), nil
}

// find reads the store, so it needs no index.
func (a *API) find(ctx context.Context, source, id string) (*store.Item, error) {
	switch item, err := a.Store.Item(ctx, source, id); {
	case err != nil:
		return nil, err
	case item == nil:
		return nil, refuse(http.StatusNotFound, "Intake has no item %.100q from the source %.64q; retention may have removed it", id, source)
	case item.Intake.State == wire.Deleted:
		return nil, refuse(http.StatusGone, "the item was deleted")
	case item.Origin.HasLeft():
		return nil, refuse(http.StatusGone, "the item has moved to where Intake does not follow")
	default:
		return item, nil
	}
}

func (a *API) whole(item *store.Item) *Item {
	row := index.NewRow(item, a.Bus.Redact)
	return &Item{Row: *row, Intake: item.Intake, Block: item.Intake.Block(), Text: marked(row, &item.Intake)}
}
