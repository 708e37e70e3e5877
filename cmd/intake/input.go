package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/learn"
	"intake/internal/text"
)

// maxText is the largest text that a command reads.
const maxText = 16 << 20

// openInput opens the file that args names, or standard input.
func openInput(cmd *cobra.Command, args []string) (string, io.ReadCloser, error) {
	if len(args) == 0 || args[0] == "-" {
		return "standard input", io.NopCloser(cmd.InOrStdin()), nil
	}
	file, err := os.Open(args[0])
	if err != nil && strings.Contains(args[0], " ") {
		err = fmt.Errorf("%w; to give the text itself, pipe it in", err)
	}
	return args[0], file, err
}

func readText(name string, input io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(text.Reader(input), maxText+1))
	if err == nil && len(data) > maxText {
		err = fmt.Errorf("%s is larger than the limit of %d MiB", name, maxText>>20)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err
}

// answerRows prints one JSON line for each row. A bad row is answered too, with its error, so that the rest stay in step.
func answerRows(cmd *cobra.Command, name string, input io.Reader, answer func(row learn.Row, number int, rowErr error) any) error {
	stderr := cmd.ErrOrStderr()
	bad, count := 0, 0
	for row, err := range learn.Rows(name, input, learn.NeedNothing) {
		count++
		switch {
		case errors.As(err, new(*learn.RowError)):
			bad++
			fmt.Fprintln(stderr, "intake:", err)
		case err != nil:
			return err
		case row.IsBlank():
			fmt.Fprintf(stderr, "intake: warning: %s: line %d has no text, title or body\n", name, row.Line)
		}
		if err := cmp.Or(cmd.Context().Err(), printJSONLine(cmd.OutOrStdout(), answer(row, count, err))); err != nil {
			return err
		}
	}
	if count == 0 {
		fmt.Fprintf(stderr, "intake: warning: %s holds no rows\n", name)
	}
	if bad > 0 {
		return fmt.Errorf("%d of %d rows could not be read", bad, count)
	}
	return nil
}
