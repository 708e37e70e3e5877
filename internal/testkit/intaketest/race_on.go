//go:build race

package intaketest

// Race reports whether the test, and so the binary, is built with the race detector.
const Race = true
