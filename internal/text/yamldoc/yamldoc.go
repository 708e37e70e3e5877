// Package yamldoc parses a YAML file that a person wrote, and says where and how to fix one that is not valid.
package yamldoc

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"intake/internal/text"
)

// Fault is why a file cannot be parsed.
type Fault struct {
	// Line is 0 where the parser does not tell it.
	Line  int
	Cause string
}

// Root returns the file's one document, or nil if it has none.
func Root(data []byte) (*yaml.Node, *Fault) {
	// Text copied from a web page has no-break spaces, which YAML takes for part of a word.
	// In UTF-16 the same bytes are another character.
	if utf8.Valid(data) {
		data = bytes.ReplaceAll(data, []byte("\u00a0"), []byte(" "))
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, explain(err)
		case len(document.Content) == 0 || document.Content[0].Tag == "!!null":
		case root != nil:
			return nil, &Fault{document.Line, "a second document begins here; remove the --- line"}
		default:
			root = document.Content[0]
		}
	}
}

// Decode fills a struct from a rules file, and refuses a key that the struct lacks. An error starts with name.
func Decode(name string, data []byte, into any) error {
	decoder := yaml.NewDecoder(text.Reader(bytes.NewReader(data)))
	decoder.KnownFields(true)
	if err := decoder.Decode(into); err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// Embedded returns a function that parses a file built into the program, once. It panics if the file is broken.
func Embedded[T any](files embed.FS, name string) func() *T {
	return sync.OnceValue(func() *T {
		value := new(T)
		data, err := files.ReadFile(name)
		if err = errors.Join(err, yaml.Unmarshal(data, value)); err != nil {
			panic(fmt.Sprintf("the built-in %s is broken: %v", name, err))
		}
		return value
	})
}

func explain(err error) *Fault {
	// The parser names no line for the first.
	cause, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if _, err := fmt.Sscanf(cause, "line %d:", &line); err == nil {
		_, cause, _ = strings.Cut(cause, ": ")
	}
	switch {
	case strings.Contains(cause, "cannot start any token"):
		cause += "; indent with spaces, not tabs; quote a value that starts with @, ` or %; leave out Markdown fences"
	case strings.Contains(cause, "unknown anchor"):
		return &Fault{Cause: "not valid YAML: " + cause + "; quote a value that starts with *"}
	case strings.Contains(cause, "UTF-8"):
		return &Fault{Cause: "not valid YAML: " + cause + "; save the file as UTF-8"}
	}
	return &Fault{line, "not valid YAML: " + cause}
}
