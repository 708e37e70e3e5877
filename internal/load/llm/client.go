// Package llm has a language model draft an item's summary, criteria, questions and spec,
// through any OpenAI-compatible server.
//
// The model decides nothing. It fills in the lines that a Prompt names, and each line
// is used only if it names nothing that the Prompt does not, and neither pings nor links.
// Otherwise the plain line stands.
package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"intake/internal/text"
	"intake/internal/wire"
)

const (
	defaultTimeout = time.Minute
	largestAnswer  = 1 << 20
)

// Config is the draft.llm section of the configuration.
type Config struct {
	// URL is the server's, such as http://127.0.0.1:11434/v1.
	URL, Model, APIKey string
	// Timeout is the deadline for one item; zero means a minute.
	Timeout time.Duration
}

// Client is safe for concurrent use.
type Client struct {
	config Config
	http   *http.Client
	// refused holds the names of the optional parameters that the server does not take.
	refused sync.Map
}

// New returns a client. It contacts nothing until Draft.
func New(config Config) *Client {
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	// An item's text goes to the configured server and nowhere else.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{config: config, http: &http.Client{CheckRedirect: stay}}
}

// endpoint accepts a server's address, its API's base or the full path.
func (c *Client) endpoint() (string, error) {
	u := wire.WebURL(c.config.URL)
	if u == nil {
		return "", errors.New("draft.llm.url is not an http or https address")
	}
	const path = "/chat/completions"
	u.Path = cmp.Or(strings.TrimSuffix(strings.TrimRight(u.Path, "/"), path), "/v1") + path
	return u.String(), nil
}

// complete sends one prompt and returns the answer, which the server is asked to fit to schema.
func (c *Client) complete(ctx context.Context, system, user string, schema any) (string, error) {
	endpoint, err := c.endpoint()
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()
	data, err := c.negotiate(ctx, endpoint, map[string]any{
		"model":       c.config.Model,
		"temperature": 0,
		"messages":    []map[string]string{{"role": "system", "content": system}, {"role": "user", "content": user}},
		"response_format": map[string]any{
			"type":        "json_schema",
			"json_schema": map[string]any{"name": "draft", "strict": true, "schema": schema},
		},
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return "", fmt.Errorf("no answer within draft.llm.timeout (%s): %w", c.config.Timeout, err)
	}
	if refusal, ok := errors.AsType[*statusError](err); ok && !refusal.mayPass() {
		return "", wire.Permanent(err)
	} else if err != nil {
		return "", err
	}
	var answer struct {
		Choices []struct{ Message struct{ Content string } }
	}
	if json.Unmarshal(data, &answer) != nil || len(answer.Choices) == 0 {
		return "", errors.New("the answer is not a chat completion; check draft.llm.url")
	}
	return answer.Choices[0].Message.Content, nil
}

// optional gives, for each parameter that a request can do without, the words by which a refusal names it.
var optional = map[string][]string{
	"temperature":     {"temperature"},
	"response_format": {"response_format", "response format", "json_schema", "structured output"},
}

// negotiate posts a request, and again without the optional parameters that the
// server refuses. One that a refusal names stays out of later requests.
func (c *Client) negotiate(ctx context.Context, endpoint string, request map[string]any) ([]byte, error) {
	c.refused.Range(func(name, _ any) bool { delete(request, name.(string)); return true })
	for {
		data, err := c.post(ctx, endpoint, request)
		refusal, ok := errors.AsType[*statusError](err)
		if !ok || refusal.status != http.StatusBadRequest && refusal.status != http.StatusUnprocessableEntity {
			return data, err
		}
		sent := len(request)
		for name, words := range optional {
			if slices.ContainsFunc(words, refusal.mentions) {
				delete(request, name)
				c.refused.Store(name, true)
			}
		}
		if len(request) == sent {
			maps.DeleteFunc(request, func(name string, _ any) bool { return optional[name] != nil })
		}
		if len(request) == sent {
			return nil, err
		}
	}
}

// statusError is an answer other than 200, with credentials masked.
type statusError struct {
	status int
	said   string
}

func (e *statusError) Error() string {
	return fmt.Sprintf("the server answered %d: %q", e.status, text.Clip(e.said, 200))
}

// mayPass reports whether the server is only busy or broken for now.
func (e *statusError) mayPass() bool {
	return e.status == http.StatusTooManyRequests || e.status >= http.StatusInternalServerError
}

// mentions reads only the start, since some servers go on to repeat the whole request.
func (e *statusError) mentions(word string) bool {
	return strings.Contains(strings.ToLower(text.Clip(e.said, 300)), word)
}

func (c *Client) post(ctx context.Context, endpoint string, fields map[string]any) ([]byte, error) {
	body, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	if c.config.APIKey != "" {
		request.Header.Set("Authorization", "Bearer "+c.config.APIKey)
	}
	response, err := c.http.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, which may hold a key
	}
	defer response.Body.Close()
	data, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer))
	switch status := response.StatusCode; {
	case err != nil:
		return nil, err
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		return nil, fmt.Errorf("the server answered %d; check draft.llm.api_key", status)
	case status != http.StatusOK:
		said := string(data)
		if c.config.APIKey != "" {
			said = strings.ReplaceAll(said, c.config.APIKey, "…")
		}
		return nil, &statusError{status, text.Mask(said)}
	}
	return data, nil
}
