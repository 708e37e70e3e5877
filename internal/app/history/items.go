package history

import (
	"cmp"
	"context"
	"maps"
	"strings"

	"intake/internal/store"
	"intake/internal/wire"
)

// copier copies items to the history. It starts from the first, so a store from before there was a history needs no migration.
type copier struct {
	*Keeper
	position uint64
	// repos are those met so far, by their lower-case names. It is nil until the saved state is read.
	repos map[string]string
}

func (c *copier) load(ctx context.Context) error {
	repos := map[string]string{}
	if _, err := c.Store.Get(ctx, c.key("items"), &c.position); err != nil {
		return err
	}
	if _, err := c.Store.Get(ctx, c.key("repos"), &repos); err != nil {
		return err
	}
	c.repos = repos
	return nil
}

// catchUp copies the items that have changed since the last call.
func (c *copier) catchUp(ctx context.Context) error {
	if c.repos == nil {
		if err := c.load(ctx); err != nil {
			return err
		}
	}
	for {
		items, position, err := c.Store.ChangedItems(ctx, c.Source, c.position)
		if position == c.position {
			return err
		}
		if err := cmp.Or(c.copy(ctx, items), c.meet(ctx, items)); err != nil {
			return err
		}
		if err := c.Store.Put(ctx, c.key("items"), position); err != nil {
			return err
		}
		c.position = position
	}
}

func (c *copier) copy(ctx context.Context, items []*store.Item) error {
	keys := make([]string, len(items))
	for i, item := range items {
		keys[i] = item.Key()
	}
	return c.Store.UpdateHistory(ctx, keys, func(i int, stored *store.PastIssue) {
		switch item := items[i]; {
		case item.MovedTo != "":
			stored.MovedTo = item.MovedTo
			stored.Remove()
		case item.Intake.State == wire.Deleted || item.Origin.HasLeft():
			stored.Source, stored.ID = c.Source, item.Intake.ID
			stored.Remove()
		case item.Issue() != nil:
			c.mergeItem(stored, item)
		}
	})
}

// meet remembers the items' repositories, whose histories are then read.
func (c *copier) meet(ctx context.Context, items []*store.Item) error {
	met := map[string]string{}
	for _, item := range items {
		if key := strings.ToLower(item.Intake.Project); item.Issue() != nil && key != "" && c.repos[key] == "" {
			met[key] = item.Intake.Project
		}
	}
	if len(met) == 0 {
		return nil
	}
	maps.Copy(met, c.repos)
	if err := c.Store.Put(ctx, c.key("repos"), met); err != nil {
		return err
	}
	c.repos = met
	return nil
}
