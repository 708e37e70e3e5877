package slackfake

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

// pingEvery keeps slack-go from reconnecting, which it does after 30 silent seconds.
const pingEvery = 5 * time.Second

// link is one Socket Mode connection.
type link struct {
	frames chan object
	ended  chan struct{}
}

func (s *Server) openConnection(url.Values) object {
	return object{"ok": true, "url": "ws" + strings.TrimPrefix(s.http.URL, "http") + "/socket"}
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1)
	defer s.sockets.Done()
	upgrader := websocket.Upgrader{CheckOrigin: func(r *http.Request) bool { return r.Header.Get("Origin") == "https://api.slack.com" }}
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	l := &link{frames: make(chan object), ended: make(chan struct{})}
	s.sockets.Go(func() {
		defer close(l.ended)
		s.readAcks(conn)
	})
	s.locked(func() { s.links = append(s.links, l) })
	defer s.locked(func() { s.links = slices.DeleteFunc(s.links, func(other *link) bool { return other == l }) })

	pings := time.NewTicker(pingEvery)
	defer pings.Stop()
	for err = conn.WriteJSON(object{"type": "hello", "num_connections": 1}); err == nil; {
		select {
		case frame := <-l.frames:
			err = conn.WriteJSON(frame)
		case <-pings.C:
			err = conn.WriteMessage(websocket.PingMessage, nil)
		case <-l.ended:
			return
		case <-s.closed:
			return
		}
	}
}

func (s *Server) readAcks(conn *websocket.Conn) {
	for {
		var ack struct {
			ID      string          `json:"envelope_id"`
			Payload json.RawMessage `json:"payload"`
		}
		if conn.ReadJSON(&ack) != nil {
			return
		}
		s.locked(func() {
			if waiting, ok := s.acks[ack.ID]; ok {
				delete(s.acks, ack.ID)
				waiting <- ack.Payload
			}
		})
	}
}

// Push sends a Delivery over Socket Mode, waiting for a connection if there is
// none, and returns the last acknowledgement's payload. None within 3 seconds is an error.
func (s *Server) Push(ctx context.Context, d Delivery) (answer []byte, err error) {
	for _, payload := range d.Payloads {
		if answer, err = s.push(ctx, cmp.Or(d.kind, eventsAPI), payload); err != nil {
			break
		}
	}
	return answer, err
}

func (s *Server) push(ctx context.Context, kind string, payload json.RawMessage) ([]byte, error) {
	l, err := s.nextLink(ctx)
	if err != nil {
		return nil, err
	}
	var id string
	acked := make(chan []byte, 1)
	s.locked(func() { id = "envelope-" + s.nextTS(); s.acks[id] = acked })
	defer s.locked(func() { delete(s.acks, id) })
	l.send(object{"type": kind, "envelope_id": id, "payload": payload, "accepts_response_payload": kind == slashCommands})
	select {
	case answer := <-acked:
		return answer, nil
	case <-time.After(ackTimeout):
		return nil, errors.New("no acknowledgement within 3 seconds")
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *link) send(frame object) {
	select {
	case l.frames <- frame:
	case <-l.ended:
	}
}

// nextLink takes the connections in turn, as Slack splits events among them.
func (s *Server) nextLink(ctx context.Context) (l *link, err error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for {
		s.locked(func() {
			if len(s.links) > 0 {
				l = s.links[0]
				s.links = append(s.links[1:], l)
			}
		})
		if l != nil {
			return l, nil
		}
		select {
		case <-ctx.Done():
			return nil, fmt.Errorf("no Socket Mode connection: %w", ctx.Err())
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// Disconnect asks every connection to reconnect, as Slack does every few hours.
func (s *Server) Disconnect() {
	var links []*link
	s.locked(func() { links, s.links = s.links, nil })
	for _, l := range links {
		l.send(object{"type": "disconnect", "reason": "refresh_requested"})
	}
}
