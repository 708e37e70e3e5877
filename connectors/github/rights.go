package github

import (
	"context"
	"net/url"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/internal/wire"
)

const rightsLife = 5 * time.Minute

// right is what GitHub says of a person's right to triage.
type right int

const (
	untold right = iota
	granted
	withheld
)

func (c *Connector) rightOf(ctx context.Context, repo, login string) (right, error) {
	key := strings.ToLower(repo + " " + login)
	if known, ok := c.rights.get(key); ok || !c.cfg.HasCredentials() || login == "" {
		return known, nil
	}
	var level struct {
		Permission string                                `json:"permission"`
		Role       string                                `json:"role_name"`
		User       struct{ Permissions api.Permissions } `json:"user"`
	}
	session, err := c.api.For(ctx, repo)
	if err == nil {
		err = session.Get(ctx, "repos/"+repo+"/collaborators/"+url.PathEscape(login)+"/permission", &level)
	}
	triagers := []string{"triage", "write", "maintain", "admin"}
	answer := withheld
	switch {
	case api.Hidden(err):
		return untold, nil
	case api.Unavailable(err):
		answer = untold
	case err != nil:
		return untold, err
	case slices.Contains(triagers, level.Permission), slices.Contains(triagers, level.Role), level.User.Permissions.Triage:
		answer = granted
	}
	c.rights.put(key, answer)
	return answer, nil
}

// addRights settles whether the author of a command may give it.
func (c *Connector) addRights(ctx context.Context, event *wire.Event, association string) error {
	comment := event.Update.Comment
	if !comment.Addressed {
		return nil
	}
	right, err := c.rightOf(ctx, event.Project, comment.Author)
	comment.MayTriage = right == granted || right == untold && isInsider(association)
	event.Origin.Requested = comment.MayTriage && comment.Text == ""
	return err
}
