package scope

import (
	"path"
	"strings"

	"intake/internal/text"
)

// addSpaced records a path that holds a space, by the last word of its file's name.
func (r *Repo) addSpaced(p string) {
	space := strings.LastIndexByte(p, ' ')
	if space < 0 {
		return
	}
	word := p[strings.LastIndexAny(p, " /")+1:]
	if r.spaced[word] == nil {
		r.spaced[word] = map[string]bool{}
	}
	r.spaced[word][p[strings.LastIndexByte(p[:space], '/')+1:]] = true
}

// withSpaces gives the whole of a path that was cut at a space: "My App/cart.py" for "App/cart.py".
// Only the repository can tell such a path from a word before a path.
func (r *Repo) withSpaces(named string, q Query) string {
	const longestPath = 255
	endings := r.spaced[path.Base(named)]
	if endings == nil {
		return named
	}
	for _, s := range []string{q.Title, q.Text} {
		at := strings.Index(s, named)
		if at < 0 {
			continue
		}
		end := at + len(named)
		for start := max(0, end-longestPath); start < at; start++ {
			if !endings[s[start:end]] || start > 0 && text.IsNameByte(s[start-1]) {
				continue
			}
			for start > 0 && isPathByte(s[start-1]) {
				start--
			}
			return s[start:end]
		}
	}
	return named
}

func isPathByte(c byte) bool { return text.IsNameByte(c) || strings.IndexByte(`./\-@`, c) >= 0 }
