package bus

import (
	"bytes"
	"encoding/json"
	"net/url"
	"strings"

	"intake/internal/text"
	"intake/internal/wire"
)

// shortestSecret is the length below which hiding a configured secret would garble ordinary words.
const shortestSecret = 8

// Redact hides configured secrets in a text that is about to be stored. Another service's refusal may quote one.
func (b *Bus) Redact(s string) string { return secrets(b.Secrets).redact(s) }

// secrets are the configured ones. They have no shape, so the masker cannot know them.
type secrets []string

// redact hides each secret as it is, and as a URL or JSON would hold it.
func (list secrets) redact(s string) string {
	for _, secret := range list {
		if len(secret) < shortestSecret || len(secret) > len(s) {
			continue
		}
		s = strings.ReplaceAll(s, secret, "[secret]")
		if inURL := url.QueryEscape(secret); inURL != secret {
			quoted, _ := json.Marshal(secret) // a string always encodes
			encoded, _ := wire.Encode(secret)
			for _, form := range []string{inURL, string(quoted[1 : len(quoted)-1]), string(encoded[1 : len(encoded)-1])} {
				s = strings.ReplaceAll(s, form, "[secret]")
			}
		}
	}
	return s
}

func (list secrets) mask(s string) string { return text.Mask(list.redact(s)) }

// maskMessage masks a message and keeps its JSON valid, even if a secret reads like one of its numbers.
func (list secrets) maskMessage(data []byte) []byte {
	redacted := list.redact(string(data))
	if redacted != string(data) && !json.Valid([]byte(redacted)) && json.Valid(data) {
		redacted = string(data)
	}
	return []byte(text.Mask(redacted))
}

// safeName gives an id or source that holds a credential another name, as stable and as distinct.
func (list secrets) safeName(name string) string {
	if list.redact(name) == name && !text.HoldsCredential(name) {
		return name
	}
	return "masked-" + wire.Hash(name)
}

// safeSubject is safeName for the source in an Event's subject.
func (list secrets) safeSubject(subject string) string {
	token, isEvent := strings.CutPrefix(subject, wire.InPrefix)
	if source := wire.Untoken(token); isEvent && list.safeName(source) != source {
		return wire.InSubject(list.safeName(source))
	}
	return subject
}

// withSafeNames renames the id and source in an Event's JSON, so that masking it leaves it the same item.
func (list secrets) withSafeNames(data []byte) []byte {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil {
		return data
	}
	for _, key := range []string{"id", "source"} {
		var name string
		if json.Unmarshal(fields[key], &name) == nil && list.safeName(name) != name {
			fields[key], _ = wire.Encode(list.safeName(name))
			data, _ = wire.Encode(fields) // it was just decoded
		}
	}
	return data
}

// RedactJSON is Redact for encoded JSON, in which a secret may be escaped.
func (b *Bus) RedactJSON(data []byte) []byte {
	for _, secret := range b.Secrets {
		if hidden := b.Redact(secret); hidden != secret {
			quoted, _ := wire.Encode(secret) // a string always encodes
			data = bytes.ReplaceAll(data, quoted[1:len(quoted)-1], []byte(hidden))
		}
	}
	return data
}
