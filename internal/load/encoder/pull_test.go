package encoder

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

func TestPullModelFile(t *testing.T) {
	const weights = "the weights"
	file := pin("onnx/model.onnx", []byte(weights))
	for _, c := range []struct {
		name, present, served string
		status, requests      int
		wantErr               string
	}{
		{"fetches", "", weights, 200, 1, ""},
		{"keeps a right file", weights, "", 500, 0, ""},
		{"replaces a damaged file", "the weigh", weights, 200, 1, ""},
		{"refuses other bytes", "", "the weightz", 200, 1, "checksum"},
		{"refuses more bytes", "", weights + " and more", 200, 1, "checksum"},
		{"reports the hub's answer", "", "", 403, 1, "403 Forbidden"},
	} {
		t.Run(c.name, func(t *testing.T) {
			var requests atomic.Int32
			hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if requests.Add(1); r.URL.Path != "/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model.onnx" {
					t.Errorf("asked for %s", r.URL.Path)
				}
				w.WriteHeader(c.status)
				fmt.Fprint(w, c.served)
			}))
			defer hub.Close()
			dir := t.TempDir()
			target := filepath.Join(dir, "model.onnx")
			if c.present != "" {
				if err := os.WriteFile(target, []byte(c.present), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			var shown bytes.Buffer
			address, _ := url.Parse(hub.URL + "/")
			err := pullModelFile(t.Context(), file, address, dir, func(string, int64) io.Writer { return &shown })
			left, _ := os.ReadDir(dir)
			if c.wantErr != "" {
				if err == nil || !strings.Contains(err.Error(), c.wantErr) || len(left) != 0 {
					t.Fatalf("got %v and files %v, want %q and none", err, left, c.wantErr)
				}
				return
			}
			got, _ := os.ReadFile(target)
			if err != nil || string(got) != weights || len(left) != 1 || int(requests.Load()) != c.requests || shown.String() != c.served {
				t.Fatalf("got %v, %q, %d files, %d requests, progress over %q", err, got, len(left), requests.Load(), &shown)
			}
		})
	}
}
