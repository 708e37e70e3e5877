package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"intake/internal/load/encoder"
)

func newEncoderCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "encoder", Short: "Manage the optional sentence encoder"}
	cmd.AddCommand(newEncoderPullCommand())
	return cmd
}

func newEncoderPullCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "pull [DIR]",
		Short: "Fetch all-MiniLM-L6-v2 (91 MB) from huggingface.co, and print its directory",
		Long: "Fetch all-MiniLM-L6-v2 (91 MB) from huggingface.co, check its checksums, and print its directory.\n" +
			"HF_ENDPOINT names a mirror.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				dir = args[0]
			}
			if dir == "" {
				return usagef("there is no cache directory; name one: intake encoder pull DIR")
			}
			stderr := cmd.ErrOrStderr()
			if err := encoder.Pull(cmd.Context(), cmp.Or(os.Getenv("HF_ENDPOINT"), encoder.Hub), dir, downloadBar(stderr)); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), dir)
			opened, err := encoder.Open(dir)
			if err != nil {
				fmt.Fprintln(stderr, "The model is in place, but can't run yet:", err)
			} else {
				fmt.Fprintln(stderr, "The encoder works. Use it with --encoder", dir)
			}
			return opened.Close()
		},
	}
	cmd.Flags().StringVar(&dir, "dir", encoder.DefaultDir(), "where to put the model")
	return cmd
}

func downloadBar(stderr io.Writer) encoder.Progress {
	return func(name string, size int64) io.Writer {
		return progressbar.NewOptions64(size,
			progressbar.OptionSetWriter(stderr),
			progressbar.OptionSetDescription(name),
			progressbar.OptionShowBytes(true),
			progressbar.OptionThrottle(200*time.Millisecond),
			progressbar.OptionOnCompletion(func() { fmt.Fprintln(stderr) }))
	}
}
