package github

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"math/bits"
	"net/http"
	"slices"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/connector"
	"intake/internal/wire"
)

const (
	// relistInterval is how often all issues are listed again, which finds those that went without a webhook.
	relistInterval = 7 * 24 * time.Hour
	// maxHistoryPages bounds a pass, at 100 issues and pull requests each.
	maxHistoryPages = 2000
	// maxIssueNumber keeps the set of listed numbers within one stored value.
	maxIssueNumber = 4_000_000
)

// historyCursor is how far a repository's history has been read.
type historyCursor struct {
	// CheckedAt is when Name and Public were read.
	CheckedAt time.Time `json:"checked_at,omitzero"`
	RepoETag  string    `json:"repo_etag,omitempty"`
	Name      string    `json:"name,omitempty"`
	Public    bool      `json:"public,omitempty"`

	Pass listPass `json:"pass,omitzero"`
	// ListedAt is when the last pass ended, and Numbers what it saw.
	ListedAt time.Time     `json:"listed_at,omitzero"`
	Numbers  numberSummary `json:"numbers,omitzero"`

	Events eventsCursor `json:"events,omitzero"`
}

// listPass is a pass over all issues that is under way.
type listPass struct {
	Next  string `json:"next"`
	Pages int    `json:"pages"`
	// Seen has a bit for each number.
	Seen []byte `json:"seen"`
}

// numberSummary counts the gaps below the highest number. A deletion or a transfer adds one, or lowers the highest.
type numberSummary struct {
	Highest int `json:"highest"`
	Gaps    int `json:"gaps"`
}

// historyReader reads one page.
type historyReader struct {
	*historyShare
	repo   string
	cursor historyCursor
	page   connector.HistoryPage
}

// NamedRepos implements connector.HistoryFeed.
func (c *Connector) NamedRepos() []string { return slices.Sorted(maps.Values(c.namedRepos())) }

// FeedsHistory implements connector.HistoryFeed. Without credentials the quota is too small to share.
func (c *Connector) FeedsHistory(repo string) bool {
	return c.cfg.History && c.cfg.HasCredentials() && settings.IsRepo(repo) && c.cfg.For(repo).Listed
}

// NextPage implements connector.HistoryFeed. It lists all issues, newest first, and then follows the repository's issue events.
func (c *Connector) NextPage(ctx context.Context, repo string, cursor json.RawMessage) (connector.HistoryPage, error) {
	share, err := c.shareOf(ctx, repo)
	if err != nil {
		return connector.HistoryPage{}, err
	}
	r := &historyReader{historyShare: share, repo: repo}
	if json.Unmarshal(cursor, &r.cursor) != nil {
		r.cursor = historyCursor{}
	}
	if err := r.readPage(ctx); err != nil {
		return connector.HistoryPage{}, err
	}
	r.page.Private = !r.cursor.Public
	r.page.Cursor, err = wire.Encode(&r.cursor)
	return r.page, err
}

// restInterval is how often a history that has been read is brought up to date.
func (c *Connector) restInterval() time.Duration {
	if c.cfg.Poll == 0 {
		return maxDiscoveryInterval
	}
	return min(10*c.cfg.Poll, maxDiscoveryInterval)
}

func (r *historyReader) readPage(ctx context.Context) error {
	if r.deps.Clock.Since(r.cursor.CheckedAt) >= r.restInterval() {
		if visible, err := r.checkVisibility(ctx); !visible {
			r.page.Rest = r.restInterval()
			return err
		}
	}
	if r.cursor.Pass.Next != "" || r.deps.Clock.Since(r.cursor.ListedAt) >= relistInterval {
		return r.listIssues(ctx)
	}
	return r.followEvents(ctx)
}

// checkVisibility takes a repository that answers 404 for private.
func (r *historyReader) checkVisibility(ctx context.Context) (visible bool, _ error) {
	var repo api.Repo
	reply, err := r.read(ctx, api.Request{Path: "repos/" + r.repo, ETag: r.cursor.RepoETag}, &repo)
	if api.Status(err) == http.StatusNotFound {
		r.cursor.Public, r.cursor.RepoETag = false, ""
		return false, nil
	} else if err != nil {
		return false, err
	}
	if r.cursor.CheckedAt = r.deps.Clock.Now(); !reply.Unchanged {
		r.cursor.Public, r.cursor.RepoETag = knownPublic(repo), reply.ETag
		// This is the name that the repository's Events carry, also after a renaming.
		if r.cursor.Name = repo.FullName; !r.FeedsHistory(repo.FullName) {
			r.cursor.Name = r.repo
		}
	}
	return true, nil
}

