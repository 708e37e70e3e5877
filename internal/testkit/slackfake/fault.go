package slackfake

import (
	"net/http"
	"strconv"
	"time"
)

// Fault makes matching calls go wrong. With only Delay set, they are answered late.
type Fault struct {
	// Method and Channel select the calls; empty is any.
	Method, Channel string
	// Times is how many calls are hit; 0 is all until Heal.
	Times int

	// Delay holds the answer back.
	Delay time.Duration
	// Status is the HTTP status to answer with, and RetryAfter its header's seconds.
	Status     int
	RetryAfter int
	// Error is answered as ok:false with HTTP 200.
	Error string
	// Hang never answers, and Drop closes the connection.
	Hang, Drop bool
	// Applied lets the call take effect before it fails.
	Applied bool
}

// Inject adds a fault. The earliest that matches a call is used.
func (s *Server) Inject(f Fault) { s.locked(func() { s.faults = append(s.faults, &f) }) }

// Limit allows a method so many more calls across all channels, as Slack's limits
// do. Until Heal, later ones are told to retry in a minute.
func (s *Server) Limit(method string, calls int) { s.locked(func() { s.allowance[method] = calls }) }

func (s *Server) spend(method string) Fault {
	if left, limited := s.allowance[method]; limited && left == 0 {
		return Fault{Status: http.StatusTooManyRequests, RetryAfter: 60}
	} else if limited {
		s.allowance[method]--
	}
	return Fault{}
}

// Heal removes every fault and limit.
func (s *Server) Heal() { s.locked(func() { s.faults, s.allowance = nil, map[string]int{} }) }

func (s *Server) takeFault(method, channel string) Fault {
	for _, f := range s.faults {
		if f.Times < 0 || f.Method != "" && f.Method != method || f.Channel != "" && f.Channel != channel {
			continue
		}
		if f.Times == 1 {
			f.Times = -1
		} else if f.Times > 1 {
			f.Times--
		}
		return *f
	}
	return Fault{}
}

func (f *Fault) fails() bool { return f.Status != 0 || f.Error != "" || f.Hang || f.Drop }

// answer sends what the fault makes of a call's result.
func (s *Server) answer(w http.ResponseWriter, r *http.Request, f *Fault, result object) {
	if f.Hang || f.Delay > 0 {
		var late <-chan time.Time
		if !f.Hang {
			late = time.After(f.Delay)
		}
		select {
		case <-late:
		case <-r.Context().Done():
		case <-s.closed:
		}
	}
	switch {
	case f.Hang, f.Drop:
		panic(http.ErrAbortHandler)
	case f.Status != 0:
		if f.RetryAfter > 0 {
			w.Header().Set("Retry-After", strconv.Itoa(f.RetryAfter))
		}
		http.Error(w, http.StatusText(f.Status), f.Status)
		return
	case f.Error != "":
		result = refusal(f.Error)
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(marshal(result))
}
