// Package llm has a language model reword a finished draft, through any OpenAI-compatible server.
//
// The model decides nothing. It is shown the criteria, the questions and the spec, and
// its answer replaces their wording only if it comes in time, has the same shape and
// names nothing that the item does not. Otherwise the plain draft stands.
package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"intake/internal/text"
)

const (
	defaultTimeout = 10 * time.Second
	largestAnswer  = 1 << 20
)

// Config is the draft.llm section of the configuration.
type Config struct {
	// URL is the server's, such as http://127.0.0.1:11434/v1.
	URL, Model, APIKey string
	// Timeout is the deadline for one item; zero means 10 seconds.
	Timeout time.Duration
}

// Client is safe for concurrent use.
type Client struct {
	config Config
	http   *http.Client
}

// New returns a client. It contacts nothing until Reword.
func New(config Config) *Client {
	config.Timeout = cmp.Or(config.Timeout, defaultTimeout)
	// An item's text goes to the configured server and nowhere else.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{config: config, http: &http.Client{CheckRedirect: stay}}
}

// endpoint accepts a server's address, its API's base or the full path.
func (c *Client) endpoint() (string, error) {
	u, err := url.Parse(c.config.URL)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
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
	body, err := json.Marshal(map[string]any{
		"model":       c.config.Model,
		"temperature": 0,
		"messages":    []map[string]string{{"role": "system", "content": system}, {"role": "user", "content": user}},
		"response_format": map[string]any{
			"type":        "json_schema",
			"json_schema": map[string]any{"name": "wording", "strict": true, "schema": schema},
		},
	})
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(ctx, c.config.Timeout)
	defer cancel()
	data, err := c.post(ctx, endpoint, body)
	if errors.Is(err, context.DeadlineExceeded) {
		return "", fmt.Errorf("no answer within draft.llm.timeout (%s): %w", c.config.Timeout, err)
	}
	if err != nil {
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

func (c *Client) post(ctx context.Context, endpoint string, body []byte) ([]byte, error) {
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
		return nil, fmt.Errorf("the server answered %d: %q", status, text.Clip(text.Mask(said), 200))
	}
	return data, nil
}
