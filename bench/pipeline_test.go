package bench

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/testkit/githubfake"
	"intake/internal/testkit/intaketest"
	"intake/internal/wire"
)

var syncs = []string{"always", "interval"}

// BenchmarkThroughput drains a stored backlog, and times it by the output stream's own clock.
func BenchmarkThroughput(b *testing.B) {
	const items = 30_000
	issue := realIssues(b)
	rate := func(js jetstream.JetStream) float64 {
		state := awaitDrained(b, js, items)
		return items / state.LastTime.Sub(state.FirstTime).Seconds()
	}
	for _, sync := range syncs {
		b.Run(sync, func(b *testing.B) {
			r, closeRelay := newRelay(b, sync)
			fill(b, r.js, issue, 0, items)
			stop := r.run(b, (*relay).forward)
			limit := rate(r.js)
			stop()
			closeRelay()

			local := intaketest.Local(b)
			loader := intaketest.Serve(b, local, "--roles", "events")
			fill(b, loader.Bus.JetStream(), issue, 0, items)
			loader.Stop()
			s := intaketest.Serve(b, local.With(settings{"nats": settings{"sync": sync}}))
			own := rate(s.Bus.JetStream())
			if routed := len(s.Routed()); routed != items {
				b.Fatalf("%d of %d were routed", routed, items)
			}
			report(b, own, limit, "items/s", "relay")
		})
	}
}

func report(b *testing.B, own, baseline float64, unit, name string) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(own, unit)
	b.ReportMetric(baseline, name+"-"+unit)
	b.ReportMetric(own/baseline, "ratio")
}

// BenchmarkLatency sends signed GitHub webhooks at 100 a second, and times each
// until a JetStream consumer has it from the routed subject.
func BenchmarkLatency(b *testing.B) {
	issue, github := realIssues(b), githubfake.New(b)
	deliveries := make([]githubfake.Delivery, 1500)
	for n := range deliveries {
		deliveries[n] = github.Open("acme/shop", "reporter", issue(n).Title, issue(n).Body)
	}
	for _, sync := range syncs {
		b.Run(sync, func(b *testing.B) {
			relayed := func(forward func(*relay, []byte) error) []float64 {
				r, closeRelay := newRelay(b, sync)
				defer closeRelay()
				stop, hook := r.run(b, forward), r.hook()
				defer stop()
				defer hook.Close()
				return latencies(b, r.url, hook.URL, deliveries)
			}
			limit, atomic := relayed((*relay).forward), relayed((*relay).forwardAtomically)

			s := intaketest.Serve(b, intaketest.Local(b).With(settings{
				"nats": settings{"sync": sync}, "github": settings{"webhook_secret": githubfake.WebhookSecret},
			}))
			own := latencies(b, s.NATS, s.Hook("github"), deliveries)
			p99 := len(own) * 99 / 100
			report(b, own[p99], limit[p99], "p99-ms", "relay")
			b.ReportMetric(own[len(own)/2], "p50-ms")
			b.ReportMetric(limit[len(own)/2], "relay-p50-ms")
			b.ReportMetric(atomic[p99], "atomic-relay-p99-ms")
			b.ReportMetric(atomic[len(own)/2], "atomic-relay-p50-ms")
		})
	}
}

// latencies returns each delivery's, in milliseconds and sorted.
func latencies(b *testing.B, natsURL, hookURL string, deliveries []githubfake.Delivery) []float64 {
	conn, err := nats.Connect(natsURL)
	testkit.Must(b, err)
	defer conn.Close()
	js, _ := jetstream.New(conn)
	consumer, err := js.OrderedConsumer(b.Context(), bus.OutStream, jetstream.OrderedConsumerConfig{FilterSubjects: []string{wire.RoutedPrefix + ">"}})
	testkit.Must(b, err)
	// The issue's address is in the webhook and in the Intake.
	number := regexp.MustCompile(`acme/shop/issues/(\d+)`)
	var sent sync.Map
	took := make(chan float64, len(deliveries))
	consuming, err := consumer.Consume(func(m jetstream.Msg) {
		now := time.Now()
		at, _ := sent.Load(string(number.FindSubmatch(m.Data())[1]))
		took <- now.Sub(at.(time.Time)).Seconds() * 1000
	})
	testkit.Must(b, err)
	defer consuming.Stop()

	var senders sync.WaitGroup
	defer senders.Wait()
	tick := time.Tick(10 * time.Millisecond)
	for _, d := range deliveries {
		<-tick
		senders.Go(func() {
			sent.Store(fmt.Sprint(d.Number), time.Now())
			if err := d.Post(b.Context(), hookURL); err != nil {
				b.Error(err)
				took <- 0
			}
		})
	}
	var all []float64
	for range deliveries {
		all = append(all, <-took)
	}
	slices.Sort(all)
	return all
}

// BenchmarkMemory reads the server's peak resident memory after 100,000 items and after 1,000,000.
func BenchmarkMemory(b *testing.B) {
	const step = 5000
	issue := realIssues(b)
	s := intaketest.Serve(b, intaketest.Local(b).With(settings{"nats": settings{"duplicate_window": "10s"}}))
	sent := 0
	peakAfter := func(items int) float64 {
		// The sender keeps a step ahead, so the worker is never idle.
		for ; sent < items; sent += step {
			fill(b, s.Bus.JetStream(), issue, sent, sent+step)
			awaitDrained(b, s.Bus.JetStream(), sent)
		}
		awaitDrained(b, s.Bus.JetStream(), sent)
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.PID()))
		if err != nil {
			b.Skip("peak memory is read from Linux's /proc")
		}
		kib, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		return kib * 1024 / 1e6
	}
	early := peakAfter(100_000)
	report(b, peakAfter(1_000_000), early, "MB", "after-100k")
}
