package api

import (
	"cmp"
	"context"
	"iter"
	"net/http"
	"strings"
	"time"
)

// Request is one call.
type Request struct {
	// Method is GET unless set.
	Method string
	// Path is relative to the API's root, or a whole URL from a Link header.
	Path string
	Body any
	// ETag makes the call conditional, which costs no quota when nothing has changed.
	ETag    string
	Accept  string
	Timeout time.Duration
}

// Reply is what an answer says besides its body.
type Reply struct {
	Unchanged bool
	// Next is the URL of the next page.
	Next   string
	ETag   string
	Header http.Header
}

// Do decodes the answer into into, or copies it there if that is an io.Writer.
func (s *Session) Do(ctx context.Context, r Request, into any) (Reply, error) {
	if err := s.held(); err != nil {
		return Reply{}, err
	}
	req, err := s.rest.NewRequest(cmp.Or(r.Method, http.MethodGet), r.Path, r.Body)
	if err != nil {
		return Reply{}, err
	}
	if r.ETag != "" {
		req.Header.Set("If-None-Match", r.ETag)
	}
	if r.Accept != "" {
		req.Header.Set("Accept", r.Accept)
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(r.Timeout, callTimeout))
	defer cancel()
	resp, err := s.rest.Do(ctx, req, into)
	if resp != nil && resp.StatusCode == http.StatusNotModified {
		return Reply{Unchanged: true, ETag: r.ETag}, nil
	}
	if err != nil {
		return Reply{}, s.explain(req, err)
	}
	s.mu.Lock()
	s.backoffs = 0
	s.mu.Unlock()
	return Reply{Next: nextPage(resp.Header), ETag: resp.Header.Get("ETag"), Header: resp.Header}, nil
}

// Get reads one resource.
func (s *Session) Get(ctx context.Context, path string, into any) error {
	_, err := s.Do(ctx, Request{Path: path}, into)
	return err
}

// Send makes one write.
func (s *Session) Send(ctx context.Context, method, path string, body, into any) error {
	_, err := s.Do(ctx, Request{Method: method, Path: path, Body: body}, into)
	return err
}

// Each yields a list's entries, reading a page only when it is reached. An error ends it.
func Each[T any](ctx context.Context, s *Session, path string) iter.Seq2[*T, error] {
	return func(yield func(*T, error) bool) {
		for next := path; next != ""; {
			var page []T
			reply, err := s.Do(ctx, Request{Path: next}, &page)
			if err != nil {
				yield(nil, err)
				return
			}
			for i := range page {
				if !yield(&page[i], nil) {
					return
				}
			}
			if next = reply.Next; len(page) == 0 {
				return
			}
		}
	}
}

// All reads a whole list.
func All[T any](ctx context.Context, s *Session, path string) ([]*T, error) {
	var all []*T
	for entry, err := range Each[T](ctx, s, path) {
		if err != nil {
			return nil, err
		}
		all = append(all, entry)
	}
	return all, nil
}

// nextPage reads the Link header itself: go-github keeps only page numbers, and deep ones are refused.
func nextPage(header http.Header) string {
	for _, link := range strings.Split(strings.Join(header.Values("Link"), ","), "<") {
		if address, params, _ := strings.Cut(link, ">"); strings.Contains(params, `rel="next"`) {
			return address
		}
	}
	return ""
}
