package githubfake

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"
)

const issuesOff = "Issues are disabled for this repo"

func (f *Fake) listIssues(x *exchange) {
	query, since := x.r.URL.Query(), x.since()
	state, creator := cmp.Or(query.Get("state"), "open"), query.Get("creator")
	issues := slices.DeleteFunc(x.repo.present(), func(i *issue) bool {
		return state != "all" && i.Closed != (state == "closed") || i.UpdatedAt.Before(since) || creator != "" && creator != i.Author
	})
	byUpdate := query.Get("sort") == "updated"
	slices.SortStableFunc(issues, func(a, b *issue) int {
		if byUpdate {
			return a.UpdatedAt.Compare(b.UpdatedAt)
		}
		return a.CreatedAt.Compare(b.CreatedAt)
	})
	if query.Get("direction") != "asc" {
		slices.Reverse(issues)
	}
	page(f, x, issues, f.issueJSON)
}

// fields is the body of a write to an issue or a comment.
type fields struct {
	Title, Body, State *string
	Labels             *[]string
	Reason             *string `json:"state_reason"`
	DuplicateOf        int64   `json:"duplicate_issue_id"`
	Parent             int64   `json:"parent_issue_id"`
}

// read checks a write's body as GitHub does. When it reports false, it has answered.
func (f *Fake) read(x *exchange) (in fields, ok bool) {
	err := json.Unmarshal([]byte(x.call.Body), &in)
	for limit, text := range map[int]*string{256: in.Title, 65536: in.Body} {
		if text == nil {
			continue
		}
		if utf8.RuneCountInString(*text) > limit || strings.TrimSpace(*text) == "" {
			f.violate("%s has an empty or overlong text", x.call.Path)
			refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
			return in, false
		}
		for _, live := range Pings(*text) {
			if !x.repo.linksFamily(*text, live) {
				f.violate("%s would notify or cross-link: %s", x.call.Path, live)
			}
		}
	}
	if err != nil || in.Title == nil && in.Body == nil && in.State == nil {
		refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
		return in, false
	}
	return in, true
}

func (f *Fake) announce(x *exchange, event, action string, more object) {
	x.call.Deliveries = append(x.call.Deliveries, f.issueDelivery(event, action, x.issue, x.login, more))
}

func valueOr[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}

func (f *Fake) createIssue(x *exchange) {
	if x.repo.IssuesOff {
		refuse(x.w, http.StatusGone, issuesOff)
	} else if in, ok := f.read(x); ok {
		parent, ok := f.parentOf(x, in.Parent)
		if !ok {
			return
		}
		if x.repo.TriageOnly {
			in.Labels = nil
		}
		x.issue = f.add(x.repo, Issue{Author: x.login, Title: valueOr(in.Title, ""), Body: valueOr(in.Body, ""), Labels: valueOr(in.Labels, nil)})
		if parent != nil {
			parent.adopt(x.issue)
		}
		f.announce(x, "issues", "opened", nil)
		f.answer(x, http.StatusCreated, f.issueJSON(x.issue))
	}
}

func (f *Fake) editIssue(x *exchange) {
	var keys map[string]json.RawMessage
	_ = json.Unmarshal([]byte(x.call.Body), &keys) // read refuses a malformed body
	if keys["assignees"] != nil {
		f.violate("%s replaced the set of assignees", x.call.Path)
	}
	if name, ok := keys["type"]; ok && len(keys) == 1 {
		f.editType(x, name)
		return
	}
	in, ok := f.read(x)
	if in.Labels != nil {
		f.violate("%s relabelled an issue", x.call.Path)
	}
	action := "edited"
	if ok && in.State != nil {
		action = f.changeState(x, in)
	}
	if i := x.issue; ok && action != "" {
		i.Title, i.Body, i.UpdatedAt = valueOr(in.Title, i.Title), valueOr(in.Body, i.Body), now()
		f.announce(x, "issues", action, nil)
		f.answer(x, http.StatusOK, f.issueJSON(i))
	}
}

func (f *Fake) listComments(x *exchange) {
	since := x.since()
	page(f, x, slices.DeleteFunc(slices.Clone(x.issue.Comments), func(c Comment) bool { return c.UpdatedAt.Before(since) }), x.issue.commentJSON)
}

func (f *Fake) createComment(x *exchange) {
	if in, ok := f.read(x); ok {
		comment := x.issue.commentJSON(f.comment(x.issue, x.login, valueOr(in.Body, "")))
		f.announce(x, "issue_comment", "created", object{"comment": comment})
		f.answer(x, http.StatusCreated, comment)
	}
}

func (f *Fake) editComment(x *exchange, index int) {
	if in, ok := f.read(x); ok {
		c := &x.issue.Comments[index]
		c.Body, c.UpdatedAt = valueOr(in.Body, c.Body), now()
		f.announce(x, "issue_comment", "edited", object{"comment": x.issue.commentJSON(*c)})
		f.answer(x, http.StatusOK, x.issue.commentJSON(*c))
	}
}

func (f *Fake) deleteComment(x *exchange, index int) {
	x.issue.Comments = slices.Delete(x.issue.Comments, index, index+1)
	x.w.WriteHeader(http.StatusNoContent)
}

func (f *Fake) addLabels(x *exchange) {
	var in struct{ Labels []string }
	if json.Unmarshal([]byte(x.call.Body), &in.Labels) != nil && json.Unmarshal([]byte(x.call.Body), &in) != nil ||
		len(in.Labels) == 0 || slices.Contains(in.Labels, "") {
		f.violate("%s names no label: %s", x.call.Path, x.call.Body)
		refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
		return
	}
	if x.repo.TriageOnly && slices.ContainsFunc(in.Labels, func(name string) bool { return indexFold(x.repo.Labels, name) < 0 }) {
		refuse(x.w, http.StatusForbidden, "You do not have permission to create labels on this repository.")
		return
	}
	for _, name := range in.Labels {
		if f.label(x.issue, x.login, name, now()) {
			f.announce(x, "issues", "labeled", object{"label": object{"name": name}})
		}
	}
	f.answer(x, http.StatusOK, labelsJSON(x.issue.Labels))
}

func (f *Fake) replaceLabels(x *exchange) {
	f.violate("%s replaced the set of labels", x.call.Path)
	refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
}

func (f *Fake) removeLabel(x *exchange) {
	name := x.r.PathValue("label")
	if !f.unlabel(x.issue, x.login, name) {
		refuse(x.w, http.StatusNotFound, "Label does not exist")
		return
	}
	f.announce(x, "issues", "unlabeled", object{"label": object{"name": name}})
	f.answer(x, http.StatusOK, labelsJSON(x.issue.Labels))
}
