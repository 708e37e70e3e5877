package doctor

import (
	"context"
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"intake/internal/load/repofiles"
	"intake/internal/store"
	"intake/internal/wire"
)

// checkCode says which repositories have an index. It fails nothing, since names alone serve without one.
func checkCode(ctx context.Context, s *store.Store) (findings []wire.Finding) {
	indexes, _ := s.CodeIndexes(ctx)
	var memory int64
	for _, index := range indexes {
		memory += index.Memory
		findings = append(findings, wire.Pass("code of "+index.Repo, "%s", describeCode(index)))
	}
	if memory > repofiles.MaxMemory {
		findings = append(findings, wire.Pass("code", "warning: the indexes take %s and a worker holds %s, so names alone serve for some repositories",
			humanize.IBytes(uint64(memory)), humanize.IBytes(repofiles.MaxMemory)))
	}
	return findings
}

func describeCode(index store.CodeIndex) string {
	const shortCommit = 7
	has := "no index, so names alone serve"
	if index.Commit != "" {
		has = fmt.Sprintf("indexed at %.*s, in %s", shortCommit, index.Commit, humanize.IBytes(uint64(index.Memory)))
	}
	switch {
	case index.Downloading:
		return has + "; a download has begun"
	case index.Trouble != "":
		return fmt.Sprintf("%s; warning: %s; no other download before %s", has, index.Trouble, index.NextAt.Format(time.RFC3339))
	}
	return has
}
