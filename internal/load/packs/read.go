package packs

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/text/spelling"
	"intake/rules"
)

// Builtin lists the packs that ship with Intake.
var Builtin = []string{"commands", "component", "operation"}

func builtinFile(name string) string { return "built-in " + name + ".yaml" }

// Load reads a pack and learns from its examples.
func Load(ctx context.Context, nameOrFile string, config detect.Config) (*detect.Detector, error) {
	p, err := Read(nameOrFile)
	if err != nil {
		return nil, err
	}
	return detect.New(ctx, p, config)
}

// Read parses a built-in pack, given its name, or else a file.
func Read(nameOrFile string) (*pack.Pack, error) {
	if slices.Contains(Builtin, nameOrFile) {
		data, err := rules.FS.ReadFile(nameOrFile + ".yaml")
		if err != nil {
			return nil, err
		}
		return pack.Parse(builtinFile(nameOrFile), data)
	}
	file, err := os.Open(nameOrFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("pack %s is neither a file nor built in; %s", nameOrFile, spelling.Advice(nameOrFile, Builtin))
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, pack.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	return pack.Parse(nameOrFile, data)
}
