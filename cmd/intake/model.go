package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"intake/connectors/github/settings"
	"intake/internal/app/retrain"
	"intake/internal/config"
	"intake/internal/store"
	"intake/internal/text"
)

func newModelCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "model", Short: "See or take back what a running Intake has learned"}
	addConfigFlag(cmd)
	cmd.AddCommand(&cobra.Command{
		Use: "status [OWNER/REPO...]", Short: "Show the live model, the last retraining and the families that fell back",
		Long: "Show the live model of types, the last retraining and the families that fell back.\n" +
			"It also lists the labels learned for the given repositories, or else those that github.repos names without a wildcard.",
		RunE: withStore(printModels),
	}, &cobra.Command{
		Use: "restore", Short: "Go back to the model before the live one, and set aside the corrections since", Args: cobra.NoArgs,
		RunE: withStore(func(cmd *cobra.Command, s *store.Store) error {
			if err := retrain.Restore(cmd.Context(), s); err != nil {
				return err
			}
			return printModels(cmd, s)
		}),
	}, &cobra.Command{
		Use: "examples", Short: "Print the corrections as rows for intake train and eval", Args: cobra.NoArgs,
		RunE: withStore(func(cmd *cobra.Command, s *store.Store) error {
			examples, err := s.Examples(cmd.Context())
			for i := 0; i < len(examples) && err == nil; i++ {
				err = printJSONLine(cmd.OutOrStdout(), examples[i])
			}
			return err
		}),
	}, &cobra.Command{
		Use: "resume OWNER/REPO [FAMILY...]", Short: "Write families of labels again that fell back to suggest", Args: cobra.MinimumNArgs(1),
		RunE: withStore(func(cmd *cobra.Command, s *store.Store) error {
			args := cmd.Flags().Args()
			resumed, err := retrain.Resume(cmd.Context(), s, args[0], args[1:])
			if err != nil {
				return err
			}
			return printLine(cmd.OutOrStdout(), []byte("Resumed: "+text.Printable(strings.Join(resumed, ", "))))
		}),
	})
	return cmd
}

func withStore(run func(*cobra.Command, *store.Store) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, _ []string) error {
		b, cfg, err := joinBus(cmd)
		if err != nil {
			return err
		}
		defer b.Close()
		s, err := store.Join(cmd.Context(), b, newLogger(cmd.ErrOrStderr(), cfg.Log))
		if err != nil {
			return err
		}
		return run(cmd, s)
	}
}

func printModels(cmd *cobra.Command, s *store.Store) error {
	models, err := s.Models(cmd.Context())
	if err != nil {
		return err
	}
	describe := func(model store.Adaptation) string {
		if model.Object == "" {
			return "the model of types as it shipped or was configured"
		}
		examples := english.Plural(model.Corrections, "correction", "")
		if model.PastIssues > 0 {
			examples += " and " + english.Plural(model.PastIssues, "past issue", "")
		}
		return fmt.Sprintf("learned from %s at %s", examples, model.At.Format(time.RFC3339))
	}
	report := "Live:     " + describe(models.Live)
	if models.Previous != nil {
		report += "\nPrevious: " + describe(*models.Previous)
	}
	if models.Outcome != "" {
		report += "\nLast:     " + models.Outcome
	}
	repos, err := namedRepos(cmd)
	if err != nil {
		return err
	}
	for _, repo := range repos {
		learned, err := retrain.DescribeLabels(cmd.Context(), s, repo)
		if err != nil {
			return err
		}
		report += "\nLabels:   " + repo + ": " + text.Printable(learned)
	}
	fallbacks, err := s.Fallbacks(cmd.Context())
	if err != nil {
		return err
	}
	for _, fallback := range fallbacks.InForce() {
		report += "\nLabels:   " + text.Printable(fallback.String())
	}
	return printLine(cmd.OutOrStdout(), []byte(report))
}

// namedRepos are the command's arguments, or else the entries of github.repos that have no wildcard.
func namedRepos(cmd *cobra.Command) ([]string, error) {
	repos, err := repoArgs(cmd.Flags().Args())
	if err != nil || len(repos) > 0 {
		return repos, err
	}
	cfg, err := loadConfig(cmd)
	if err != nil {
		return nil, err
	}
	for _, entry := range config.SectionOf[*settings.Config](cfg).Repos {
		if settings.IsRepo(entry.Name) {
			repos = append(repos, entry.Name)
		}
	}
	return repos, nil
}
