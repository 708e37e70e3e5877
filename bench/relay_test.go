package bench

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/synadia-io/orbit.go/jetstreamext"

	"intake/internal/bus"
	"intake/internal/testkit"
	"intake/internal/wire"
)

// relay is the limit: a bare JetStream server, embedded as Intake's is, with two streams.
type relay struct {
	js  jetstream.JetStream
	url string
}

func newRelay(b *testing.B, sync string) (r *relay, stop func()) {
	embedded, err := server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: b.TempDir(), SyncAlways: sync == "always", NoSigs: true,
	})
	testkit.Must(b, err)
	embedded.Start()
	embedded.ReadyForConnections(time.Minute)
	conn, err := nats.Connect("", nats.InProcessServer(embedded))
	testkit.Must(b, err)
	r = &relay{url: embedded.ClientURL()}
	r.js, err = jetstream.New(conn)
	testkit.Must(b, err)
	for name, prefix := range map[string]string{bus.InStream: wire.InPrefix, bus.OutStream: wire.RoutedPrefix} {
		_, err = r.js.CreateStream(b.Context(), jetstream.StreamConfig{Name: name, Subjects: []string{prefix + ">"}, AllowAtomicPublish: true})
		testkit.Must(b, err)
	}
	return r, func() {
		conn.Close()
		embedded.Shutdown()
		embedded.WaitForShutdown()
	}
}

// forward publishes the same bytes, and awaits the store's acknowledgement.
func (r *relay) forward(data []byte) error {
	_, err := r.js.Publish(context.Background(), wire.RoutedSubject(wire.Bug, "bench", ""), data)
	return err
}

// forwardAtomically is forward in an atomic batch, as Intake stores a revision.
func (r *relay) forwardAtomically(data []byte) error {
	_, err := jetstreamext.PublishMsgBatch(context.Background(), r.js, []*nats.Msg{{Subject: wire.RoutedSubject(wire.Bug, "bench", ""), Data: data}})
	return err
}

// run consumes, forwards and acknowledges.
func (r *relay) run(b *testing.B, forward func(*relay, []byte) error) (stop func()) {
	consumer, err := r.js.CreateConsumer(b.Context(), bus.InStream, jetstream.ConsumerConfig{Durable: "relay"})
	testkit.Must(b, err)
	consuming, err := consumer.Consume(func(m jetstream.Msg) {
		if forward(r, m.Data()) == nil {
			_ = m.Ack()
		}
	})
	testkit.Must(b, err)
	return consuming.Stop
}

// hook stores each request's body before it answers.
func (r *relay) hook() *httptest.Server {
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		if _, err := r.js.Publish(request.Context(), wire.InSubject("bench"), body); err != nil {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}))
}
