package main

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"intake/internal/testkit/githubfake"
)

//go:embed history.yaml
var historyFile []byte

type history struct {
	Areas []struct {
		Label, Assignee string
		Features        []string
	}
	Reports []struct{ Label, Title, Body string }
	Files   map[string]string
}

// seedHistory files each report about each feature, one a day until yesterday, and always in the same order.
// A maintainer has labelled, assigned and closed them all.
func seedHistory(github *githubfake.Fake) error {
	var h history
	if err := yaml.Unmarshal(historyFile, &h); err != nil {
		return fmt.Errorf("history.yaml: %w", err)
	}
	github.SetRepo(githubfake.Repo{Name: repo, Files: h.Files})

	var issues []githubfake.Issue
	for _, area := range h.Areas {
		github.Grant(repo, area.Assignee, "write")
		for _, feature := range area.Features {
			fill := strings.NewReplacer("{feature}", feature, "{Feature}", strings.ToUpper(feature[:1])+feature[1:]).Replace
			for _, report := range h.Reports {
				issues = append(issues, githubfake.Issue{
					Author: "customer", Title: fill(report.Title), Body: fill(report.Body), Closed: true,
					Labels: []string{report.Label, area.Label}, LabelledBy: githubfake.Maintainer, Assignees: []string{area.Assignee},
				})
			}
		}
	}
	for i, shuffled := range rand.New(rand.NewPCG(1, 1)).Perm(len(issues)) {
		issue := issues[shuffled]
		issue.CreatedAt = time.Now().AddDate(0, 0, i-len(issues))
		github.Seed(repo, issue)
	}
	return nil
}
