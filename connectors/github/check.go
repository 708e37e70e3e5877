package github

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/connectors/github/internal/lexicon"
	"intake/connectors/github/settings"
	"intake/internal/text"
	"intake/internal/wire"
)

// maxChecked bounds the repositories that Check looks into.
const maxChecked = 20

func passed(check, format string, args ...any) wire.Finding {
	return wire.Pass("GitHub "+check, format, args...)
}

func failed(check, detail, fix string) wire.Finding {
	return wire.Fail("GitHub "+check, detail, fix)
}

// failedCall gives fix for a refusal, and better advice for an outage or a limit.
func failedCall(check string, err error, fix string) wire.Finding {
	if errors.Is(err, api.ErrLimited) {
		fix = "Wait for the limit to reset; if it recurs, raise github.poll or use an App."
	} else if errors.Is(err, api.ErrUnreadable) {
		fix = "Check that github.api_url is GitHub's API. If it is, please report this as a bug in Intake."
	} else if _, passing := errors.AsType[*wire.LaterError](err); passing {
		fix = "Check github.api_url and the network, and try again."
	}
	return failed(check, err.Error(), fix)
}

// Check tries the credentials, the repositories and their labels. It writes nothing.
func (c *Connector) Check(ctx context.Context) []wire.Finding {
	if !c.cfg.Enabled() && len(c.deps.Destinations) == 0 {
		return []wire.Finding{wire.Pass("GitHub", "not set up")}
	}
	defer c.api.Close()
	credentials, scopes := c.checkCredentials(ctx)
	findings := []wire.Finding{credentials}
	if !credentials.OK {
		return findings
	}
	if !c.canRead() {
		return append(findings, passed("input", "webhooks only"))
	}
	repos, err := c.Repos(ctx)
	findings = append(findings, c.checkInput(repos, err))
	repos = repos[:min(len(repos), maxChecked)]
	for _, repo := range c.deps.Destinations {
		if !text.ContainsFold(repos, repo) {
			repos = append(repos, repo)
		}
	}
	for _, repo := range repos {
		findings = append(findings, c.checkRepo(ctx, repo, scopes)...)
	}
	return findings
}

// checkCredentials also gives a classic token's scopes, and nil for any other kind.
func (c *Connector) checkCredentials(ctx context.Context) (finding wire.Finding, scopes []string) {
	const check = "credentials"
	writes := c.cfg.Write || slices.ContainsFunc(c.cfg.Repos, func(r settings.Repo) bool { return r.Write != nil && *r.Write })
	switch {
	case !c.cfg.HasCredentials() && writes:
		return failed(check, "writing is on, but there is no token or App", "Set github.token or github.app."), nil
	case !c.cfg.HasCredentials():
		return passed(check, "none, so Intake cannot write, and reads only what is public"), nil
	}
	self, err := c.api.Self(ctx)
	switch {
	case err != nil && c.api.IsApp():
		return failedCall(check, err, "Check github.app.id and its private key, and this machine's clock."), nil
	case err != nil:
		return failedCall(check, err, "The token is wrong or has expired. Make a new one and set github.token."), nil
	case !self.Bot:
		if reply, err := c.api.Root().Do(ctx, api.Request{Path: "user"}, nil); err == nil && len(reply.Header.Values("X-OAuth-Scopes")) > 0 {
			scopes = strings.Split(strings.ReplaceAll(reply.Header.Get("X-OAuth-Scopes"), " ", ""), ",")
		}
	}
	return passed(check, "signed in as %s", cmp.Or(self.Login, "an App or a workflow")), scopes
}

func (c *Connector) checkInput(found []string, err error) wire.Finding {
	const check = "input"
	webhooks := c.cfg.WebhookSecret != ""
	switch {
	case err != nil:
		return failedCall(check, err, "Check the owners in github.repos, and that the token or App has access to them.")
	case len(found) == 0 && len(c.cfg.Repos) > 0:
		return failed(check, "github.repos matches no repository", "Check its spelling, and that the token or App has access.")
	case !webhooks && (len(found) == 0 || c.cfg.Poll == 0):
		return failed(check, "nothing is polled and webhooks are off", "List repositories in github.repos and leave github.poll on, or set github.webhook_secret.")
	case len(found) == 0 || c.cfg.Poll == 0:
		return passed(check, "webhooks only, so a missed one stays missed")
	}
	detail := fmt.Sprintf("polling %d repositories every %v", len(found), c.cfg.Poll)
	if len(found) == 1 {
		detail = fmt.Sprintf("polling one repository every %v", c.cfg.Poll)
	}
	if !c.cfg.HasCredentials() {
		detail += ", or as much less often as GitHub's limit without a token requires"
	}
	if webhooks {
		detail += ", and webhooks"
	}
	if len(found) > maxChecked {
		detail += fmt.Sprintf("; the first %d are checked", maxChecked)
	}
	return passed(check, "%s", detail)
}

