package github

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	gh "github.com/google/go-github/v60/github"

	"intake/internal/wire"
)

// alertID is made up, since an alert has no node id.
func alertID(repo *gh.Repository, kind string, number int) string {
	return fmt.Sprintf("%s:%s:%d", itemID(repo.GetNodeID(), strings.ToLower(repo.GetFullName())), kind, number)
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

func dependabotEvent(repo *gh.Repository, alert *gh.DependabotAlert) wire.Event {
	advisory, flaw, dependency := alert.GetSecurityAdvisory(), alert.GetSecurityVulnerability(), alert.GetDependency()
	name := dependency.GetPackage().GetName()
	affected := strings.TrimSpace(name + " " + flaw.GetVulnerableVersionRange())
	if manifest := dependency.GetManifestPath(); manifest != "" {
		affected += " in " + manifest
	}
	ids := []string{advisory.GetGHSAID(), advisory.GetCVEID()}
	if advisory != nil {
		for _, cwe := range advisory.CWEs {
			ids = append(ids, cwe.GetCWEID())
		}
	}
	return wire.Event{
		ID:      alertID(repo, "dependabot", alert.GetNumber()),
		Source:  connectorName,
		Project: repo.GetFullName(),
		URL:     alert.GetHTMLURL(),
		Author:  "dependabot",
		Title:   cmp.Or(advisory.GetSummary(), "Vulnerable dependency "+name),
		Body: lines(
			field("Vulnerable dependency", affected),
			field("Patched version", flaw.GetFirstPatchedVersion().GetIdentifier()),
			field("Advisory", strings.Join(slices.DeleteFunc(ids, func(id string) bool { return id == "" }), ", ")),
			field("CVSS", advisory.GetCVSS().GetVectorString()),
			"\n"+advisory.GetDescription(),
		),
		UpdatedAt: latest(alert.GetCreatedAt(), alert.GetUpdatedAt(), alert.GetFixedAt(), alert.GetDismissedAt()),
		Severity:  cmp.Or(flaw.GetSeverity(), advisory.GetSeverity()),
		Private:   new(true),
		State:     alertState(alert.GetState()),
		Origin:    wire.Origin{Type: wire.Security, CreatedAt: alert.GetCreatedAt().Time},
	}
}

func codeScanningEvent(repo *gh.Repository, alert *gh.Alert) wire.Event {
	rule, instance := alert.GetRule(), alert.GetMostRecentInstance()
	if instance == nil && len(alert.Instances) > 0 {
		instance = alert.Instances[0]
	}
	var cwes []string
	if rule != nil {
		for _, tag := range rule.Tags {
			if number, ok := strings.CutPrefix(tag, "external/cwe/cwe-"); ok {
				cwes = append(cwes, "CWE-"+strings.TrimLeft(number, "0"))
			}
		}
	}
	return wire.Event{
		ID:      alertID(repo, "code-scanning", alert.GetNumber()),
		Source:  connectorName,
		Project: repo.GetFullName(),
		URL:     alert.GetHTMLURL(),
		Author:  alert.GetTool().GetName(),
		Title:   cmp.Or(rule.GetDescription(), rule.GetName(), rule.GetID(), "Code scanning alert"),
		Body: lines(
			location(instance.GetLocation().GetPath(), instance.GetLocation().GetStartLine()),
			instance.GetMessage().GetText(),
			field("Rule", rule.GetID()),
			field("Weakness", strings.Join(cwes, ", ")),
			"\n"+rule.GetFullDescription(),
		),
		UpdatedAt: latest(alert.GetCreatedAt(), alert.GetUpdatedAt(), alert.GetFixedAt(), alert.GetDismissedAt()),
		Severity:  cmp.Or(rule.GetSecuritySeverityLevel(), rule.GetSeverity()),
		Private:   new(true),
		State:     alertState(alert.GetState()),
		Origin:    wire.Origin{Type: wire.Security, CreatedAt: alert.GetCreatedAt().Time},
	}
}

func field(name, value string) string {
	if value == "" {
		return ""
	}
	return name + ": " + value
}

func latest(times ...gh.Timestamp) time.Time {
	return slices.MaxFunc(times, func(a, b gh.Timestamp) int { return a.Compare(b.Time) }).Time
}
