// Package httpin holds what every receiving route shares: bounded bodies,
// bearer tokens, and refusals that name their cause.
package httpin

import (
	"bytes"
	"compress/gzip"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
)

// Answer sends value as JSON.
func Answer(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value) // the sender has hung up
}

// Refuser is a ResponseWriter for a protocol that has its own form for errors.
type Refuser interface {
	Refuse(status int, cause string)
}

// Refuse answers with a status and its cause.
func Refuse(w http.ResponseWriter, status int, format string, args ...any) {
	if refuser, ok := w.(Refuser); ok {
		refuser.Refuse(status, fmt.Sprintf(format, args...))
		return
	}
	Answer(w, status, map[string]string{"error": fmt.Sprintf(format, args...)})
}

// NotStored answers 503, which every sender that retries at all retries.
func NotStored(w http.ResponseWriter, err error) {
	w.Header().Set("Retry-After", "5")
	Refuse(w, http.StatusServiceUnavailable, "not stored, send it again: %v", err)
}

// Body is Text for a body that will be decoded whole, as JSON.
func Body(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, bool) {
	body, ok := Text(w, r, limit)
	if err := checkParts(body); err != nil {
		Refuse(w, http.StatusRequestEntityTooLarge, "%v", err)
		return nil, false
	}
	return body, ok
}

// Text reads a request's body, unpacking gzip; limit bounds it both packed and
// unpacked. When it reports false, it has answered.
func Text(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, bool) {
	body, err := read(w, r, limit)
	switch {
	case err == nil:
		return body, true
	case errors.As(err, new(*http.MaxBytesError)):
		Refuse(w, http.StatusRequestEntityTooLarge, "the body is larger than the limit of %d bytes", limit)
	case errors.Is(err, errNoTurn):
		NotStored(w, err)
	default:
		Refuse(w, http.StatusBadRequest, "cannot read the body: %v", err)
	}
	return nil, false
}

func read(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	body := http.MaxBytesReader(w, r.Body, limit)
	switch encoding := strings.ToLower(r.Header.Get("Content-Encoding")); encoding {
	case "", "identity":
	case "gzip":
		unpacked, err := gzip.NewReader(body)
		if err != nil {
			return nil, err
		}
		body = http.MaxBytesReader(w, unpacked, limit)
	default:
		return nil, fmt.Errorf("Content-Encoding %q is not supported; use gzip or none", encoding)
	}
	start, err := io.ReadAll(io.LimitReader(body, largeBody))
	if err != nil || len(start) < largeBody {
		return start, err
	}
	if err := awaitTurn(r.Context()); err != nil {
		return nil, err
	}
	return io.ReadAll(io.MultiReader(bytes.NewReader(start), body))
}

// Bearer lets through only requests that carry token. An empty token lets none through.
func Bearer(token string, next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		cause := "the bearer token is wrong"
		if !strings.EqualFold(scheme, "Bearer") {
			cause = "the Authorization header has no bearer token"
		} else if SameSecret(token, strings.TrimSpace(given)) {
			next.ServeHTTP(w, r)
			return
		}
		w.Header().Set("WWW-Authenticate", "Bearer")
		Refuse(w, http.StatusUnauthorized, "%s", cause)
	})
}

// SameSecret compares in constant time. Nothing equals an empty secret.
func SameSecret(secret, given string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(secret), []byte(given)) == 1
}

// HMAC is the SHA-256 signature of a message, in hex, as most senders of webhooks make it.
func HMAC(secret string, parts ...[]byte) string {
	mac := hmac.New(sha256.New, []byte(secret))
	for _, part := range parts {
		mac.Write(part)
	}
	return hex.EncodeToString(mac.Sum(nil))
}
