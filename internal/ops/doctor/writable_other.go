//go:build !unix

package doctor

// writable cannot be told here without writing, so it is left to the server's start.
func writable(string) bool { return true }
