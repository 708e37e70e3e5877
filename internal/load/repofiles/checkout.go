// Package repofiles reads a repository's file names, CODEOWNERS, issue forms and contents into
// the snapshot that the engine works on, from a checkout or through a connector.
package repofiles

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"intake/internal/engine/forms"
	"intake/internal/engine/scope"
	"intake/internal/text"
)

// Limits on what is read. GitHub, too, ignores a CODEOWNERS file over 3 MB.
const (
	mostFiles     = 1_000_000
	largestOwners = 3 << 20
)

// Checkout is a folder's files. Its Repo has their names alone.
type Checkout struct {
	*scope.Repo
	dir   string
	paths []string
}

// Files says which files of a Git checkout are read.
type Files int

// Tracked is for what others will read: any other file may be private, and is in no commit to link to.
const (
	Tracked Files = iota
	Unignored
)

// ReadCheckout lists those files of a Git checkout, or all the files of any other folder.
func ReadCheckout(dir string, which Files) (*Checkout, error) {
	info, err := os.Stat(dir)
	if err != nil {
		return nil, fmt.Errorf("read the repository: %w", err)
	}
	if !info.IsDir() {
		return nil, fmt.Errorf("read the repository: %s is a file, not a folder", dir)
	}
	paths := listedByGit(dir, which)
	if len(paths) == 0 {
		if paths, err = walk(dir); err != nil {
			return nil, fmt.Errorf("read the repository %s: %w", dir, err)
		}
	}
	owners, err := readOwners(dir)
	if err != nil {
		return nil, fmt.Errorf("read CODEOWNERS: %w", err)
	}
	return &Checkout{Snapshot(paths, owners, readForms(dir, paths)), dir, slices.Compact(paths)}, nil
}

// ReadFS indexes a small repository that is built in.
func ReadFS(files fs.FS, filesURL string) (*scope.Repo, error) {
	var paths []string
	into := newIndexer(standardLimits)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		paths = append(paths, path)
		content, err := fs.ReadFile(files, path)
		return errors.Join(err, into.add(path, content))
	})
	owners, _ := fs.ReadFile(files, ".github/CODEOWNERS") // it may have none
	return into.index(Source{FilesURL: filesURL}).Join(Snapshot(paths, owners, nil)), err
}

// Snapshot makes a Repo of the files' paths, the CODEOWNERS file and the issue forms, by path.
func Snapshot(paths []string, owners []byte, issueForms map[string][]byte) *scope.Repo {
	return scope.New(paths, owners).Needing(forms.Needs(issueForms))
}

// readForms passes over a form that it cannot read, since the others still say what a report needs.
func readForms(dir string, paths []string) map[string][]byte {
	files := map[string][]byte{}
	for _, path := range forms.Among(paths) {
		file := filepath.Join(dir, path)
		if info, err := os.Stat(file); err == nil && info.Mode().IsRegular() && info.Size() <= forms.MaxBytes {
			files[path], _ = os.ReadFile(file)
		}
	}
	return files
}

// listedByGit asks Git for the files under dir. It returns none without Git, outside a checkout or before the first file is added.
func listedByGit(dir string, which Files) []string {
	list := func(options ...string) []string {
		return strings.FieldsFunc(git(dir, append([]string{"ls-files", "-z"}, options...)...), func(r rune) bool { return r == 0 })
	}
	paths := list("--cached")
	if len(paths) == 0 {
		return nil
	}
	deleted := map[string]bool{}
	for _, path := range list("--deleted") {
		deleted[path] = true
	}
	if which == Unignored {
		options := []string{"--others", "--exclude-standard"}
		for _, name := range toolFolders {
			options = append(options, "--exclude="+name)
		}
		others := list(options...)
		paths = append(paths, others[:min(len(others), mostFiles)]...)
		slices.Sort(paths)
	}
	// Another checkout within this one is listed as a folder.
	return slices.DeleteFunc(paths, func(path string) bool { return deleted[path] || strings.HasSuffix(path, "/") })
}

// toolFolders are what version control and package managers keep in a project.
var toolFolders = []string{".git", ".hg", ".svn", "node_modules", ".venv", "__pycache__"}

// walk lists a plain folder, without its toolFolders.
func walk(dir string) ([]string, error) {
	var paths []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			if path != "." && errors.Is(err, fs.ErrPermission) {
				return nil
			}
			return err
		}
		if slices.Contains(toolFolders, entry.Name()) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if !entry.IsDir() {
			paths = append(paths, path)
		}
		if len(paths) > mostFiles {
			return fmt.Errorf("it has more than %d files; name the project's own folder", mostFiles)
		}
		return nil
	})
	return paths, err
}

// readOwners reads the first CODEOWNERS in the places where GitHub looks.
func readOwners(dir string) ([]byte, error) {
	for _, folder := range []string{".github", ".", "docs"} {
		path := filepath.Join(dir, folder, "CODEOWNERS")
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if info.Size() > largestOwners {
			return nil, fmt.Errorf("%s is over 3 MB, which GitHub does not read either", path)
		}
		f, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer f.Close()
		return io.ReadAll(text.Reader(f))
	}
	return nil, nil
}
