package github

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"time"

	gh "github.com/google/go-github/v60/github"

	"intake/internal/bus"
	"intake/internal/connector/httpin"
	"intake/internal/wire"
)

const (
	// maxPayload is the most that GitHub sends.
	maxPayload = 25 << 20
	// storeTimeout leaves time to answer within GitHub's ten seconds.
	storeTimeout = 8 * time.Second
)

func (c *Connector) serveWebhook(w http.ResponseWriter, r *http.Request) {
	signature := r.Header.Get(gh.SHA256SignatureHeader)
	if !strings.HasPrefix(signature, "sha256=") {
		httpin.Refuse(w, http.StatusUnauthorized, "the X-Hub-Signature-256 header is missing; give the webhook a secret")
		return
	}
	body, ok := httpin.Body(w, r, maxPayload)
	if !ok {
		return
	}
	if gh.ValidateSignature(signature, body, []byte(c.cfg.WebhookSecret)) != nil {
		httpin.Refuse(w, http.StatusUnauthorized, "the signature is wrong; the webhook's secret must equal github.webhook_secret")
		return
	}
	if gh.WebHookType(r) == "" {
		httpin.Refuse(w, http.StatusBadRequest, "the X-GitHub-Event header is missing")
		return
	}
	d, err := c.parse(gh.WebHookType(r), jsonIn(r, body))
	if err != nil {
		httpin.Refuse(w, http.StatusBadRequest, "%v", err)
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), storeTimeout)
	defer cancel()
	switch err := c.accept(ctx, d); {
	case err != nil:
		httpin.NotStored(w, err)
	case d.ignored != "":
		httpin.Answer(w, http.StatusOK, map[string]string{"ignored": d.ignored})
	default:
		httpin.Answer(w, http.StatusAccepted, map[string]string{"id": d.Event.ID})
	}
}

// jsonIn unwraps the form that a new webhook sends until its content type is changed.
func jsonIn(r *http.Request, body []byte) []byte {
	if strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
		if form, err := url.ParseQuery(string(body)); err == nil && form.Has("payload") {
			return []byte(form.Get("payload"))
		}
	}
	return body
}

// accept stores a delivery. It calls nothing at GitHub: what needs a look-up is queued.
func (c *Connector) accept(ctx context.Context, d *delivery) error {
	if d.issue != nil {
		own, err := c.openedByIntake(ctx, d.Event.Project, d.issue)
		if err != nil {
			return err
		}
		if own {
			d.ignored = "Intake opened this issue"
			return c.announceClosure(ctx, d.Event.Project, d.issue)
		}
	}
	if d.Trust != nil && !c.checksRights() {
		d.guessTrust()
	}
	switch {
	case d.ignored != "":
		return nil
	case !d.needed():
		return c.publish(ctx, d.Event)
	case !c.cfg.HasCredentials():
		if err := c.complete(ctx, &d.lookup); err != nil {
			return err
		}
		return c.publish(ctx, d.Event)
	}
	// The issue itself does not wait for GitHub's API.
	item := d.Event
	item.Update = nil
	if err := c.publish(ctx, item); err != nil {
		return err
	}
	job := d.lookup
	job.Version = lookupVersion
	bus.Tidy(&job.Event)
	data, err := wire.Encode(job)
	if err != nil {
		return err
	}
	return c.deps.Bus.Enqueue(ctx, lookupQueue, wire.Place{Connector: connectorName, Repo: job.Event.Project}.Destination(), data)
}

// Sign makes a request look like GitHub's delivery of an issues event.
func (c *Connector) Sign(request *http.Request, body []byte) {
	request.Header.Set(gh.EventTypeHeader, "issues")
	request.Header.Set(gh.SHA256SignatureHeader, "sha256="+httpin.HMAC(c.cfg.WebhookSecret, body))
}
