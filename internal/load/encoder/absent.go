//go:build !encoder

package encoder

import "errors"

// Supported reports whether this build can open an Encoder.
const Supported = false

func load(string) (*Encoder, error) {
	return nil, errors.New("this build has no encoder; use the intake-encoder archive, the Docker image, or `go build -tags encoder ./cmd/intake`")
}
