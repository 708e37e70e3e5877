package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"intake/internal/bus"
	"intake/internal/connector/httpin"
	"intake/internal/text"
	"intake/internal/wire"
)

const (
	maxEventsBody = 10 << 20
	maxSource     = 64
)

// EventsPath takes Events over HTTP.
const EventsPath = "/v1/events"

// MountEvents adds POST /v1/events, if there is a token to guard it.
func MountEvents(mux *http.ServeMux, token string, b *bus.Bus) {
	if token == "" {
		return
	}
	mux.Handle("POST "+EventsPath, httpin.Bearer(token, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, ok := httpin.Body(w, r, maxEventsBody)
		if !ok {
			return
		}
		events, err := readEvents(body, cmp.Or(r.URL.Query().Get("source"), "api"))
		if err != nil {
			httpin.Refuse(w, http.StatusBadRequest, "%v", err)
		} else if err := b.Publish(r.Context(), events...); err != nil {
			httpin.NotStored(w, err)
		} else {
			httpin.Answer(w, http.StatusAccepted, map[string]int{"accepted": len(events)})
		}
	})))
}

// readEvents takes one Event, an array of them, or JSON lines. One bad Event refuses all.
func readEvents(body []byte, source string) ([]wire.Event, error) {
	var values []json.RawMessage
	for decoder := json.NewDecoder(text.Reader(bytes.NewReader(body))); ; {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, fmt.Errorf("malformed JSON: %w", err)
		}
		var array []json.RawMessage
		if value[0] != '[' || json.Unmarshal(value, &array) != nil {
			array = []json.RawMessage{value}
		}
		if values = append(values, array...); len(array) > 0 && array[len(array)-1][0] != '{' {
			// That one will be refused, so the rest need no memory.
			break
		}
	}
	if len(values) == 0 {
		return nil, errors.New("the body holds no Event")
	}
	var events []wire.Event
	for i, value := range values {
		event, err := readEvent(value)
		if err != nil && len(values) > 1 {
			err = fmt.Errorf("Event %d: %w", i+1, err)
		}
		if err != nil {
			return nil, err
		}
		if event.Source = cmp.Or(event.Source, source); len(event.Source) > maxSource {
			return nil, fmt.Errorf(`"source" is longer than %d bytes`, maxSource)
		}
		events = append(events, event)
	}
	return events, nil
}

func readEvent(value []byte) (wire.Event, error) {
	event, err := wire.DecodeEvent(value)
	return event, cmp.Or(err, event.CheckPlain())
}
