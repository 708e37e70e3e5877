package connector

import (
	"context"

	"intake/internal/load/repofiles"
)

// Archives is a Files that can also give the files' contents.
type Archives interface {
	// ReadsCode reports whether the settings allow it.
	ReadsCode() bool
	// Archive opens the files of a Tree's commit. The download ends with ctx.
	Archive(ctx context.Context, repo, commit string) (*Archive, error)
}

// Archive is one commit's files.
type Archive = repofiles.Archive

// ArchivesOf gives the way to download from a Files, or nil if it has none or may not use it.
func ArchivesOf(files Files) repofiles.Open {
	if archives, ok := files.(Archives); ok && archives.ReadsCode() {
		return archives.Archive
	}
	return nil
}
