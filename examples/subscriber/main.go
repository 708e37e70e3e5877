// Command subscriber prints each Intake on a subject. Its consumer is durable,
// so after a restart it resumes where it stopped.
//
//	go run ./examples/subscriber -url nats://127.0.0.1:4222 -subject 'intake.routed.bug.>'
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Intake holds the fields that this program needs; docs/schemas has the rest.
type Intake struct {
	ID       string `json:"id"`
	Revision int64  `json:"revision"`
	State    string `json:"state"`
	Type     string `json:"type"`
	Sure     bool   `json:"sure"`
	Title    string `json:"title"`
}

func main() {
	url := flag.String("url", nats.DefaultURL, "the NATS server")
	subject := flag.String("subject", "intake.routed.>", "the subject to follow")
	name := flag.String("name", "example", "the consumer's name")
	flag.Parse()
	if err := follow(*url, *subject, *name); err != nil {
		log.Fatal(err)
	}
}

func follow(url, subject, name string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	conn, err := nats.Connect(url, nats.MaxReconnects(-1))
	if err != nil {
		return err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return err
	}
	consumer, err := js.CreateOrUpdateConsumer(ctx, "INTAKE", jetstream.ConsumerConfig{Durable: name, FilterSubject: subject})
	if err != nil {
		return err
	}
	consuming, err := consumer.Consume(func(m jetstream.Msg) {
		var in Intake
		if err := json.Unmarshal(m.Data(), &in); err != nil {
			log.Printf("skipping a message on %s: %v", m.Subject(), err)
		} else {
			// Real work goes here. A message can arrive twice, so deduplicate by id and revision.
			fmt.Printf("%s %d %s %s sure=%t %q\n", in.ID, in.Revision, in.State, in.Type, in.Sure, in.Title)
		}
		if err := m.DoubleAck(context.Background()); err != nil {
			log.Printf("%s will come again: %v", in.ID, err)
		}
	})
	if err != nil {
		return err
	}
	<-ctx.Done()
	consuming.Drain()
	<-consuming.Closed()
	return nil
}
