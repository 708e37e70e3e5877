package alerts

import (
	"net/http"
	"strings"

	"intake/internal/connector/httpin"
)

// signature is a hex HMAC-SHA256 of the body, or of "timestamp:body" when
// timestampHeader is set. The time's age is not checked: an old notice sent
// again never overrides a newer one.
type signature struct {
	secret, header, timestampHeader string
}

func (s *signature) require(next bodyHandler) bodyHandler {
	return func(w http.ResponseWriter, r *http.Request, body []byte) {
		for _, header := range []string{s.header, s.timestampHeader} {
			if header != "" && r.Header.Get(header) == "" {
				httpin.Refuse(w, http.StatusUnauthorized, "the %s header is missing", header)
				return
			}
		}
		var stamp string
		if s.timestampHeader != "" {
			stamp = r.Header.Get(s.timestampHeader) + ":"
		}
		if !httpin.SameSecret(httpin.HMAC(s.secret, []byte(stamp), body), strings.ToLower(r.Header.Get(s.header))) {
			httpin.Refuse(w, http.StatusUnauthorized, "the signature in %s does not match the body", s.header)
			return
		}
		next(w, r, body)
	}
}
