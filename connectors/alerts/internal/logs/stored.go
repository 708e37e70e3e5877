package logs

import (
	"encoding/hex"
	"hash/crc32"
	"strings"
)

// fieldsCaption stands between a structured record's text and its other fields.
const fieldsCaption = "\n\nFields: "

// Stored is an Error as an item shows it. An earlier release may have made its Fingerprint by other rules.
type Stored struct{ Fingerprint, Project, Title, Body string }

// Reread is the fingerprint that the stored occurrence would get today, or "" if it is no longer an error.
func (s Stored) Reread() string {
	body, details := s.parts()
	// The item does not say where its level came from, so each way is tried.
	ways := []record{{level: failure, details: details}}
	if details == "" {
		ways = []record{{}, {prefixed: true}, {fallback: failure}}
	}
	first, titled := "", ""
	for _, r := range ways {
		found := s.read(r, body)
		switch {
		case found == nil:
		case found.Fingerprint == s.Fingerprint:
			return s.Fingerprint
		case titled == "" && strings.HasPrefix(found.Title, strings.TrimSuffix(s.Title, "…")):
			titled = found.Fingerprint
		case first == "":
			first = found.Fingerprint
		}
	}
	if titled != "" {
		return titled
	}
	return first
}

// HasStatusField reports whether the same message without a status is another error.
func (s Stored) HasStatusField() bool {
	_, details := s.parts()
	return statusField(details) != ""
}

func (s Stored) parts() (body, details string) {
	if i := strings.LastIndex(s.Body, fieldsCaption); i >= 0 {
		return s.Body[:i], s.Body[i+len(fieldsCaption):]
	}
	return s.Body, ""
}

// read takes body as one entry. It may still have prefixes that the earlier release did not know.
func (s Stored) read(way record, body string) *Error {
	var e *entry
	for text := range strings.SplitSeq(body, "\n") {
		r := way
		if r.text = text; way.details == "" {
			r.stripTransport()
		}
		if e != nil {
			e.append(r.text, shapeOf(r.text))
			continue
		}
		e = newEntry(&r, readLine(&r, r.text), 0)
	}
	if e.first.level >= failure && e.headline() == "" || strings.HasSuffix(e.headline(), "]") {
		// The title came from a line below, which the entry did not keep.
		e.pending = []string{strings.TrimPrefix(s.Title, e.headline())}
	}
	if !e.isError() {
		return nil
	}
	return describe(e, s.Project, e.text())
}

// Wording tells apart occurrences of one error that an earlier release gave different
// fingerprints: it covers their words, without numbers, dates, addresses and the values of pairs.
func Wording(body string) string {
	body, _ = Stored{Body: body}.parts()
	hash := crc32.NewIEEE()
	for word := range strings.FieldsFuncSeq(body, func(r rune) bool { return strings.ContainsRune(" \t\n:,/", r) }) {
		if word, _, _ = strings.Cut(word, "="); !strings.ContainsAny(word, "0123456789@") && !isDateWord(word) {
			hash.Write([]byte(word))
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}
