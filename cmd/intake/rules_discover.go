package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"intake/internal/engine/detect"
	"intake/internal/learn"
	"intake/internal/learn/packtools"
	"intake/internal/load/packs"
	"intake/internal/text"
)

func newDiscoverCommand() *cobra.Command {
	var flags packFlags
	var files []string
	var out string
	var smallest int
	cmd := &cobra.Command{
		Use:   "discover [FILE...]",
		Short: "Group messages into candidate intents, and write a starter pack",
		Long: "Group messages into candidate intents, and write a starter pack.\n" +
			"A file is JSON lines, CSV, or a .txt file with one message per line.\n" +
			"With --pack, only the messages that it gives no intent are grouped.",
		Example: "  intake rules discover messages.jsonl --out starter.yaml",
		RunE: func(cmd *cobra.Command, args []string) error {
			if files = append(files, args...); len(files) == 0 {
				files = []string{"-"}
			}
			if _, err := os.Stat(out); out != "" && !errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("%s is already there; remove it, or name another file", out)
			}
			messages, err := readMessages(cmd, files)
			if err != nil {
				return err
			}
			config, done := flags.config(cmd)
			defer done()
			if flags.pack != "" {
				detector, err := packs.Load(cmd.Context(), flags.pack, config)
				if err != nil {
					return err
				}
				if messages = packtools.Unmatched(detector, messages); len(messages) == 0 {
					fmt.Fprintln(cmd.ErrOrStderr(), "Every message has an intent, so there is nothing to group.")
					return nil
				}
			}
			found, err := packtools.Discover(cmd.Context(), messages, config.Encoder, smallest)
			if err != nil {
				return err
			}
			if len(found.Intents) == 0 {
				return fmt.Errorf("no %d of the %d different messages are alike; give more, or lower --min-size", smallest, found.Messages)
			}
			fmt.Fprintf(cmd.ErrOrStderr(), "Found %s. Of the %d different messages compared, %d fit none.\n",
				english.Plural(len(found.Intents), "candidate intent", ""), found.Messages, found.Ungrouped)
			var starter bytes.Buffer
			if err := found.WritePack(&starter); err != nil {
				return err
			}
			if out != "" {
				if err := os.WriteFile(out, starter.Bytes(), 0o644); err != nil {
					return err
				}
				starter.Reset()
			}
			return flags.print(cmd, found, func(w io.Writer) { _, _ = starter.WriteTo(w) })
		},
	}
	flags.add(cmd)
	flags.addModel(cmd)
	cmd.Flags().StringArrayVar(&files, "data", nil, "a file of messages, like an argument")
	cmd.Flags().StringVar(&out, "out", "", "the new file to write the pack to, instead of standard output")
	cmd.Flags().IntVar(&smallest, "min-size", 3, "the fewest messages that make an intent")
	return cmd
}

// readMessages reads the texts of row files, and the lines of .txt files.
func readMessages(cmd *cobra.Command, paths []string) ([]string, error) {
	var messages []string
	add := func(s string) {
		if s = strings.TrimSpace(s); s != "" {
			messages = append(messages, text.Clip(s, detect.MaxTextBytes))
		}
	}
	for _, path := range paths {
		name, in, err := openInput(cmd, []string{path})
		if err != nil {
			return nil, err
		}
		data, err := io.ReadAll(text.Reader(in))
		if err := errors.Join(err, in.Close()); err != nil {
			return nil, err
		}
		before := len(messages)
		if strings.EqualFold(filepath.Ext(path), ".txt") && !bytes.HasPrefix(data, []byte("{")) {
			for line := range strings.FieldsFuncSeq(string(data), func(r rune) bool { return r == '\n' || r == '\r' }) {
				add(line)
			}
		} else {
			for row, err := range learn.Rows(name, bytes.NewReader(data), learn.NeedNothing) {
				if err != nil {
					return nil, err
				}
				add(row.Title + "\n" + row.Body)
			}
		}
		if len(messages) == before {
			return nil, fmt.Errorf("%s holds no messages; a row needs a text, title or body", name)
		}
	}
	return messages, nil
}
