package githubfake

import (
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"intake/internal/wire"
)

// treePrefix starts the id of a directory's tree; its path follows, in hex.
const treePrefix = "tree"

func (r *repository) commit() string { return wire.Hash(fmt.Sprint(r.Files)) + "00000000" }

func (f *Fake) getCommit(x *exchange) {
	switch {
	case len(x.repo.Files) == 0:
		refuse(x.w, http.StatusConflict, "Git Repository is empty.")
	case strings.HasSuffix(x.r.Header.Get("Accept"), ".sha"):
		f.answer(x, http.StatusOK, []byte(x.repo.commit()))
	default:
		f.answer(x, http.StatusOK, object{"sha": x.repo.commit()})
	}
}

func (f *Fake) getTree(x *exchange) {
	var dir string
	if name, ok := strings.CutPrefix(x.r.PathValue("sha"), treePrefix); ok {
		decoded, _ := hex.DecodeString(name)
		dir = string(decoded) + "/"
	}
	recursive := x.r.URL.Query().Has("recursive")
	entries, listed := []object{}, map[string]bool{}
	for _, file := range slices.Sorted(maps.Keys(x.repo.Files)) {
		rest, inside := strings.CutPrefix(file, dir)
		parts := strings.Split(rest, "/")
		for depth := 1; inside && depth <= len(parts) && (recursive || depth == 1); depth++ {
			path := strings.Join(parts[:depth], "/")
			if depth == len(parts) {
				entries = append(entries, object{"path": path, "type": "blob", "sha": wire.Hash(file)})
			} else if !listed[path] {
				listed[path] = true
				entries = append(entries, object{"path": path, "type": "tree", "sha": treePrefix + hex.EncodeToString([]byte(dir+path))})
			}
		}
	}
	truncated := recursive && x.repo.TreeLimit > 0 && len(entries) > x.repo.TreeLimit
	if truncated {
		entries = entries[:x.repo.TreeLimit]
	}
	f.answer(x, http.StatusOK, object{"sha": x.r.PathValue("sha"), "tree": entries, "truncated": truncated})
}

func (f *Fake) getFile(x *exchange) {
	content, ok := x.repo.Files[x.r.PathValue("path")]
	if !ok {
		refuse(x.w, http.StatusNotFound, "")
		return
	}
	f.answer(x, http.StatusOK, object{"type": "file", "encoding": "base64", "content": base64.StdEncoding.EncodeToString([]byte(content))})
}
