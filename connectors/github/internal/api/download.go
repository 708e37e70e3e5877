package api

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"intake/internal/wire"
)

// maxRefusal is as much of a refusal's body as is read.
const maxRefusal = 64 << 10

// Download opens a file that GitHub serves through a redirect out of its API, and follows that
// without credentials. Only ctx limits its time. The caller closes the answer's body.
func (c *Client) Download(ctx context.Context, s *Session, path string) (*http.Response, error) {
	if err := s.held(); err != nil {
		return nil, err
	}
	req, err := s.newRequest(http.MethodGet, path, nil)
	if err != nil {
		return nil, err
	}
	name, client := req.Method+" "+req.URL.Path, s.httpClient()
	client.CheckRedirect = func(next *http.Request, via []*http.Request) error {
		if !strings.HasPrefix(next.URL.String(), c.base.String()) {
			return http.ErrUseLastResponse
		}
		return checkRedirect(next, via)
	}
	resp, err := client.Do(req.WithContext(ctx))
	if err != nil {
		return nil, s.explainFailure(name, err)
	}
	if resp.StatusCode == http.StatusOK {
		s.noteQuota(resp.Header)
		return resp, nil
	}
	defer resp.Body.Close()
	target, err := resp.Location()
	if err != nil || resp.StatusCode >= http.StatusBadRequest {
		body, _ := io.ReadAll(io.LimitReader(resp.Body, maxRefusal))
		return nil, s.explainRefusal(name, resp, body)
	}
	s.noteQuota(resp.Header)
	return c.getAnonymously(ctx, target)
}

// getAnonymously names only the host in its errors: a private file's address holds a token.
func (c *Client) getAnonymously(ctx context.Context, target *url.URL) (*http.Response, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil || !c.isAsSecure(target) {
		return nil, wire.Permanent(fmt.Errorf("refusing to download from %s without TLS", target.Host))
	}
	req.Header.Set("User-Agent", "intake")
	client := http.Client{Transport: c.transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if next.Header.Del("Referer"); !c.isAsSecure(next.URL) {
			return http.ErrUseLastResponse
		}
		return checkRedirect(next, via)
	}}
	resp, err := client.Do(req)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return nil, wire.Later(fmt.Errorf("cannot reach %s: %w", target.Host, failure.Err), 0)
	}
	if resp.StatusCode != http.StatusOK {
		resp.Body.Close()
		return nil, wire.Later(fmt.Errorf("%s answered %s", target.Host, resp.Status), 0)
	}
	return resp, nil
}

// isAsSecure reports whether an address has TLS, or the API has none either.
func (c *Client) isAsSecure(address *url.URL) bool {
	return address.Scheme == "https" || address.Scheme == c.base.Scheme
}
