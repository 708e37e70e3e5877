package github

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	gh "github.com/google/go-github/v60/github"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/lexicon"
	"intake/internal/wire"
)

// reviewEvent reports false for a review that asks for nothing.
func reviewEvent(repo *gh.Repository, review *gh.PullRequestReview) (wire.Event, bool) {
	event := wire.Event{
		ID:        itemID(review.GetNodeID(), "review:"+strconv.FormatInt(review.GetID(), 10)),
		Source:    connectorName,
		Project:   repo.GetFullName(),
		URL:       review.GetHTMLURL(),
		Author:    review.GetUser().GetLogin(),
		Body:      strings.TrimSpace(review.GetBody()),
		UpdatedAt: review.GetSubmittedAt().Time,
		Private:   new(true),
		State:     wire.Open,
		Origin:    wire.Origin{Type: wire.Feedback, CreatedAt: review.GetSubmittedAt().Time, Bot: api.IsBot(review.User)},
	}
	switch strings.ToLower(review.GetState()) {
	case "pending":
		return event, false
	case "dismissed":
		return withoutText(event, wire.Closed), true
	}
	return event, !lexicon.OnlyApproves(event.Body)
}

// reviewCommentEvent reports false for a comment that asks for nothing.
func reviewCommentEvent(repo *gh.Repository, comment *gh.PullRequestComment) (wire.Event, bool) {
	body := strings.TrimSpace(comment.GetBody())
	return wire.Event{
		ID:        itemID(comment.GetNodeID(), "review-comment:"+strconv.FormatInt(comment.GetID(), 10)),
		Source:    connectorName,
		Project:   repo.GetFullName(),
		URL:       comment.GetHTMLURL(),
		Author:    comment.GetUser().GetLogin(),
		Body:      lines(location(comment.GetPath(), cmp.Or(comment.GetLine(), comment.GetOriginalLine())), body),
		UpdatedAt: comment.GetUpdatedAt().Time,
		Private:   new(true),
		State:     wire.Open,
		Origin:    wire.Origin{Type: wire.Feedback, CreatedAt: comment.GetCreatedAt().Time, Bot: api.IsBot(comment.User)},
	}, !lexicon.OnlyApproves(body)
}

func location(path string, line int) string {
	if path == "" || line == 0 {
		return path
	}
	return fmt.Sprintf("%s:%d", path, line)
}

// lines joins the parts that are not empty.
func lines(parts ...string) string {
	var out strings.Builder
	for _, part := range parts {
		if part != "" {
			out.WriteString(part + "\n")
		}
	}
	return strings.TrimSpace(out.String())
}
