package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"intake/internal/config"
	"intake/internal/engine"
	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/load/packs"
	"intake/internal/wire"
)

// typePack names the main pack. Its model is trained ahead, where the others' are learned at load.
const typePack = "type"

// detectFunc answers for one text.
type detectFunc func(string, detect.Options) detect.Result

// open makes the pack that the flags name ready to answer, until done is called.
func (f *packFlags) open(cmd *cobra.Command) (_ detectFunc, done func(), err error) {
	if f.pack != typePack {
		settings, done := f.config(cmd)
		detector, err := packs.Load(cmd.Context(), f.pack, settings)
		return detector.Detect, done, err
	}
	cfg := config.Default(connectors.Sources()...)
	cfg.Classify.Encoder = f.encoder
	b, err := openEngine(cmd, cfg, false)
	if err != nil {
		return nil, func() {}, err
	}
	return func(text string, options detect.Options) detect.Result {
		in := b.Run(engine.Request{Event: &wire.Event{Source: engine.Direct, Body: text}})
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
	}, func() { _ = b.Close() }, nil
}
