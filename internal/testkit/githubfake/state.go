package githubfake

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// Repo is a repository's settings. One that a test only names is public and empty.
type Repo struct {
	Name     string
	Private  bool
	Archived bool
	// Labels exist besides those that its issues have.
	Labels []string
	// Files maps a path to its content.
	Files map[string]string
	// TreeLimit truncates a recursive tree with more entries than this.
	TreeLimit int
	// Alerts turns Dependabot's and code scanning's lists on.
	Alerts bool
	// ReadOnly refuses Intake's writes.
	ReadOnly bool
	// TriageOnly gives Intake the Triage role: it cannot create a label, and a new issue's labels are dropped.
	TriageOnly bool
	// Incidents lets Intake close its own issues as completed, and reopen them.
	Incidents bool
	// IssuesOff answers 410 for an issue, and to the creation of one.
	IssuesOff bool
	// NoSubIssues is a server without them. IgnoresParent is one that has them, but not a new issue's parent_issue_id.
	NoSubIssues, IgnoresParent bool
}

// Issue is an issue, or with PullRequest a pull request.
type Issue struct {
	Number int
	// ID is the item's id in Intake.
	ID                  string
	Author, Title, Body string
	Labels              []string
	// LabelledBy added a seeded issue's labels, a minute after its creation. Unless set, a form did.
	LabelledBy          string
	Type                string
	Assignees           []string
	Closed, PullRequest bool
	// Reason is the state_reason, and DuplicateOf the original's number if that is duplicate.
	Reason               string
	DuplicateOf          int
	CreatedAt, UpdatedAt time.Time
	Comments             []Comment
}

// Comment is a comment on an issue.
type Comment struct {
	ID                   int64
	Author, Body         string
	CreatedAt, UpdatedAt time.Time
}

type object = map[string]any

type repository struct {
	Repo
	id     int64
	issues []*issue // by number, from 1
	roles  map[string]string
	alerts map[string][]object
}

type issue struct {
	Issue
	id       int64
	repo     *repository
	events   []object
	deleted  bool
	closedAt time.Time
	movedTo  *issue
	parent   *issue
	children []*issue
	// reviews holds a pull request's "reviews" and "comments".
	reviews map[string][]object
}

// SetRepo adds a repository, or changes its settings.
func (f *Fake) SetRepo(settings Repo) {
	f.mu.Lock()
	defer f.mu.Unlock()
	settings.Labels, settings.Files = slices.Clone(settings.Labels), maps.Clone(settings.Files)
	f.repo(settings.Name).Repo = settings
}

// Rename renames a repository; its old name redirects.
func (f *Fake) Rename(from, to string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	r := f.repo(from)
	r.Name, f.repos[strings.ToLower(to)] = to, r
}

// Grant gives a person a role: read, triage, write, maintain or admin.
func (f *Fake) Grant(repo, login, role string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.repo(repo).roles[login] = role
}

// Seed adds an issue with no webhook, and gives it its Number and ID. Unless dated, it is a day old.
func (f *Fake) Seed(repo string, seed Issue) Issue {
	f.mu.Lock()
	defer f.mu.Unlock()
	seed.CreatedAt = cmp.Or(seed.CreatedAt, now().Add(-24*time.Hour)).UTC().Truncate(time.Second)
	return f.add(f.repo(repo), seed).snapshot()
}

// Issue gives an issue as it is now.
func (f *Fake) Issue(repo string, number int) Issue {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.issue(repo, number).snapshot()
}

// Issues gives a repository's issues by number.
func (f *Fake) Issues(repo string) []Issue {
	f.mu.Lock()
	defer f.mu.Unlock()
	var all []Issue
	for _, i := range f.repo(repo).present() {
		all = append(all, i.snapshot())
	}
	return all
}

func (f *Fake) repo(name string) *repository {
	key := strings.ToLower(name)
	if f.repos[key] == nil {
		if owner, _, _ := strings.Cut(key, "/"); !slices.Contains(f.owners, owner) {
			f.owners = append(f.owners, owner)
		}
		f.repos[key] = &repository{
			Repo: Repo{Name: name}, id: f.nextID(), alerts: map[string][]object{},
			roles: map[string]string{TokenUser: "admin", Maintainer: "write"},
		}
	}
	return f.repos[key]
}

func (f *Fake) issue(repo string, number int) *issue {
	r := f.repo(repo)
	if number < 1 || number > len(r.issues) {
		panic(fmt.Sprintf("githubfake: there is no %s#%d", repo, number))
	}
	return r.issues[number-1]
}

func (r *repository) present() []*issue {
	return slices.DeleteFunc(slices.Clone(r.issues), func(i *issue) bool { return i.deleted || i.movedTo != nil })
}

func (f *Fake) add(r *repository, seed Issue) *issue {
	i := &issue{Issue: seed, repo: r, reviews: map[string][]object{}}
	r.issues = append(r.issues, i)
	i.id = f.nextID()
	i.Number, i.ID, i.Author = len(r.issues), fmt.Sprintf("github:I_%d", i.id), cmp.Or(seed.Author, "reporter")
	i.CreatedAt = cmp.Or(seed.CreatedAt, now())
	labelled := i.CreatedAt
	if seed.LabelledBy != "" {
		labelled = labelled.Add(time.Minute)
	}
	i.Labels, i.Comments = nil, slices.Clone(seed.Comments)
	for _, label := range seed.Labels {
		f.label(i, cmp.Or(seed.LabelledBy, i.Author), label, labelled)
	}
	i.UpdatedAt = cmp.Or(seed.UpdatedAt, labelled)
	for n := range i.Comments {
		c := &i.Comments[n]
		c.ID, c.CreatedAt = f.nextID(), cmp.Or(c.CreatedAt, i.UpdatedAt)
		c.UpdatedAt = c.CreatedAt
	}
	return i
}

func (i *issue) snapshot() Issue {
	s := i.Issue
	s.Labels, s.Comments = slices.Clone(s.Labels), slices.Clone(s.Comments)
	return s
}

func indexFold(names []string, name string) int {
	return slices.IndexFunc(names, func(n string) bool { return strings.EqualFold(n, name) })
}

// label creates a label that the repository lacks, as GitHub does. It reports whether the issue changed.
func (f *Fake) label(i *issue, actor, name string, at time.Time) bool {
	if known := indexFold(i.repo.Labels, name); known >= 0 {
		name = i.repo.Labels[known]
	} else {
		i.repo.Labels = append(i.repo.Labels, name)
	}
	if slices.Contains(i.Labels, name) {
		return false
	}
	i.Labels = append(i.Labels, name)
	f.record(i, "labeled", actor, name, at)
	return true
}

func (f *Fake) unlabel(i *issue, actor, name string) bool {
	n := indexFold(i.Labels, name)
	if n < 0 {
		return false
	}
	f.record(i, "unlabeled", actor, i.Labels[n], now())
	i.Labels = slices.Delete(i.Labels, n, n+1)
	return true
}

func (f *Fake) record(i *issue, kind, actor, label string, at time.Time) {
	event := object{"id": f.nextID(), "event": kind, "actor": userJSON(actor), "created_at": at}
	if label != "" {
		event["label"] = object{"name": label}
	}
	i.events, i.UpdatedAt = append(i.events, event), at
}

func (f *Fake) comment(i *issue, author, body string) Comment {
	c := Comment{f.nextID(), author, body, now(), now()}
	i.Comments, i.UpdatedAt = append(i.Comments, c), c.CreatedAt
	return c
}
