package packs

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"intake/internal/engine/detect"
	"intake/internal/engine/pack"
	"intake/internal/load/atomicfile"
)

// DefaultCacheDir is in the user's cache directory, or "" if there is none.
func DefaultCacheDir() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "intake", "packs")
}

// Cache keeps fitted weights in dir. It returns nil, which keeps nothing, for "".
func Cache(dir string) detect.Cache {
	if dir == "" {
		return nil
	}
	return cacheDir(dir)
}

// cacheDir has one file per pack and encoder. An edited pack overwrites its file, so the directory doesn't grow.
type cacheDir string

func (dir cacheDir) path(p *pack.Pack, encoder string) string {
	file := p.File
	if file != builtinFile(p.Name) {
		file, _ = filepath.Abs(file)
	}
	name := sha256.Sum256([]byte(encoder + "\x00" + file))
	return filepath.Join(string(dir), fmt.Sprintf("%x.pack", name[:12]))
}

func (dir cacheDir) Get(p *pack.Pack, encoder string) []byte {
	data, _ := os.ReadFile(dir.path(p, encoder))
	return data
}

func (dir cacheDir) Put(p *pack.Pack, encoder string, data []byte) {
	_ = os.MkdirAll(string(dir), 0o700)
	_ = atomicfile.Write(dir.path(p, encoder), 0o600, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