func (r *historyReader) listIssues(ctx context.Context) error {
	pass := &r.cursor.Pass
	if !r.api.IsOwnLink(pass.Next) {
		*pass = listPass{Next: "repos/" + r.repo + "/issues?state=all&sort=created&direction=desc&per_page=100"}
	}
	var issues []api.Issue
	reply, err := r.read(ctx, api.Request{Path: pass.Next}, &issues)
	if isEndOfPages(err) {
		r.deps.Log.Warn("GitHub lists no more of the history; it will be asked again in a week", "repo", r.repo, "error", err)
		r.cursor.Pass, r.cursor.ListedAt = listPass{}, r.deps.Clock.Now()
		return nil
	} else if err != nil {
		return err
	}
	seen := new(big.Int).SetBytes(pass.Seen)
	for i := range issues {
		if number := issues[i].Number; number > 0 && number <= maxIssueNumber {
			seen.SetBit(seen, number, 1)
		}
		if _, err := r.add(ctx, &issues[i]); err != nil {
			return err
		}
	}
	*pass = listPass{Next: reply.Next, Pages: pass.Pages + 1, Seen: seen.Bytes()}
	complete := reply.Next == "" || len(issues) == 0
	if complete {
		r.noteNumbers(seen)
	}
	if complete || pass.Pages == maxHistoryPages {
		r.cursor.Pass, r.cursor.ListedAt = listPass{}, r.deps.Clock.Now()
	}
	return nil
}

// isEndOfPages recognises the refusal of a deep page, and of a list that the repository does not offer.
func isEndOfPages(err error) bool {
	status := api.Status(err)
	return status == http.StatusUnprocessableEntity || status == http.StatusGone
}

// noteNumbers has the history searched for issues that are gone, unless the numbers show that none is.
func (r *historyReader) noteNumbers(seen *big.Int) {
	now := numberSummary{Highest: max(seen.BitLen()-1, 0)}
	now.Gaps = now.Highest
	for _, word := range seen.Bits() {
		now.Gaps -= bits.OnesCount(uint(word))
	}
	if before := r.cursor.Numbers; now.Gaps != before.Gaps || now.Highest < before.Highest {
		r.page.Listed = func(number int) bool { return number > maxIssueNumber || seen.Bit(number) == 1 }
	}
	r.cursor.Numbers = now
}

// add puts an issue on the page, unless it is a pull request or Intake opened it.
func (r *historyReader) add(ctx context.Context, issue *api.Issue) (added bool, _ error) {
	if issue.IsPullRequest() || issue.Number <= 0 {
		return false, nil
	}
	if hasIssueMarker(issue) {
		if own, err := r.openedByIntake(ctx, r.repo, issue); own || err != nil {
			return false, err
		}
	}
	repo := api.Repo{FullName: r.cursor.Name, Private: new(!r.cursor.Public)}
	r.page.Issues = append(r.page.Issues, connector.HistoryEntry{Event: issueEvent(repo, issue)})
	return true, nil
}

// HasIssue implements connector.HistoryFeed.
func (c *Connector) HasIssue(ctx context.Context, repo string, number int) (bool, error) {
	share, err := c.shareOf(ctx, repo)
	if err != nil {
		return false, err
	}
	var issue api.Issue
	_, err = share.read(ctx, api.Request{Path: api.IssuePath(repo, number)}, &issue)
	if api.Status(err) == http.StatusGone {
		// With issues turned off they are all gone, and may come back.
		return strings.Contains(err.Error(), "disabled"), nil
	}
	inPlace := err == nil && issue.Number == number && strings.EqualFold(issue.Repo(), repo)
	if inPlace || err != nil && api.Status(err) != http.StatusNotFound {
		return inPlace, err
	}
	// The repository tells a transfer from a renaming, and a missing issue from a loss of access.
	var now api.Repo
	if _, err := share.read(ctx, api.Request{Path: "repos/" + repo}, &now); err != nil {
		return false, fmt.Errorf("look for %s#%d: %w", repo, number, err)
	}
	return issue.Number == number && strings.EqualFold(issue.Repo(), now.FullName), nil
}
