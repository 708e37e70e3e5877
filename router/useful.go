package router

import (
	"slices"

	"intake/internal/wire"
)

// isUseful reports whether a comment would give its reader something to use.
func isUseful(in *wire.Intake) bool {
	hasDuplicate := slices.ContainsFunc(in.Duplicates, func(d wire.Duplicate) bool { return d.Likely })
	return len(in.Missing()) > 0 || hasDuplicate
}
