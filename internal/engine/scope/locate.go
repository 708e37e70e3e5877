package scope

import (
	"path"
	"slices"
	"strings"
)

// maxSameName is how many files may share a name before the name is too ambiguous to use.
const maxSameName = 2

// locate finds the files that a path means, though it may be absolute, a container's, a URL or only a name.
// A path that is not the user's own is taken only when the repository is that very library.
func (r *Repo) locate(named string, own bool) []int32 {
	named = strings.TrimPrefix(strings.ReplaceAll(named, `\`, "/"), "./")
	name := path.Base(named)
	var found []int32
	most := 0
	for _, id := range r.byName[nameKey(withoutExt(name))] {
		p := r.files[id].path
		if withoutExt(path.Base(p)) != withoutExt(name) || path.Ext(p) != path.Ext(name) && !compilesTo(path.Ext(p), path.Ext(name)) {
			continue
		}
		shared, restOfNamed, restOfFile := sharedFolders(path.Dir(named), path.Dir(p))
		if !own && (shared == 0 || !isLibraryOf(restOfNamed, restOfFile)) {
			continue
		}
		// Folders that disagree from the first mean another file, unless one path is a build's output.
		if shared == 0 && restOfNamed != "" && restOfFile != "" && (commonWords()[nameKey(withoutExt(name))] || !isBuilt(restOfNamed)) {
			continue
		}
		// Without an extension, as in "N/A" or "and/or", a name is only a word.
		if path.Ext(name) == "" && p != named && shared == 0 {
			continue
		}
		score := 4*shared + 1
		if restOfFile == "" {
			score += 2
		}
		if r.files[id].prior > priorCopied {
			score++
		}
		if score > most {
			most, found = score, found[:0]
		}
		if score == most {
			found = append(found, id)
		}
	}
	if len(found) > maxSameName {
		return nil
	}
	return found
}

// sharedFolders counts the folders at the end of both paths, and returns what is left of each.
func sharedFolders(a, b string) (n int, restOfA, restOfB string) {
	trim := func(dir string) string { return strings.TrimRight(dir, "./") }
	for a, b = trim(a), trim(b); a != "" && b != ""; n++ {
		folder, _, _ := strings.Cut(path.Base(a), "@") // Go's module@version
		if folder != path.Base(b) {
			break
		}
		a, b = trim(path.Dir(a)), trim(path.Dir(b))
	}
	return n, a, b
}

// isLibraryOf reports whether an installed file's path was matched up to and with its package's name.
func isLibraryOf(restOfNamed, restOfFile string) bool {
	switch path.Base(restOfNamed) {
	case ".", "site-packages", "dist-packages", "node_modules":
		return !strings.Contains(restOfFile, "node_modules") && !strings.Contains(restOfFile, "-packages")
	}
	return restOfFile == "" && strings.Contains(path.Base(restOfNamed), "@v")
}

// isBuilt reports whether dir is where a build or a container puts files, away from their source folder.
func isBuilt(dir string) bool {
	return slices.Contains([]string{"dist", "build", "out", "lib", "app", "task", "src", "js", "assets"}, path.Base(dir))
}

func compilesTo(source, built string) bool {
	return built == ".js" && (source == ".ts" || source == ".tsx" || source == ".jsx")
}

// locateFrame finds a frame's file. On the JVM the function's package says which folder that is in.
func (r *Repo) locateFrame(f Frame) []int32 {
	if f.File == "" {
		return nil
	}
	if class := strings.Index(f.Function, "."+withoutExt(f.File)); class > 0 && !strings.ContainsAny(f.File, `/\`) {
		if found := r.locate(strings.ReplaceAll(f.Function[:class], ".", "/")+"/"+f.File, f.Own); found != nil {
			return found
		}
	}
	return r.locate(f.File, f.Own)
}

// locateIdentifier finds the files named for an identifier such as OrderService or order_service.
func (r *Repo) locateIdentifier(name string) []int32 {
	var found []int32
	var best float32 = priorTest
	for _, id := range r.byName[nameKey(name)] {
		if p := r.files[id].prior; p >= best {
			if p > best {
				best, found = p, found[:0]
			}
			found = append(found, id)
		}
	}
	if len(found) > maxSameName {
		return nil
	}
	return found
}

// span is the files under one folder, which sort together.
type span struct{ first, end int32 }

// locateFolder finds the folder whose path ends as named does; of several, the one nearest the root.
func (r *Repo) locateFolder(named string) (span, bool) {
	named = strings.Trim(strings.TrimPrefix(named, "./"), "/") + "/"
	dir := ""
	for _, folder := range r.folders[nameKey(path.Base(named))] {
		if (folder == named || strings.HasSuffix(folder, "/"+named)) && (dir == "" || strings.Count(folder, "/") < strings.Count(dir, "/")) {
			dir = folder
		}
	}
	if dir == "" {
		return span{}, false
	}
	search := func(bound string) int32 {
		i, _ := slices.BinarySearchFunc(r.files, bound, func(f file, bound string) int { return strings.Compare(f.path, bound) })
		return int32(i)
	}
	return span{search(dir), search(dir[:len(dir)-1] + "0")}, true // '0' follows '/'
}

// mainFile finds the source file that stands for a folder. A large folder has none, unless one is named after it.
func (r *Repo) mainFile(folder span) []int32 {
	const small = 12
	var best []int32
	least := 0
	for id := folder.first; id < folder.end; id++ {
		f := r.files[id]
		if f.prior < priorSource {
			continue
		}
		depth := strings.Count(f.path, "/")
		if best == nil || depth < least || depth == least && f.centrality > r.files[best[0]].centrality {
			best, least = append(best[:0], id), depth
		} else if depth == least && f.centrality == r.files[best[0]].centrality {
			best = append(best, id)
		}
	}
	if len(best) > small {
		return nil
	}
	return best[:min(len(best), 1)]
}
