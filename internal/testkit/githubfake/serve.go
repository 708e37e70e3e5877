package githubfake

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"time"

	"intake/internal/wire"
)

const (
	apiPrefix = "/api/v3"
	// deepestEntry is as far as page numbers reach; the Link header's cursor goes on.
	deepestEntry = 1000
)

// exchange is one request, as a route sees it. Routes run with the Fake locked.
type exchange struct {
	w     http.ResponseWriter
	r     *http.Request
	call  *Call
	login string
	repo  *repository
	issue *issue
}

type exchangeKey struct{}

func (f *Fake) serve(handle func(*exchange), w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	r.URL.Path, r.URL.RawPath = strings.TrimPrefix(r.URL.Path, apiPrefix), strings.TrimPrefix(r.URL.RawPath, apiPrefix)
	call := Call{Method: r.Method, Path: r.URL.Path, Query: r.URL.RawQuery, Body: string(body), At: time.Now()}
	answer := httptest.NewRecorder()

	f.mu.Lock()
	fault := f.takeFault(call)
	call.Status = cmp.Or(fault.Status, http.StatusBadGateway)
	if fault.Applied || !fault.replacesAnswer() {
		handle(&exchange{w: answer, r: r, call: &call})
		call.Status = answer.Code
	}
	f.calls = append(f.calls, call)
	hook := f.onWrite
	f.mu.Unlock()

	if hook != nil && call.isWrite() && call.Status < http.StatusMultipleChoices {
		hook(call)
	}
	if fault.Hang {
		fault.Delay, fault.Drop = time.Hour, true
	}
	select {
	case <-time.After(fault.Delay):
	case <-r.Context().Done():
		f.abandoned.Add(1)
	case <-f.closing:
	}
	switch {
	case fault.Drop:
		panic(http.ErrAbortHandler)
	case fault.Status != 0:
		fault.answer(w)
	default:
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w) // the client may have given up
	}
}

func (f *Fake) handle(routes http.Handler, x *exchange) {
	var known bool
	switch x.login, known = authenticate(x.r); {
	case !known, x.login == "" && x.call.isWrite():
		refuse(x.w, http.StatusUnauthorized, "Bad credentials")
		return
	case !f.quotaOf(x.r).take(x.w.Header()):
		refuse(x.w, http.StatusForbidden, "API rate limit exceeded")
		return
	}
	routes.ServeHTTP(x.w, x.r.WithContext(context.WithValue(x.r.Context(), exchangeKey{}, x)))
}

func refuse(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object{"message": cmp.Or(message, http.StatusText(status))})
}

func (f *Fake) answer(x *exchange, status int, value any) {
	body, raw := value.([]byte)
	if !raw {
		body, _ = json.Marshal(value) // only maps, strings, numbers and times
		x.w.Header().Set("Content-Type", "application/json")
	}
	etag := `"` + wire.Hash(string(body)) + `"`
	x.w.Header().Set("ETag", etag)
	if x.r.Method == http.MethodGet && x.r.Header.Get("If-None-Match") == etag {
		if quota := f.quotaOf(x.r); x.login != "" {
			quota.used = max(quota.used-1, 0)
		}
		x.w.WriteHeader(http.StatusNotModified)
		return
	}
	x.w.WriteHeader(status)
	_, _ = x.w.Write(body)
}

// page answers with the asked page of a list, and links to the next.
func page[T any](f *Fake, x *exchange, all []T, convert func(T) object) {
	query := x.r.URL.Query()
	number := func(name string, fallback int) int {
		n, _ := strconv.Atoi(query.Get(name))
		return cmp.Or(max(n, 0), fallback)
	}
	size := min(number("per_page", 30), 100)
	start := number("after", (number("page", 1)-1)*size)
	if !query.Has("after") && start >= deepestEntry {
		f.violate("%s asked for a deep page by its number", x.call.Path)
		refuse(x.w, http.StatusUnprocessableEntity, "Pagination with the page parameter is not supported for large datasets")
		return
	}
	if start+size < len(all) {
		query.Set("page", strconv.Itoa(number("page", 1)+1))
		query.Set("after", strconv.Itoa(start+size))
		x.w.Header().Set("Link", fmt.Sprintf(`<%s%s%s?%s>; rel="next"`, f.URL, apiPrefix, x.r.URL.EscapedPath(), query.Encode()))
	}
	entries := []object{}
	for _, entry := range all[min(start, len(all)):min(start+size, len(all))] {
		entries = append(entries, convert(entry))
	}
	f.answer(x, http.StatusOK, entries)
}

func asIs(o object) object { return o }

// since is the time in the query's since, or zero.
func (x *exchange) since() time.Time {
	t, _ := time.Parse(time.RFC3339, x.r.URL.Query().Get("since"))
	return t
}
