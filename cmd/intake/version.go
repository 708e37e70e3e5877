package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/load/encoder"
)

// version is set by a release's build: -ldflags "-X main.version=1.2.3".
var version string

// buildVersion falls back on what the Go tool read from Git: a tag, or a commit and its time.
func buildVersion() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); name == "" && ok {
		name = info.Main.Version
	}
	if name == "" || name == "(devel)" {
		return "devel"
	}
	return strings.TrimPrefix(name, "v")
}

func newVersionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version, and what this build has", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			with := "without"
			if encoder.Supported {
				with = "with"
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "intake version %s\n%s %s/%s, %s the sentence encoder\n",
				buildVersion(), runtime.Version(), runtime.GOOS, runtime.GOARCH, with)
			return err
		},
	}
}
