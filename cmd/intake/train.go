package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"intake/internal/engine/classify"
	"intake/internal/learn"
	"intake/internal/load"
	"intake/internal/load/atomicfile"
)

// labelledFlags are what train and eval share: labelled rows, and how to read them.
type labelledFlags struct {
	data                  []string
	model, encoder, rules string
	locations             bool
	trees                 string
}

func (f *labelledFlags) add(cmd *cobra.Command, modelUse string) {
	flags := cmd.Flags()
	flags.StringArrayVar(&f.data, "data", nil, "a `FILE` of rows with a label, as JSON or CSV; more files may follow")
	flags.StringVar(&f.model, "model", "", "the model `FILE` to "+modelUse+", in place of the built-in one")
	flags.StringVar(&f.encoder, "encoder", "", "the sentence encoder's `DIR`")
	flags.StringVar(&f.rules, "rules", "", "a `DIR` that holds your own type.yaml")
	flags.BoolVar(&f.locations, "locations", false, "work on the model that ranks a repository's files, not the type model")
	flags.StringVar(&f.trees, "trees", "", "with --locations, the `DIR` that holds each row's tree")
}

// rows reads the files named by --data and the arguments.
func (f *labelledFlags) rows(cmd *cobra.Command, args []string) ([]learn.Row, error) {
	if len(f.data)+len(args) == 0 {
		return nil, usagef("name the labelled rows with --data FILE")
	}
	rows, skipped, err := learn.ReadAndCount(learn.NeedType, slices.Concat(f.data, args)...)
	if len(skipped) == 0 {
		return rows, err
	}
	var counts []string
	total := 0
	for _, label := range slices.Sorted(maps.Keys(skipped)) {
		counts, total = append(counts, fmt.Sprintf("%s (%d)", label, skipped[label])), total+skipped[label]
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "Skipped %d of %d rows, for which Intake has no type: %s.\n", total, total+len(rows), strings.Join(counts, ", "))
	if len(rows) == 0 {
		return nil, errors.New("no row is left")
	}
	return rows, nil
}

// with calls work with the model and options that the flags name.
func (f *labelledFlags) with(cmd *cobra.Command, work func(*classify.Model, learn.Options) error) error {
	base, err := load.Model(f.model)
	if err != nil {
		return err
	}
	opts := learn.Options{History: true, Context: cmd.Context()}
	if opts.Rules, err = load.Rules(f.rules); err != nil {
		return err
	}
	if encoder := load.Encoder(f.encoder, warnTo(cmd)); encoder != nil {
		defer encoder.Close()
		opts.Encoder = encoder
	}
	return work(base, opts)
}

type trainCall struct {
	labelledFlags
	history historyFlags
	out     string
	fresh   bool
	parts   bool
	holdOut []string
	words   string
}

func newTrainCommand() *cobra.Command {
	c := &trainCall{}
	cmd := &cobra.Command{
		Use:   "train --data FILE... --out FILE",
		Short: "Adapt the type model to your labelled rows",
		Long: "Adapt the type model to your labelled rows: title, body, label and project.\n" +
			"Other projects keep their answers. Rows with no project stand for every project.",
		Example: "  intake train --data issues.csv --out team.model\n" +
			"  intake train --github acme/shop --out team.model\n" +
			"  intake classify report.md --model team.model --project acme/shop",
		RunE: c.run,
	}
	c.add(cmd, "adapt")
	c.history.add(cmd)
	cmd.Flags().StringVar(&c.out, "out", "", "the model `FILE` to write")
	cmd.Flags().BoolVar(&c.fresh, "fresh", false, "start from nothing")
	cmd.Flags().BoolVar(&c.parts, "parts", false, "make the model that reads a report's parts, not the type model")
	cmd.Flags().StringArrayVar(&c.holdOut, "hold-out", nil, "with --parts, learn nothing from the projects of the rows in this `FILE`")
	cmd.Flags().StringVar(&c.words, "words", "", "with --locations, learn which words all issues use from the rows in this `FILE`")
	cmd.MarkFlagsMutuallyExclusive("fresh", "model")
	cmd.MarkFlagsMutuallyExclusive("parts", "model")
	cmd.MarkFlagsMutuallyExclusive("locations", "parts")
	cmd.MarkFlagsMutuallyExclusive("locations", "model")
	cmd.MarkFlagsMutuallyExclusive("locations", "hold-out")
	return cmd
}

func (c *trainCall) run(cmd *cobra.Command, args []string) error {
	if c.out == "" {
		return usagef("name the model file to write with --out FILE")
	}
	if c.locations {
		return c.trainLocations(cmd, args)
	}
	if c.parts {
		return c.trainParts(cmd, args)
	}
	if len(c.holdOut) > 0 {
		return usagef("--hold-out needs --parts")
	}
	rows, err := c.history.rows(cmd)
	if err == nil && (len(rows) == 0 || len(c.data)+len(args) > 0) {
		var more []learn.Row
		more, err = c.rows(cmd, args)
		rows = append(rows, more...)
	}
	if err != nil {
		return err
	}
	var trained *classify.Model
	var size int
	// Training runs inside the write, so that a bad path fails before the work is done.
	err = atomicfile.Write(c.out, 0o644, func(w io.Writer) error {
		return c.with(cmd, func(base *classify.Model, opts learn.Options) (err error) {
			fmt.Fprintf(cmd.ErrOrStderr(), "Learning from %s rows.\n", humanize.Comma(int64(len(rows))))
			if c.fresh {
				trained, err = learn.Train(rows, opts)
			} else {
				trained, err = learn.Adapt(base, rows, opts)
			}
			if err == nil {
				size, err = w.Write(trained.Bytes())
			}
			return err
		})
	})
	if err != nil {
		return err
	}
	describeLayer(cmd.ErrOrStderr(), trained.Layers[len(trained.Layers)-1])
	fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%s).\n", c.out, humanize.Bytes(uint64(size)))
	return nil
}

func describeLayer(w io.Writer, layer *classify.Layer) {
	if layer.Corrections != nil {
		fmt.Fprintln(w, "Learned the rows' own words. Templates and the mix of types take 100 rows, of two types or more.")
		return
	}
	fmt.Fprintf(w, "Cross-validated macro-F1: %.3f", layer.Plain.HeldOutF1)
	if layer.Sentence != nil {
		fmt.Fprintf(w, ", or %.3f with the encoder", layer.Encoded.HeldOutF1)
	}
	fmt.Fprintln(w, ".")
	if len(layer.Unused) > 0 {
		fmt.Fprintf(w, "No row has these types, so they will not be answered: %v.\n", layer.Unused)
	}
}
