package alerts

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"intake/internal/wire"
)

// Check makes sure that each pattern of log files matches files that can be read.
func (c *Connector) Check(context.Context) (findings []wire.Finding) {
	for _, file := range c.cfg.Files {
		findings = append(findings, checkLogFiles(file.Path))
	}
	return findings
}

func checkLogFiles(pattern string) wire.Finding {
	const rightsFix = "Let Intake's user read it and its directories, as by adding that user to the file's group."
	check := "log files " + pattern
	paths, err := doublestar.FilepathGlob(pattern, doublestar.WithFailOnIOErrors())
	if errors.Is(err, fs.ErrPermission) {
		return wire.Fail(check, err, rightsFix)
	} else if err != nil {
		return wire.Fail(check, err, "Correct the pattern in alerts.files.")
	}
	var readable []string
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		file, err := os.Open(path)
		if err != nil {
			return wire.Fail(check, err, rightsFix)
		}
		_ = file.Close() // it was only read
		readable = append(readable, path)
	}
	if len(readable) == 0 {
		return wire.Fail(check, "no file matches", "Correct the pattern in alerts.files; in a container, mount the directory. A file that appears later is followed.")
	}
	const shown = 3
	detail := strings.Join(readable[:min(len(readable), shown)], ", ")
	if len(readable) > shown {
		detail += fmt.Sprintf(" and %d more", len(readable)-shown)
	}
	return wire.Pass(check, "%s", detail)
}
