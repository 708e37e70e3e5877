package githubfake

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// GitHub's limits: the children of one parent, closed ones included, and the levels of one tree.
const (
	maxSubIssues = 100
	maxLevels    = 8
)

// SubIssues gives an issue's sub-issues, in their order.
func (f *Fake) SubIssues(repo string, number int) (children []Issue) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, child := range f.issue(repo, number).children {
		children = append(children, child.snapshot())
	}
	return children
}

// SetParent makes one issue a sub-issue of another, with no webhook.
func (f *Fake) SetParent(repo string, number, parent int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.issue(repo, parent).adopt(f.issue(repo, number))
}

func (i *issue) adopt(child *issue) { i.children, child.parent = append(i.children, child), i }

// mayAdopt reports whether GitHub lets an issue have one more child, from a repository.
func (i *issue) mayAdopt(from *repository) bool {
	level := 1
	for above := i.parent; above != nil; above = above.parent {
		level++
	}
	return len(i.children) < maxSubIssues && level < maxLevels && strings.EqualFold(i.repo.owner(), from.owner())
}

func (f *Fake) issueByID(id int64) *issue {
	for _, r := range f.repos {
		present := r.present()
		if n := slices.IndexFunc(present, func(i *issue) bool { return i.id == id && !i.PullRequest }); n >= 0 {
			return present[n]
		}
	}
	return nil
}

func (f *Fake) withSubIssues(route func(*exchange)) func(*exchange) {
	return f.onIssue(func(x *exchange) {
		if x.repo.NoSubIssues {
			refuse(x.w, http.StatusNotFound, "")
		} else {
			route(x)
		}
	})
}

func (f *Fake) listSubIssues(x *exchange) {
	page(f, x, slices.DeleteFunc(slices.Clone(x.issue.children), func(i *issue) bool { return i.deleted }), f.issueJSON)
}

func (f *Fake) addSubIssue(x *exchange) {
	var in struct {
		ID      int64 `json:"sub_issue_id"`
		Replace bool  `json:"replace_parent"`
	}
	_ = json.Unmarshal([]byte(x.call.Body), &in) // a malformed body names no issue
	child := f.issueByID(in.ID)
	if child == nil || in.Replace {
		f.violate("%s names no issue's id, or takes an issue from its parent: %s", x.call.Path, x.call.Body)
	}
	if child == nil || child == x.issue || child.parent != nil || !x.issue.mayAdopt(child.repo) {
		refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
		return
	}
	x.issue.adopt(child)
	f.answer(x, http.StatusCreated, f.issueJSON(x.issue))
}

// parentOf is the parent that a new issue names, if the server heeds that. When it reports false, it has answered.
func (f *Fake) parentOf(x *exchange, id int64) (parent *issue, ok bool) {
	if id == 0 || x.repo.NoSubIssues || x.repo.IgnoresParent {
		return nil, true
	}
	if parent = f.issueByID(id); parent == nil {
		f.violate("%s names no issue's id as the parent: %s", x.call.Path, x.call.Body)
	}
	if parent == nil || !parent.mayAdopt(x.repo) {
		refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
		return nil, false
	}
	return parent, true
}

func (i *issue) isTicket() bool { return strings.Contains(i.Body, "<!-- intake:v1 ticket ") }

// linksFamily reports whether a reference is one that splitting makes on purpose: to a ticket, or from a ticket to the issue that was split.
func (r *repository) linksFamily(text, reference string) bool {
	number, _ := strconv.Atoi(strings.TrimPrefix(reference, "#"))
	inTicket, inList := strings.Contains(text, "<!-- intake:v1 ticket "), strings.Contains(text, "<!-- intake:v1 split ")
	if number < 1 || number > len(r.issues) || !inTicket && !inList {
		return false
	}
	return r.issues[number-1].isTicket() || inTicket && strings.Contains(text, "Split from "+reference)
}
