package bus

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/micro"

	"intake/internal/wire"
)

// serviceName is the name under which workers answer requests.
const serviceName = "intake"

// ErrNoResponders means that nothing listens on a request's subject.
var ErrNoResponders = nats.ErrNoResponders

// ServiceError is the failure that a service reported in its reply.
type ServiceError string

func (e ServiceError) Error() string { return string(e) }

// Request sends a request and returns the reply.
func (b *Bus) Request(ctx context.Context, subject string, data []byte) ([]byte, error) {
	reply, err := b.conn.RequestWithContext(ctx, subject, data)
	if err != nil {
		return nil, err
	} else if failure := reply.Header.Get(micro.ErrorHeader); failure != "" {
		return nil, ServiceError(failure)
	}
	return reply.Data, nil
}

// Answer replies to the requests on a subject until ctx ends. An error or a panic is replied as a service error.
func (b *Bus) Answer(ctx context.Context, subject, description string, answer func(request []byte) ([]byte, error)) error {
	handle := func(r micro.Request) {
		err := Guard(func() error {
			reply, err := answer(r.Data())
			if err != nil {
				return err
			}
			return r.Respond(reply)
		})
		if err != nil {
			cause, _, _ := strings.Cut(err.Error(), "\n")
			body, _ := wire.Encode(map[string]string{"error": cause})
			_ = r.Error("400", cause, body) // the client has gone
		}
	}
	service, err := micro.AddService(b.conn, micro.Config{
		Name: serviceName, Version: fmt.Sprintf("%d.0.0", wire.Schema), Description: description,
		Endpoint: &micro.EndpointConfig{Subject: subject, Handler: micro.HandlerFunc(handle)},
	})
	if err != nil {
		return fmt.Errorf("serve %s: %w", subject, err)
	}
	<-ctx.Done()
	_ = service.Stop() // it also ends with the connection
	return nil
}

// IsAnswering reports whether any process is running Answer.
func (b *Bus) IsAnswering() bool {
	ping, _ := micro.ControlSubject(micro.PingVerb, serviceName, "") // the name is valid
	_, err := b.conn.Request(ping, nil, 2*time.Second)
	return err == nil
}

func received(m *nats.Msg) *RawMessage {
	return &RawMessage{Subject: m.Subject, Data: m.Data, header: m.Header}
}

// Announce sends a message to whoever is watching its subject now. It is lost if the connection is.
func (b *Bus) Announce(subject string, data []byte) { _ = b.conn.Publish(subject, data) }

// Watch calls handle in the background for each new message on a subject, until stop is called.
func (b *Bus) Watch(subject string, handle func(*RawMessage)) (stop func(), _ error) {
	subscription, err := b.conn.Subscribe(subject, func(m *nats.Msg) { handle(received(m)) })
	return func() { _ = subscription.Unsubscribe() }, err
}

// Subscription receives the new messages of several subjects in order. It ends with the connection.
type Subscription struct{ messages chan *nats.Msg }

// Subscribe returns once the server knows of the Subscription.
func (b *Bus) Subscribe(subjects ...string) (*Subscription, error) {
	s := &Subscription{make(chan *nats.Msg, 64<<10)}
	for _, subject := range subjects {
		if _, err := b.conn.ChanSubscribe(subject, s.messages); err != nil {
			return nil, fmt.Errorf("subscribe to %q: %w", subject, err)
		}
	}
	return s, b.conn.Flush()
}

// Next waits for a message. It returns nil if ctx ends first.
func (s *Subscription) Next(ctx context.Context) *RawMessage {
	select {
	case <-ctx.Done():
		return nil
	case m := <-s.messages:
		return received(m)
	}
}

// Each calls handle for each message, until ctx ends or handle fails.
func (s *Subscription) Each(ctx context.Context, handle func(*RawMessage) error) error {
	for m := s.Next(ctx); m != nil; m = s.Next(ctx) {
		if err := handle(m); err != nil {
			return err
		}
	}
	return nil
}
