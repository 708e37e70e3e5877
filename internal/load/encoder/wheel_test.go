package encoder

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
)

const (
	fakeWheelName = "onnxruntime-1.0-any.whl"
	fakeLibrary   = "onnxruntime/capi/libonnxruntime.so.1.0"
)

func pin(path string, content []byte) pinned {
	return pinned{path, int64(len(content)), fmt.Sprintf("%x", sha256.Sum256(content))}
}

func quietly(string, int64) io.Writer { return io.Discard }

// fakeWheel's files each hold their own name.
func fakeWheel(t *testing.T) (wheel, []byte) {
	var archive bytes.Buffer
	files := zip.NewWriter(&archive)
	for _, name := range []string{"onnxruntime/__init__.py", "onnxruntime/LICENSE", "onnxruntime/ThirdPartyNotices.txt", fakeLibrary} {
		file, err := files.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(file, name)
	}
	if err := files.Close(); err != nil {
		t.Fatal(err)
	}
	return wheel{pin(fakeWheelName, archive.Bytes()), pin(fakeLibrary, []byte(fakeLibrary))}, archive.Bytes()
}

// fakeIndex is a private mirror whose page has one link besides that of another wheel. HOST in the link stands for its own.
func fakeIndex(t *testing.T, link string, file http.HandlerFunc) (index string, requests *atomic.Int32) {
	requests = new(atomic.Int32)
	routes := http.NewServeMux()
	routes.Handle("/files/"+fakeWheelName, file)
	routes.Handle("/moved/onnxruntime/", http.RedirectHandler("/deep/er/simple/onnxruntime/", http.StatusFound))
	page := func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, `<a href="/files/other-%s">other</a><a href="%s">it</a>`, fakeWheelName, strings.ReplaceAll(link, "HOST", r.Host))
	}
	routes.HandleFunc("/simple/onnxruntime/", page)
	routes.HandleFunc("/deep/er/simple/onnxruntime/", page)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if user, _, _ := r.BasicAuth(); user != "s3cret" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	return strings.Replace(server.URL, "//", "//s3cret@", 1), requests
}

func serving(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) }
}

func TestPullWheelFollowsTheIndex(t *testing.T) {
	w, archive := fakeWheel(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" || r.URL.RawQuery != "a=1&b=2" {
			t.Errorf("another host got %s with %v", r.URL, r.Header)
		}
		serving(archive)(out, r)
	}))
	defer elsewhere.Close()
	for name, c := range map[string]struct{ index, link string }{
		"a relative link":        {"/simple", "../../files/" + fakeWheelName + "#sha256=00"},
		"an absolute link":       {"/simple/", "http://HOST/files/" + fakeWheelName},
		"a page that has moved":  {"/moved", "../../../../files/" + fakeWheelName},
		"a link to another host": {"/simple", elsewhere.URL + "/" + fakeWheelName + "?a=1&amp;b=2"},
	} {
		t.Run(name, func(t *testing.T) {
			index, _ := fakeIndex(t, c.link, serving(archive))
			dir := t.TempDir()
			if err := w.pull(t.Context(), index+c.index, dir, quietly); err != nil {
				t.Fatal(err)
			}
			for name, wanted := range map[string]bool{fakeLibrary: true, "onnxruntime/LICENSE": true, "onnxruntime/__init__.py": false} {
				if got, _ := os.ReadFile(filepath.Join(dir, name)); (string(got) == name) != wanted {
					t.Errorf("%s holds %q", name, got)
				}
			}
		})
	}
}

func TestPullWheelAgainFetchesOnlyAfterDamage(t *testing.T) {
	w, archive := fakeWheel(t)
	index, requests := fakeIndex(t, "/files/"+fakeWheelName, serving(archive))
	dir := t.TempDir()
	library := filepath.Join(dir, fakeLibrary)
	pull := func(want int32) {
		t.Helper()
		err := w.pull(t.Context(), index+"/simple", dir, quietly)
		if got := requests.Swap(0); err != nil || got != want || !w.library.isAt(library) {
			t.Fatalf("got %v after %d requests, want the library after %d", err, got, want)
		}
	}
	pull(2)
	pull(0)
	if err := os.Truncate(library, 3); err != nil {
		t.Fatal(err)
	}
	pull(2)
}

func TestPullWheelFailsClearlyAndWritesNothing(t *testing.T) {
	w, archive := fakeWheel(t)
	cut := func(out http.ResponseWriter, r *http.Request) {
		out.Header().Set("Content-Length", strconv.Itoa(len(archive)))
		serving(archive[:100])(out, r)
	}
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	const link = "/files/" + fakeWheelName
	for name, c := range map[string]struct {
		index, link string
		file        http.HandlerFunc
		want        string
	}{
		"other bytes":       {"/simple", link, serving(bytes.Repeat([]byte("x"), len(archive))), "SHA-256 checksum"},
		"a cut download":    {"/simple", link, cut, "stopped after 100 of"},
		"a short file":      {"/simple", link, serving(archive[:100]), "stopped after 100 of"},
		"no answer":         {"/simple", link, hangUp, "EOF"},
		"an unlisted wheel": {"/simple", "/files/", serving(archive), "does not list it"},
		"a wrong index":     {"/nothing", link, serving(archive), "404 Not Found"},
		"a bad address":     {"/%zz", link, serving(archive), "is not a URL"},
	} {
		t.Run(name, func(t *testing.T) {
			index, _ := fakeIndex(t, c.link, c.file)
			dir := t.TempDir()
			err := w.pull(t.Context(), index+c.index, dir, quietly)
			left, _ := os.ReadDir(dir)
			if err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(err.Error(), "s3cret") || len(left) > 0 {
				t.Errorf("got %v and files %v, want %q and none", err, left, c.want)
			}
		})
	}
}

func TestAPlatformWithoutAWheelIsToldWhatToDo(t *testing.T) {
	_, err := wheelFor("darwin/amd64")
	if err == nil || !strings.Contains(err.Error(), "darwin/amd64") || !strings.Contains(err.Error(), RuntimeVariable) {
		t.Errorf("got %v", err)
	}
}
