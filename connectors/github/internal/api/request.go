package api

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
//
// GitHub answers 404 both for what is not there and for a repository that the
// credentials cannot see just now. So a 404 stands only if the repository
// answers and the call then fails again; otherwise it is Hidden.
func (s *Session) Do(ctx context.Context, r Request, into any) (Reply, error) {
	reply, err := s.call(ctx, r, into)
	refusal, _ := errors.AsType[*Refusal](err)
	if refusal == nil || refusal.Status != http.StatusNotFound {
		return reply, err
	}
	repo, rest := s.repoIn(r.Path)
	if repo == "" {
		return reply, err
	}
	if rest != "" && rest != "installation" {
		if _, err := s.call(ctx, Request{Path: "repos/" + repo}, nil); err == nil {
			return s.call(ctx, r, into)
		} else if Status(err) != http.StatusNotFound {
			return Reply{}, err
		}
	}
	refusal.hidden = true
	return Reply{}, refusal
}

// DoOnce is Do for a caller that counts its calls. It leaves a 404 unexplained.
func (s *Session) DoOnce(ctx context.Context, r Request, into any) (Reply, error) {
	return s.call(ctx, r, into)
}

// repoIn splits a path that is within a repository. The next page of a list names the repository by its id, and is left alone.
func (s *Session) repoIn(path string) (repo, rest string) {
	path, inRepo := strings.CutPrefix(strings.TrimPrefix(path, s.base.String()), "repos/")
	parts := append(strings.SplitN(path, "/", 3), "")
	if !inRepo || len(parts) < 3 {
		return "", ""
	}
	return parts[0] + "/" + parts[1], parts[2]
}

// call does not use go-github's Do, which refuses every call until the hourly reset after a secondary rate limit.
func (s *Session) call(ctx context.Context, r Request, into any) (Reply, error) {
	defer s.takeTurn(ctx)()
	if err := s.held(); err != nil {
		return Reply{}, err
	}
	req, err := s.newRequest(cmp.Or(r.Method, http.MethodGet), r.Path, r.Body)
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
	name := req.Method + " " + req.URL.Path
	resp, err := s.httpClient().Do(req.WithContext(ctx))
	if err != nil {
		return Reply{}, s.explainFailure(name, err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	switch {
	case err != nil:
		return Reply{}, s.explainFailure(name, err)
	case resp.StatusCode == http.StatusNotModified:
		s.noteQuota(resp.Header)
		return Reply{Unchanged: true, ETag: r.ETag}, nil
	case resp.StatusCode >= http.StatusMultipleChoices:
		return Reply{}, s.explainRefusal(name, resp, body)
	}
	s.noteQuota(resp.Header)
	if err := decode(body, into); err != nil {
		return Reply{}, fmt.Errorf("%s: %w: %w", name, ErrUnreadable, err)
	}
	return Reply{Next: nextPage(resp.Header), ETag: resp.Header.Get("ETag"), Header: resp.Header}, nil
}

func decode(body []byte, into any) error {
	if raw, ok := into.(io.Writer); ok {
		_, err := raw.Write(body)
		return err
	}
	if into == nil || len(body) == 0 {
		return nil
	}
	return json.Unmarshal(body, into)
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
