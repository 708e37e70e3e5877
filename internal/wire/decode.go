package wire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// MaxID is the longest id, in bytes. Unlike text, an id cannot be cut to fit.
const MaxID = 1024

// ID reads an id. It is often a database key, which senders write as a number.
type ID string

// UnmarshalJSON takes a string or a number.
func (id *ID) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(id)) != nil && json.Unmarshal(data, (*json.Number)(id)) != nil {
		return errors.New(`"id" must be a string or a number`)
	}
	return nil
}

// DecodeEvent reads an Event's JSON, and says what is wrong with one that cannot be used.
func DecodeEvent(data []byte) (Event, error) {
	var in struct {
		Event
		ID ID `json:"id"`
		// An empty text is an item to mark unsure; none at all is a mistake.
		Title *string `json:"title"`
		Body  *string `json:"body"`
	}
	if err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &in); err != nil {
		return Event{}, explainJSON(err)
	}
	event := in.Event
	event.Title, event.Body = *cmp.Or(in.Title, new("")), *cmp.Or(in.Body, new(""))
	event.ID = string(in.ID)
	event.State = State(strings.ToLower(string(event.State)))
	switch {
	case strings.TrimSpace(event.ID) == "":
		return event, errors.New(`an Event needs an "id"`)
	case len(event.ID) > MaxID:
		return event, fmt.Errorf(`"id" is longer than %d bytes`, MaxID)
	case event.State != "" && !slices.Contains(States, event.State):
		return event, fmt.Errorf(`"state" is %.40q; use open, closed, resolved or deleted`, event.State)
	case event.Count < 0:
		return event, errors.New(`"count" is negative`)
	case event.Describes() && in.Title == nil && in.Body == nil:
		return event, errors.New(`an Event needs a "title" or a "body"`)
	}
	err := cmp.Or(event.Origin.check(), event.Update.check(), event.Update.checkClaim(), event.Update.checkReview())
	return event, err
}

func explainJSON(err error) error {
	var mistyped *json.UnmarshalTypeError
	switch {
	case !errors.As(err, &mistyped):
		return fmt.Errorf("malformed JSON: %w", err)
	case mistyped.Field == "":
		return fmt.Errorf("an Event is a JSON object, not a JSON %s", mistyped.Value)
	}
	return fmt.Errorf("%q must be of type %s, not a JSON %s",
		strings.TrimPrefix(mistyped.Field, "Event."), mistyped.Type, mistyped.Value)
}

// Encode writes value as one line of JSON, without escaping for HTML.
func Encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return out.Bytes()[:out.Len()-1], nil
}
