package scope

import (
	"net/url"
	"strconv"
	"strings"

	"intake/internal/wire"
)

// Link gives each location its permalink, if the repository's address is known.
func (r *Repo) Link(locations []wire.Location) {
	if r == nil || r.filesURL == "" {
		return
	}
	for i := range locations {
		l := &locations[i]
		if l.URL = r.filesURL + "/" + strings.ReplaceAll(url.PathEscape(l.Path), "%2F", "/"); l.Line > 0 {
			l.URL += "#L" + strconv.Itoa(l.Line)
		}
	}
}
