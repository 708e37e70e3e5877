package bench

import (
	"cmp"
	"slices"
	"testing"
)

// BenchmarkThroughput drains stored backlogs, with Intake and with a bare relay. A short one is over in a moment, so it is the median of several.
func BenchmarkThroughput(b *testing.B) {
	for _, sync := range syncs {
		for _, backlog := range []struct {
			name        string
			items, runs int
		}{{"long", scaled(30_000), 1}, {"short", 1000, 5}} {
			b.Run(sync+"/"+backlog.name, func(b *testing.B) {
				r, closeRelay := newRelay(b, sync)
				stop := r.run(b, (*relay).forward)
				limit := newPipeline(b, r.js).median(b, backlog.items, backlog.runs)
				stop()
				closeRelay()

				own := serve(b, settings{"nats": settings{"sync": sync}}).median(b, backlog.items, backlog.runs)
				report(b, own.perSecond, limit.perSecond, "items/s", "relay")
				b.ReportMetric(own.cpuMicroseconds, cpuUnit)
			})
		}
	}
}

func (p *pipeline) median(b *testing.B, items, runs int) drained {
	all := make([]drained, runs)
	for i := range all {
		all[i] = p.drain(b, items)
	}
	slices.SortFunc(all, func(a, b drained) int { return cmp.Compare(a.perSecond, b.perSecond) })
	return all[runs/2]
}

// BenchmarkMemory reads the server's peak resident memory after 1,000,000 items, beside that after 100,000.
func BenchmarkMemory(b *testing.B) {
	const step = 5000
	p := serve(b, settings{"nats": settings{"duplicate_window": "10s"}})
	peakAfter := func(items int) float64 {
		// The sender keeps a step ahead, so the worker is never idle.
		for p.sent < items {
			p.add(min(step, items-p.sent))
			p.awaitHandled(b, step)
		}
		p.awaitHandled(b, 0)
		return peakMemory(b, p.workers[0])
	}
	early := peakAfter(scaled(100_000))
	report(b, peakAfter(scaled(1_000_000)), early, "MB", "first-tenth")
	b.ReportMetric(cpuTime(b, p.workers...).Seconds()*1e6/float64(p.sent), cpuUnit)
}
