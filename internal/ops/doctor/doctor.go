// Package doctor checks what a configuration names: NATS, the data directory,
// ports, packs, the encoder and log files. No check changes anything but the
// workers' probes, and each failure says how to mend it.
package doctor

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strings"

	"intake/internal/config"
	"intake/internal/connector"
	"intake/internal/text"
	"intake/internal/wire"
)

// Clamped lists the values that were replaced. They fail nothing, since Intake runs with them.
func Clamped(cfg *config.Config) (findings []wire.Finding) {
	for _, warning := range cfg.Warnings() {
		findings = append(findings, wire.Pass("configuration", "warning: %v", warning))
	}
	return findings
}

// Connectors runs each connector's own checks.
func Connectors(ctx context.Context, cfg *config.Config, kinds connector.Kinds) (findings []wire.Finding) {
	for _, kind := range kinds {
		c, err := kind.Open(cfg, connector.Offline(slog.New(slog.DiscardHandler)))
		if err != nil {
			findings = append(findings, wire.Fail(kind.Title, err, "Correct that in the configuration's "+kind.Name+" section."))
			continue
		}
		findings = append(findings, c.Check(ctx)...)
	}
	return findings
}

// Print writes findings for a person to read.
func Print(out io.Writer, findings []wire.Finding) error {
	const indent = "\n      "
	var report strings.Builder
	for _, finding := range findings {
		lines := strings.Split(finding.Check+": "+finding.Detail, "\n")
		mark := "ok"
		if !finding.OK {
			mark, lines = "FAIL", append(lines, "Fix: "+finding.Fix)
		}
		for i := range lines {
			lines[i] = text.Printable(lines[i])
		}
		fmt.Fprintf(&report, "%-6s%s\n", mark, strings.Join(lines, indent))
	}
	_, err := io.WriteString(out, report.String())
	return err
}
