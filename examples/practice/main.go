// Command practice is the repository of docs/tutorial.md: the tests' fake GitHub,
// with a made-up history in acme/shop. It keeps nothing when it stops.
//
// Besides GitHub's API, it has three routes in plain text:
//
//	curl 127.0.0.1:8090                                      # lists the issues
//	curl 127.0.0.1:8090/issues -d title=TITLE -d body=BODY   # opens an issue
//	curl 127.0.0.1:8090/issues/NUMBER                        # shows one
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"intake/internal/testkit/githubfake"
)

const repo = "acme/shop"

func main() {
	port := flag.Int("port", 8090, "the port to listen on, on loopback")
	flag.Parse()
	log.SetFlags(0)
	if err := run(*port); err != nil {
		log.Fatal("practice: ", err)
	}
}

func run(port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("%w; choose another with -port", err)
	}
	github := githubfake.Start()
	defer github.Close()
	github.URL = "http://" + listener.Addr().String()
	if err := seedHistory(github); err != nil {
		return err
	}

	pages := pages{github}
	mux := http.NewServeMux()
	mux.Handle("/", github.Handler())
	mux.HandleFunc("GET /{$}", pages.list)
	mux.HandleFunc("POST /issues", pages.open)
	mux.HandleFunc("GET /issues/{number}", pages.show)

	fmt.Printf("%s has %d made-up issues at %s\nIts token is %s.\n", repo, len(github.Issues(repo)), github.URL, githubfake.Token)
	server := http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}

// pages stand in for GitHub's website.
type pages struct{ github *githubfake.Fake }

func (p pages) list(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintf(w, "The issues of %s, newest first. /issues/NUMBER shows one.\n\n", repo)
	for _, issue := range slices.Backward(p.github.Issues(repo)) {
		fmt.Fprintf(w, "#%d %s (labels: %s)\n", issue.Number, issue.Title, listOrNone(issue.Labels))
	}
}

func (p pages) open(w http.ResponseWriter, r *http.Request) {
	title := strings.TrimSpace(r.FormValue("title"))
	if title == "" {
		http.Error(w, "An issue needs a title: -d title=TITLE", http.StatusBadRequest)
		return
	}
	opened := p.github.Open(repo, "visitor", title, r.FormValue("body"))
	w.WriteHeader(http.StatusCreated)
	fmt.Fprintf(w, "Opened #%d\n", opened.Number)
}

func (p pages) show(w http.ResponseWriter, r *http.Request) {
	issues := p.github.Issues(repo)
	number, err := strconv.Atoi(r.PathValue("number"))
	if err != nil || number < 1 || number > len(issues) {
		http.Error(w, fmt.Sprintf("The issues are numbered from 1 to %d.", len(issues)), http.StatusNotFound)
		return
	}
	issue := issues[number-1]
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintf(w, "#%d %s\n%s\n\nLabels: %s\nAssignees: %s\nComments: %d\n",
		number, issue.Title, issue.Body, listOrNone(issue.Labels), listOrNone(issue.Assignees), len(issue.Comments))
	for _, comment := range issue.Comments {
		fmt.Fprintf(w, "\n%s\n", comment.Body)
	}
}

func listOrNone(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
