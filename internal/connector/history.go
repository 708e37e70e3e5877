package connector

import (
	"context"
	"iter"

	"intake/internal/config"
	"intake/internal/wire"
)

// History is a tracker's Connector that can read past issues.
type History interface {
	// Issues yields a repository's issues, newest first, and waits out rate limits. An error ends it.
	Issues(ctx context.Context, repo string, query Query) iter.Seq2[Issue, error]
	// SuggestLabels picks a repository's own label for each type that it has one for.
	SuggestLabels(labels []string, uses map[string]int) config.Labels
}

// Commenter is a tracker's Connector that can show a comment without writing it.
type Commenter interface {
	Comment(*wire.Action) string
}

// Query selects issues.
type Query struct {
	// State is open, closed or all.
	State string
	// Limit is the most to give; 0 is all.
	Limit int
}

// Issue is an issue from a repository's history.
type Issue struct {
	Event wire.Event
	// Labelled holds the types that its labels and its issue type stand for, whoever set them.
	Labelled []wire.Type
}

// Files is a Connector that can read a repository's files.
type Files interface {
	// Covers reports whether a server may read the files of an item's project.
	Covers(*wire.Event) bool
	// Tree lists the files. Given the Tree that it gave last time, it returns that very one when nothing has changed.
	Tree(ctx context.Context, repo string, last *Tree) (*Tree, error)
}

// Tree is the files of a repository's default branch.
type Tree struct {
	// Commit is empty, as Paths is, for a repository with no commit yet.
	Commit     string
	Paths      []string
	Codeowners []byte
	// Forms are the issue forms and templates, by path.
	Forms map[string][]byte
	// Partial is set when the repository is too large to be listed whole.
	Partial bool
	// ETag lets the Connector ask cheaply whether anything has changed.
	ETag string
}
