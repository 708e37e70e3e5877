package githubfake

import (
	"cmp"
	"fmt"
	"strings"
)

// webRoot is where pages would be. Nothing answers there.
const webRoot = "https://github.example/"

func userJSON(login string) object {
	if strings.HasSuffix(login, "[bot]") {
		return object{"login": login, "type": "Bot"}
	}
	return object{"login": login, "type": "User"}
}

func (r *repository) owner() string {
	owner, _, _ := strings.Cut(r.Name, "/")
	return owner
}

func (r *repository) json() object {
	return object{
		"id": r.id, "node_id": fmt.Sprintf("R_%d", r.id), "full_name": r.Name, "owner": userJSON(r.owner()), "html_url": webRoot + r.Name,
		"private": r.Private, "archived": r.Archived, "has_issues": !r.IssuesOff, "default_branch": "main",
		"permissions": object{"pull": true, "triage": !r.ReadOnly, "push": !r.ReadOnly && !r.TriageOnly},
		// A multi-select property is a list, where the others are strings.
		"custom_properties": object{"tier": "gold", "teams": []string{"web", "pay"}},
	}
}

func (r *repository) role(login string) string { return cmp.Or(r.roles[login], "read") }

func (r *repository) association(login string) string {
	if r.role(login) == "read" {
		return "NONE"
	}
	return "COLLABORATOR"
}

func labelsJSON(names []string) []object {
	labels := []object{}
	for _, name := range names {
		labels = append(labels, object{"name": name})
	}
	return labels
}

func (i *issue) webURL() string { return fmt.Sprintf("%s%s/issues/%d", webRoot, i.repo.Name, i.Number) }

func (f *Fake) issueJSON(i *issue) object {
	o := object{
		"id": i.id, "node_id": strings.TrimPrefix(i.ID, "github:"), "number": i.Number, "title": i.Title, "body": nil, "type": nil,
		"user": userJSON(i.Author), "author_association": i.repo.association(i.Author),
		"labels": labelsJSON(i.Labels), "state": "open", "comments": len(i.Comments),
		"created_at": i.CreatedAt, "updated_at": i.UpdatedAt,
		"html_url": i.webURL(), "repository_url": f.URL + apiPrefix + "/repos/" + i.repo.Name,
	}
	if i.Body != "" {
		o["body"] = i.Body
	}
	if i.Closed {
		o["state"], o["closed_at"] = "closed", i.closedAt
	}
	if i.Reason != "" {
		o["state_reason"] = i.Reason
	}
	assignees := []object{}
	for _, login := range i.Assignees {
		assignees = append(assignees, userJSON(login))
	}
	o["assignees"] = assignees
	if i.Type != "" {
		o["type"] = object{"name": i.Type}
	}
	if i.PullRequest {
		o["pull_request"] = object{"html_url": i.webURL()}
	}
	return o
}

func (i *issue) commentJSON(c Comment) object {
	return object{
		"id": c.ID, "body": c.Body, "user": userJSON(c.Author), "author_association": i.repo.association(c.Author),
		"created_at": c.CreatedAt, "updated_at": c.UpdatedAt, "html_url": fmt.Sprintf("%s#issuecomment-%d", i.webURL(), c.ID),
	}
}
