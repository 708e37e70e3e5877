package githubfake

import (
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Fault spoils the requests that it matches.
type Fault struct {
	// Method, Repo and Path (any part of it) select requests; an empty one matches all. Writes selects every method but GET.
	Method, Repo, Path string
	Writes             bool
	// Times is how many requests are spoiled; 0 is all until Heal.
	Times int

	// Status, with Message, is the answer.
	Status  int
	Message string
	// RetryAfter is sent as that header, and Reset as the end of a spent quota. Both are rounded up to seconds.
	RetryAfter, Reset time.Duration
	// Secondary makes it a secondary rate limit, whose headers show most of the hourly quota left.
	Secondary bool
	// Delay holds the answer back; Hang, until the client gives up; Drop closes the connection instead.
	Delay      time.Duration
	Hang, Drop bool
	// Applied carries the request out first, so that the client can't tell.
	Applied bool
}

// Inject adds a fault. The first that matches a request counts.
func (f *Fake) Inject(fault Fault) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.faults = append(f.faults, &fault)
}

// Heal removes every fault.
func (f *Fake) Heal() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.faults = nil
}

// RateLimit allows each token or installation so many requests in each window, and answers the rest
// with 403. A 304 is free, but not without a token; such requests always have GitHub's limit of 60 an hour.
func (f *Fake) RateLimit(requests int, window time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.limit = rateLimit{quota: requests, window: window}
	clear(f.quotas)
}

func (f *Fake) quotaOf(r *http.Request) *rateLimit {
	key := r.Header.Get("Authorization")
	if f.quotas[key] == nil {
		f.quotas[key] = new(f.limit)
		if key == "" && f.limit.quota == 0 {
			f.quotas[key] = &rateLimit{quota: 60, window: time.Hour}
		}
	}
	return f.quotas[key]
}

func (f *Fake) takeFault(call Call) Fault {
	for n, fault := range f.faults {
		inRepo := fault.Repo == "" || strings.HasPrefix(strings.ToLower(call.Path+"/"), "/repos/"+strings.ToLower(fault.Repo)+"/")
		if inRepo && (fault.Method == "" || fault.Method == call.Method) && strings.Contains(call.Path, fault.Path) && (!fault.Writes || call.isWrite()) {
			if fault.Times--; fault.Times == 0 {
				f.faults = slices.Delete(f.faults, n, n+1)
			}
			return *fault
		}
	}
	return Fault{}
}

func (fault Fault) replacesAnswer() bool { return fault.Status != 0 || fault.Hang || fault.Drop }

func (fault Fault) answer(w http.ResponseWriter) {
	if fault.RetryAfter > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int((fault.RetryAfter+time.Second-1)/time.Second)))
	}
	if fault.Reset > 0 {
		setQuota(w.Header(), 5000, 0, time.Now().Add(fault.Reset))
	}
	if fault.Secondary {
		setQuota(w.Header(), 5000, 4900, time.Now().Add(time.Hour))
		w.WriteHeader(fault.Status)
		_ = json.NewEncoder(w).Encode(object{
			"message":           "You have exceeded a secondary rate limit.",
			"documentation_url": webRoot + "rest/overview/rate-limits-for-the-rest-api#about-secondary-rate-limits",
		})
		return
	}
	refuse(w, fault.Status, fault.Message)
}

type rateLimit struct {
	quota, used int
	window      time.Duration
	reset       time.Time
}

// take counts a request, and reports false when the quota is spent.
func (l *rateLimit) take(header http.Header) bool {
	if l.quota == 0 {
		return true
	}
	if time.Now().After(l.reset) {
		l.used, l.reset = 0, time.Now().Add(l.window)
	}
	l.used++
	setQuota(header, l.quota, max(l.quota-l.used, 0), l.reset)
	return l.used <= l.quota
}

func setQuota(header http.Header, quota, remaining int, reset time.Time) {
	header.Set("X-RateLimit-Limit", strconv.Itoa(quota))
	header.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	header.Set("X-RateLimit-Reset", strconv.FormatInt(reset.Add(time.Second-1).Unix(), 10))
}
