package api

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"intake/connectors/github/settings"

	gh "github.com/google/go-github/v60/github"
)

// Issue adds the field that go-github v60 drops.
type Issue struct {
	gh.Issue
	Type *IssueType `json:"type"`
}

// IssueType is an organisation's kind of issue, such as Bug or Feature.
type IssueType struct {
	Name string `json:"name"`
}

// TypeName is empty for an issue without a type.
func (i *Issue) TypeName() string {
	if i.Type == nil {
		return ""
	}
	return i.Type.Name
}

// LabelNames lists the issue's labels.
func (i *Issue) LabelNames() []string {
	var names []string
	for _, label := range i.Labels {
		names = append(names, label.GetName())
	}
	return names
}

// IsClosed reports the issue's state.
func (i *Issue) IsClosed() bool { return strings.EqualFold(i.GetState(), "closed") }

// MayHaveComments is false only when GitHub says that there are none.
func (i *Issue) MayHaveComments() bool { return i.Comments == nil || *i.Comments > 0 }

// Repo names the repository that the issue is in now, if GitHub says.
func (i *Issue) Repo() string {
	if _, name, _ := strings.Cut(i.GetRepositoryURL(), "/repos/"); settings.IsRepo(name) {
		return name
	}
	return ""
}

// IssuePath is an issue's path in the API.
func IssuePath(repo string, number int) string {
	return fmt.Sprintf("repos/%s/issues/%d", repo, number)
}

// IsBot reports whether a user is an App.
func IsBot(user *gh.User) bool {
	return user.GetType() == "Bot" || strings.HasSuffix(user.GetLogin(), "[bot]")
}

type cachedRepo struct {
	repo *gh.Repository
	etag string
}

// Repo reads a repository as it is now. Callers must not change the result.
func (c *Client) Repo(ctx context.Context, name string) (*gh.Repository, error) {
	session, err := c.For(ctx, name)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	cached := c.repos[name]
	c.mu.Unlock()
	repo := new(gh.Repository)
	reply, err := session.Do(ctx, Request{Path: "repos/" + name, ETag: cached.etag}, repo)
	if err != nil {
		return nil, err
	}
	if reply.Unchanged {
		return cached.repo, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.repos[name] = cachedRepo{repo, reply.ETag}
	return repo, nil
}

// Identity is who Intake's writes appear to come from.
type Identity struct {
	// Login is empty when GitHub won't say, as with a workflow's token.
	Login string
	// Bot is false for a personal token, whose login is also a person's.
	Bot bool
}

// MayBe reports whether what a user wrote may have been written with Intake's credentials.
func (id Identity) MayBe(login string, bot bool) bool {
	if id.Login == "" {
		return bot || !id.Bot
	}
	return strings.EqualFold(id.Login, login)
}

// Self asks once who the credentials belong to.
func (c *Client) Self(ctx context.Context) (Identity, error) {
	if self := c.KnownSelf(); self != nil {
		return *self, nil
	}
	var self Identity
	var err error
	switch {
	case c.IsApp():
		var app gh.App
		if err = c.root.Get(ctx, "app", &app); app.GetSlug() != "" {
			self.Login = app.GetSlug() + "[bot]"
		}
		self.Bot = true
	case c.cfg.Token != "":
		var user gh.User
		err = c.root.Get(ctx, "user", &user)
		// Only an installation's token is forbidden to ask.
		self = Identity{user.GetLogin(), IsBot(&user) || Status(err) == http.StatusForbidden}
	}
	if err != nil && !Unavailable(err) {
		return Identity{}, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.self = &self
	return self, nil
}

// KnownSelf makes no call; it is nil until Self has had an answer.
func (c *Client) KnownSelf() *Identity {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.self
}
