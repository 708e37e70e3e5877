package github

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/text"
)

const (
	maxSaved    = 256 << 20
	saveCommand = "gh issue list --state all --limit 500 --json number,title,body,labels,state,url,author"
)

// savedIssue is an issue as gh or the REST API prints it.
type savedIssue struct {
	Number       int
	Title        *string
	Body         string
	State, URL   string
	HTMLURL      string `json:"html_url"`
	Labels       []savedLabel
	Author, User struct {
		Login string
		IsBot bool `json:"is_bot"`
	}
	Type, IssueType api.Named
	PullRequest     *struct{} `json:"pull_request"`
}

// savedLabel is an object with a name or, after a jq filter, just the name.
type savedLabel struct{ Name string }

func (l *savedLabel) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &l.Name)
	}
	return json.Unmarshal(data, (*struct{ Name string })(l))
}

// SavedIssues reads what `gh issue list --json` or `gh api` printed: arrays of
// issues, or one issue a line. With no repo, the issues' own addresses name it.
func (c *Connector) SavedIssues(input io.Reader, repo string) ([]Issue, error) {
	data, err := io.ReadAll(io.LimitReader(text.Reader(input), maxSaved+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSaved {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", maxSaved>>20)
	}
	var issues []Issue
	count := 0
	for decoder := json.NewDecoder(bytes.NewReader(data)); ; {
		rest := bytes.TrimSpace(data[decoder.InputOffset():])
		if len(rest) == 0 {
			return issues, nil
		}
		batch := make([]savedIssue, 1)
		if rest[0] == '[' {
			err = decoder.Decode(&batch)
		} else {
			err = decoder.Decode(&batch[0])
		}
		if err != nil {
			return nil, explainSaved(err, data, decoder.InputOffset())
		}
		for _, saved := range batch {
			if count++; saved.Title == nil {
				return nil, fmt.Errorf("entry %d has no title; save the file with: %s", count, saveCommand)
			}
			if saved.PullRequest == nil {
				issues = append(issues, c.pastIssue(saved.restore(repo, count)).Issue)
			}
		}
	}
}

func explainSaved(err error, data []byte, start int64) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%q has the wrong kind of value: %s", cmp.Or(strings.ToLower(wrong.Field), "issue"), wrong.Value)
	} else if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset := min(max(broken.Offset, start), int64(len(data)))
		err = fmt.Errorf("line %d: %w", 1+bytes.Count(data[:offset], []byte("\n")), err)
	}
	return fmt.Errorf("it is not a list of issues in JSON (%w); save it with: %s", err, saveCommand)
}

func (s *savedIssue) restore(repo string, position int) (api.Repo, *api.Issue) {
	issue := &api.Issue{
		Number: cmp.Or(s.Number, position), Title: *s.Title, Body: s.Body, State: s.State, Type: cmp.Or(s.Type, s.IssueType),
		HTMLURL: cmp.Or(s.HTMLURL, s.URL), User: api.User{Login: cmp.Or(s.Author.Login, s.User.Login)},
	}
	if s.Author.IsBot {
		issue.User.Type = "Bot"
	}
	for _, label := range s.Labels {
		issue.Labels = append(issue.Labels, api.Named(label))
	}
	if parts := strings.Split(issue.HTMLURL, "/"); repo == "" && len(parts) > 4 && settings.IsRepo(parts[3]+"/"+parts[4]) {
		repo = parts[3] + "/" + parts[4]
	}
	return api.Repo{FullName: repo}, issue
}
