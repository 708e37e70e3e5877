package server

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"intake/internal/connector/httpin"
)

// ExplainMissing serves routes, and says why one is not there: a sender's delivery log is where its owner looks.
// settings names, for each path, the key that turns it on.
func ExplainMissing(routes *http.ServeMux, settings map[string]string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if hasRoute(routes, r.URL) {
			routes.ServeHTTP(w, r)
		} else if secret, known := settingFor(routes, r.URL.Path, settings); known {
			httpin.Refuse(w, http.StatusNotFound, "this route exists only once %s is set, in a process with its role", secret)
		} else {
			httpin.Refuse(w, http.StatusNotFound, "no such route; this port takes %s, and the console is on http.admin",
				strings.Join(slices.Sorted(maps.Keys(settings)), ", "))
		}
	})
}

// hasRoute also holds for a wrong method, which the routes themselves explain.
func hasRoute(routes *http.ServeMux, address *url.URL) bool {
	return slices.ContainsFunc([]string{http.MethodPost, http.MethodGet}, func(method string) bool {
		_, pattern := routes.Handler(&http.Request{Method: method, URL: address})
		return pattern != ""
	})
}

// settingFor finds the key that would turn a path on. The key of a path that is off also stands for those below it.
func settingFor(routes *http.ServeMux, path string, settings map[string]string) (key string, found bool) {
	for start, key := range settings {
		if strings.HasPrefix(path+"/", start+"/") && !hasRoute(routes, &url.URL{Path: start}) {
			return key, true
		}
	}
	return "", false
}
