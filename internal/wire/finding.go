package wire

import "fmt"

// Finding is the result of one of doctor's checks.
type Finding struct {
	Check  string `json:"check"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail,omitempty"`
	Fix    string `json:"fix,omitempty"`
}

// Pass is a check that found nothing wrong.
func Pass(check, format string, args ...any) Finding {
	return Finding{Check: check, OK: true, Detail: fmt.Sprintf(format, args...)}
}

// Fail is a check that found a problem, given as text or as an error.
func Fail(check string, problem any, fix string) Finding {
	return Finding{Check: check, Detail: fmt.Sprint(problem), Fix: fix}
}
