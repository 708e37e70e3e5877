package app

import (
	"context"
	"strings"

	"intake/internal/connector"
	"intake/internal/engine/scope"
	"intake/internal/load/repofiles"
	"intake/internal/wire"
)

// repoSource is a connector that has repositories' files.
type repoSource struct {
	files connector.Files
	lists *repofiles.Cache
	// open is nil where names alone serve.
	open repofiles.Open
}

// repos finds the files of an item's project, in the first connector that has them.
func (a *App) repos() func(context.Context, *wire.Event) (repo *scope.Repo, coming bool) {
	library := repofiles.NewLibrary(a.Store, a.Log)
	a.tasks, a.closers = append(a.tasks, library.Run), append(a.closers, library.Close)
	a.metrics.WatchCode(library.Statuses)
	var sources []repoSource
	for _, kind := range a.Kinds {
		if files, ok := a.Connectors[kind.Name].(connector.Files); ok {
			lists := repofiles.NewCache(func(repo string) repofiles.Fetch { return fetchTree(files, repo) }, a.Log)
			sources, a.closers = append(sources, repoSource{files, lists, connector.ArchivesOf(files)}), append(a.closers, lists.Close)
		}
	}
	return func(ctx context.Context, event *wire.Event) (*scope.Repo, bool) {
		for _, source := range sources {
			if source.files.Covers(event) {
				return source.read(ctx, library, event)
			}
		}
		return a.Repos[event.Project], false
	}
}

func (s repoSource) read(ctx context.Context, library *repofiles.Library, event *wire.Event) (repo *scope.Repo, coming bool) {
	list, reading := s.lists.Get(ctx, event.Project)
	switch {
	case list == nil:
		return nil, reading && s.open != nil
	case s.open == nil || list.Commit == "":
		return list.Repo, false
	}
	index, coming := library.Get(ctx, event.Project, list.Commit, s.open)
	if index == nil || !index.Public && !mayHoldPrivateCode(event) {
		return list.Repo, coming
	}
	return index.Join(list.Repo), coming
}

// mayHoldPrivateCode reports whether an item is private to the organisation, or has the same readers as its repository.
func mayHoldPrivateCode(event *wire.Event) bool {
	return event.IsPrivate() && !event.Origin.Shared || strings.EqualFold(event.Origin.Place.Repo, event.Project)
}

// fetchTree reads a repository's file list once per commit.
func fetchTree(files connector.Files, repo string) repofiles.Fetch {
	var last *connector.Tree
	return func(ctx context.Context) (*repofiles.List, error) {
		tree, err := files.Tree(ctx, repo, last)
		if err != nil || tree == last {
			return nil, err
		}
		last = tree
		return &repofiles.List{Repo: repofiles.Snapshot(tree.Paths, tree.Codeowners, tree.Forms), Commit: tree.Commit}, nil
	}
}
