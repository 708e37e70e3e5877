package bench

import (
	"fmt"
	"regexp"
	"slices"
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

// BenchmarkLatency sends signed GitHub webhooks at 100 a second, and times each until a JetStream
// consumer has it from the routed subject. The baseline is a relay that forwards in an atomic batch.
func BenchmarkLatency(b *testing.B) {
	issue, github := realIssues(b), githubfake.New(b)
	deliveries := make([]githubfake.Delivery, scaled(1500))
	for n := range deliveries {
		deliveries[n] = github.Open("acme/shop", "reporter", issue(n).Title, issue(n).Body)
	}
	for _, sync := range syncs {
		b.Run(sync, func(b *testing.B) {
			r, closeRelay := newRelay(b, sync)
			stop, hook := r.run(b, (*relay).forwardAtomically), r.hook()
			limit := latencies(b, r.url, hook.URL, deliveries)
			hook.Close()
			stop()
			closeRelay()

			s := intaketest.Serve(b, intaketest.Local(b).With(settings{
				"nats": settings{"sync": sync}, "github": settings{"webhook_secret": githubfake.WebhookSecret},
			}))
			own := latencies(b, s.NATS, s.Hook("github"), deliveries)
			p50, p99 := len(own)/2, len(own)*99/100
			report(b, own[p99], limit[p99], "p99-ms", "relay")
			b.ReportMetric(own[p50], "p50-ms")
			b.ReportMetric(limit[p50], "relay-p50-ms")
			b.ReportMetric(cpuTime(b, s).Seconds()*1e6/float64(len(own)), cpuUnit)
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
