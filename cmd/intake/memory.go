package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"intake/internal/bus"
)

const (
	// usualMemory is what a server keeps to while its data allows.
	usualMemory = 310 << 20
	// runtimeMemory allows for stacks, gaps in the heap and the collector's own tables.
	runtimeMemory = 40 << 20
)

// limitMemory keeps a large heap within one and a half times its live data, where Go would allow twice, until ctx ends.
// Much of that heap is the embedded server's buffers, which hold no pointers and so cost little to collect.
func limitMemory(ctx context.Context) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	for limit := int64(0); bus.Sleep(ctx, 250*time.Millisecond); {
		metrics.Read(live)
		// Setting it stops the world for a moment.
		if wanted := max(usualMemory, int64(live[0].Value.Uint64())*3/2+runtimeMemory); wanted != limit {
			limit = wanted
			debug.SetMemoryLimit(limit)
		}
	}
}
