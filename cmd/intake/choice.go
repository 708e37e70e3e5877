package main

import (
	"errors"
	"slices"
	"strings"

	"intake/internal/text/spelling"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   string
	choices []string
}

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
