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
	var dir, index string
	cmd := &cobra.Command{
		Use:   "pull [DIR]",
		Short: "Fetch the encoder's model and ONNX Runtime, and print their directory",
		Long: "Fetch all-MiniLM-L6-v2 (91 MB) from huggingface.co and ONNX Runtime (up to 28 MB) from pypi.org,\n" +
			"check their checksums, and print their directory. HF_ENDPOINT and PIP_INDEX_URL name mirrors.\n" +
			"If " + encoder.RuntimeVariable + " names a library of your own, only the model is fetched.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				dir = args[0]
			}
			if dir == "" {
				return usagef("there is no cache directory; name one: intake encoder pull DIR")
			}
			return pullEncoder(cmd, dir, cmp.Or(index, os.Getenv("PIP_INDEX_URL"), encoder.Index))
		},
	}
	cmd.Flags().StringVar(&dir, "dir", encoder.DefaultDir(), "where to put the encoder")
	cmd.Flags().StringVar(&index, "index-url", "", "the Python package index that has ONNX Runtime (default $PIP_INDEX_URL, or "+encoder.Index+")")
	return cmd
}

func pullEncoder(cmd *cobra.Command, dir, index string) error {
	ctx, stderr := cmd.Context(), cmd.ErrOrStderr()
	if err := encoder.PullModel(ctx, cmp.Or(os.Getenv("HF_ENDPOINT"), encoder.Hub), dir, downloadBar(stderr)); err != nil {
		return err
	}
	var runtimeErr error
	if os.Getenv(encoder.RuntimeVariable) == "" {
		runtimeErr = encoder.PullRuntime(ctx, index, dir, downloadBar(stderr))
	}
	opened, openErr := encoder.Open(dir)
	switch {
	case runtimeErr != nil && openErr != nil:
		return runtimeErr
	case runtimeErr != nil:
		// A machine with its own runtime need not reach an index.
		fmt.Fprintf(stderr, "Warning: %v\nThe encoder works with an ONNX Runtime that was already installed. Use it with --encoder %s\n", runtimeErr, dir)
	case openErr != nil:
		fmt.Fprintln(stderr, "The encoder is in place, but can't run yet:", openErr)
	default:
		fmt.Fprintln(stderr, "The encoder works. Use it with --encoder", dir)
	}
	fmt.Fprintln(cmd.OutOrStdout(), dir)
	return opened.Close()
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
