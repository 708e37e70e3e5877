package api

import (
	"slices"
	"time"
)

// Alert is what both kinds of security alert have.
type Alert struct {
	Number      int       `json:"number"`
	State       string    `json:"state"`
	HTMLURL     string    `json:"html_url"`
	CreatedAt   time.Time `json:"created_at"`
	UpdatedAt   time.Time `json:"updated_at"`
	FixedAt     time.Time `json:"fixed_at"`
	DismissedAt time.Time `json:"dismissed_at"`
}

// ChangedAt is the latest of the alert's times.
func (a *Alert) ChangedAt() time.Time {
	return slices.MaxFunc([]time.Time{a.CreatedAt, a.UpdatedAt, a.FixedAt, a.DismissedAt}, time.Time.Compare)
}

// DependabotAlert is about a vulnerable dependency.
type DependabotAlert struct {
	Alert
	Dependency struct {
		Package      Named  `json:"package"`
		ManifestPath string `json:"manifest_path"`
	} `json:"dependency"`
	Advisory struct {
		Summary, Description, Severity string

		GHSAID string `json:"ghsa_id"`
		CVEID  string `json:"cve_id"`
		CWEs   []struct {
			ID string `json:"cwe_id"`
		} `json:"cwes"`
		CVSS struct {
			Vector string `json:"vector_string"`
		} `json:"cvss"`
	} `json:"security_advisory"`
	Vulnerability struct {
		Severity     string                      `json:"severity"`
		Versions     string                      `json:"vulnerable_version_range"`
		FirstPatched struct{ Identifier string } `json:"first_patched_version"`
	} `json:"security_vulnerability"`
}

// CodeScanningAlert is a finding in the repository's own code.
type CodeScanningAlert struct {
	Alert
	Rule struct {
		ID, Name, Description, Severity string

		FullDescription  string   `json:"full_description"`
		SecuritySeverity string   `json:"security_severity_level"`
		Tags             []string `json:"tags"`
	} `json:"rule"`
	Tool       Named      `json:"tool"`
	MostRecent *Instance  `json:"most_recent_instance"`
	Instances  []Instance `json:"instances"`
}

// Instance is where a finding was seen, on one branch or pull request.
type Instance struct {
	Ref      string                `json:"ref"`
	Message  struct{ Text string } `json:"message"`
	Location struct {
		Path      string `json:"path"`
		StartLine int    `json:"start_line"`
	} `json:"location"`
}

// Instance is the most recent one. Older servers give a list.
func (a *CodeScanningAlert) Instance() Instance {
	switch {
	case a.MostRecent != nil:
		return *a.MostRecent
	case len(a.Instances) > 0:
		return a.Instances[0]
	}
	return Instance{}
}
