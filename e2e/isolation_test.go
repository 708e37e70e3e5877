package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
)

func TestAHealthyRepositoryIsServedWhileThirtyHang(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	repos := []string{repo}
	for n := range 30 {
		repos = append(repos, fmt.Sprint("hanging/", n))
	}
	w.github.Inject(githubfake.Fault{Path: "/hanging/", Hang: true})
	w.start(settings{"github": settings{"repos": repos, "poll": "1s"}})
	post := func(d githubfake.Delivery) { testkit.Must(t, d.Post(t.Context(), w.Hook("github"))) }
	for _, name := range repos[1:] {
		post(w.github.Open(name, "reporter", bugTitle, bugBody))
		post(w.github.Label(name, 1, githubfake.Maintainer, "question"))
	}
	labelled := func() bool { return slices.Contains(w.github.Issue(repo, 1).Labels, "bug") }

	started := time.Now()
	post(w.github.Open(repo, "reporter", bugTitle, bugBody))
	testkit.Eventually(t, "the label", labelled)
	t.Log("labelled after", time.Since(started))
	post(w.github.Label(repo, 1, githubfake.Maintainer, "enhancement"))
	testkit.Eventually(t, "the correction", func() bool { return !labelled() })
	if n := w.github.Abandoned(); n > 0 {
		t.Errorf("%d hanging calls had timed out first", n)
	}
}
