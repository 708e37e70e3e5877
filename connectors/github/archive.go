package github

import (
	"context"
	"fmt"
	"net/url"

	"intake/internal/connector"
)

// ReadsCode reports whether the settings let Intake download repositories.
func (c *Connector) ReadsCode() bool { return c.cfg.Tree && c.cfg.Code }

// Archive opens a commit's tarball.
func (c *Connector) Archive(ctx context.Context, repo, commit string) (*connector.Archive, error) {
	about, err := c.api.Repo(ctx, repo)
	if err != nil {
		return nil, err
	}
	session, err := c.api.For(ctx, repo)
	if err != nil {
		return nil, err
	}
	resp, err := c.api.Download(ctx, session, "repos/"+repo+"/tarball/"+url.PathEscape(commit)) //nolint:bodyclose // the caller closes the Archive
	if err != nil {
		return nil, fmt.Errorf("download the archive: %w", err)
	}
	archive := &connector.Archive{ReadCloser: resp.Body, Size: resp.ContentLength, Public: about.Private != nil && !*about.Private}
	if about.HTMLURL != "" {
		archive.FilesURL = FilesURL(about.HTMLURL, commit)
	}
	return archive, nil
}

// FilesURL is where GitHub shows a commit's files, given the repository's page.
func FilesURL(page, commit string) string { return page + "/blob/" + url.PathEscape(commit) }
