package githubfake

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

func (f *Fake) routes() http.Handler {
	const repo, one = "/repos/{owner}/{name}", "/repos/{owner}/{name}/issues/{number}"
	says := func(value func() object) func(*exchange) {
		return func(x *exchange) { f.answer(x, http.StatusOK, value()) }
	}
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(*exchange){
		"/":                       func(x *exchange) { refuse(x.w, http.StatusNotFound, "") },
		"GET /user":               f.getUser,
		"GET /user/repos":         f.listRepos,
		"GET /orgs/{owner}/repos": f.listRepos,
		"GET /app":                f.asApp(says(func() object { return object{"slug": strings.TrimSuffix(AppUser, "[bot]")} })),
		"GET /app/installations":  f.asApp(func(x *exchange) { page(f, x, f.owners, f.installationJSON) }),
		"POST /app/installations/{id}/access_tokens": f.asApp(f.createToken),
		"GET /installation/repositories":             f.listInstalled,

		"GET " + repo:                   f.inRepo(func(x *exchange) { f.answer(x, http.StatusOK, x.repo.json()) }),
		"GET " + repo + "/installation": f.asApp(f.inRepo(func(x *exchange) { f.answer(x, http.StatusOK, f.installationJSON(x.repo.owner())) })),
		"GET " + repo + "/collaborators/{login}/permission": f.inRepo(f.getPermission),
		"GET " + repo + "/labels":                           f.inRepo(func(x *exchange) { page(f, x, labelsJSON(x.repo.Labels), asIs) }),
		"GET " + repo + "/dependabot/alerts":                f.inRepo(f.listAlerts("dependabot")),
		"GET " + repo + "/code-scanning/alerts":             f.inRepo(f.listAlerts("code-scanning")),
		"GET " + repo + "/commits/{ref}":                    f.inRepo(f.getCommit),
		"GET " + repo + "/git/trees/{sha}":                  f.inRepo(f.getTree),
		"GET " + repo + "/tarball/{ref}":                    f.inRepo(f.redirectToArchive),
		"GET " + repo + "/contents/{path...}":               f.inRepo(f.getFile),
		"GET " + repo + "/pulls/{number}/{kind}":            f.onIssue(func(x *exchange) { page(f, x, x.issue.reviews[x.r.PathValue("kind")], asIs) }),

		"GET " + repo + "/issues":                  f.inRepo(f.listIssues),
		"GET " + repo + "/issues/events":           f.inRepo(f.listRepoEvents),
		"POST " + repo + "/issues":                 f.inRepo(f.createIssue),
		"PATCH " + repo + "/issues/comments/{id}":  f.inRepo(f.onComment(f.editComment)),
		"DELETE " + repo + "/issues/comments/{id}": f.inRepo(f.onComment(f.deleteComment)),
		"GET " + one:                        f.onIssue(func(x *exchange) { f.answer(x, http.StatusOK, f.issueJSON(x.issue)) }),
		"PATCH " + one:                      f.onIssue(f.editIssue),
		"GET " + one + "/events":            f.onIssue(func(x *exchange) { page(f, x, x.issue.events, asIs) }),
		"GET " + one + "/sub_issues":        f.withSubIssues(f.listSubIssues),
		"POST " + one + "/sub_issues":       f.withSubIssues(f.addSubIssue),
		"GET " + one + "/comments":          f.onIssue(f.listComments),
		"POST " + one + "/comments":         f.onIssue(f.createComment),
		"POST " + one + "/labels":           f.onIssue(f.addLabels),
		"GET " + one + "/assignees/{login}": f.onIssue(f.checkAssignable),
		"POST " + one + "/assignees":        f.onIssue(f.addAssignees),
		"DELETE " + one + "/{part}":         f.onIssue(f.removeAssignees),
		"PUT " + one + "/labels":            f.onIssue(f.replaceLabels),
		"DELETE " + one + "/labels/{label}": f.onIssue(f.removeLabel),
	} {
		mux.HandleFunc(pattern, func(_ http.ResponseWriter, r *http.Request) {
			x := r.Context().Value(exchangeKey{}).(*exchange)
			x.r = r
			route(x)
		})
	}
	return mux
}

func (f *Fake) inRepo(route func(*exchange)) func(*exchange) {
	return func(x *exchange) {
		name := x.r.PathValue("owner") + "/" + x.r.PathValue("name")
		switch x.repo = f.repos[strings.ToLower(name)]; {
		case x.repo == nil, x.repo.Private && x.login == "":
			refuse(x.w, http.StatusNotFound, "")
		case !strings.EqualFold(x.repo.Name, name) && x.call.isWrite():
			f.redirect(x, http.StatusTemporaryRedirect, name, x.repo.Name)
		case !strings.EqualFold(x.repo.Name, name):
			f.redirect(x, http.StatusMovedPermanently, name, x.repo.Name)
		case x.call.isWrite() && x.repo.Archived:
			refuse(x.w, http.StatusForbidden, "Repository was archived so is read-only.")
		case x.call.isWrite() && x.repo.ReadOnly:
			refuse(x.w, http.StatusForbidden, "Resource not accessible by personal access token")
		default:
			route(x)
		}
	}
}

func (f *Fake) onIssue(route func(*exchange)) func(*exchange) {
	return f.inRepo(func(x *exchange) {
		number, _ := strconv.Atoi(x.r.PathValue("number"))
		if number < 1 || number > len(x.repo.issues) {
			refuse(x.w, http.StatusNotFound, "")
			return
		}
		path := func(i *issue) string { return fmt.Sprintf("%s/issues/%d", i.repo.Name, i.Number) }
		switch x.issue = x.repo.issues[number-1]; {
		case x.repo.IssuesOff && !x.issue.PullRequest:
			refuse(x.w, http.StatusGone, issuesOff)
		case x.issue.deleted:
			refuse(x.w, http.StatusGone, "This issue was deleted")
		case x.issue.movedTo != nil:
			f.redirect(x, http.StatusMovedPermanently, path(x.issue), path(x.issue.movedTo))
		default:
			route(x)
		}
	})
}

// onComment finds the comment's issue and its place there.
func (f *Fake) onComment(route func(x *exchange, index int)) func(*exchange) {
	return func(x *exchange) {
		id, _ := strconv.ParseInt(x.r.PathValue("id"), 10, 64)
		for _, x.issue = range x.repo.present() {
			if index := slices.IndexFunc(x.issue.Comments, func(c Comment) bool { return c.ID == id }); index >= 0 {
				if author := x.issue.Comments[index].Author; author != x.login {
					f.violate("%s changed a comment by %s", x.call.Method, author)
				}
				route(x, index)
				return
			}
		}
		refuse(x.w, http.StatusNotFound, "")
	}
}

// redirect replaces the path's start, after /repos/.
func (f *Fake) redirect(x *exchange, status int, from, to string) {
	x.w.Header().Set("Location", f.URL+apiPrefix+"/repos/"+to+x.r.URL.RequestURI()[len("/repos/"+from):])
	refuse(x.w, status, "")
}

func (f *Fake) listAlerts(kind string) func(*exchange) {
	return func(x *exchange) {
		if !x.repo.Alerts {
			refuse(x.w, http.StatusForbidden, "Alerts are disabled for this repository.")
			return
		}
		state := x.r.URL.Query().Get("state")
		page(f, x, slices.DeleteFunc(slices.Clone(x.repo.alerts[kind]), func(a object) bool { return state != "" && a["state"] != state }), asIs)
	}
}
