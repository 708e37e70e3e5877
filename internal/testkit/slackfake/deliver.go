package slackfake

import (
	"bytes"
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// ackTimeout is how long Slack waits for an acknowledgement.
const ackTimeout = 3 * time.Second

// The kinds of delivery, as Socket Mode names them.
const (
	eventsAPI     = "events_api"
	interactive   = "interactive"
	slashCommands = "slash_commands"
	// sslCheck comes over HTTP only.
	sslCheck = "ssl_check"
)

// Delivery is what Slack sends about one thing that a person did. Sending it again is a retry.
type Delivery struct {
	// Channel and TS name the message concerned.
	Channel, TS string
	// Payloads are the JSON bodies, in order.
	Payloads [][]byte

	kind string
}

// SSLCheck is the unsigned request with which Slack checks the certificate of a slash command's address.
func SSLCheck() Delivery {
	return Delivery{kind: sslCheck, Payloads: [][]byte{[]byte("ssl_check=1&token=fake-verification")}}
}

// ID is the id of the item that the message becomes.
func (d Delivery) ID() string { return "slack:" + d.Channel + ":" + d.TS }

// Post sends the Delivery, signed, to the URL of /hooks/slack and returns the
// last answer. Any but a 200 within 3 seconds is an error.
func (d Delivery) Post(ctx context.Context, hookURL string) (answer []byte, err error) {
	for _, payload := range d.Payloads {
		if answer, err = d.post(ctx, hookURL, payload); err != nil {
			break
		}
	}
	return answer, err
}

func (d Delivery) post(ctx context.Context, hookURL string, body []byte) ([]byte, error) {
	contentType := "application/x-www-form-urlencoded"
	switch cmp.Or(d.kind, eventsAPI) {
	case eventsAPI:
		contentType = "application/json"
	case interactive:
		body = []byte(url.Values{"payload": {string(body)}}.Encode())
	case slashCommands:
		var fields map[string]string
		if err := json.Unmarshal(body, &fields); err != nil {
			return nil, err
		}
		form := url.Values{}
		for name, value := range fields {
			form.Set(name, value)
		}
		body = []byte(form.Encode())
	}
	ctx, cancel := context.WithTimeout(ctx, ackTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, hookURL, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if d.kind != sslCheck {
		request.Header = Sign(SigningSecret, body, time.Now())
	}
	request.Header.Set("Content-Type", contentType)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", response.Status, answer)
	}
	return answer, err
}

// Sign returns the headers with which Slack signs a body.
func Sign(secret string, body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	mac := hmac.New(sha256.New, []byte(secret))
	fmt.Fprintf(mac, "v0:%s:%s", timestamp, body)
	return http.Header{"X-Slack-Request-Timestamp": {timestamp}, "X-Slack-Signature": {fmt.Sprintf("v0=%x", mac.Sum(nil))}}
}
