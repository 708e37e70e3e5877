package api

import (
	"net/http"
	"strconv"
	"time"
)

// Quota is a session's primary rate limit, as GitHub last told it. The zero Quota is one that it has not told.
type Quota struct {
	Limit, Remaining int
	Reset            time.Time
}

// Quota counts the calls of every process that has the same credentials, up to this one's last call.
func (s *Session) Quota() Quota {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.quota
}

func quotaIn(header http.Header) (quota Quota, told bool) {
	limit, _ := strconv.Atoi(header.Get("X-RateLimit-Limit"))
	remaining, _ := strconv.Atoi(header.Get("X-RateLimit-Remaining"))
	reset, _ := strconv.ParseInt(header.Get("X-RateLimit-Reset"), 10, 64)
	return Quota{limit, remaining, time.Unix(reset, 0)}, limit > 0
}
