package alerts

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"intake/connectors/alerts/internal/logs"
	"intake/connectors/alerts/internal/tail"
	"intake/internal/wire"
)

const (
	pollInterval  = 500 * time.Millisecond
	retryInterval = 2 * time.Second
)

// Run follows the log files, and releases held traces, until ctx ends.
func (c *Connector) Run(ctx context.Context) error {
	host, _ := os.Hostname() // without a name, this is the one host
	var group errgroup.Group
	group.Go(func() error { c.awaitAliases(ctx); return nil })
	if !c.deps.Standalone {
		group.Go(func() error { return c.deps.Bus.Work(ctx, heldQueue, c.release) })
	}
	var earlier []string
	for _, entry := range c.cfg.Files {
		pattern, err := filepath.Abs(entry.Path)
		if err != nil {
			pattern = entry.Path
		}
		name, except := "alerts tail "+host+" "+pattern, earlier
		earlier = append(earlier, pattern)
		group.Go(func() error {
			return c.deps.State.Lead(ctx, name, func(ctx context.Context) error {
				c.follow(ctx, name, LogFile{Path: pattern, Project: entry.Project}, except)
				return nil
			})
		})
	}
	<-ctx.Done()
	return group.Wait()
}

// follow reads one pattern's files, except those that an earlier pattern matches.
func (c *Connector) follow(ctx context.Context, name string, entry LogFile, except []string) {
	log := c.deps.Log.With("pattern", entry.Path)
	// The files keep what is not read yet, so an outage only has to be waited out.
	retry := func(step func() error) error {
		for attempt := 0; ; attempt++ {
			err := step()
			if err == nil || ctx.Err() != nil {
				return err
			}
			if attempt%30 == 0 {
				log.Warn("log files wait for the store", "error", err)
			}
			c.deps.Sleep(ctx, retryInterval)
		}
	}
	if retry(func() error { return c.loadAliases(ctx) }) != nil {
		return
	}
	var saved *tail.State
	if retry(func() error { _, err := c.deps.State.Get(ctx, name, &saved); return err }) != nil {
		return
	}
	follower := tail.New(saved, tail.Options{
		Pattern: entry.Path, Except: except, Log: log,
		NewParser: func() *logs.Parser { return c.newParser(entry.Project) },
		Deliver: func(path, reading string, found []*logs.Error) error {
			events := make([]wire.Event, len(found))
			for i, e := range found {
				events[i] = c.logEvent(e)
				events[i].Labels = append(events[i].Labels, "file="+path)
				// What is read again after a crash is not counted again.
				events[i].Origin.Episode = fmt.Sprintf("%s+%d", reading, e.Offset)
			}
			return retry(func() error { return c.deps.Bus.Publish(ctx, events...) })
		},
		Save: func(state *tail.State) error {
			return retry(func() error {
				// A shutdown still records what was just published.
				ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), retryInterval)
				defer cancel()
				return c.deps.State.Put(ctx, name, state)
			})
		},
	})
	defer follower.Close()
	for ctx.Err() == nil {
		if more, err := follower.Poll(c.deps.Clock.Now()); err != nil {
			return // only when ctx has ended
		} else if !more {
			c.deps.Sleep(ctx, pollInterval)
		}
	}
}
