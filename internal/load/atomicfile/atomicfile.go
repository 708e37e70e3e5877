// Package atomicfile replaces a file in one step, so that neither a reader nor a crash leaves half of it.
package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives path the content that write produces. If path's directory is not writable, it fails before calling write.
func Write(path string, mode fs.FileMode, write func(io.Writer) error) error {
	partial, err := os.CreateTemp(filepath.Dir(path), ".intake-*")
	if err != nil {
		return fmt.Errorf("write %s: %w", path, errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if err := write(partial); err != nil {
		return err
	}
	if err := errors.Join(partial.Chmod(mode), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}