func (c *Connector) checkRepo(ctx context.Context, name string, scopes []string) []wire.Finding {
	repo, err := c.api.Repo(ctx, name)
	var session *api.Session
	if err == nil {
		session, err = c.api.For(ctx, name)
	}
	if err == nil {
		err = session.Get(ctx, "repos/"+name+"/issues?per_page=1", nil)
	}
	switch {
	case err != nil:
		return []wire.Finding{failedCall(name, err, `Check the name, and give the token or App this repository with the permission "Issues".`)}
	case !strings.EqualFold(repo.FullName, name):
		return []wire.Finding{failed(name, "it is now "+repo.FullName+", whose webhooks are not taken in", "Use the new name in the configuration.")}
	case repo.HasIssues != nil && !*repo.HasIssues:
		return []wire.Finding{failed(name, "its issues are turned off", "Turn them on in its settings, or exclude it in github.repos.")}
	}
	findings := []wire.Finding{c.checkWriting(ctx, name, repo, scopes), c.checkLabels(ctx, name, repo.OnlyTriages() && c.cfg.For(name).Write)}
	if c.cfg.Tree {
		err := session.Get(ctx, "repos/"+name+"/commits/HEAD", nil)
		if err != nil && api.Status(err) != http.StatusConflict {
			findings = append(findings, failedCall(name+" files", err, `Grant "Contents: Read" for scope hints, or set github.tree to false.`))
		}
	}
	return findings
}

func (c *Connector) checkWriting(ctx context.Context, name string, repo api.Repo, scopes []string) wire.Finding {
	rights := repo.Permissions
	switch {
	case !c.cfg.For(name).Write:
		return passed(name, "readable; writing is off, so set write: true to check the right to write")
	case repo.Archived:
		return failed(name, "it is archived, so nothing can be written", "Exclude it in github.repos.")
	case c.api.IsApp():
		var installation api.Installation
		if err := c.api.Root().Get(ctx, "repos/"+name+"/installation", &installation); err != nil {
			return failedCall(name, err, "Install the App on this repository.")
		}
		if installation.Permissions.Issues != "write" {
			return failed(name, "the App may not write to issues", `Give the App "Issues: Read and write", and accept that in the installation.`)
		}
	case rights != nil && !rights.Triage && !rights.Push && !c.api.KnownSelf().Bot:
		return failed(name, "the token's owner may not label issues", "Give that account the Write role, or the Triage role if the labels exist.")
	case scopes == nil:
		return passed(name, `readable; GitHub does not show whether this token has "Issues: Read and write"`)
	case !slices.Contains(scopes, "repo") && (knownPrivate(repo) || !slices.Contains(scopes, "public_repo")):
		return failed(name, "the token's scopes allow no writing", "Add the scope repo, or public_repo if all repositories are public.")
	}
	return passed(name, "readable and writable")
}

func (c *Connector) checkLabels(ctx context.Context, repo string, cannotCreate bool) wire.Finding {
	check := repo + " labels"
	existing, err := c.Labels(ctx, repo)
	if err != nil {
		return failedCall(check, err, `Grant the permission "Issues".`)
	}
	if setting := c.OwnNames(repo, existing); setting != "" {
		return failed(check, "the repository has its own names for labels that Intake would create", "Set "+setting+" for it.")
	}
	absent := without(slices.Compact(slices.Sorted(maps.Values(c.cfg.For(repo).Labels))), existing)
	if len(absent) > 0 && cannotCreate {
		detail := "the token's owner has the Triage role, which cannot create these labels: " + strings.Join(absent, ", ")
		return failed(check, detail, "Either "+createLabelsFix+".")
	}
	if len(absent) > 0 {
		return passed(check, "created when first used: %s", strings.Join(absent, ", "))
	}
	return passed(check, "all exist")
}

// OwnNames gives the labels setting that would use a repository's existing labels
// in place of configured ones that it lacks, or "" if there is none to give.
func (c *Connector) OwnNames(repo string, existing []string) string {
	configured, own := c.cfg.For(repo).Labels, lexicon.Suggest(existing, nil)
	var renames []string
	for _, key := range slices.Sorted(maps.Keys(own)) {
		if label := configured[key]; label != "" && !text.ContainsFold(existing, label) {
			renames = append(renames, fmt.Sprintf("%s: %q", key, own[key]))
		}
	}
	if len(renames) == 0 {
		return ""
	}
	return "labels: {" + strings.Join(renames, ", ") + "}"
}
