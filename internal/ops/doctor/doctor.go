// Package doctor checks what a configuration names: NATS, the data directory,
// ports, packs, the encoder and log files. No check changes anything, and each
// failure says how to mend it.
package doctor

import (
	"fmt"
	"io"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// Pass is a check that found nothing wrong.
func Pass(check, format string, args ...any) wire.Finding {
	return wire.Finding{Check: check, OK: true, Detail: fmt.Sprintf(format, args...)}
}

// Fail is a check that found a problem, given as text or as an error.
func Fail(check string, problem any, fix string) wire.Finding {
	return wire.Finding{Check: check, Detail: fmt.Sprint(problem), Fix: fix}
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
