//go:build encoder

package encoder

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// findRuntime returns the library's path, or else its bare name for the system's loader to find.
func findRuntime(dir string) string {
	if path := os.Getenv(RuntimeVariable); path != "" {
		return path
	}
	name, versioned := "libonnxruntime.so", "libonnxruntime.so*"
	switch runtime.GOOS {
	case "darwin":
		name, versioned = "libonnxruntime.dylib", "libonnxruntime.*dylib"
	case "windows":
		name, versioned = "onnxruntime.dll", "onnxruntime.dll"
	}
	for _, root := range []string{dir, DefaultDir(), os.Getenv("VIRTUAL_ENV"), os.Getenv("CONDA_PREFIX")} {
		for _, within := range []string{"", "lib/", "onnxruntime/capi/", "lib/python*/site-packages/onnxruntime/capi/"} {
			if found, _ := fs.Glob(os.DirFS(root), within+versioned); len(found) > 0 {
				// The loader takes a name without a slash for one on its own path.
				path, _ := filepath.Abs(filepath.Join(root, found[len(found)-1]))
				return path
			}
		}
	}
	return name
}
