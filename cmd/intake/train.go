package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"intake/internal/engine/classify"
	"intake/internal/engine/labels"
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
	flags.StringArrayVar(&f.data, "data", nil, "a `FILE` of rows with a label or a list of labels, as JSON or CSV; more files may follow")
	flags.StringVar(&f.model, "model", "", "the model `FILE` to "+modelUse+", in place of the built-in one")
	flags.StringVar(&f.encoder, "encoder", "", "the sentence encoder's `DIR`")
	flags.StringVar(&f.rules, "rules", "", "a `DIR` that holds your own type.yaml")
	flags.BoolVar(&f.locations, "locations", false, "work on the model that ranks a repository's files, not the type model")
	flags.StringVar(&f.trees, "trees", "", "with --locations, the `DIR` that holds each row's tree")
}

// rows reads the files named by --data and the arguments. It counts by label those that have nothing to teach.
func (f *labelledFlags) rows(args []string) (rows []learn.Row, skipped map[string]int, err error) {
	if len(f.data)+len(args) == 0 {
		return nil, nil, usagef("name the labelled rows with --data FILE")
	}
	return learn.ReadAndCount(learn.NeedTypeOrTriage, slices.Concat(f.data, args)...)
}

// typedRows picks the rows for the type model, and says what it left out. With labels to go on, there may be none.
func typedRows(cmd *cobra.Command, rows []learn.Row, skipped map[string]int, hasLabels bool) ([]learn.Row, error) {
	typed, untyped := learn.Typed(rows)
	if hasLabels && len(untyped) > 0 && !learn.ShowTypes(typed) {
		fmt.Fprintln(cmd.ErrOrStderr(), "The rows' labels do not tell bugs from other types, so types are left out.")
		return nil, nil
	}
	for label, count := range skipped {
		untyped[label] += count
	}
	var counts []string
	total := 0
	for _, label := range slices.Sorted(maps.Keys(untyped)) {
		counts, total = append(counts, fmt.Sprintf("%s (%d)", label, untyped[label])), total+untyped[label]
	}
	if total > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Skipped %d of %d rows, for which Intake has no type: %s.\n", total, total+len(typed), strings.Join(counts, ", "))
	}
	if len(typed) == 0 && !hasLabels {
		return nil, fmt.Errorf("no row is left; learning other labels than types takes %d issues of one project", labels.MinRows)
	}
	return typed, nil
}

// with calls work with the model and options that the flags name.
func (f *labelledFlags) with(cmd *cobra.Command, work func(*load.ModelFile, learn.Options) error) error {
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
	history   historyFlags
	out       string
	fresh     bool
	parts     bool
	roles     bool
	holdOut   []string
	precision float64
	words     string
}

func newTrainCommand() *cobra.Command {
	c := &trainCall{}
	cmd := &cobra.Command{
		Use:   "train --data FILE... --out FILE",
		Short: "Learn your types, labels and assignees from labelled rows",
		Long: "Adapt the type model to your labelled rows: title, body, label and project.\n" +
			"Rows with lists of labels and assignees, and created_at, also teach your own labels and who gets what.\n" +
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
	cmd.Flags().BoolVar(&c.roles, "roles", false, "with --parts, make the model that picks the sentences for criteria")
	cmd.Flags().StringArrayVar(&c.holdOut, "hold-out", nil, "with --parts, learn nothing from the projects of the rows in this `FILE`")
	cmd.Flags().StringVar(&c.words, "words", "", "with --locations, learn which words all issues use from the rows in this `FILE`")
	cmd.Flags().Float64Var(&c.precision, "precision", classify.DefaultPrecision, "the share of sure labels that should be right, from 0.5 to 0.99")
	cmd.MarkFlagsMutuallyExclusive("fresh", "model")
	cmd.MarkFlagsMutuallyExclusive("parts", "model")
	cmd.MarkFlagsMutuallyExclusive("roles", "hold-out")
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
	if c.roles {
		return usagef("--roles needs --parts")
	}
	if len(c.holdOut) > 0 {
		return usagef("--hold-out needs --parts")
	}
	if err := checkPrecision(c.precision); err != nil {
		return err
	}
	rows, err := c.history.rows(cmd)
	var skipped map[string]int
	if err == nil && (len(rows) == 0 || len(c.data)+len(args) > 0) {
		var more []learn.Row
		more, skipped, err = c.rows(args)
		rows = append(rows, more...)
	}
	if err != nil {
		return err
	}
	var size int
	// Training runs inside the write, so that a bad path fails before the work is done.
	err = atomicfile.Write(c.out, 0o644, func(w io.Writer) error {
		return c.with(cmd, func(file *load.ModelFile, opts learn.Options) (err error) {
			if err = c.train(cmd, file, rows, skipped, opts); err == nil {
				size, err = w.Write(file.Bytes())
			}
			return err
		})
	})
	if err == nil {
		fmt.Fprintf(cmd.ErrOrStderr(), "Wrote %s (%s).\n", c.out, humanize.Bytes(uint64(size)))
	}
	return err
}

// train adds what the rows teach to file.
func (c *trainCall) train(cmd *cobra.Command, file *load.ModelFile, rows []learn.Row, skipped map[string]int, opts learn.Options) error {
	learned, err := learn.TrainLabels(cmd.Context(), rows, c.precision)
	if err != nil {
		return err
	}
	maps.Copy(file.Labels, learned)
	typed, err := typedRows(cmd, rows, skipped, len(learned) > 0)
	if err != nil {
		return err
	}
	if len(learned) == 0 {
		rows = typed
	}
	if len(typed) > 0 {
		fmt.Fprintf(cmd.ErrOrStderr(), "Learning from %s rows.\n", humanize.Comma(int64(len(typed))))
		if c.fresh {
			file.Types, err = learn.Train(typed, opts)
		} else {
			file.Types, err = learn.Adapt(file.Types, typed, opts)
		}
		if err != nil {
			return err
		}
		described := file.Types.Layers[len(file.Types.Layers)-1]
		if c.fresh {
			described = file.Types.Layers[0]
		}
		describeLayer(cmd.ErrOrStderr(), described)
	}
	// A fresh model stays a plain type model, which can be built in.
	if !c.fresh || len(learned) > 0 {
		fingerprints := make([]uint32, len(rows))
		for i, row := range rows {
			fingerprints[i] = load.Fingerprint(row.Title, row.Body)
		}
		file.Remember(fingerprints)
	}
	return printFamilies(cmd.ErrOrStderr(), learned)
}

func describeLayer(w io.Writer, layer *classify.Layer) {
	if layer.Corrections != nil {
		fmt.Fprintln(w, "Learned the rows' own words. Templates and the mix of types take 100 rows, of two types or more.")
		return
	}
	fmt.Fprintf(w, "Cross-validated macro-F1: %.3f", layer.Plain.HeldOut.F1)
	if layer.Sentence != nil {
		fmt.Fprintf(w, ", or %.3f with the encoder", layer.Encoded.HeldOut.F1)
	}
	fmt.Fprintln(w, ".")
	if near, far := layer.Plain.HeldOut, layer.Plain.Strangers; far.F1 > 0 {
		fmt.Fprintf(w, "On unseen projects: sure of %.2f, and right on %.3f of those.\n", near.SureShare, near.SurePrecision)
		fmt.Fprintf(w, "On unseen data sets: macro-F1 %.3f, sure of %.2f, and right on %.3f of those.\n", far.F1, far.SureShare, far.SurePrecision)
	}
	if len(layer.Unused) > 0 {
		fmt.Fprintf(w, "No row has these types, so they will not be answered: %v.\n", layer.Unused)
	}
}
