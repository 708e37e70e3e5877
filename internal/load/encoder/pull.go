package encoder

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"intake/internal/load/atomicfile"
)

// Hub is where Pull fetches from, unless given a mirror.
const Hub = "https://huggingface.co"

const (
	repository = "Xenova/all-MiniLM-L6-v2"
	// oldestRuntime follows from the version of the binding.
	oldestRuntime = "1.24"
	// stallLimit ends a download that has stopped, without limiting a slow one.
	stallLimit = 2 * time.Minute
)

type hubFile struct {
	path   string
	size   int64
	sha256 string
}

var hubFiles = []hubFile{
	{"tokenizer.json", 711661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"},
	{"onnx/model.onnx", 90387606, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e"},
}

// DefaultDir is where the model goes when no directory is named, or "" if the user has no cache directory.
func DefaultDir() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "intake", "encoder")
}

// InstallRuntime is a command that puts ONNX Runtime where Open(dir) finds it.
func InstallRuntime(dir string) string {
	return fmt.Sprintf("pip install --no-deps --target %s 'onnxruntime>=%s'", dir, oldestRuntime)
}

// Progress returns a writer that is given each byte of the named file as it arrives.
type Progress func(name string, size int64) io.Writer

// Pull puts the model in dir. It keeps a file that is already right, and never
// leaves one there whose checksum is wrong.
func Pull(ctx context.Context, hub, dir string, progress Progress) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for _, file := range hubFiles {
		if err := file.pull(ctx, hub, dir, progress); err != nil {
			return fmt.Errorf("fetching %s of %s: %w", file.path, repository, err)
		}
	}
	return nil
}

func (f hubFile) pull(ctx context.Context, hub, dir string, progress Progress) error {
	name := path.Base(f.path)
	target := filepath.Join(dir, name)
	if present, err := os.Open(target); err == nil {
		err = f.copy(io.Discard, present)
		if present.Close(); err == nil {
			return nil
		}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(stallLimit, func() { cancel(fmt.Errorf("nothing arrived for %s", stallLimit)) })
	defer stalled.Stop()
	url := strings.TrimSuffix(hub, "/") + "/" + repository + "/resolve/main/" + f.path
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", request.URL.Host, response.Status)
	}
	return atomicfile.Write(target, 0o644, func(w io.Writer) error {
		return f.copy(io.MultiWriter(w, progress(name, f.size), watchdog{stalled}), response.Body)
	})
}

// copy fails unless from holds exactly this file.
func (f hubFile) copy(to io.Writer, from io.Reader) error {
	hash := sha256.New()
	if _, err := io.Copy(io.MultiWriter(to, hash), io.LimitReader(from, f.size+1)); err != nil {
		return err
	}
	if sum := hex.EncodeToString(hash.Sum(nil)); sum != f.sha256 {
		return fmt.Errorf("its SHA-256 checksum is %s, not %s", sum, f.sha256)
	}
	return nil
}

type watchdog struct{ *time.Timer }

func (w watchdog) Write(p []byte) (int, error) {
	w.Reset(stallLimit)
	return len(p), nil
}
