package duplicate

import (
	"encoding/binary"
	"slices"

	"intake/internal/text"
)

// ReadingFormat must change when a Reading's fields do, or the way that a text becomes terms.
const ReadingFormat = "1"

// Reading is what an Index has made of an item's text, so that another Index need not read it again.
type Reading struct {
	Digest      uint64
	Fingerprint uint32
	InTitle     uint8
	CitesIssue  bool
	// Terms and Lines, the hashes of its lines, take four bytes each.
	Terms, Lines []byte
}

// Brief returns e with a Reading in place of its body. Add e first: its text is then read once.
func (x *Index) Brief(e Entry) Entry {
	p, lines := x.profileOf(e)
	if lines == nil {
		lines = linesOf(text.Clip(e.Body, LongestBody))
	}
	r := &Reading{Digest: p.digest, Fingerprint: p.fingerprint, InTitle: p.inTitle, CitesIssue: p.citesIssue}
	for _, t := range p.terms {
		r.Terms = binary.LittleEndian.AppendUint32(r.Terms, uint32(t))
	}
	for _, l := range lines[:min(len(lines), countedLines)] {
		r.Lines = binary.LittleEndian.AppendUint32(r.Lines, l.hash)
	}
	e.Reading, e.Body = r, heading("", e.Body)
	if e.Title != "" {
		e.Body = ""
	}
	return e
}

// unpack keeps to a profile's limits, whatever another process has sent.
func (r *Reading) unpack() (profile, []line) {
	terms, lines := make([]term, min(len(r.Terms)/4, maxTerms)), make([]line, len(r.Lines)/4)
	for i := range terms {
		terms[i] = term(binary.LittleEndian.Uint32(r.Terms[4*i:]))
	}
	terms = slices.DeleteFunc(terms, func(t term) bool { return t.kind() >= kinds })
	for i := range lines {
		lines[i].hash = binary.LittleEndian.Uint32(r.Lines[4*i:])
	}
	inTitle := min(r.InTitle, uint8(len(terms)))
	return profile{digest: r.Digest, terms: terms, inTitle: inTitle, fingerprint: r.Fingerprint, citesIssue: r.CitesIssue}, lines
}
