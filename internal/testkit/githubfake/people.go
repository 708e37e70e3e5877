package githubfake

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
)

// Delivery is the webhook that GitHub sends about an act. A test may send it once, often or never.
type Delivery struct {
	Event, GUID string
	Body        []byte
	// Number and ID name the issue that it is about.
	Number int
	ID     string
}

// Sign gives the value of X-Hub-Signature-256.
func Sign(secret string, body []byte) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write(body)
	return "sha256=" + hex.EncodeToString(mac.Sum(nil))
}

// Post sends the Delivery, signed with WebhookSecret. Any answer but 2xx is an error.
func (d Delivery) Post(ctx context.Context, hookURL string) error {
	req, err := http.NewRequestWithContext(ctx, http.MethodPost, hookURL, bytes.NewReader(d.Body))
	if err != nil {
		return err
	}
	req.Close = true
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("X-GitHub-Event", d.Event)
	req.Header.Set("X-GitHub-Delivery", d.GUID)
	req.Header.Set("X-Hub-Signature-256", Sign(WebhookSecret, d.Body))
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if resp.StatusCode/100 != 2 {
		return fmt.Errorf("the %s webhook was answered with %s", d.Event, resp.Status)
	}
	return nil
}

func (f *Fake) delivery(event, action string, r *repository, sender string, fields object) Delivery {
	payload := object{"action": action, "repository": r.json(), "sender": userJSON(sender)}
	maps.Copy(payload, fields)
	body, _ := json.Marshal(payload) // only maps, strings, numbers and times
	return Delivery{Event: event, GUID: fmt.Sprintf("delivery-%d", f.nextID()), Body: body}
}

func (f *Fake) issueDelivery(event, action string, i *issue, sender string, fields object) Delivery {
	all := object{"issue": f.issueJSON(i)}
	maps.Copy(all, fields)
	d := f.delivery(event, action, i.repo, sender, all)
	d.Number, d.ID = i.Number, i.ID
	return d
}

// act changes an issue, and gives the issues webhook with whatever fields change adds.
func (f *Fake) act(repo string, number int, actor, action string, change func(*issue) object) Delivery {
	f.mu.Lock()
	defer f.mu.Unlock()
	i := f.issue(repo, number)
	i.UpdatedAt = now()
	return f.issueDelivery("issues", action, i, actor, change(i))
}

// Open files an issue. Its labels are those of an issue form.
func (f *Fake) Open(repo, author, title, body string, formLabels ...string) Delivery {
	f.mu.Lock()
	defer f.mu.Unlock()
	i := f.add(f.repo(repo), Issue{Author: author, Title: title, Body: body, Labels: formLabels})
	return f.issueDelivery("issues", "opened", i, i.Author, nil)
}

// Edit changes an issue's text.
func (f *Fake) Edit(repo string, number int, actor, title, body string) Delivery {
	return f.act(repo, number, actor, "edited", func(i *issue) object {
		changes := object{"title": object{"from": i.Title}, "body": object{"from": i.Body}}
		i.Title, i.Body = title, body
		return object{"changes": changes}
	})
}

// CloseIssue closes an issue.
func (f *Fake) CloseIssue(repo string, number int, actor string) Delivery {
	return f.act(repo, number, actor, "closed", func(i *issue) object {
		f.close(i, actor, "completed", now())
		return nil
	})
}

// Reopen reopens an issue.
func (f *Fake) Reopen(repo string, number int, actor string) Delivery {
	return f.act(repo, number, actor, "reopened", func(i *issue) object {
		f.reopen(i, actor)
		return nil
	})
}

// Delete deletes an issue, which then answers 410.
func (f *Fake) Delete(repo string, number int, actor string) Delivery {
	return f.act(repo, number, actor, "deleted", func(i *issue) object {
		i.deleted = true
		return nil
	})
}

// Label adds a label.
func (f *Fake) Label(repo string, number int, actor, label string) Delivery {
	return f.act(repo, number, actor, "labeled", func(i *issue) object {
		f.label(i, actor, label, now())
		return object{"label": object{"name": label}}
	})
}

// Unlabel removes a label.
func (f *Fake) Unlabel(repo string, number int, actor, label string) Delivery {
	return f.act(repo, number, actor, "unlabeled", func(i *issue) object {
		f.unlabel(i, actor, label)
		return object{"label": object{"name": label}}
	})
}

