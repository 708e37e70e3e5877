// Package rules holds the YAML packs, drafting knowledge and wording that ship with Intake.
package rules

import "embed"

// FS holds every rules file, by its name in this directory.
//
//go:embed *.yaml *.tmpl
var FS embed.FS
