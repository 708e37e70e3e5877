package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/learn/packtools"
	"intake/internal/load/packs"
	"intake/internal/text/spelling"
)

func newVaryCommand() *cobra.Command {
	var flags packFlags
	var only string
	var each int
	cmd := &cobra.Command{
		Use:   "vary [PACK] [TEXT]",
		Short: "Propose more examples: ending, substitution, context, typo, indirect and entity",
		Example: `  intake rules vary examples/shop.yaml --intent order.cancel
  intake rules vary "I want to cancel my order"`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if each < 1 || each > 100 {
				return usagef("--count must be from 1 to 100")
			}
			if flags.pack == "" && len(args) > 0 && namesPack(args[0]) {
				flags.pack, args = args[0], args[1:]
			}
			var err error
			p := &pack.Pack{}
			if flags.pack != "" || len(args) == 0 || only != "" {
				p, err = flags.read(cmd, nil)
			}
			if err != nil {
				return err
			}
			variations, err := vary(cmd, p, only, strings.Join(args, " "), each)
			if err != nil {
				return err
			}
			return flags.print(cmd, map[string]any{"variations": variations}, func(w io.Writer) { printVariations(w, variations) })
		},
	}
	flags.add(cmd)
	cmd.Flags().StringVar(&only, "intent", "", "vary only this intent, or those under it")
	cmd.Flags().IntVar(&each, "count", 3, "variations for each strategy and intent")
	return cmd
}

func namesPack(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil || slices.Contains(packs.Builtin, arg) || strings.HasSuffix(arg, ".yaml") || strings.HasSuffix(arg, ".yml")
}

// vary varies a text, with the slots of its intent, or else the pack's own examples.
func vary(cmd *cobra.Command, p *pack.Pack, only, original string, each int) ([]packtools.Variation, error) {
	var names []string
	var chosen []pack.Intent
	for _, intent := range p.Intents {
		if names = append(names, intent.Name); only == "" || strings.HasPrefix(intent.Name+".", only+".") {
			chosen = append(chosen, intent)
		}
	}
	if only != "" && chosen == nil {
		return nil, usagef("%s has no intent %q; %s", p.File, only, spelling.Advice(only, names))
	}
	variations := []packtools.Variation{}
	if original == "" {
		for _, intent := range chosen {
			variations = append(variations, packtools.VaryIntent(p, intent, each)...)
		}
		if len(variations) == 0 {
			return nil, fmt.Errorf("%s has no examples to vary; give a text after it", p.File)
		}
		return variations, nil
	}
	var intent pack.Intent
	if len(chosen) == 1 {
		intent = chosen[0]
	} else if chosen != nil {
		detector, err := detect.New(cmd.Context(), p, detect.Config{Cache: packs.Cache(packs.DefaultCacheDir())})
		if err != nil {
			return nil, err
		}
		if name, _ := detector.Intent(original, detect.Options{}); name != nil {
			intent = p.Intents[p.Index(*name)]
		}
	}
	return append(variations, packtools.Vary(p, intent, []string{original}, each)...), nil
}

// printVariations writes lines that can be pasted under an intent's examples.
func printVariations(w io.Writer, variations []packtools.Variation) {
	intent := ""
	for _, v := range variations {
		if v.Intent != intent {
			intent = v.Intent
			fmt.Fprintf(w, "# %s\n", intent)
		}
		fmt.Fprintf(w, "- %-64q # %s\n", v.Text, v.Strategy)
	}
}
