// Package scope finds the files of a repository that an item is about, and their owners.
//
// It does no I/O, never returns a path that it was not given, prefers no answer
// to a poor one, and is safe for concurrent use.
package scope

import (
	"path"
	"slices"
	"strings"
	"sync"

	"intake/internal/engine/answer"
	"intake/internal/engine/code"
	"intake/internal/engine/report"
)

// Repo is a snapshot of a repository's file names and owners. A nil Repo is one that is not known.
type Repo struct {
	files []file
	// byName and folders find files and folders by their name's key.
	byName  map[string][]int32
	folders map[string][]string
	// inName and inFolder list the files with a word in their name, and elsewhere in their path.
	inName, inFolder map[string][]int32
	// spaced holds the ends of the paths that have a space, from the last part that has one, by their last word.
	spaced map[string]map[string]bool

	rules        []ownerRule
	skippedRules error
	tallies      *sync.Pool

	needs []report.Label
	code  *code.Index

	docs     *answer.Index
	filesURL string
}

type file struct {
	path string
	// words counts those in the name; prior is how likely this kind of file is to be meant.
	words int
	prior float32
	// centrality is prior, raised near the root and for the file that a folder is named after or entered by.
	centrality float32
}

// New indexes paths, which are slash-separated and relative to the root, and the CODEOWNERS file, if any.
func New(paths []string, owners []byte) *Repo {
	r := &Repo{
		byName: map[string][]int32{}, folders: map[string][]string{},
		inName: map[string][]int32{}, inFolder: map[string][]int32{},
		spaced: map[string]map[string]bool{},
	}
	r.rules, r.skippedRules = parseOwners(owners)
	r.tallies = &sync.Pool{New: func() any { return &tally{of: make([]match, len(r.files))} }}
	var folder string
	var folderWords []string
	for _, p := range slices.Compact(slices.Sorted(slices.Values(paths))) {
		dir, name := path.Split(p)
		if name == "" {
			continue
		}
		if dir != folder {
			r.addFolders(dir, folder)
			folder, folderWords = dir, pathWords(dir)
		}
		id, words, key := int32(len(r.files)), pathWords(withoutExt(name)), nameKey(withoutExt(name))
		r.files = append(r.files, file{path: p, words: len(words), prior: prior(p), centrality: centrality(p)})
		r.addSpaced(p)
		r.byName[key] = append(r.byName[key], id)
		for _, word := range words {
			r.inName[word] = append(r.inName[word], id)
		}
		for _, word := range folderWords {
			r.inFolder[word] = append(r.inFolder[word], id)
		}
	}
	return r
}

// Clone gives a Repo that shares the names, and can be given other contents.
func (r *Repo) Clone() *Repo { return new(*r) }

// Needing notes what the repository's issue forms require of a bug report. It is called before the Repo is shared.
func (r *Repo) Needing(parts []report.Label) *Repo {
	r.needs = parts
	return r
}

// WithCode adds the index of the files' contents, which may be nil. It is called before the Repo is shared.
func (r *Repo) WithCode(index *code.Index) *Repo {
	r.code = index
	return r
}

// Code is the index of the files' contents, or nil if only their names are known.
func (r *Repo) Code() *code.Index {
	if r == nil {
		return nil
	}
	return r.code
}

// Needs is what the issue forms require, or nil if there are none for bugs.
func (r *Repo) Needs() []report.Label {
	if r == nil {
		return nil
	}
	return r.needs
}

// addFolders records the folders on the way to dir that are not on the way to the one before it.
func (r *Repo) addFolders(dir, before string) {
	for end := range len(dir) {
		if folder := dir[:end+1]; dir[end] == '/' && !strings.HasPrefix(before, folder) {
			key := nameKey(path.Base(folder))
			r.folders[key] = append(r.folders[key], folder)
		}
	}
}

// Has reports whether a file or folder is named for the thing: "OrderService",
// "order service" and "order_service.py" all find order_service.py.
func (r *Repo) Has(name string) bool {
	if r == nil {
		return false
	}
	name = strings.TrimSuffix(name, "/")
	if len(r.locate(name, true)) > 0 {
		return true
	}
	key := nameKey(path.Base(name))
	return key != "" && (len(r.folders[key]) > 0 || len(r.byName[key]) > 0)
}

// Empty reports whether the repository is known to hold no more than a new one does: a README, a licence, Git's own files.
func (r *Repo) Empty() bool {
	return r != nil && !slices.ContainsFunc(r.files, func(f file) bool {
		switch name := strings.ToLower(path.Base(f.path)); withoutExt(name) {
		case "readme", "license", "licence", "copying", "codeowners", ".gitignore", ".gitattributes", ".gitkeep":
			return false
		}
		return true
	})
}

// withoutExt is a file's name up to its extension.
func withoutExt(name string) string {
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		return name[:dot]
	}
	return name
}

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
	if name = withoutExt(name); name == path.Base(dir) || name == "index" || name == "mod" || name == "main" {
		score *= 1.1
	}
	return score
}

func prior(p string) float32 {
	dir, name := path.Split(p)
	base, kind := withoutExt(name), float32(priorSource)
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
