package detect

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"intake/internal/engine/linear"
	"intake/internal/engine/pack"
)

const (
	cacheKind = "Intake pack cache"
	// cacheVersion grows with any change to the features or the fit.
	cacheVersion = 2
)

// cache is the file that keeps one pack's fitted weights. An edited pack
// overwrites its file, so the directory doesn't grow.
type cache struct {
	path    string // "" when there is no cache
	lessons []byte // the hash of all that the weights depend on
}

func newCache(config Config, p *pack.Pack, lessons []lesson) cache {
	if config.CacheDir == "" {
		return cache{}
	}
	encoder := ""
	if config.Encoder != nil {
		encoder = config.Encoder.ID()
	}
	content := sha256.New()
	for _, lesson := range lessons {
		fmt.Fprintf(content, "%d %t %d %s", lesson.class, lesson.general, len(lesson.text), lesson.text)
	}
	file, _ := filepath.Abs(p.File)
	if p.File == builtinFile(p.Name) {
		file = p.File
	}
	name := sha256.Sum256([]byte(encoder + "\x00" + file))
	return cache{filepath.Join(config.CacheDir, fmt.Sprintf("%x.pack", name[:12])), content.Sum(nil)}
}

// read reports whether the file holds weights for these very examples.
func (c cache) read(f *fitted) bool {
	data, err := os.ReadFile(c.path)
	if err != nil {
		return false
	}
	parts, err := linear.Unseal(cacheKind, cacheVersion, data)
	if err != nil || len(parts) < 2 || !bytes.Equal(parts[0], c.lessons) {
		return false
	}
	var stored fitted
	if stored.words, err = linear.Load(parts[1]); err == nil && len(parts) == 4 {
		stored.meaning, err = linear.Load(parts[2])
		stored.vectors = parts[3]
	}
	if err == nil {
		*f = stored
	}
	return err == nil
}

// write fails quietly: the next load then learns again.
func (c cache) write(f fitted) {
	if c.path == "" || os.MkdirAll(filepath.Dir(c.path), 0o700) != nil {
		return
	}
	parts := [][]byte{c.lessons, f.words.Bytes()}
	if f.meaning != nil {
		parts = append(parts, f.meaning.Bytes(), f.vectors)
	}
	partial, err := os.CreateTemp(filepath.Dir(c.path), "partial")
	if err != nil {
		return
	}
	defer os.Remove(partial.Name())
	_, err = partial.Write(linear.Seal(cacheKind, cacheVersion, parts...))
	if errors.Join(err, partial.Close()) == nil {
		_ = os.Rename(partial.Name(), c.path)
	}
}
