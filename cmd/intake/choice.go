package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"intake/internal/text/spelling"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   string
	choices []string
}

// oneOf makes a choice whose default is the first word.
func oneOf(words ...string) choice { return choice{value: words[0], choices: words} }

func (c *choice) String() string { return c.value }
func (c *choice) Type() string   { return strings.Join(c.choices, "|") }

func (c *choice) Set(word string) error {
	if word = strings.ToLower(word); !slices.Contains(c.choices, word) {
		return errors.New(spelling.Advice(word, c.choices))
	}
	c.value = word
	return nil
}

func names[T ~string](values []T) []string {
	var words []string
	for _, value := range values {
		words = append(words, string(value))
	}
	return words
}

// completeChoices lets a shell offer the words of every choice flag under a command.
func completeChoices(cmd *cobra.Command) {
	offer := func(flag *pflag.Flag) {
		if c, ok := flag.Value.(*choice); ok {
			// The only error is for a flag that completes already.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(c.choices, cobra.ShellCompDirectiveNoFileComp))
		}
	}
	cmd.Flags().VisitAll(offer)
	cmd.PersistentFlags().VisitAll(offer)
	for _, sub := range cmd.Commands() {
		completeChoices(sub)
	}
}
