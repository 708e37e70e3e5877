package slack

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strconv"

	"github.com/slack-go/slack"

	"intake/internal/connector/httpin"
)

// maxPayload is well above an edit of the longest message, which carries it four times.
const maxPayload = 4 << 20

// Mount serves events, interactions and slash commands at /hooks/slack, if there is a signing secret.
func (c *Connector) Mount(mux *http.ServeMux) {
	if c.cfg.SigningSecret != "" {
		mux.HandleFunc("POST /hooks/slack", c.serveHook)
	}
}

func (c *Connector) serveHook(w http.ResponseWriter, r *http.Request) {
	body, ok := httpin.Body(w, r, maxPayload)
	// Slack does not sign its check of the certificate, and wants an empty 200.
	if !ok || formIn(body).Get("ssl_check") == "1" {
		return
	}
	if err := verify(r.Header, body, c.cfg.SigningSecret); err != nil {
		httpin.Refuse(w, http.StatusUnauthorized, "%v", err)
		return
	}
	answer, err := c.receive(r.Context(), fromForm(body))
	switch {
	case errors.Is(err, errMalformed):
		w.Header().Set("X-Slack-No-Retry", "1")
		httpin.Refuse(w, http.StatusBadRequest, "%v", err)
	case err != nil:
		c.deps.Log.Warn("cannot store a Slack delivery", "error", err)
		httpin.NotStored(w, err)
	case answer != nil:
		httpin.Answer(w, http.StatusOK, answer)
	}
}

// Sign makes a request look like Slack's.
func (c *Connector) Sign(request *http.Request, body []byte) {
	now := strconv.FormatInt(c.deps.Clock.Now().Unix(), 10)
	request.Header.Set("X-Slack-Request-Timestamp", now)
	request.Header.Set("X-Slack-Signature", "v0="+httpin.HMAC(c.cfg.SigningSecret, []byte("v0:"+now+":"), body))
}

func verify(header http.Header, body []byte, secret string) error {
	verifier, err := slack.NewSecretsVerifier(header, secret)
	if err == nil {
		_, _ = verifier.Write(body) // a hash never fails
		err = verifier.Ensure()
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, slack.ErrMissingHeaders):
		return errors.New("the signature is missing: send X-Slack-Signature and X-Slack-Request-Timestamp")
	case errors.Is(err, slack.ErrExpiredTimestamp):
		return errors.New("the signature's timestamp is more than 5 minutes from this server's clock")
	}
	return errors.New("the signature does not match slack.signing_secret")
}

// fromForm gives interactions and slash commands, which come over HTTP as
// forms, the JSON that they have in Socket Mode. Any other body is unchanged.
func fromForm(body []byte) []byte {
	switch form := formIn(body); {
	case form.Has("payload"):
		return []byte(form.Get("payload"))
	case form.Has("command"):
		body, _ = json.Marshal(map[string]string{"command": form.Get("command")})
	}
	return body
}

// formIn is nil for a JSON body, whose text could otherwise pass for fields.
func formIn(body []byte) url.Values {
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		return nil
	}
	form, _ := url.ParseQuery(string(body)) // what is no form is refused as JSON
	return form
}
