package scope

import (
	"path"
	"strings"
)

// The priors of each kind of file. Nouns alone never pick one below priorOther.
const (
	priorSource = 1
	priorOther  = 0.5
	priorTest   = 0.3
	priorCopied = 0.1
)

func centrality(p string) float32 {
	dir, name := path.Split(p)
	score := prior(p) / (1 + 0.03*float32(strings.Count(dir, "/")))
	if name = stem(name); name == path.Base(dir) || name == "index" || name == "mod" || name == "main" {
		score *= 1.1
	}
	return score
}

func prior(p string) float32 {
	dir, name := path.Split(p)
	base, kind := stem(name), float32(priorSource)
	for part := range strings.SplitSeq(strings.ToLower(dir), "/") {
		switch part {
		case "vendor", "node_modules", "third_party", "third-party", "dist", "testdata", "fixtures", "__snapshots__", "generated":
			return priorCopied
		case "test", "tests", "__tests__", "spec", "e2e", "mocks", "__mocks__", "examples", "example", "samples", "benchmarks":
			kind = priorTest
		}
	}
	for _, suffix := range []string{"_test", ".test", ".spec", "_spec", "Test", "Tests", ".stories", ".min", ".pb", "_pb2"} {
		if strings.HasSuffix(base, suffix) {
			return priorTest
		}
	}
	if strings.HasPrefix(base, "test_") {
		return priorTest
	}
	switch strings.ToLower(path.Ext(name)) {
	case ".go", ".py", ".java", ".kt", ".js", ".jsx", ".mjs", ".ts", ".tsx", ".vue", ".svelte", ".rs", ".rb", ".php", ".cs", ".fs",
		".c", ".cc", ".cpp", ".cu", ".m", ".mm", ".swift", ".scala", ".dart", ".ex", ".erl", ".hs", ".lua", ".zig", ".clj", ".tf":
		return kind
	case ".png", ".jpg", ".jpeg", ".gif", ".svg", ".ico", ".webp", ".woff", ".woff2", ".ttf", ".pdf", ".lock", ".sum", ".map", ".po":
		return priorCopied
	}
	return min(kind, priorOther)
}
