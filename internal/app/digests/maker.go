// Package digests makes digests from the index of items, each for its readers, and posts them on their schedules.
package digests

import (
	"cmp"
	"context"
	"slices"
	"time"

	"intake/internal/app/index"
	"intake/internal/engine/chat"
	"intake/internal/engine/digest"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

// maxTitled is how many of a period's chat messages are read for a title. The rest go by their first lines.
const maxTitled = 1000

// Readers reports whether those who read a digest may see an item. One that they may not is not even counted.
type Readers func(*index.Row) bool

// Operators see every item.
func Operators(*index.Row) bool { return true }

// Anyone sees what is public and is not about security.
func Anyone(row *index.Row) bool { return !row.Private && !row.Sensitive }

// Maker makes digests. Its errors are outages.
type Maker struct {
	Index *index.Index
	Store *store.Store
	// Redact hides the configured secrets.
	Redact func(string) string
}

// Make sums up a period for some projects, or for all.
func (m *Maker) Make(ctx context.Context, period digest.Period, projects []string, readers Readers) (*wire.Digest, error) {
	var items, messages []*digest.Item
	withheld, now := false, m.Store.Clock.Now()
	err := m.Index.Each(ctx, index.Query{Before: period.Before, Order: index.Oldest}, func(row *index.Row) {
		switch isNew := period.Holds(row.ArrivedAt); {
		case row.Skipped != "", row.Ticket, len(projects) > 0 && !text.ContainsFold(projects, row.Project):
		case !readers(row):
			// To say that a public issue was left out would point to it.
			withheld = withheld || isNew && row.Private
		default:
			item := itemOf(row, now)
			if items = append(items, item); isNew && row.Place.Thread != "" {
				messages = append(messages, item)
			}
		}
	})
	if err == nil {
		err = m.giveTitles(ctx, messages[max(len(messages)-maxTitled, 0):])
	}
	if err != nil {
		return nil, err
	}
	d := digest.Make(items, period)
	d.Projects, d.Withheld, d.Partial = projects, withheld, m.Store.Began().After(period.Previous().Since)
	return d, m.nameIncidents(ctx, d.Errors, readers)
}

func itemOf(row *index.Row, now time.Time) *digest.Item {
	item := &digest.Item{
		Mention: wire.Mention{
			Source: row.Source, ID: row.ID, Project: row.Project, Number: row.Number, Title: row.Headline, URL: row.URL, ArrivedAt: row.ArrivedAt,
		},
		Key: row.Key, Author: row.Author, Type: row.Type, UpdatedAt: row.UpdatedAt, Open: row.State == wire.Open, Bot: row.Bot,
		Count: row.Count, Incident: row.Incident, Unsure: !row.Sure,
		NeedsTriager: row.NeedsPerson && !row.PutOffUntil.After(now), NeedsAuthor: row.Asked,
	}
	for _, d := range row.Duplicates {
		item.Similar = append(item.Similar, digest.Similar{Key: d.Key, Likely: d.Likely})
	}
	return item
}

// giveTitles replaces each message's first line, which is often a greeting, with its point.
func (m *Maker) giveTitles(ctx context.Context, messages []*digest.Item) error {
	const batchSize = 100
	for batch := range slices.Chunk(messages, batchSize) {
		subjects := make([]string, len(batch))
		for i, message := range batch {
			subjects[i] = store.SubjectOfKey(message.Source, message.Key)
		}
		stored, err := m.Store.Items(ctx, subjects)
		if err != nil {
			return err
		}
		for i, message := range batch {
			if item := stored[subjects[i]]; item != nil && item.Intake.Title == "" {
				message.Title = cmp.Or(text.Printable(chat.Title(m.Redact(item.Intake.Body), message.Type)), message.Title)
			}
		}
	}
	return nil
}

// nameIncidents gives an incident the title that fits all its members, and the link to its issue.
func (m *Maker) nameIncidents(ctx context.Context, errors []wire.Noise, readers Readers) error {
	for i := range errors {
		noise := &errors[i]
		if noise.Incident == "" {
			continue
		}
		incident, err := m.Store.Item(ctx, wire.IncidentSource, noise.Incident)
		if err != nil && !wire.IsPermanent(err) {
			return err
		} else if incident == nil || incident.Intake.HasMoved() {
			continue
		}
		if row := index.NewRow(incident, m.Redact); readers(row) {
			if noise.Title = cmp.Or(row.Headline, noise.Title); len(row.Links) > 0 {
				noise.URL = row.Links[0].URL
			}
		}
	}
	return nil
}
