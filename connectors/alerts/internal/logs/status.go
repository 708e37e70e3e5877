package logs

import (
	"net/http"
	"strconv"
	"strings"

	"intake/internal/text"
)

// isStatusAt reports whether the number message[start:end] is an HTTP status. previous is the word before it.
func isStatusAt(message string, start, end int, previous string) bool {
	if end-start != 3 || !text.IsDigits(message[start:end]) {
		return false
	}
	code, _ := strconv.Atoi(message[start:end])
	if code < 200 || code > 599 || isPartOfFigure(message, start, end) {
		return false
	}
	phrase, after := http.StatusText(code), strings.TrimLeft(message[end:min(len(message), end+48)], " :(-")
	if phrase != "" && len(after) >= len(phrase) && strings.EqualFold(after[:len(phrase)], phrase) || isStatusName(previous) {
		return true
	}
	if text.HasAnyPrefix(after, "Client Error", "Server Error") { // Python's requests
		return true
	}
	if countsSomething(message[end:]) {
		return false
	}
	words := strings.Fields(message[max(0, start-256):start])
	back := func(n int) string {
		if n > len(words) {
			return ""
		}
		return strings.Trim(words[len(words)-n], `"':,(`)
	}
	switch {
	case strings.HasPrefix(back(1), "HTTP/"), isMethod(back(2)) && strings.Contains(back(1), "/"),
		isAnyOf(previous, "responded", "responds", "replied", "answered", "response"):
		return true
	case isAnyOf(previous, "with", "a", "an"):
		return phrase != "" && isAnyOf(back(2), "responded", "responds", "replied", "answered", "returned", "failed", "rejected", "got", "received", "with")
	}
	return phrase != "" && (isAnyOf(previous, "returned", "returns", "returning", "got", "received", "gave", "error") || back(1) == "->" || back(1) == "=>")
}

func isMethod(word string) bool {
	return isAnyOf(word, "GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
}

// isPartOfFigure is true in 10.0.0.401, 401.5, 1,401 and /orders/401.
func isPartOfFigure(message string, start, end int) bool {
	joinedBefore := start > 1 && (message[start-1] == '/' || strings.IndexByte(".,", message[start-1]) >= 0 && text.IsDigit(message[start-2]))
	return joinedBefore || end+1 < len(message) && strings.IndexByte(".,/", message[end]) >= 0 && text.IsDigit(message[end+1])
}

// countsSomething reports whether a number is followed by a unit or a plural, as in "returned 404 rows".
func countsSomething(after string) bool {
	if !strings.HasPrefix(after, " ") {
		return false
	}
	word := after[1:until(after[:min(len(after), 32)], 1, " \t\n,.;:)")]
	return isUnit(word) || word == "of" || len(word) > 3 && strings.HasSuffix(word, "s") && !isAnyOf(word, "status", "this")
}

// isStatusName recognises status, statusCode, http_status, upstream_status, response_code and the like.
func isStatusName(name string) bool {
	if len(name) < len("status") || len(name) > 64 {
		return false
	}
	return text.HasAnySuffix(strings.ToLower(name), "status", "statuscode", "status_code", "status-code", "status.code", "responsecode", "response_code", "httpcode", "http_code")
}

// statusField finds the status of a request that failed among a record's details.
func statusField(details string) string {
	for pair := range strings.SplitSeq(details, " ") {
		name, value, _ := strings.Cut(pair, "=")
		isFailure := len(value) == 3 && text.IsDigits(value) && value >= "300" && value < "600"
		if isFailure && (isStatusName(name) || isAnyOf(name, "code", "err.code", "error.code", "error_code")) {
			return value
		}
	}
	return ""
}
