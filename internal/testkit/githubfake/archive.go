package githubfake

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

// DownloadPath is in the Path of each request to the host that serves archives, for a Fault to match.
const DownloadPath = "/legacy.tar.gz/"

// DownloadToken is in the address of a private repository's archive, in place of credentials.
const DownloadToken = "fake-download-token"

// Downloads counts the requests for a repository's archive that reached the host that serves it.
func (f *Fake) Downloads(repo string) int {
	return len(slices.DeleteFunc(f.Calls(), func(c Call) bool { return !strings.HasPrefix(c.Path, "/repos/"+repo+DownloadPath) }))
}

func (f *Fake) redirectToArchive(x *exchange) {
	address := f.downloads.URL + "/repos/" + x.repo.Name + DownloadPath + x.r.PathValue("ref")
	if x.repo.Private {
		address += "?token=" + DownloadToken
	}
	http.Redirect(x.w, x.r, address, http.StatusFound)
}

// serveArchive is the other host. It knows nothing of the API's credentials or quota.
func (f *Fake) serveArchive(x *exchange) {
	if x.r.Header.Get("Authorization") != "" || x.r.Header.Get("Cookie") != "" {
		f.violate("credentials went to the host that serves archives")
	}
	name, commit, _ := strings.Cut(strings.TrimPrefix(x.call.Path, "/repos/"), DownloadPath)
	repo := f.repos[strings.ToLower(name)]
	if repo == nil || repo.Private && x.r.URL.Query().Get("token") != DownloadToken {
		refuse(x.w, http.StatusNotFound, "")
		return
	}
	x.w.Header().Set("Content-Type", "application/x-gzip")
	_, _ = x.w.Write(Tarball(name, commit, repo.Files))
}

// Tarball packs files as GitHub does: the commit in a global header, and everything under one folder.
func Tarball(repo, commit string, files map[string]string) []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	top := strings.ReplaceAll(repo, "/", "-") + "-" + commit[:min(len(commit), 7)] + "/"
	// Writes to memory do not fail.
	_ = archive.WriteHeader(&tar.Header{Typeflag: tar.TypeXGlobalHeader, Name: "pax_global_header", PAXRecords: map[string]string{"comment": commit}})
	_ = archive.WriteHeader(&tar.Header{Typeflag: tar.TypeDir, Name: top, Mode: 0o775})
	for _, path := range slices.Sorted(maps.Keys(files)) {
		_ = archive.WriteHeader(&tar.Header{Name: top + path, Mode: 0o664, Size: int64(len(files[path])), ModTime: time.Unix(0, 0)})
		_, _ = archive.Write([]byte(files[path]))
	}
	_, _ = archive.Close(), zipped.Close()
	return packed.Bytes()
}
