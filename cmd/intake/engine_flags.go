package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"intake/internal/config"
	"intake/internal/engine/classify"
	"intake/internal/engine/scope"
	"intake/internal/load"
	"intake/internal/load/repofiles"
)

// engineFlags override what the configuration says about the engine.
type engineFlags struct {
	model, encoder, repo string
	precision            float64
	packs                []string
}

func (f *engineFlags) add(cmd *cobra.Command) {
	addConfigFlag(cmd)
	cmd.Flags().StringVar(&f.model, "model", "", "a model `FILE` made by intake train")
	cmd.Flags().StringVar(&f.encoder, "encoder", "", "the sentence encoder's `DIR`")
	cmd.Flags().StringVar(&f.repo, "repo", "", "a checkout's `DIR`, for locations, owners and answers")
	cmd.Flags().StringArrayVar(&f.packs, "pack", nil, "a pack, by built-in name or file, that adds a facet")
	cmd.Flags().Float64Var(&f.precision, "precision", 0, "the share of sure answers that should be right, from 0.5 to 0.99")
}

func (f *engineFlags) load(cmd *cobra.Command) (cfg *config.Config, tree *scope.Repo, err error) {
	if err := checkPrecision(cmp.Or(f.precision, classify.DefaultPrecision)); err != nil {
		return nil, nil, err
	}
	if cfg, err = loadConfig(cmd); err != nil {
		return nil, nil, err
	}
	cfg.Packs = append(f.packs, cfg.Packs...)
	set := &cfg.Classify
	set.Model, set.Encoder, set.Precision = cmp.Or(f.model, set.Model), cmp.Or(f.encoder, set.Encoder), cmp.Or(f.precision, set.Precision)
	if f.repo != "" {
		tree, err = readCheckout(cmd, f.repo, repofiles.Unignored, "")
	}
	return cfg, tree, err
}

// readCheckout indexes a folder. filesURL is where a host shows the same files, if that is known.
func readCheckout(cmd *cobra.Command, dir string, which repofiles.Files, filesURL string) (*scope.Repo, error) {
	checkout, err := repofiles.ReadCheckout(dir, which)
	if err != nil {
		return nil, err
	}
	if skipped := checkout.OwnersWarning(); skipped != nil {
		warnTo(cmd)(skipped)
	}
	index, err := checkout.Index(repofiles.DefaultCacheDir())
	if err != nil {
		warnTo(cmd)(fmt.Errorf("only the names of the files in %s are used: %w", dir, err))
		return checkout.Repo, nil
	}
	index.FilesURL = filesURL
	return index.Join(checkout.Repo), nil
}

func checkPrecision(precision float64) error {
	if precision >= 0.5 && precision <= 0.99 {
		return nil
	}
	return usagef("--precision must be from 0.5 to 0.99")
}

func openEngine(cmd *cobra.Command, cfg *config.Config, typeOnly bool) (*load.Engine, error) {
	return load.Open(cfg, typeOnly, warnTo(cmd))
}

func warnTo(cmd *cobra.Command) func(error) {
	return func(err error) { fmt.Fprintln(cmd.ErrOrStderr(), "intake: warning:", err) }
}