// Transfer moves an issue, which gets a new id there, as its comments do. It gives both repositories' webhooks.
func (f *Fake) Transfer(repo string, number int, actor, to string) (transferred, opened Delivery) {
	f.mu.Lock()
	defer f.mu.Unlock()
	old := f.issue(repo, number)
	moved := f.add(f.repo(to), old.snapshot())
	moved.events, old.movedTo = slices.Clone(old.events), moved
	f.record(moved, "transferred", actor, "", now())
	return f.issueDelivery("issues", "transferred", old, actor, object{"changes": object{"new_issue": f.issueJSON(moved), "new_repository": moved.repo.json()}}),
		f.issueDelivery("issues", "opened", moved, actor, object{"changes": object{"old_issue": f.issueJSON(old), "old_repository": old.repo.json()}})
}

// Comment comments on an issue.
func (f *Fake) Comment(repo string, number int, author, body string) Delivery {
	f.mu.Lock()
	defer f.mu.Unlock()
	i := f.issue(repo, number)
	return f.issueDelivery("issue_comment", "created", i, author, object{"comment": i.commentJSON(f.comment(i, author, body))})
}

// EditComment changes a comment by its id.
func (f *Fake) EditComment(repo string, number int, id int64, body string) {
	f.act(repo, number, Maintainer, "", func(i *issue) object {
		c := &i.Comments[slices.IndexFunc(i.Comments, func(c Comment) bool { return c.ID == id })]
		c.Body, c.UpdatedAt = body, now()
		return nil
	})
}

// DeleteComment deletes a comment by its id.
func (f *Fake) DeleteComment(repo string, number int, id int64) {
	f.act(repo, number, Maintainer, "", func(i *issue) object {
		i.Comments = slices.DeleteFunc(i.Comments, func(c Comment) bool { return c.ID == id })
		return nil
	})
}

// Review reviews a pull request; state is approved, commented or changes_requested.
func (f *Fake) Review(repo string, number int, author, state, body string) Delivery {
	return f.review(repo, number, author, "pull_request_review", "submitted", "review", object{"state": state, "body": body, "submitted_at": now()})
}

// ReviewComment comments on a line of a pull request.
func (f *Fake) ReviewComment(repo string, number int, author, path string, line int, body string) Delivery {
	fields := object{"path": path, "line": line, "body": body, "created_at": now(), "updated_at": now()}
	return f.review(repo, number, author, "pull_request_review_comment", "created", "comment", fields)
}

func (f *Fake) review(repo string, number int, author, event, action, kind string, fields object) Delivery {
	f.mu.Lock()
	defer f.mu.Unlock()
	pull, id := f.issue(repo, number), f.nextID()
	maps.Copy(fields, object{"id": id, "node_id": fmt.Sprintf("PRR_%d", id), "user": userJSON(author), "html_url": pull.webURL()})
	pull.reviews[kind+"s"], pull.UpdatedAt = append(pull.reviews[kind+"s"], fields), now()
	d := f.delivery(event, action, pull.repo, author, object{kind: fields})
	d.Number, d.ID = number, fmt.Sprintf("github:PRR_%d", id)
	return d
}

// Dependabot raises or changes an alert about a package; state is open, fixed or dismissed.
func (f *Fake) Dependabot(repo string, number int, state, pkg, summary string) Delivery {
	return f.alert(repo, "dependabot", "dependabot_alert", defaultRef, number, state, object{
		"dependency":        object{"package": object{"name": pkg}, "manifest_path": "go.mod"},
		"security_advisory": object{"summary": summary, "severity": "high"},
	})
}

// CodeScanning raises or changes an alert about a file on the default branch; state is open, fixed or dismissed.
func (f *Fake) CodeScanning(repo string, number int, state, path, summary string) Delivery {
	return f.CodeScanningOn(defaultRef, repo, number, state, path, summary)
}

const defaultRef = "refs/heads/main"

// CodeScanningOn is CodeScanning for any ref. The list of alerts shows only the default branch.
func (f *Fake) CodeScanningOn(ref, repo string, number int, state, path, summary string) Delivery {
	return f.alert(repo, "code-scanning", "code_scanning_alert", ref, number, state, object{
		"rule":                 object{"description": summary, "security_severity_level": "high"},
		"most_recent_instance": object{"ref": ref, "location": object{"path": path, "start_line": 1}},
	})
}

func (f *Fake) alert(repo, kind, event, ref string, number int, state string, fields object) Delivery {
	f.mu.Lock()
	defer f.mu.Unlock()
	r, action := f.repo(repo), state
	maps.Copy(fields, object{"number": number, "state": state, "created_at": now(), "updated_at": now()})
	if ref == defaultRef {
		others := slices.DeleteFunc(r.alerts[kind], func(a object) bool { return a["number"] == number })
		r.alerts[kind] = slices.Insert(others, 0, fields)
	}
	switch {
	case state == "open":
		action = "created"
	case state == "dismissed" && kind == "code-scanning":
		action, ref = "closed_by_user", ""
	}
	return f.delivery(event, action, r, "github", object{"alert": fields, "ref": ref})
}
