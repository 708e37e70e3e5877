package alerts

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"intake/connectors/alerts/internal/logs"
	"intake/internal/store"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	logIDPrefix = "log:"
	// aliasesName ends in the version of the fingerprint's rules. Raising it has the stored errors read again.
	aliasesName = "alerts log aliases 2"
	// maxAliases keeps the table within one NATS message.
	maxAliases = 16_000
)

// aliases lead from an error's fingerprint to the one that names its item, where an earlier
// release made that item by other rules. A key may end in "/" and a logs.Wording.
type aliases map[string]string

// aliasCache holds the table, which never changes once it is stored.
type aliasCache struct {
	table   atomic.Pointer[aliases]
	loading singleflight.Group
}

// logID names an error's item. loadAliases must have succeeded.
func (c *Connector) logID(found *logs.Error) string {
	table := *c.aliases.table.Load()
	fingerprint := found.Fingerprint
	if len(table) > 0 && table[fingerprint] == "" && c.hasProjectByOtherName(found) {
		// Earlier releases did not read that field, so they stored the error with no project.
		fingerprint = logs.Stored{Title: found.Title, Body: found.Body}.Reread()
	}
	if alias := table[fingerprint]; alias != "" {
		return logIDPrefix + cmp.Or(table[fingerprint+"/"+logs.Wording(found.Body)], alias)
	}
	return logIDPrefix + found.Fingerprint
}

// loadAliases reads the table, and makes it if this is the first start since an upgrade.
// Without it an id would be a guess, so logs wait for a store that is slow.
func (c *Connector) loadAliases(ctx context.Context) error {
	if c.aliases.table.Load() != nil {
		return nil
	}
	select {
	case loaded := <-c.aliases.loading.DoChan("", func() (any, error) { return nil, c.readAliases(ctx) }):
		return loaded.Err
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *Connector) readAliases(ctx context.Context) error {
	var table aliases
	found, err := c.deps.State.Get(ctx, aliasesName, &table)
	if err == nil && !found {
		var fresh aliases
		if fresh, err = c.findAliases(ctx); err == nil {
			err = c.deps.State.PutOnce(ctx, aliasesName, fresh, &table)
		}
	}
	if err == nil {
		c.aliases.table.Store(&table)
	}
	return err
}

// awaitAliases loads the table at start, so that a long first reading does not depend on a sender's patience.
func (c *Connector) awaitAliases(ctx context.Context) {
	for ctx.Err() == nil && c.loadAliases(ctx) != nil {
		c.deps.Sleep(ctx, retryInterval)
	}
}

// storedError is a log error's item, read by today's rules.
type storedError struct {
	named, fingerprint, wording string
	open, hasStatusField        bool
	sequence                    uint64
}

func (c *Connector) findAliases(ctx context.Context) (aliases, error) {
	stored, withoutProject := map[string]storedError{}, []string(nil)
	err := c.deps.State.EachItem(ctx, connectorName, func(item *store.Item) {
		in := &item.Intake
		named, isLog := strings.CutPrefix(in.ID, logIDPrefix)
		if !isLog || named == logs.Overflow {
			return
		}
		// An earlier masker may have left a credential that is hidden in today's occurrences.
		e := logs.Stored{Fingerprint: named, Project: in.Project, Title: text.Mask(in.Title), Body: text.Mask(in.Body)}
		if fingerprint := e.Reread(); fingerprint != "" {
			stored[named] = storedError{named, fingerprint, logs.Wording(e.Body), in.State == wire.Open, e.HasStatusField(), item.Sequence}
			if in.Project == "" {
				withoutProject = append(withoutProject, fingerprint)
			}
		}
	})
	table, left := aliasesOf(slices.Collect(maps.Values(stored)))
	// These may come again with a project, and logID then needs to know that they exist.
	for _, fingerprint := range withoutProject {
		if table[fingerprint] == "" && len(table) < maxAliases {
			table[fingerprint] = fingerprint
		}
	}
	if left > 0 {
		c.deps.Log.Warn("too many log errors have a new fingerprint; the longest unchanged will get new items", "errors", left)
	}
	return table, err
}

// aliasesOf also counts the errors that the table has no room for.
func aliasesOf(stored []storedError) (table aliases, left int) {
	slices.SortFunc(stored, func(a, b storedError) int {
		switch {
		case a.open == b.open:
			return cmp.Compare(b.sequence, a.sequence)
		case a.open:
			return -1
		}
		return 1
	})
	// Of the items that are now one error, one takes the occurrences in a new wording:
	// that which has the fingerprint for its name, or else the first.
	chosen := map[string]storedError{}
	for _, e := range stored {
		if _, taken := chosen[e.fingerprint]; !taken || e.named == e.fingerprint {
			chosen[e.fingerprint] = e
		}
	}
	table = aliases{}
	for _, e := range stored {
		first := chosen[e.fingerprint]
		if e == first && e.named == e.fingerprint {
			continue
		}
		if len(table) >= maxAliases {
			left++
			continue
		}
		table[e.fingerprint] = first.named
		if key := e.fingerprint + "/" + e.wording; e.wording != first.wording && table[key] == "" {
			table[key] = e.named
		}
		if _, taken := chosen[e.named]; e.hasStatusField && !taken {
			// The item is for one status now, so the same message with none needs another name.
			table[e.named] = wire.Hash(aliasesName, e.named)[:len(e.named)]
		}
	}
	return table, left
}
