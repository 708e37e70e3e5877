package github

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/lexicon"
	"intake/internal/wire"
)

// reviewEvent reports false for a review that asks for nothing.
func reviewEvent(repo api.Repo, review *api.Review) (wire.Event, bool) {
	event := wire.Event{
		ID:        itemID(review.NodeID, "review:"+strconv.FormatInt(review.ID, 10)),
		Source:    connectorName,
		Project:   repo.FullName,
		URL:       review.HTMLURL,
		Author:    review.User.Login,
		Body:      strings.TrimSpace(review.Body),
		UpdatedAt: review.SubmittedAt,
		Private:   new(true),
		State:     wire.Open,
		Origin:    wire.Origin{Type: wire.Feedback, CreatedAt: review.SubmittedAt, Bot: review.User.IsBot()},
	}
	switch strings.ToLower(review.State) {
	case "pending":
		return event, false
	case "dismissed":
		return withoutText(event, wire.Closed), true
	}
	return event, !lexicon.OnlyApproves(event.Body)
}

// reviewCommentEvent reports false for a comment that asks for nothing.
func reviewCommentEvent(repo api.Repo, comment *api.Comment) (wire.Event, bool) {
	body := strings.TrimSpace(comment.Body)
	return wire.Event{
		ID:        itemID(comment.NodeID, "review-comment:"+strconv.FormatInt(comment.ID, 10)),
		Source:    connectorName,
		Project:   repo.FullName,
		URL:       comment.HTMLURL,
		Author:    comment.User.Login,
		Body:      lines(location(comment.Path, cmp.Or(comment.Line, comment.OriginalLine)), body),
		UpdatedAt: comment.UpdatedAt,
		Private:   new(true),
		State:     wire.Open,
		Origin:    wire.Origin{Type: wire.Feedback, CreatedAt: comment.CreatedAt, Bot: comment.User.IsBot()},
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
