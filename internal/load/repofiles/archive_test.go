package repofiles

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"errors"
	"io"
	"strings"
	"testing"

	"intake/internal/testkit"
)

const cartCode = "package cart\n\n// applyDiscount takes a coupon off the total.\nfunc applyDiscount(total int) int { return total }\n"

type tarEntry struct {
	tar.Header
	content string
}

func regular(name, content string) tarEntry {
	return tarEntry{tar.Header{Name: name, Size: int64(len(content))}, content}
}

func pack(t *testing.T, entries ...tarEntry) []byte {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for _, entry := range entries {
		testkit.Must(t, archive.WriteHeader(&entry.Header))
		_, err := io.WriteString(archive, entry.content)
		testkit.Must(t, err)
	}
	testkit.Must(t, errors.Join(archive.Close(), zipped.Close()))
	return packed.Bytes()
}

func archiveOf(packed []byte) *Archive {
	return &Archive{ReadCloser: io.NopCloser(bytes.NewReader(packed)), Size: -1}
}

func TestOnlyRegularFilesBelowTheTopAreIndexed(t *testing.T) {
	into := newIndexer(limits{archive: 1 << 20, unpacked: 1 << 20, file: 1000, indexed: 1 << 20})
	testkit.Must(t, unpack(archiveOf(pack(t,
		regular("top/cart/total.go", cartCode),
		regular("top/../outside.go", cartCode), regular("../top/up.go", cartCode), regular("/top/absolute.go", cartCode), regular("loose.go", cartCode),
		regular("top/"+strings.Repeat("deep/", 300)+"long.go", cartCode), regular("top/large.go", strings.Repeat(cartCode, 20)),
		tarEntry{Header: tar.Header{Name: "top/soft.go", Typeflag: tar.TypeSymlink, Linkname: "cart/total.go"}},
		tarEntry{Header: tar.Header{Name: "top/hard.go", Typeflag: tar.TypeLink, Linkname: "top/cart/total.go"}},
		tarEntry{Header: tar.Header{Name: "top/pipe.go", Typeflag: tar.TypeFifo}},
	)), into))
	if files := into.index(Source{}).code.Files(); files != 1 || into.indexed != int64(len(cartCode)) {
		t.Errorf("indexed %d files of %d bytes", files, into.indexed)
	}
}

func TestAnArchivePastALimitIsRefused(t *testing.T) {
	limit := limits{archive: 4 << 10, unpacked: 64 << 10, file: 8 << 10, indexed: 10 << 10}
	noise := make([]byte, 8<<10)
	rand.Read(noise)
	code := strings.Repeat(cartCode, 60)
	empties := make([]tarEntry, 200)
	for i := range empties {
		empties[i] = regular("top/empty", "")
	}
	for want, archives := range map[string][]*Archive{
		"the archive is past the limit of 4.0 KiB": {{Size: 5 << 10}, archiveOf(pack(t, regular("top/noise.bin", string(noise))))},
		"the unpacked archive is past":             {archiveOf(pack(t, regular("top/zeros.bin", string(make([]byte, 1<<20))))), archiveOf(pack(t, empties...))},
		"the size of the code and docs is past":    {archiveOf(pack(t, regular("top/a.go", code), regular("top/b.go", code)))},
	} {
		for _, archive := range archives {
			if err := unpack(archive, newIndexer(limit)); !errors.Is(err, errTooLarge) || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestNoPartOfAnArchivePassesForTheWhole(t *testing.T) {
	packed := pack(t, regular("top/a.go", cartCode), regular("top/b.go", cartCode))
	for end := range packed {
		if unpack(archiveOf(packed[:end]), newIndexer(standardLimits)) == nil {
			t.Errorf("%d of %d bytes were accepted", end, len(packed))
		}
	}
}
