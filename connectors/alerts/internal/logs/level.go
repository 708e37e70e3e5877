package logs

import (
	"strconv"
	"strings"
)

type level int

const (
	noLevel level = iota
	debug
	info
	warning
	failure
	critical
)

func levelNamed(name string) level {
	if len(name) > len("informational") {
		return noLevel
	}
	switch strings.ToLower(name) {
	case "trace", "trc", "trce", "debug", "dbg", "dbug", "debu", "verbose", "vrb", "fine", "finer", "finest", "silly":
		return debug
	case "info", "inf", "information", "informational", "notice", "note", "log", "success":
		return info
	case "warn", "warning", "wrn", "warnung", "avertissement":
		return warning
	case "error", "err", "erro", "eror", "severe", "fail", "exception", "fehler", "schwerwiegend", "erreur", "grave", "errore":
		return failure
	case "fatal", "ftl", "fata", "fatl", "critical", "crit", "crt", "kritisch", "critique", "panic", "pani", "dpanic", "alert", "alrt", "emerg", "emrg", "emergency":
		return critical
	}
	return noLevel
}

// levelLettered reads the one-letter levels of glog, Android and MongoDB.
func levelLettered(letter byte) level {
	return [...]level{noLevel, debug, debug, info, warning, failure, critical, critical, critical}[strings.IndexByte("VDIWEFCA", letter)+1]
}

// windowsLevel names the scale of the Windows event log, on which 3 is a warning.
const windowsLevel = "windows"

// levelOf reads a field's value. field and python say which scale a number is on.
func levelOf(field, value string, python bool) level {
	n, err := strconv.Atoi(value)
	switch {
	case err != nil && len(value) == 1 && (field != "status" || value == "E" || value == "F"):
		return levelLettered(value[0])
	case err != nil:
		name, _, _ := strings.Cut(value, "+") // slog writes ERROR+4
		return levelNamed(strings.TrimSpace(name))
	case n < 0:
		return debug
	case field == "severitynumber" || field == "severity_number": // OpenTelemetry
		return scale(n, 9, 13, 17, 21)
	case field == windowsLevel:
		return [...]level{info, critical, failure, warning, info}[min(n, 4)]
	case n <= 7: // syslog
		return [...]level{critical, critical, critical, failure, warning, info, info, debug}[n]
	case n >= 100 && field == "severity": // Google Cloud
		return scale(n, 200, 400, 500, 600)
	case n >= 100: // Monolog
		return scale(n, 200, 300, 400, 500)
	case python:
		return scale(n, 20, 30, 40, 50)
	}
	return scale(n, 30, 40, 50, 60) // pino and bunyan
}

// scale places n among the numbers at which info and each higher level begin.
func scale(n int, steps ...int) level {
	l := debug
	for _, step := range steps {
		if n >= step {
			l++
		}
	}
	return l
}
