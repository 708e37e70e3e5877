package github

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"intake/connectors/github/internal/api"
	"intake/internal/wire"
)

// alertID is made up, since an alert has no node id.
func alertID(repo api.Repo, kind string, number int) string {
	return fmt.Sprintf("%s:%s:%d", itemID(repo.NodeID, strings.ToLower(repo.FullName)), kind, number)
}

func alertState(state string) wire.State {
	switch state {
	case "fixed":
		return wire.Resolved
	case "dismissed", "auto_dismissed", "closed":
		return wire.Closed
	}
	return wire.Open
}

func alertEvent(repo api.Repo, kind string, alert *api.Alert) wire.Event {
	return wire.Event{
		ID:        alertID(repo, kind, alert.Number),
		Source:    connectorName,
		Project:   repo.FullName,
		URL:       alert.HTMLURL,
		UpdatedAt: alert.ChangedAt(),
		Private:   new(true),
		State:     alertState(alert.State),
		Origin:    wire.Origin{Type: wire.Security, CreatedAt: alert.CreatedAt},
	}
}

func dependabotEvent(repo api.Repo, alert *api.DependabotAlert) wire.Event {
	advisory, flaw, name := &alert.Advisory, &alert.Vulnerability, alert.Dependency.Package.Name
	affected := strings.TrimSpace(name + " " + flaw.Versions)
	if manifest := alert.Dependency.ManifestPath; manifest != "" {
		affected += " in " + manifest
	}
	ids := []string{advisory.GHSAID, advisory.CVEID}
	for _, cwe := range advisory.CWEs {
		ids = append(ids, cwe.ID)
	}
	event := alertEvent(repo, "dependabot", &alert.Alert)
	event.Author, event.Severity = "dependabot", cmp.Or(flaw.Severity, advisory.Severity)
	event.Title = cmp.Or(advisory.Summary, "Vulnerable dependency "+name)
	event.Body = lines(
		field("Vulnerable dependency", affected),
		field("Patched version", flaw.FirstPatched.Identifier),
		field("Advisory", strings.Join(slices.DeleteFunc(ids, func(id string) bool { return id == "" }), ", ")),
		field("CVSS", advisory.CVSS.Vector),
		"\n"+advisory.Description,
	)
	return event
}

func codeScanningEvent(repo api.Repo, alert *api.CodeScanningAlert) wire.Event {
	rule, instance := &alert.Rule, alert.Instance()
	var cwes []string
	for _, tag := range rule.Tags {
		if number, ok := strings.CutPrefix(tag, "external/cwe/cwe-"); ok {
			cwes = append(cwes, "CWE-"+strings.TrimLeft(number, "0"))
		}
	}
	event := alertEvent(repo, "code-scanning", &alert.Alert)
	event.Author, event.Severity = alert.Tool.Name, cmp.Or(rule.SecuritySeverity, rule.Severity)
	event.Title = cmp.Or(rule.Description, rule.Name, rule.ID, "Code scanning alert")
	event.Body = lines(
		location(instance.Location.Path, instance.Location.StartLine),
		instance.Message.Text,
		field("Rule", rule.ID),
		field("Weakness", strings.Join(cwes, ", ")),
		"\n"+rule.FullDescription,
	)
	return event
}

// isSideRef reports whether a ref is known to be other than the default branch.
func isSideRef(repo api.Repo, ref string) bool {
	if ref == "" || repo.DefaultBranch == "" {
		return strings.HasPrefix(ref, "refs/pull/")
	}
	return strings.TrimPrefix(ref, "refs/heads/") != repo.DefaultBranch
}

func field(name, value string) string {
	if value == "" {
		return ""
	}
	return name + ": " + value
}
