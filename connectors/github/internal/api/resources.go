package api

import (
	"context"
	"fmt"
	"net/http"
	"strings"
)

// IssuePath is an issue's path in the API.
func IssuePath(repo string, number int) string {
	return fmt.Sprintf("repos/%s/issues/%d", repo, number)
}

// cachedRepos is how many repositories keep their ETag. The one asked for longest ago goes first.
const cachedRepos = 4096

type cachedRepo struct {
	repo Repo
	etag string
}

// Repo reads a repository as it is now.
func (c *Client) Repo(ctx context.Context, name string) (Repo, error) {
	session, err := c.For(ctx, name)
	if err != nil {
		return Repo{}, err
	}
	cached, _ := c.repos.Get(name)
	var repo Repo
	reply, err := session.Do(ctx, Request{Path: "repos/" + name, ETag: cached.etag}, &repo)
	if err != nil {
		return Repo{}, err
	}
	if reply.Unchanged {
		return cached.repo, nil
	}
	c.repos.Add(name, cachedRepo{repo, reply.ETag})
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
		var app struct{ Slug string }
		if err = c.root.Get(ctx, "app", &app); app.Slug != "" {
			self.Login = app.Slug + "[bot]"
		}
		self.Bot = true
	case c.cfg.Token != "":
		var user User
		err = c.root.Get(ctx, "user", &user)
		// Only an installation's token is forbidden to ask.
		self = Identity{user.Login, user.IsBot() || Status(err) == http.StatusForbidden}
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
