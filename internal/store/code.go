package store

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/wire"
)

const (
	// codeName is the one value that describes every repository's index.
	codeName = "code indexes"
	// maxCodeIndexes and maxCodeBytes bound what is stored. The index that has gone unused longest makes room.
	maxCodeIndexes = 500
	maxCodeBytes   = 512 << 20
	// codeLife is how long an unused index is kept.
	codeLife = 30 * 24 * time.Hour
)

// CodeIndex is what the fleet knows of the index of one repository's contents.
type CodeIndex struct {
	Repo string `json:"repo"`
	// Commit is that of the stored copy, if there is one. Stored is the copy's size, and Memory the index's once it is loaded.
	Commit string `json:"commit,omitempty"`
	Stored int64  `json:"stored,omitempty"`
	Memory int64  `json:"memory,omitempty"`

	UsedAt time.Time `json:"used_at"`
	// NextAt is the earliest time for another download.
	NextAt time.Time `json:"next_at,omitzero"`
	// Downloading stays set if the process ends first.
	Downloading bool `json:"downloading,omitempty"`
	// Trouble is why the last download left no copy, and Passing is set if a later try may do better.
	Trouble string `json:"trouble,omitempty"`
	Passing bool   `json:"passing,omitempty"`
	// TooLarge is the last commit that was past a limit.
	TooLarge string `json:"too_large,omitempty"`
}

// codeIndexes is keyed by the repository's name in lower case.
type codeIndexes map[string]CodeIndex

func codeObject(repo string) string { return "code/" + wire.Hash(strings.ToLower(repo)) }

// CodeIndexes lists them by repository.
func (s *Store) CodeIndexes(ctx context.Context) ([]CodeIndex, error) {
	var all codeIndexes
	_, err := s.Get(ctx, codeName, &all)
	return slices.SortedFunc(maps.Values(all), func(a, b CodeIndex) int { return strings.Compare(a.Repo, b.Repo) }), err
}

// CodeIndex is empty for a repository that was never downloaded.
func (s *Store) CodeIndex(ctx context.Context, repo string) (CodeIndex, error) {
	var all codeIndexes
	_, err := s.Get(ctx, codeName, &all)
	return all[strings.ToLower(repo)], err
}

// EditCodeIndex changes one, and drops the others that then have no room.
func (s *Store) EditCodeIndex(ctx context.Context, repo string, edit func(*CodeIndex)) error {
	return s.editCodeIndexes(ctx, func(all codeIndexes) {
		index := all[strings.ToLower(repo)]
		index.Repo, index.UsedAt = repo, s.Clock.Now().UTC()
		edit(&index)
		all[strings.ToLower(repo)] = index
	})
}

// KeepCodeIndexes notes that these repositories' are in use, and drops those that nobody has used for long.
func (s *Store) KeepCodeIndexes(ctx context.Context, repos []string) error {
	return s.editCodeIndexes(ctx, func(all codeIndexes) {
		for _, repo := range repos {
			if index, known := all[strings.ToLower(repo)]; known {
				index.UsedAt = s.Clock.Now().UTC()
				all[strings.ToLower(repo)] = index
			}
		}
	})
}

func (s *Store) editCodeIndexes(ctx context.Context, edit func(codeIndexes)) error {
	return update(ctx, s, codeName, func(all *codeIndexes) error {
		edited := codeIndexes{}
		maps.Copy(edited, *all)
		edit(edited)
		// A copy goes before its entry, so that none is left without one.
		for _, repo := range s.surplusCode(edited) {
			if err := s.bus.DeleteObject(ctx, codeObject(repo)); err != nil && !errors.Is(err, jetstream.ErrObjectNotFound) {
				return asOutage("delete the index of "+repo, err)
			}
			delete(edited, strings.ToLower(repo))
		}
		if len(edited)+len(*all) > 0 {
			*all = edited
		}
		return nil
	})
}

// surplusCode names the repositories whose indexes are past the bounds.
func (s *Store) surplusCode(all codeIndexes) (repos []string) {
	room := s.codeRoom()
	for i, index := range slices.SortedFunc(maps.Values(all), func(a, b CodeIndex) int { return b.UsedAt.Compare(a.UsedAt) }) {
		room -= index.Stored
		if hasNoRoom := room < 0 && index.Stored > 0; hasNoRoom || i >= maxCodeIndexes || s.Clock.Since(index.UsedAt) > codeLife {
			repos = append(repos, index.Repo)
		}
	}
	return repos
}

// codeRoom leaves most of a bucket of limited size to models and dead letters, and to a copy's replacement.
func (s *Store) codeRoom() int64 {
	if limit := s.bus.ObjectLimit(); limit > 0 {
		return min(limit/3, maxCodeBytes)
	}
	return maxCodeBytes
}

// PutCode replaces the stored copy of a repository's index.
func (s *Store) PutCode(ctx context.Context, repo, commit string, encoded []byte, memory int64) error {
	size := int64(len(encoded))
	if room := s.codeRoom(); size > room {
		return wire.Permanent(fmt.Errorf("the index is past the %s that NATS has for them; raise retention.backlog", humanize.IBytes(uint64(room))))
	}
	if err := s.EditCodeIndex(ctx, repo, func(index *CodeIndex) { index.Stored = size }); err != nil {
		return err
	}
	if err := s.bus.PutObject(ctx, codeObject(repo), encoded); err != nil {
		return asOutage("store the index", err)
	}
	return s.EditCodeIndex(ctx, repo, func(index *CodeIndex) { index.Commit, index.Memory = commit, memory })
}

// Code reads what PutCode stored.
func (s *Store) Code(ctx context.Context, repo string) ([]byte, error) {
	return s.bus.Object(ctx, codeObject(repo))
}
