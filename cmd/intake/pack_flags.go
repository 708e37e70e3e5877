package main

import (
	"bufio"
	"cmp"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/load"
	"intake/internal/load/packs"
	"intake/internal/wire"
)

// packFlags are the flags of the commands that run a pack.
type packFlags struct {
	pack, encoder, cache string
	format               choice
}

func (f *packFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.pack, "pack", "", "a pack's file, or a built-in one: "+strings.Join(packs.Builtin, ", "))
	f.format = oneOf("text", "json")
	cmd.Flags().Var(&f.format, "format", "how to write the result")
}

func (f *packFlags) addEncoder(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.encoder, "encoder", "", "the sentence encoder's `DIR`")
}

func (f *packFlags) addModel(cmd *cobra.Command) {
	f.addEncoder(cmd)
	cmd.Flags().StringVar(&f.cache, "cache", packs.DefaultCacheDir(), `where to keep what is learned from a pack; "" keeps nothing`)
}

func (f *packFlags) check() error {
	if f.pack == "" {
		return usagef("name a pack with --pack: a file, or one of %s", strings.Join(packs.Builtin, ", "))
	}
	return nil
}

// config opens the encoder, if one was asked for, until done is called.
func (f *packFlags) config(cmd *cobra.Command) (config detect.Config, done func()) {
	config.Cache = packs.Cache(f.cache)
	opened := load.Encoder(f.encoder, warnTo(cmd))
	if opened != nil {
		config.Encoder = opened
	}
	return config, func() { _ = opened.Close() }
}

// read parses the pack that --pack or the only argument names.
func (f *packFlags) read(cmd *cobra.Command, args []string) (*pack.Pack, error) {
	if len(args) == 1 && f.pack != "" {
		return nil, usagef("name the pack once: with --pack or as the argument")
	}
	f.pack = cmp.Or(f.pack, strings.Join(args, ""))
	if err := f.check(); err != nil {
		return nil, err
	}
	if f.pack == typePack {
		return nil, usagef("the type pack is trained ahead; intake eval measures it")
	}
	p, err := packs.Read(f.pack)
	if err == nil {
		printPackWarnings(cmd, p)
	}
	return p, err
}

func printPackWarnings(cmd *cobra.Command, p *pack.Pack) {
	for _, warning := range p.Warnings {
		warnTo(cmd)(warning)
	}
}

// print writes value as JSON, or calls asText.
func (f *packFlags) print(cmd *cobra.Command, value any, asText func(io.Writer)) error {
	if f.format.value == "json" {
		return printJSON(cmd.OutOrStdout(), value)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	asText(out)
	return out.Flush()
}

// typePack names the main pack. Its model is trained ahead, where the others' are learned at load.
const typePack = "type"

// detectFunc answers for one text.
type detectFunc func(string, detect.Options) detect.Result

// open makes the pack that the flags name ready to answer, until done is called.
func (f *packFlags) open(cmd *cobra.Command) (_ detectFunc, done func(), err error) {
	if f.pack != typePack {
		settings, done := f.config(cmd)
		detector, err := packs.Load(cmd.Context(), f.pack, settings)
		if err == nil {
			printPackWarnings(cmd, detector.Pack())
		}
		return detector.Detect, done, err
	}
	cfg := config.Default(connectors.Sources()...)
	cfg.Classify.Encoder = f.encoder
	eng, err := openEngine(cmd, cfg, false)
	if err != nil {
		return nil, func() {}, err
	}
	return func(text string, options detect.Options) detect.Result {
		in := eng.Run(engine.Request{Event: &wire.Event{Source: engine.Direct, Body: text}})
		result := detect.Result{
			Pack: typePack, Confidence: in.Confidence, Level: detect.Level(in.Confidence), Slots: map[string]any{}, Signals: in.Evidence,
			Suggestions: []detect.Suggestion{{Intent: string(in.Type), Confidence: in.Confidence}},
		}
		for _, next := range in.Alternatives[:min(len(in.Alternatives), 2)] {
			result.Suggestions = append(result.Suggestions, detect.Suggestion{Intent: string(next.Type), Confidence: next.Confidence})
		}
		if in.Confidence >= *cmp.Or(options.Threshold, new(pack.DefaultThreshold)) {
			result.Intent = new(string(in.Type))
		}
		return result
	}, func() { _ = eng.Close() }, nil
}
