package encoder

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"html"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"runtime"

	"intake/internal/load/atomicfile"
)

const (
	// Index is the Python package index that PullRuntime fetches from, unless given a mirror.
	Index = "https://pypi.org/simple"
	// RuntimeVariable is the environment variable that names a library of the user's own.
	RuntimeVariable = "ONNXRUNTIME_LIB"

	// oldestRuntime follows from the version of the binding.
	oldestRuntime = "1.24"
	maxIndexBytes = 16 << 20
)

// wheel is a Python package, which is a zip file, and the C library in it. The library needs no Python.
type wheel struct{ archive, library pinned }

// wheels are Microsoft's own builds of ONNX Runtime. It makes none for Intel Macs.
var wheels = map[string]wheel{
	"linux/amd64": {
		pinned{"onnxruntime-1.32.0-cp312-cp312-manylinux_2_28_x86_64.whl", 27780211, "99e1074c4b2197accd5073052a465361be17b89c093b8ffb6e6bd8f986c52df8"},
		pinned{"onnxruntime/capi/libonnxruntime.so.1.32.0", 34824680, "6c1585d1bbf45b0712ea4a21b705c5fcb4ba04ff2e30f1fbf81a49faf658638f"},
	},
	"linux/arm64": {
		pinned{"onnxruntime-1.32.0-cp312-cp312-manylinux_2_28_aarch64.whl", 23196724, "e36c187006e7a7c8b8d6d57f1a209dd63f52430dca6c282b177718ad6b841054"},
		pinned{"onnxruntime/capi/libonnxruntime.so.1.32.0", 27165936, "49852228a93995158b2a813d4df487d47a1b76b0eaa894507ef49e91b6d7954a"},
	},
	"darwin/arm64": {
		pinned{"onnxruntime-1.32.0-cp312-cp312-macosx_14_0_arm64.whl", 22519308, "d52510bbbcc880c13b826f7d75cdf33ac5cf0bb864d960000fc29ce73f0cb83e"},
		pinned{"onnxruntime/capi/libonnxruntime.1.32.0.dylib", 35272344, "fa585fabbea65b823b9a8f7e27d46aee3989d1be7e36b528203d3a1fd613aae7"},
	},
	"windows/amd64": {
		pinned{"onnxruntime-1.32.0-cp312-cp312-win_amd64.whl", 16698767, "efe7456952c243a05a53d5b8732953625144642c2f3989094277f6217f0c0c40"},
		pinned{"onnxruntime/capi/onnxruntime.dll", 22668640, "443c0065fcdba17618ddef05050308f4b471893c5c7da0337d6957c9073ad8a7"},
	},
	"windows/arm64": {
		pinned{"onnxruntime-1.32.0-cp312-cp312-win_arm64.whl", 16030610, "64d394c69d561af3efd4d4f49dcac8f11d0ce135a20701c16d53b74056cd4cf8"},
		pinned{"onnxruntime/capi/onnxruntime.dll", 20798776, "a5c1951a7d495fa0c22a0865fe36981fe67f9d5dc7ba3893c20fa7266dd1e994"},
	},
}

// PullRuntime puts ONNX Runtime where Open(dir) finds it. Like PullModel, it keeps
// a library that is already right, and never leaves a wrong one.
func PullRuntime(ctx context.Context, index, dir string, progress Progress) error {
	w, err := wheelFor(runtime.GOOS + "/" + runtime.GOARCH)
	if err != nil {
		return err
	}
	if err := w.pull(ctx, index, dir, progress); err != nil {
		return fmt.Errorf("fetching %s: %w", w.archive.path, err)
	}
	return nil
}

func wheelFor(platform string) (wheel, error) {
	w, ok := wheels[platform]
	if !ok {
		return w, fmt.Errorf("there is no ONNX Runtime to fetch for %s; install %s or later yourself, and set %s to the library",
			platform, oldestRuntime, RuntimeVariable)
	}
	return w, nil
}

func (w wheel) pull(ctx context.Context, index, dir string, progress Progress) error {
	if w.library.isAt(filepath.Join(dir, w.library.path)) {
		return nil
	}
	address, err := w.locate(ctx, index)
	if err != nil {
		return err
	}
	var archive bytes.Buffer
	err = download(ctx, address, func(body io.Reader, _ *url.URL) error {
		return w.archive.copy(io.MultiWriter(&archive, progress("ONNX Runtime", w.archive.size)), body)
	})
	if err != nil {
		return err
	}
	return w.unpack(archive.Bytes(), dir)
}

var links = regexp.MustCompile(`(?i)href\s*=\s*["']([^"']+)`)

// locate finds the wheel on the project's page (PEP 503), since each mirror keeps its files somewhere else.
func (w wheel) locate(ctx context.Context, index string) (*url.URL, error) {
	base, err := parseMirror(index)
	if err != nil {
		return nil, err
	}
	var found *url.URL
	err = download(ctx, base.JoinPath("onnxruntime/"), func(body io.Reader, final *url.URL) error {
		page, err := io.ReadAll(io.LimitReader(body, maxIndexBytes))
		if err != nil {
			return fmt.Errorf("reading the index at %s: %w", base.Host, err)
		}
		for _, link := range links.FindAllSubmatch(page, -1) {
			address, err := final.Parse(html.UnescapeString(string(link[1])))
			if err == nil && path.Base(address.Path) == w.archive.path {
				found = address
				return nil
			}
		}
		return fmt.Errorf("the index at %s does not list it", base.Host)
	})
	if err != nil {
		return nil, err
	}
	// A private index wants its password for its files too; no other host gets it.
	if found.User == nil && found.Scheme == base.Scheme && found.Host == base.Host {
		found.User = base.User
	}
	return found, nil
}

// unpack writes the library last, so that it is only ever there with its licences.
func (w wheel) unpack(archive []byte, dir string) error {
	files, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, path.Dir(w.library.path)), 0o755); err != nil {
		return err
	}
	for _, name := range []string{"onnxruntime/LICENSE", "onnxruntime/ThirdPartyNotices.txt", w.library.path} {
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		err = atomicfile.Write(filepath.Join(dir, name), 0o644, func(to io.Writer) error {
			_, err := to.Write(content)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
