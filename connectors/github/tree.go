package github

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/engine/forms"
	"intake/internal/wire"
)

const (
	// maxTreeCalls bounds the reads of a repository too large for one answer.
	maxTreeCalls = 200
	treeTimeout  = time.Minute
)

// codeownersPaths are in the order in which GitHub looks.
var codeownersPaths = []string{".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS"}

// Covers reports whether the files of an item's project may be read. Any publisher
// can name any project, so an unlisted one is read only for its own issues.
func (c *Connector) Covers(event *wire.Event) bool {
	if !c.cfg.Tree || !c.cfg.HasCredentials() || !settings.IsRepo(event.Project) {
		return false
	}
	policy, place := c.cfg.For(event.Project), event.Origin.Place
	return policy.Named || policy.Listed && place.Connector == connectorName && place.IsItem()
}

// Tree reads a repository's file list. Given the Tree that it gave last time,
// or any with the same Commit, it returns that very one when the branch has not
// moved, at no cost in quota. An unreadable repository is an error.
func (c *Connector) Tree(ctx context.Context, repo string, last *Tree) (*Tree, error) {
	session, err := c.api.For(ctx, repo)
	if err != nil {
		return nil, err
	}
	request := api.Request{Path: "repos/" + repo + "/commits/HEAD", Accept: "application/vnd.github.sha"}
	if last != nil {
		request.ETag = last.ETag
	}
	var answer bytes.Buffer
	reply, err := session.Do(ctx, request, &answer)
	tree := &Tree{Commit: commitIn(answer.Bytes()), ETag: reply.ETag}
	if api.Gone(err) {
		tree.Commit, err = c.headByBranch(ctx, session, repo)
	}
	switch {
	case reply.Unchanged:
		return last, nil
	case err != nil && api.Status(err) != http.StatusConflict:
		return nil, fmt.Errorf("read the files of %s: %w", repo, err)
	case err == nil && tree.Commit == "":
		return nil, fmt.Errorf("read the files of %s: GitHub named no commit", repo)
	case last != nil && last.Commit == tree.Commit:
		return last, nil
	case tree.Commit == "":
		return tree, nil
	}
	if err := listFiles(ctx, tree, session, repo); err != nil {
		return nil, fmt.Errorf("read the files of %s: %w", repo, err)
	}
	if err := readCodeowners(ctx, tree, session, repo); err != nil {
		return nil, fmt.Errorf("read the CODEOWNERS of %s: %w", repo, err)
	}
	if err := readForms(ctx, tree, session, repo); err != nil {
		return nil, fmt.Errorf("read the issue forms of %s: %w", repo, err)
	}
	return tree, nil
}

// headByBranch names the default branch's files on a server that does not resolve HEAD.
func (c *Connector) headByBranch(ctx context.Context, session *api.Session, repo string) (string, error) {
	about, err := c.api.Repo(ctx, repo)
	if err != nil {
		return "", err
	}
	var top api.Tree
	err = session.Get(ctx, "repos/"+repo+"/git/trees/"+url.PathEscape(about.DefaultBranch), &top)
	return top.SHA, err
}

// commitIn reads a bare id, or the whole commit from a server that ignores the media type.
func commitIn(answer []byte) string {
	var commit struct{ SHA string }
	if json.Unmarshal(answer, &commit) == nil {
		return commit.SHA
	}
	return strings.TrimSpace(string(answer))
}

// listFiles asks for everything at once, and splits a directory whose answer is truncated into its children.
func listFiles(ctx context.Context, t *Tree, session *api.Session, repo string) error {
	type directory struct{ prefix, sha string }
	calls := 0
	read := func(dir directory, query string) (listing api.Tree, err error) {
		calls++
		_, err = session.Do(ctx, api.Request{Path: "repos/" + repo + "/git/trees/" + url.PathEscape(dir.sha) + query, Timeout: treeTimeout}, &listing)
		return listing, err
	}
	keep := func(dir directory, listing api.Tree) {
		for _, entry := range listing.Entries {
			if entry.Type == "blob" {
				t.Paths = append(t.Paths, dir.prefix+entry.Path)
			}
		}
	}
	for queue := []directory{{"", t.Commit}}; len(queue) > 0; queue = queue[1:] {
		dir := queue[0]
		if calls >= maxTreeCalls {
			t.Partial = true
			break
		}
		listing, err := read(dir, "?recursive=1")
		if err != nil {
			return err
		}
		// What a truncated answer does hold is kept, in case the calls run out.
		if keep(dir, listing); !listing.Truncated {
			continue
		}
		if listing, err = read(dir, ""); err != nil {
			return err
		}
		keep(dir, listing)
		t.Partial = t.Partial || listing.Truncated
		for _, entry := range listing.Entries {
			if entry.Type == "tree" {
				queue = append(queue, directory{dir.prefix + entry.Path + "/", entry.SHA})
			}
		}
	}
	slices.Sort(t.Paths)
	t.Paths = slices.Compact(t.Paths)
	return nil
}

func readCodeowners(ctx context.Context, t *Tree, session *api.Session, repo string) error {
	for _, path := range codeownersPaths {
		if _, listed := slices.BinarySearch(t.Paths, path); !listed && !t.Partial {
			continue
		}
		content, err := readFile(ctx, session, repo, t.Commit, path)
		if api.Unavailable(err) {
			continue
		} else if err != nil {
			return err
		}
		// GitHub sends no content past 1 MB; the paths are still worth having.
		t.Codeowners = content
		break
	}
	return nil
}

func readForms(ctx context.Context, t *Tree, session *api.Session, repo string) error {
	t.Forms = map[string][]byte{}
	for _, path := range forms.Among(t.Paths) {
		content, err := readFile(ctx, session, repo, t.Commit, path)
		if err != nil && !api.Unavailable(err) {
			return err
		}
		if len(content) <= forms.MaxBytes {
			t.Forms[path] = content
		}
	}
	return nil
}

func readFile(ctx context.Context, session *api.Session, repo, commit, path string) ([]byte, error) {
	var file struct{ Content []byte }
	escaped := (&url.URL{Path: path}).EscapedPath()
	err := session.Get(ctx, "repos/"+repo+"/contents/"+escaped+"?ref="+url.QueryEscape(commit), &file)
	return file.Content, err
}
