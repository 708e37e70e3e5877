package githubfake

import (
	"encoding/json"
	"net/http"
	"slices"
)

// maxAssignees is how many one call may add.
const maxAssignees = 10

// Assign adds an assignee.
func (f *Fake) Assign(repo string, number int, actor, login string) Delivery {
	return f.act(repo, number, actor, "assigned", func(i *issue) object { return f.assign(i, actor, login) })
}

// Unassign removes an assignee.
func (f *Fake) Unassign(repo string, number int, actor, login string) Delivery {
	return f.act(repo, number, actor, "unassigned", func(i *issue) object { return f.unassign(i, actor, login) })
}

func (f *Fake) assign(i *issue, actor, login string) object {
	i.Assignees = append(slices.Clone(i.Assignees), login)
	return f.recordAssignment(i, "assigned", actor, login)
}

func (f *Fake) unassign(i *issue, actor, login string) object {
	i.Assignees = slices.DeleteFunc(slices.Clone(i.Assignees), func(a string) bool { return a == login })
	return f.recordAssignment(i, "unassigned", actor, login)
}

func (f *Fake) recordAssignment(i *issue, kind, actor, login string) object {
	f.record(i, kind, actor, "", now())
	i.events[len(i.events)-1]["assignee"] = userJSON(login)
	return object{"assignee": userJSON(login)}
}

// isAssignable holds for those with write access, and those who have commented.
func (i *issue) isAssignable(login string) bool {
	return slices.Contains([]string{"write", "maintain", "admin"}, i.repo.role(login)) ||
		slices.ContainsFunc(i.Comments, func(c Comment) bool { return c.Author == login })
}

func (f *Fake) checkAssignable(x *exchange) {
	if x.issue.isAssignable(x.r.PathValue("login")) {
		x.w.WriteHeader(http.StatusNoContent)
	} else {
		refuse(x.w, http.StatusNotFound, "")
	}
}

// assigneesIn gives none without push access, since GitHub then does nothing and does not say so.
func (f *Fake) assigneesIn(x *exchange) []string {
	var in struct{ Assignees []string }
	if json.Unmarshal([]byte(x.call.Body), &in) != nil || len(in.Assignees) == 0 || len(in.Assignees) > maxAssignees {
		f.violate("%s names no assignee, or too many: %s", x.call.Path, x.call.Body)
	}
	if x.repo.TriageOnly {
		return nil
	}
	return in.Assignees
}

func (f *Fake) addAssignees(x *exchange) {
	for _, login := range f.assigneesIn(x) {
		switch {
		case !x.issue.isAssignable(login):
			f.violate("%s names %s, who cannot be assigned", x.call.Path, login)
		case !slices.Contains(x.issue.Assignees, login):
			f.announce(x, "issues", "assigned", f.assign(x.issue, x.login, login))
		}
	}
	f.answer(x, http.StatusCreated, f.issueJSON(x.issue))
}

// removeAssignees checks the path itself, since a pattern for it would conflict with that of a comment.
func (f *Fake) removeAssignees(x *exchange) {
	if x.r.PathValue("part") != "assignees" {
		refuse(x.w, http.StatusNotFound, "")
		return
	}
	for _, login := range f.assigneesIn(x) {
		if slices.Contains(x.issue.Assignees, login) {
			f.announce(x, "issues", "unassigned", f.unassign(x.issue, x.login, login))
		}
	}
	f.answer(x, http.StatusOK, f.issueJSON(x.issue))
}

// editType takes one of an organisation's first three types, or null. Without push access it is dropped in silence.
func (f *Fake) editType(x *exchange, value json.RawMessage) {
	var name string
	types := []string{"", "Bug", "Feature", "Task"}
	if json.Unmarshal(value, &name) != nil || indexFold(types, name) < 0 {
		refuse(x.w, http.StatusUnprocessableEntity, "Validation Failed")
		return
	}
	if name = types[indexFold(types, name)]; !x.repo.TriageOnly && name != x.issue.Type {
		f.setType(x.issue, x.login, name)
		f.announce(x, "issues", typeAction(name), nil)
	}
	f.answer(x, http.StatusOK, f.issueJSON(x.issue))
}

// SetType sets an issue's type, such as Bug or Feature; "" removes it.
func (f *Fake) SetType(repo string, number int, actor, name string) Delivery {
	return f.act(repo, number, actor, typeAction(name), func(i *issue) object {
		f.setType(i, actor, name)
		return nil
	})
}

func typeAction(name string) string {
	if name == "" {
		return "untyped"
	}
	return "typed"
}

func (f *Fake) setType(i *issue, actor, name string) {
	event := "issue_type_changed"
	if name == "" {
		event = "issue_type_removed"
	} else if i.Type == "" {
		event = "issue_type_added"
	}
	i.Type = name
	f.record(i, event, actor, "", now())
}
