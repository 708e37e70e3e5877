package github

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/settings"
	"intake/internal/text"
)

const (
	maxSaved    = 256 << 20
	saveCommand = "gh issue list --state all --limit 500 --json number,title,body,labels,state,url,author,assignees,createdAt"
)

// savedIssue is an issue as gh or the REST API prints it.
type savedIssue struct {
	Number       int
	Title        *string
	Body         string
	State, URL   string
	HTMLURL      string `json:"html_url"`
	Labels       []savedName
	Author, User struct {
		Login string
		IsBot bool `json:"is_bot"`
	}
	Assignees       []savedName
	CreatedAt       time.Time
	Created         time.Time `json:"created_at"`
	Type, IssueType api.Named
	PullRequest     *struct{} `json:"pull_request"`
}

// savedName is a label or a person: an object or, after a jq filter, just the name.
type savedName struct{ Name, Login string }

func (l *savedName) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &l.Name)
	}
	return json.Unmarshal(data, (*struct{ Name, Login string })(l))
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
		issue.Labels = append(issue.Labels, api.Named{Name: label.Name})
	}
	for _, person := range s.Assignees {
		issue.Assignees = append(issue.Assignees, api.User{Login: cmp.Or(person.Login, person.Name)})
	}
	issue.CreatedAt = cmp.Or(s.CreatedAt, s.Created)
	if parts := strings.Split(issue.HTMLURL, "/"); repo == "" && len(parts) > 4 && settings.IsRepo(parts[3]+"/"+parts[4]) {
		repo = parts[3] + "/" + parts[4]
	}
	return api.Repo{FullName: repo}, issue
}
