package repofiles

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"
)

func TestATreeIsReadOnceAndOutlastsTrouble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first, second := &List{Commit: "a"}, &List{Commit: "b"}
		var fetch Fetch
		reads := 0
		c := NewCache(func(string) Fetch {
			return func(ctx context.Context) (*List, error) { reads++; return fetch(ctx) }
		}, slog.New(slog.DiscardHandler))
		defer c.Close()
		gives := func(tree *List, err error) Fetch {
			return func(context.Context) (*List, error) { return tree, err }
		}
		slowly := func(fetch Fetch) Fetch {
			return func(ctx context.Context) (*List, error) { time.Sleep(time.Second); return fetch(ctx) }
		}
		hangs := func(ctx context.Context) (*List, error) { <-ctx.Done(); return nil, ctx.Err() }
		for _, step := range []struct {
			name         string
			after, takes time.Duration
			fetch        Fetch
			want         *List
			reads        int
		}{
			{"first", 0, 0, gives(first, nil), first, 1},
			{"fresh", 0, 0, gives(second, nil), first, 1},
			{"unchanged", freshFor, 0, gives(nil, nil), first, 2},
			{"failed", freshFor, 0, gives(nil, errors.New("down")), first, 3},
			{"too soon to retry", freshFor, 0, gives(second, nil), first, 3},
			{"mending", retryAfter, 0, slowly(gives(second, nil)), first, 4},
			{"changed", time.Second, 0, nil, second, 4},
			{"slow", freshFor, maxWait, hangs, second, 5},
			{"still slow", freshFor, 0, hangs, second, 5},
		} {
			time.Sleep(step.after + time.Millisecond)
			fetch = step.fetch
			started := time.Now()
			got, _ := c.Get(t.Context(), "acme/shop")
			synctest.Wait()
			if got != step.want || reads != step.reads || time.Since(started) != step.takes {
				t.Errorf("%s: the right tree %v, %d reads, %v", step.name, got == step.want, reads, time.Since(started))
			}
		}
	})
}

func TestTheLongestUnusedRepositoryGoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opened := map[string]int{}
		c := NewCache(func(repo string) Fetch {
			opened[repo]++
			return func(context.Context) (*List, error) { return nil, nil }
		}, slog.New(slog.DiscardHandler))
		defer c.Close()
		for n := range capacity + 1 {
			c.Get(t.Context(), fmt.Sprint("acme/", n%capacity))
			time.Sleep(time.Millisecond)
			c.Get(t.Context(), "acme/busy")
		}
		if opened["acme/busy"] != 1 || opened["acme/0"] != 2 {
			t.Errorf("opened %v", opened)
		}
	})
}

func TestManyHangingRepositoriesCostLittleMoreThanOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		healthy := &List{Commit: "a"}
		c := NewCache(func(repo string) Fetch {
			return func(ctx context.Context) (*List, error) {
				if repo == "acme/shop" {
					return healthy, nil
				}
				<-ctx.Done()
				return nil, ctx.Err()
			}
		}, slog.New(slog.DiscardHandler))
		defer c.Close()
		started := time.Now()
		for n := range 90 {
			c.Get(t.Context(), fmt.Sprint("hanging/", n%30))
		}
		got, _ := c.Get(t.Context(), "acme/shop")
		if took := time.Since(started); got != healthy || took != maxWait+29*shortWait {
			t.Errorf("the right tree %v, after %v", got == healthy, took)
		}
	})
}
