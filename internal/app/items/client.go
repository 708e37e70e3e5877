package items

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"intake/internal/app/index"
	"intake/internal/bus"
	"intake/internal/config"
	"intake/internal/wire"
)

// maxAnswer is past the largest page.
const maxAnswer = 64 << 20

// Client calls the API. A refusal comes back as an *Error.
type Client struct {
	// URL is the server's, without the Path.
	URL, Token string
}

// NewClient reaches the server of a configuration, on this machine. An address or a token that is given takes the place of the configuration's.
func NewClient(server config.HTTP, address, token string) (*Client, error) {
	c := &Client{URL: strings.TrimRight(cmp.Or(address, localURL(server.Listen)), "/"), Token: cmp.Or(token, server.ItemsToken)}
	if wire.WebURL(c.URL) == nil {
		return nil, errors.New("the server's address must be a URL such as https://intake.example.com")
	}
	if c.Token == "" {
		return nil, errors.New("there is no token for " + Path + "; name a configuration that sets http.items_token, or set INTAKE_ITEMS_TOKEN")
	}
	return c, nil
}

func localURL(listen string) string {
	host, port, _ := net.SplitHostPort(listen) // the configuration was checked
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// List gets one page. The Query's Where does not travel.
func (c *Client) List(ctx context.Context, q index.Query) (page index.Page, err error) {
	err = c.call(ctx, http.MethodGet, Path+"?"+encodeQuery(q), nil, &page)
	return page, err
}

// Get gets one item whole.
func (c *Client) Get(ctx context.Context, source, id string) (*Item, error) {
	var item Item
	if err := c.call(ctx, http.MethodGet, pathOf(source, id), nil, &item); err != nil {
		return nil, err
	}
	return &item, nil
}

func pathOf(source, id string) string {
	// A name of only dots would be read as a step in the path.
	escape := func(name string) string { return strings.ReplaceAll(url.PathEscape(name), ".", "%2E") }
	return Path + "/" + escape(source) + "/" + escape(id)
}

// httpClient follows no redirect, which could turn a POST into a GET.
var httpClient = &http.Client{
	Timeout:       requestTimeout + 10*time.Second,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// call sends body, unless it is nil, and reads the answer into a pointer.
func (c *Client) call(ctx context.Context, method, path string, body, into any) error {
	var encoded bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&encoded).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, &encoded)
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+c.Token)
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return fmt.Errorf("cannot reach intake serve: %w", err)
	}
	defer response.Body.Close()
	answer := json.NewDecoder(io.LimitReader(response.Body, maxAnswer))
	if response.StatusCode != http.StatusOK {
		refusal := &Error{Status: response.StatusCode}
		if answer.Decode(refusal) != nil || refusal.Cause == "" {
			refusal.Cause = fmt.Sprintf("%s answers %s", request.URL.Host, response.Status)
		}
		return refusal
	}
	if err := answer.Decode(into); err != nil {
		return fmt.Errorf("the answer from %s is not Intake's: %w", request.URL.Host, err)
	}
	return nil
}

// Claim claims the next item. The answer has no Item if none is on offer.
func (c *Client) Claim(ctx context.Context, r ClaimRequest) (*Claim, error) {
	r.RequestID = cmp.Or(r.RequestID, rand.Text())
	return post[Claim](ctx, c, "/claim", r)
}

// Renew keeps a claimed item for longer.
func (c *Client) Renew(ctx context.Context, r RenewRequest) (*Claim, error) {
	return post[Claim](ctx, c, "/renew", r)
}

// Release gives a claimed item back.
func (c *Client) Release(ctx context.Context, r ReleaseRequest) (*index.Row, error) {
	return post[index.Row](ctx, c, "/release", r)
}

// Finish says that a claimed item is done.
func (c *Client) Finish(ctx context.Context, r FinishRequest) (*index.Row, error) {
	return post[index.Row](ctx, c, "/finish", r)
}

// clientTries is how often the Client sends a request that gets no answer.
const clientTries = 3

// post repeats a request whose outcome is unknown, which is harmless for each of these.
func post[Answer any](ctx context.Context, c *Client, path string, request any) (*Answer, error) {
	for try := 1; ; try++ {
		var answer Answer
		err := c.call(ctx, http.MethodPost, Path+path, request, &answer)
		if err == nil {
			return &answer, nil
		}
		refusal, answered := errors.AsType[*Error](err)
		isFinal := answered && refusal.Status <= http.StatusInternalServerError
		if isFinal || try == clientTries || !bus.Sleep(ctx, time.Duration(try)*300*time.Millisecond) {
			return nil, err
		}
	}
}
