package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/wire"
)

func TestEditsThatWaitBehindAWriteMakeOnePatch(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	edited := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody))
	// Another issue's write holds the repository's queue until every edit is stored.
	reached, release := make(chan struct{}, 16), make(chan struct{})
	w.github.OnWrite(func(githubfake.Call) { reached <- struct{}{}; <-release })
	post := func(d githubfake.Delivery) { testkit.Must(t, d.Post(t.Context(), w.Hook("github"))) }
	post(w.github.Open(repo, "reporter", "zxqv", ""))
	<-reached
	for i := range 30 {
		body := strings.Replace(bugBody, "Click save", fmt.Sprintf("Click save on page %d", i), 1)
		post(w.github.Edit(repo, edited.Number, "reporter", bugTitle, body))
		w.Latest(edited.ID, func(in wire.Intake) bool { return in.Body == body })
	}
	w.github.OnWrite(nil)
	close(release)
	w.Settle()
	patches := slices.DeleteFunc(w.github.Writes(), func(c githubfake.Call) bool { return c.Method != http.MethodPatch })
	if comment := w.expectIssue(edited.Number, 1, "bug").Comments[0].Body; len(patches) != 1 || !strings.Contains(comment, "page 29") {
		t.Errorf("%d patches left %s", len(patches), comment)
	}
}

func TestAMutedIssuesAnalysisIsWithdrawnAndItsLabelsStay(t *testing.T) {
	t.Parallel()
	w := newWorld(t).start(nil)
	n := w.hook(w.github.Open(repo, "reporter", bugTitle, bugBody)).Number
	w.hook(w.github.Comment(repo, n, githubfake.Maintainer, "/intake leave this one alone"))
	w.hook(w.github.Label(repo, n, githubfake.Maintainer, "security"))
	if comment := w.expectIssue(n, 3, "bug", "security").Comments[0].Body; strings.Contains(comment, "Input-Type") {
		t.Errorf("the analysis is still there: %s", comment)
	}
}
