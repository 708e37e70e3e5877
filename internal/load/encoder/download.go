package encoder

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"time"
)

// stallLimit ends a download that has stopped, without limiting a slow one.
const stallLimit = 2 * time.Minute

// Progress returns a writer that is given each byte of the named file as it arrives.
type Progress func(name string, size int64) io.Writer

// pinned is a file whose content is known in advance.
type pinned struct {
	path   string
	size   int64
	sha256 string
}

// copy fails unless from holds exactly this file.
func (f pinned) copy(to io.Writer, from io.Reader) error {
	hash := sha256.New()
	copied, err := io.Copy(io.MultiWriter(to, hash), io.LimitReader(from, f.size+1))
	if err != nil {
		return fmt.Errorf("it stopped after %d of %d bytes: %w", copied, f.size, err)
	}
	if copied < f.size {
		return fmt.Errorf("it stopped after %d of %d bytes", copied, f.size)
	}
	if sum := hex.EncodeToString(hash.Sum(nil)); sum != f.sha256 {
		return fmt.Errorf("its SHA-256 checksum is %s, not %s", sum, f.sha256)
	}
	return nil
}

func (f pinned) isAt(path string) bool {
	present, err := os.Open(path)
	if err != nil {
		return false
	}
	defer present.Close()
	return f.copy(io.Discard, present) == nil
}

// parseMirror does not quote a bad address, which may hold a password.
func parseMirror(address string) (*url.URL, error) {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return nil, errors.New("the mirror's address is not a URL such as https://mirror.example.com/path")
	}
	return parsed, nil
}

// download gives read the body at an address, and the address that redirects led to.
func download(ctx context.Context, address *url.URL, read func(body io.Reader, final *url.URL) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stalled := time.AfterFunc(stallLimit, func() { cancel(fmt.Errorf("nothing arrived for %s", stallLimit)) })
	defer stalled.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		// The outer error quotes the user name, which some mirrors use for a token.
		return fmt.Errorf("%s: %w", address.Host, errors.Unwrap(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s", address.Host, response.Status)
	}
	return read(io.TeeReader(response.Body, watchdog{stalled}), response.Request.URL)
}

type watchdog struct{ *time.Timer }

func (w watchdog) Write(p []byte) (int, error) {
	w.Reset(stallLimit)
	return len(p), nil
}
