package encoder

import (
	"context"
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"

	"intake/internal/load/atomicfile"
)

// Hub is where PullModel fetches from, unless given a mirror.
const Hub = "https://huggingface.co"

const repository = "Xenova/all-MiniLM-L6-v2"

var modelFiles = []pinned{
	{"tokenizer.json", 711661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"},
	{"onnx/model.onnx", 90387606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"},
}

// DefaultDir is where the encoder goes when no directory is named, or "" if the user has no cache directory.
func DefaultDir() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "intake", "encoder")
}

// PullModel puts the model in dir. It keeps a file that is already right, and never
// leaves one there whose checksum is wrong.
func PullModel(ctx context.Context, hub, dir string, progress Progress) error {
	base, err := parseMirror(hub)
	if err != nil {
		return fmt.Errorf("fetching %s: %w", repository, err)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, file := range modelFiles {
		if err := pullModelFile(ctx, file, base, dir, progress); err != nil {
			return fmt.Errorf("fetching %s of %s: %w", file.path, repository, err)
		}
	}
	return nil
}

func pullModelFile(ctx context.Context, file pinned, hub *url.URL, dir string, progress Progress) error {
	name := path.Base(file.path)
	target := filepath.Join(dir, name)
	if file.isAt(target) {
		return nil
	}
	return download(ctx, hub.JoinPath(repository, "resolve/main", file.path), func(body io.Reader, _ *url.URL) error {
		return atomicfile.Write(target, 0o644, func(w io.Writer) error {
			return file.copy(io.MultiWriter(w, progress(name, file.size)), body)
		})
	})
}
