package api

import (
	"slices"
	"strings"
	"time"

	"intake/connectors/github/settings"
)

// These types hold only the fields that Intake reads, so that no other field,
// whatever GitHub puts in it, can make a payload or an answer unreadable.

// User is a person, an organisation or an App.
type User struct {
	Login string `json:"login"`
	Type  string `json:"type"`
}

// IsBot reports whether the user is an App.
func (u User) IsBot() bool { return u.Type == "Bot" || strings.HasSuffix(u.Login, "[bot]") }

// Named is a label, an issue type, a package or a tool.
type Named struct {
	Name string `json:"name"`
}

// Repo is a repository. A field is nil where GitHub does not say.
type Repo struct {
	NodeID        string       `json:"node_id"`
	FullName      string       `json:"full_name"`
	HTMLURL       string       `json:"html_url"`
	DefaultBranch string       `json:"default_branch"`
	Private       *bool        `json:"private"`
	Visibility    string       `json:"visibility"`
	Archived      bool         `json:"archived"`
	Disabled      bool         `json:"disabled"`
	HasIssues     *bool        `json:"has_issues"`
	Permissions   *Permissions `json:"permissions"`
}

// Permissions is what an account may do in a repository.
type Permissions struct {
	Triage bool `json:"triage"`
	Push   bool `json:"push"`
}

// OnlyTriages reports whether the credentials may apply labels but not create them.
func (r Repo) OnlyTriages() bool {
	return r.Permissions != nil && r.Permissions.Triage && !r.Permissions.Push
}

// Issue is an issue or a pull request.
type Issue struct {
	ID            int64     `json:"id"`
	NodeID        string    `json:"node_id"`
	Number        int       `json:"number"`
	Title         string    `json:"title"`
	Body          string    `json:"body"`
	State         string    `json:"state"`
	StateReason   string    `json:"state_reason"`
	HTMLURL       string    `json:"html_url"`
	RepositoryURL string    `json:"repository_url"`
	User          User      `json:"user"`
	Labels        []Named   `json:"labels"`
	Type          Named     `json:"type"`
	Comments      *int      `json:"comments"`
	Assignees     []User    `json:"assignees"`
	Milestone     *struct{} `json:"milestone"`
	PullRequest   *struct{} `json:"pull_request"`
	CreatedAt     time.Time `json:"created_at"`
	UpdatedAt     time.Time `json:"updated_at"`
	ClosedAt      time.Time `json:"closed_at"`

	AuthorAssociation string `json:"author_association"`
}

// LabelNames lists the issue's labels.
func (i *Issue) LabelNames() []string {
	var names []string
	for _, label := range i.Labels {
		names = append(names, label.Name)
	}
	return names
}

// IsAssignedTo reports whether someone is among the issue's assignees.
func (i *Issue) IsAssignedTo(login string) bool {
	return slices.ContainsFunc(i.Assignees, func(u User) bool { return strings.EqualFold(u.Login, login) })
}

// IsClosed reports the issue's state.
func (i *Issue) IsClosed() bool { return strings.EqualFold(i.State, "closed") }

// IsPullRequest tells a pull request, which GitHub lists among the issues.
func (i *Issue) IsPullRequest() bool { return i.PullRequest != nil }

// MayHaveComments is false only when GitHub says that there are none.
func (i *Issue) MayHaveComments() bool { return i.Comments == nil || *i.Comments > 0 }

// CommentCount is 0 when GitHub does not say.
func (i *Issue) CommentCount() int {
	if i.Comments == nil {
		return 0
	}
	return *i.Comments
}

// Repo names the repository that the issue is in now, if GitHub says.
func (i *Issue) Repo() string {
	if _, name, _ := strings.Cut(i.RepositoryURL, "/repos/"); settings.IsRepo(name) {
		return name
	}
	return ""
}

// IssueEvent is one entry of an issue's history.
type IssueEvent struct {
	Event     string    `json:"event"`
	Actor     User      `json:"actor"`
	Label     Named     `json:"label"`
	Assignee  User      `json:"assignee"`
	CreatedAt time.Time `json:"created_at"`
}

// Comment is a comment on an issue or, with a Path, on a line of a pull request.
type Comment struct {
	ID                int64     `json:"id"`
	NodeID            string    `json:"node_id"`
	Body              string    `json:"body"`
	HTMLURL           string    `json:"html_url"`
	User              User      `json:"user"`
	AuthorAssociation string    `json:"author_association"`
	Path              string    `json:"path"`
	Line              int       `json:"line"`
	OriginalLine      int       `json:"original_line"`
	CreatedAt         time.Time `json:"created_at"`
	UpdatedAt         time.Time `json:"updated_at"`
}

// Review is a review of a pull request.
type Review struct {
	ID          int64     `json:"id"`
	NodeID      string    `json:"node_id"`
	Body        string    `json:"body"`
	State       string    `json:"state"`
	HTMLURL     string    `json:"html_url"`
	User        User      `json:"user"`
	SubmittedAt time.Time `json:"submitted_at"`

	AuthorAssociation string `json:"author_association"`
}

// Installation is an App's access to one owner's repositories.
type Installation struct {
	ID          int64     `json:"id"`
	SuspendedAt time.Time `json:"suspended_at"`
	Permissions struct {
		Issues string `json:"issues"`
	} `json:"permissions"`
}

// Tree is a listing of a directory.
type Tree struct {
	SHA       string                             `json:"sha"`
	Entries   []struct{ Path, Type, SHA string } `json:"tree"`
	Truncated bool                               `json:"truncated"`
}
