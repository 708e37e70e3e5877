package slack

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/slack-go/slack"

	"intake/internal/wire"
)

const (
	pageSize = 200
	maxPages = 25
)

// search returns the first wanted message, or nil. It reads a thread from its
// start, or a channel from its newest message, until a page ends in one that is far enough.
func (c *Connector) search(ctx context.Context, place wire.Place, wanted, farEnough func(*message) bool) (*message, error) {
	_, found, err := c.searchPages(ctx, place, wanted, farEnough)
	return found, err
}

// searchPages is search that also gives the page on which it found the message.
func (c *Connector) searchPages(ctx context.Context, place wire.Place, wanted, farEnough func(*message) bool) ([]*message, *message, error) {
	cursor := ""
	for range maxPages {
		page, next, err := c.page(ctx, place, cursor)
		if err != nil {
			return nil, nil, err
		}
		if i := slices.IndexFunc(page, wanted); i >= 0 {
			return page, page[i], nil
		}
		if next == "" || farEnough != nil && len(page) > 0 && farEnough(page[len(page)-1]) {
			break
		}
		cursor = next
	}
	return nil, nil, nil
}

func (c *Connector) page(ctx context.Context, place wire.Place, cursor string) (page []*message, next string, err error) {
	method := "conversations.history"
	if place.Thread != "" {
		method = "conversations.replies"
	}
	if err := c.paused(ctx, method, place.Channel); err != nil {
		return nil, "", err
	}
	listed, next, err := c.list(ctx, place, cursor)
	if err != nil {
		c.shareLimit(ctx, method, place.Channel, err)
		return nil, "", fault(method, err)
	}
	// Back to JSON, so that listed and delivered messages have one reader.
	data, err := json.Marshal(listed)
	if err == nil {
		err = decode(data, &page)
	}
	return page, next, err
}

func (c *Connector) list(ctx context.Context, place wire.Place, cursor string) (listed []slack.Message, next string, err error) {
	if place.Thread != "" {
		listed, _, next, err = c.api.GetConversationRepliesContext(ctx, &slack.GetConversationRepliesParameters{
			ChannelID: place.Channel, Timestamp: place.Thread, Cursor: cursor, Limit: pageSize, IncludeAllMetadata: true,
		})
		return listed, next, err
	}
	history, err := c.api.GetConversationHistoryContext(ctx, &slack.GetConversationHistoryParameters{
		ChannelID: place.Channel, Cursor: cursor, Limit: pageSize, IncludeAllMetadata: true,
	})
	if err != nil {
		return nil, "", err
	}
	return history.Messages, history.ResponseMetaData.NextCursor, nil
}
