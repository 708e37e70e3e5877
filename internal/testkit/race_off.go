//go:build !race

package testkit

// Race reports whether the test, and so the binary, is built with the race detector.
const Race = false
